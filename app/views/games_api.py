"""Games, for the pages and for other programs."""

from typing import Annotated

from flask import Blueprint, request, url_for
from pydantic import Field

from app import accounts, addresses, builtin, club, games, library, log
from app.errors import RefusalError
from app.models import StoredGame
from app.runtime import now, runtime
from app.views.access import signed_in
from app.views.bodies import json_view
from conditions import read_facts
from elements import read_values
from media import QrCode, qr_code
from tournament import AnyCommand, Frozen, Game, Moment, Name, Row, Rows, Settings, new_game

blueprint = Blueprint("games_api", __name__, url_prefix="/api/v1")

CommandBody = Annotated[AnyCommand | log.Undo, Field(discriminator="type")]


class NewGame(Frozen):
    name: Name
    rows: Rows | None = Field(default=None, description="The standard structure if absent.")
    settings: Settings | None = None


class Player(Frozen):
    id: str
    name: str | None
    table: int | None
    seat: int | None
    place: int | None
    rebuys: int
    add_ons: int
    photo: str | None


class NextUndo(Frozen):
    entry: int
    summary: str
    command: str | None = Field(description="The `id` that its command had.")


class GameSummary(Frozen):
    id: int
    name: str
    public_code: str


class GameList(Frozen):
    games: list[GameSummary]


class GameView(GameSummary):
    version: int
    layout: str = Field(description="The id of the layout on its screens.")
    rows: tuple[Row, ...]
    row: int = Field(description="The index in `rows` that the clock is on.")
    settings: Settings
    players: list[Player]
    payouts: tuple[int, ...] = Field(description="Minor units, first place first.")
    values: dict[str, str] = Field(description="Each element's text now.")
    facts: dict[str, bool | int | float] = Field(description="Each variable's value now.")
    undo: NextUndo | None


class PhoneLink(Frozen):
    url: str
    qr: QrCode
    minutes: int


class AddressChoice(Frozen):
    ip: str | None = Field(description="One of the interfaces' addresses; null lets Feltcast pick.")


class Addresses(Frozen):
    public_url: str | None
    interfaces: list[addresses.Interface]
    chosen: str | None


@blueprint.get("/games")
@json_view()
def list_games() -> GameList:
    """Your games, the most recently changed first."""
    return GameList(
        games=[
            GameSummary(id=row.id, name=games.game_of(row).name, public_code=row.public_code)
            for row in games.owned_by(signed_in())
        ]
    )


@blueprint.post("/games")
@json_view(201)
def create_game(body: NewGame) -> GameView:
    """Make a game. It starts with no entries."""
    rows = body.rows or builtin.structures()[builtin.DEFAULT_STRUCTURE].rows
    game = new_game(body.name, rows, body.settings)
    return _view(games.create(signed_in(), game), game)


@blueprint.get("/games/<int:game_id>")
@json_view()
def read_game(game_id: int) -> GameView:
    """A game as it is now."""
    stored = games.managed(signed_in(), game_id)
    return _view(stored, games.game_of(stored))


@blueprint.post("/games/<int:game_id>/commands")
@json_view()
def run_command(game_id: int, body: CommandBody) -> GameView:
    """Apply a command, and send the result to every screen."""
    return _view(*games.run(signed_in(), game_id, body))


@blueprint.post("/games/<int:game_id>/phone-link")
@json_view(201)
def make_phone_link(game_id: int) -> PhoneLink:
    """A link that signs one phone in as you, once, and opens this game on it."""
    stored = games.managed(signed_in(), game_id)
    origin = addresses.phone_origin(runtime().config, request.host_url.rstrip("/"))
    if origin is None:
        raise RefusalError(409, "A phone cannot reach Feltcast: it is not on any network.")
    secret = accounts.issue_token(signed_in(), accounts.Kind.PHONE_LINK)
    url = origin + url_for("sign_in.phone", code=stored.public_code, secret=secret)
    return PhoneLink(url=url, qr=qr_code(url), minutes=accounts.PHONE_LINK_MINUTES)


@blueprint.get("/address")
@json_view()
def read_addresses() -> Addresses:
    """The addresses that QR codes could hold."""
    signed_in()
    return _addresses()


@blueprint.put("/address")
@json_view()
def choose_address(body: AddressChoice) -> Addresses:
    """Choose the address in every QR code."""
    signed_in()
    addresses.choose(runtime().config, body.ip)
    runtime().hub.tell_everyone({"type": "address"})
    return _addresses()


def _addresses() -> Addresses:
    config = runtime().config
    interfaces = addresses.interfaces(config)
    return Addresses(public_url=config.public_url, interfaces=interfaces, chosen=addresses.chosen())


def _view(stored: StoredGame, game: Game) -> GameView:
    at = now()
    moment = Moment.at(game, at, club.current())
    places, last = game.places, log.next_to_undo(stored)
    return GameView(
        id=stored.id,
        name=game.name,
        public_code=stored.public_code,
        version=stored.version,
        layout=library.shown_in(stored).id,
        rows=game.rows,
        row=moment.clock.row,
        settings=game.settings,
        players=[
            Player(
                id=entry.id,
                name=entry.name,
                table=entry.table,
                seat=entry.seat,
                place=places.get(entry.id),
                rebuys=entry.rebuys,
                add_ons=entry.add_ons,
                photo=entry.photo,
            )
            for entry in game.entries
        ],
        payouts=game.prizes,
        values=read_values(moment, at),
        facts=read_facts(moment),
        undo=NextUndo(entry=last.id, summary=last.summary or "", command=last.command_id)
        if last
        else None,
    )
