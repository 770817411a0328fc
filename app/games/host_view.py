"""A game as its hosts see it."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

import tournament
from app.club import service as club
from app.core.projection import Projection
from app.core.runtime import now
from app.designs import service as designs
from app.games import service as games
from app.games.models import StoredGame
from app.games.retention import kept_days
from common.values import Frozen
from conditions.facts import FACTS, read_facts
from elements import ELEMENTS, read_values
from tournament import Game, Moment, Proposal, Purchase, Result, Row, Settings, Summary

_ElementName = Annotated[str, Field(json_schema_extra={"enum": [one.name for one in ELEMENTS]})]
_VariableName = Annotated[str, Field(json_schema_extra={"enum": [one.name for one in FACTS]})]


class Player(TypedDict):
    """An entry. Money is in minor units."""

    id: str
    name: str | None
    table: int | None
    seat: int | None
    place: int | None
    reEntry: bool
    rebuys: int
    addOns: int
    photo: str | None
    cost: int
    owing: tuple[Purchase, ...]
    owed: int
    outBy: str | None
    locked: bool
    prize: int
    dealt: bool
    bounties: int


class NextUndo(Frozen):
    entry: int
    summary: str
    command: str | None = Field(description="The `id` of the command that would be undone.")


class GameSummary(Projection):
    id: int
    name: str
    public_code: str
    archived: bool


class GameChoice(Frozen):
    id: int
    name: str


class GameView(GameSummary):
    edit_code: str | None
    kept_days: int | None = Field(description="The days for which an unopened quick clock is kept.")
    version: int
    layout: str = Field(description="The id of the layout that the game's screens show.")
    rows: tuple[Row, ...]
    row: int = Field(description="The index in `rows` that the clock is on.")
    settings: Settings
    players: list[Player]
    payouts: tuple[int, ...] = Field(description="The prizes in minor units, first place first.")
    seats: int = Field(description="The number of seats at each table.")
    tables: list[int]
    blocked: tuple[tuple[int, int], ...] = Field(
        description="The blocked seats, each as a table and a seat."
    )
    proposal: Proposal | None
    pool: int
    left_to_play_for: int = Field(description="Money that a deal set aside and nobody has won yet.")
    minor_units: int = Field(description="The minor units in one whole unit, such as 100.")
    summary: Summary
    values: dict[_ElementName, str] = Field(description="Each element's text now.")
    facts: dict[_VariableName, bool | int | float] = Field(description="Each variable's value now.")
    undo: NextUndo | None


def view_of(stored: StoredGame, game: Game | None = None) -> GameView:
    """`game` saves reading the stored game again."""
    at, game = now(), game or games.game_of(stored)
    moment = Moment.at(game, at, club.current())
    standing, last = list(tournament.results(game)), games.store.next_to_undo(stored)
    tables = {entry.table for entry in game.entries if entry.table} | {*game.added_tables}
    return GameView.of(
        stored,
        game,
        kept_days=kept_days(stored),
        layout=designs.shown_in(stored).id,
        row=moment.clock.row,
        players=[_player(result) for result in standing],
        payouts=game.prizes,
        tables=sorted(tables),
        proposal=tournament.proposal(game),
        left_to_play_for=game.still_to_play_for,
        minor_units=game.settings.minor_units,
        summary=tournament.summary(game, standing),
        values=read_values(moment, at),
        facts=read_facts(moment),
        undo=last and NextUndo(entry=last.id, summary=last.summary or "", command=last.command_id),
    )


def _player(result: Result) -> Player:
    entry = result.entry
    return {
        "id": entry.id,
        "name": entry.name,
        "table": entry.table,
        "seat": entry.seat,
        "place": result.place,
        "reEntry": entry.re_entry,
        "rebuys": entry.rebuys,
        "addOns": entry.add_ons,
        "photo": entry.photo,
        "cost": result.cost,
        "owing": entry.owing,
        "owed": result.owed,
        "outBy": entry.out_by,
        "locked": entry.locked,
        "prize": result.prize,
        "dealt": entry.deal is not None,
        "bounties": result.bounties,
    }
