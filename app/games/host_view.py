"""A game as its hosts see it."""

from typing import Annotated, NotRequired, get_args

from pydantic import Field
from typing_extensions import TypedDict

import tournament
from app.accounts.models import User
from app.core.runtime import now
from app.designs import service as designs
from app.games import service as games
from app.games.listing import GameSeason, GameSummary
from app.games.models import StoredGame
from app.games.retention import kept_days
from app.leagues.models import StoredSeason
from app.scoring import seasons
from common.values import Frozen
from conditions.facts import FACTS, read_facts
from elements import ELEMENTS, read_values
from languages import asked_for
from tournament import (
    Expected,
    Game,
    Moment,
    PlacesRule,
    Proposal,
    Purchase,
    Result,
    Row,
    Sale,
    Settings,
    Summary,
    TypedAmounts,
)

_ElementName = Annotated[str, Field(json_schema_extra={"enum": [one.name for one in ELEMENTS]})]
_VariableName = Annotated[str, Field(json_schema_extra={"enum": [one.name for one in FACTS]})]


class Player(TypedDict):
    """An entry. Money is in minor units."""

    id: str
    person: Annotated[str, Field(description="The same for all of one player's entries.")]
    current: Annotated[
        bool, Field(description="True for the player's entry that is in, or last out.")
    ]
    name: str | None
    number: Annotated[int, Field(description="Shown as “Player 7” in place of a name.")]
    label: Annotated[str, Field(description="The name to list: “Tom”, “Tom (2)” or “Player 7”.")]
    table: int | None
    seat: int | None
    place: int | None
    reEntry: bool
    listedAs: Annotated[str | None, Field(description="The id that they had in `expected`.")]
    rebuys: int
    addOns: int
    photo: str | None
    sales: tuple[Sale, ...]
    cost: int
    owing: tuple[Purchase, ...]
    owed: int
    outBy: str | None
    locked: bool
    prize: int
    dealt: bool
    knockouts: int
    bounties: int
    stack: Annotated[int | None, Field(description="The last count, and the add-ons since.")]
    countedMs: int | None


class ExpectedPlayer(TypedDict):
    id: str
    name: str
    photo: NotRequired[str]


class NextUndo(Frozen):
    entry: int
    summary: str
    command: str | None = Field(description="The `id` of the command that would be undone.")


class GameView(GameSummary):
    edit_code: str | None
    kept_days: int | None = Field(description="The days for which an unopened quick clock is kept.")
    version: int
    pressed: list[int] = Field(description="The `at` of the newest commands that had one.")
    layout: str = Field(description="The id of the layout that the game's screens show.")
    rows: tuple[Row, ...]
    row: int = Field(description="The index in `rows` that the clock is on.")
    settings: Settings
    players: list[Player]
    expected: list[ExpectedPlayer] = Field(
        description="Those who are on the list and have not paid."
    )
    payouts: tuple[int, ...] = Field(description="The prizes in minor units, first place first.")
    prizes_typed: bool = Field(
        description="True if the prizes were typed, and so stay as they are."
    )
    set_aside: TypedAmounts | None = Field(description="What `restore_typed` would bring back.")
    places_rule: PlacesRule = Field(description="The rule in use, even if the setting is null.")
    places_by_rule: dict[PlacesRule, int] = Field(
        description="The number of places that each rule pays with this field."
    )
    seats: int = Field(description="The number of seats at each table.")
    tables: list[int]
    blocked: tuple[tuple[int, int], ...] = Field(
        description="The blocked seats, each as a table and a seat."
    )
    proposal: Proposal | None
    hand_for_hand: bool = Field(description="Unlike the variable, it stays true during a break.")
    pool: int
    raised: int = Field(description="The prize money collected, less deductions.")
    left_to_play_for: int = Field(description="Money that a deal set aside and nobody has won yet.")
    minor_units: int = Field(description="The minor units in one whole unit, such as 100.")
    summary: Summary
    values: dict[_ElementName, str] = Field(description="Each element's text now.")
    facts: dict[_VariableName, bool | int | float] = Field(description="Each variable's value now.")
    undo: NextUndo | None


def summary_of(stored: StoredGame) -> GameSummary:
    return GameSummary.of(stored, season=season_of(stored))


def season_of(stored: StoredGame) -> GameSeason | None:
    return _season(stored.night.season) if stored.night else None


def seasons_open_to(user: User) -> list[GameSeason]:
    return list(map(_season, seasons.organised_by(user)))


def _season(season: StoredSeason) -> GameSeason:
    return GameSeason(id=season.id, name=season.name, league=season.league.name)


def view_of(stored: StoredGame, game: Game | None = None) -> GameView:
    """`game` saves reading the stored game again."""
    at, game = now(), game or games.game_of(stored)
    moment = Moment.at(game, at, seasons.club_for(stored, game).but(language=asked_for()))
    standing, last = list(tournament.results(game)), games.store.next_to_undo(stored)
    tables = {entry.table for entry in game.entries if entry.table} | {*game.added_tables}
    view = GameView.of(
        stored,
        game,
        season=season_of(stored),
        kept_days=kept_days(stored),
        pressed=stored.pressed or [],
        layout=designs.shown_in(stored).id,
        row=moment.clock.row,
        players=[],
        expected=list(map(_expected, game.expected)),
        prizes_typed=game.typed_prizes is not None and not game.has_deal,
        places_rule=game.settings.places_rule_in_use,
        places_by_rule={
            rule: tournament.usual_places(len(game.entries), rule) for rule in get_args(PlacesRule)
        },
        payouts=game.prizes,
        tables=sorted(tables),
        proposal=tournament.proposal(game),
        left_to_play_for=game.still_to_play_for,
        minor_units=game.settings.minor_units,
        summary=tournament.summary(game, standing),
        values=read_values(moment, at),
        facts=read_facts(moment),
        undo=last and NextUndo(entry=last.id, summary=str(last.words), command=last.command_id),
    )
    return view.but(players=[_player(game, one) for one in standing])  # too many to validate


def _expected(one: Expected) -> ExpectedPlayer:
    listed: ExpectedPlayer = {"id": one.id, "name": one.name}
    return {**listed, "photo": one.photo} if one.photo else listed


def _player(game: Game, result: Result) -> Player:
    entry = result.entry
    bought = [sale.purchase for sale in entry.sales]
    return {
        "id": entry.id,
        "person": entry.person,
        "current": game.current_entries[entry.person].id == entry.id,
        "name": entry.name,
        "number": entry.number,
        "label": game.label_of(entry),
        "table": entry.table,
        "seat": entry.seat,
        "place": result.place,
        "reEntry": entry.re_entry,
        "listedAs": entry.listed_as,
        "rebuys": bought.count("rebuy"),
        "addOns": bought.count("addOn"),
        "photo": entry.photo,
        "sales": entry.sales,
        "cost": result.cost,
        "owing": tuple(sale.purchase for sale in entry.sales if sale.payment == "owed"),
        "owed": result.owed,
        "outBy": entry.out_by,
        "locked": entry.locked,
        "prize": result.prize,
        "dealt": entry.deal is not None,
        "knockouts": result.knockouts,
        "bounties": result.bounties,
        "stack": None if result.place else entry.chips,
        "countedMs": entry.counted_ms,
    }
