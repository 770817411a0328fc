"""Games, for the pages and for other programs."""

from typing import Annotated

from flask import Blueprint, url_for
from pydantic import Field

from app.accounts import service as accounts
from app.club import address
from app.core import addresses, builtin
from app.core.errors import RefusalError
from app.core.runtime import now, runtime, skew
from app.db.models import MAX_ID
from app.games import listing, log, presets, screen_changes
from app.games import service as games
from app.games.host_view import GameView, view_of
from app.games.late_commands import GameUndo
from app.games.listing import GameSummary
from app.http.access import acting, administrator, signed_in
from app.http.bodies import json_view
from app.http.links import best_url, phone_url
from app.live import rooms
from common.values import Frozen, Id, Name, Whole
from languages import _
from media.qr import QrCode, qr_code
from tournament import (
    AnyCommand,
    Rows,
    SetEntries,
    Settings,
    apply,
    new_game,
    require_big_blinds,
)

blueprint = Blueprint("games_api", __name__, url_prefix="/api/v1")

CommandBody = Annotated[AnyCommand | GameUndo, Field(discriminator="type")]
_Before = Annotated[int, Field(description="List only actions older than this log entry.")]


class NewGame(Frozen):
    name: Name
    rows: Rows | None = Field(
        default=None, description="The levels and breaks. If absent, the standard structure."
    )
    settings: Settings | None = None
    layout: Id | None = None
    season: Whole | None = Field(default=None, description="The season in which it counts.")
    entries: Annotated[
        int, Field(strict=True, ge=0, le=5000, description="How many unnamed entries.")
    ] = 0


class GameList(Frozen):
    games: list[GameSummary]


class ArchiveChange(Frozen):
    archived: bool


class Log(Frozen):
    actions: list[log.Action]


class PhoneLink(Frozen):
    url: str
    qr: QrCode
    minutes: int


class AddressChoice(Frozen):
    ip: str | None = Field(
        description="An address from `interfaces`, or null to let Feltcast pick."
    )


class Addresses(Frozen):
    public_url: str | None
    interfaces: list[addresses.Interface]
    chosen: str | None
    may_choose: bool


@blueprint.get("/games")
@json_view()
def list_games() -> GameList:
    """List your games, most recently changed first."""
    return _listing()


def _listing() -> GameList:
    return GameList(games=listing.summaries(acting()))


@blueprint.post("/games")
@json_view(201, statuses=[404, 409])
def create_game(body: NewGame) -> GameView:
    """Create a game, which has no entries unless `entries` is given."""
    rows = body.rows or builtin.structures()[builtin.DEFAULT_STRUCTURE].rows
    require_big_blinds(rows, stored=presets.rows_of(signed_in()))
    preferred = Settings.model_validate({"timer": signed_in().timer or "layouts"})
    game = new_game(body.name, rows, preferred.updated(body.settings or Settings()))
    game = apply(
        game.but(layout=body.layout), SetEntries(count=body.entries, seed=0), now(), skew()
    )
    return view_of(games.create(signed_in(), game, season_id=body.season))


@blueprint.get("/games/<int:game_id>")
@json_view(statuses=[409])
def read_game(game_id: int) -> GameView:
    """Get a game as it is now."""
    return view_of(games.managed(acting(), game_id))


@blueprint.post("/games/<int:game_id>/commands")
@json_view(statuses=[409])
def run_command(game_id: int, body: CommandBody) -> GameView:
    """Apply a command to a game, and send the result to every screen."""
    return view_of(*games.run(acting(), game_id, body))


@blueprint.delete("/games/<int:game_id>")
@json_view()
def delete_game(game_id: int) -> GameList:
    """Delete a game and its log permanently. Owner only."""
    games.delete(acting(), game_id)
    return _listing()


@blueprint.put("/games/<int:game_id>/archive")
@json_view()
def archive_game(game_id: int, body: ArchiveChange) -> GameView:
    """Move a game into the archive or out of it, losing nothing. Owner only."""
    stored = games.owned(acting(), game_id)
    screen_changes.set_archived(stored, body.archived)
    return view_of(stored)


@blueprint.get("/games/<int:game_id>/log")
@json_view()
def read_log(game_id: int, *, before: _Before = 0) -> Log:
    """List up to 100 of a game's actions, newest first."""
    stored = games.managed(acting(), game_id)
    return Log(actions=log.actions(stored, 100, min(max(before, 0), MAX_ID)))


@blueprint.post("/games/<int:game_id>/phone-link")
@json_view(201, statuses=[409])
def make_phone_link(game_id: int) -> PhoneLink:
    """Make a one-use link that signs a phone in as you and opens a game on it."""
    stored = games.managed(acting(), game_id)
    if phone_url("/") is None:
        raise RefusalError(409, _("A phone cannot reach Feltcast: it is not on any network."))
    secret = accounts.issue_token(acting(), accounts.Kind.PHONE_LINK)
    url = best_url(url_for("sign_in.phone", code=stored.public_code, secret=secret))
    return PhoneLink(url=url, qr=qr_code(url), minutes=accounts.PHONE_LINK_MINUTES)


@blueprint.get("/address")
@json_view()
def read_addresses() -> Addresses:
    """List the network addresses that QR codes could hold."""
    signed_in()
    return _addresses()


@blueprint.put("/address")
@json_view()
def choose_address(body: AddressChoice) -> Addresses:
    """Choose the network address that every QR code holds. Administrators only."""
    administrator()
    address.choose(body.ip)
    rooms.tell_everyone({"type": "address"})
    return _addresses()


def _addresses() -> Addresses:
    config = runtime().config
    return Addresses(
        public_url=config.public_url,
        interfaces=addresses.interfaces(config),
        chosen=address.chosen(),
        may_choose=signed_in().admin,
    )
