"""Quick clocks, the codes that open a game, and handing a game over."""

import re

from flask import Blueprint, render_template, url_for
from pydantic import Field

from app.accounts.models import User
from app.club import house
from app.core import codes
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.runtime import now, skew
from app.designs import saving
from app.games import screen_changes
from app.games import service as games
from app.games.host_view import GameView, view_of
from app.games.models import StoredGame
from app.guests import service as guests
from app.http.access import acting, find_by_code, has_account, maker, signed_in, visiting
from app.http.bodies import PageBoot, json_view
from app.http.links import link_to
from app.http.locality import local_settings
from app.http.shapes import Code, Redirect
from common.values import Frozen
from languages import _
from layouts import LayoutFile, classic_layout
from media.qr import QrCode
from tournament import backup_code, handoff_code, looks_like_a_code, read_code

blueprint = Blueprint("clocks", __name__)


class NewQuickClock(Frozen):
    time_zone: str | None = None


class Handoff(Frozen):
    url: str
    code: str = Field(description="A handoff code, in which the clock keeps running.")
    backup: str = Field(description="A backup code, in which the clock is paused where it is now.")
    qr: QrCode | None = Field(description="The QR code of `url`, or null if too long to scan.")
    skew_ms: int = Field(description="How far the clock in `code` is ahead of the server's time.")


class ClockBoot(PageBoot):
    may_make: bool
    has_account: bool
    days: int  # how long a quick clock is kept unopened


@blueprint.get("/clock")
def page() -> str:
    allowed, account = house.current(), has_account()
    may_make = account or allowed.quick_clocks
    boot = ClockBoot(may_make=may_make, has_account=account, days=allowed.quick_clock_days)
    return render_template("clock.html", page="clock", boot=boot)


@blueprint.post("/api/v1/clocks")
@json_view(201, public=True, statuses=[409, 429])
def make_quick_clock(body: NewQuickClock) -> Redirect:
    """Create a quick clock, which is a game on the classic timer that needs no account."""
    settings = local_settings(body.time_zone)
    if settings.time_zone:
        settings = settings.but(date=settings.local_time(now() + skew()).date())
    return _display(games.create(_maker(), guests.quick_clock(settings)))


@blueprint.post("/api/v1/clocks/load")
@json_view(public=True, statuses=[404, 409, 429])
def load_code(body: Code) -> Redirect:
    """Open the game that an edit code, public code, backup code or handoff code stands for."""
    if looks_like_a_code(body.code):
        game = read_code(body.code, skew())
        return _display(games.restore(_maker(), game))
    typed = codes.normalise(_code_in(body.code))
    refusal = _("No clock has that code.")
    stored = find_by_code(
        lambda: games.with_edit_code(typed) or games.with_public_code(typed), refusal
    )
    if typed == stored.public_code:
        return _display(stored, public=1)
    if not guests.load_edit_code(visiting(), stored, typed):
        raise RefusalError(404, refusal)
    return _display(stored)


@blueprint.post("/api/v1/games/<int:game_id>/unload")
@json_view()
def unload_codes(game_id: int) -> Redirect:
    """Give up the access that a game's edit code gave you.

    The game stays, and loading the code opens it again.
    """
    guests.put_away(acting(), game_id)
    return Redirect(url=url_for(".page", _anchor="fresh"))


@blueprint.post("/api/v1/games/<int:game_id>/codes")
@json_view()
def create_codes(game_id: int) -> GameView:
    """Give a game an edit code, if it has none."""
    stored = games.managed(acting(), game_id)
    screen_changes.add_edit_code(stored)
    return view_of(stored)


@blueprint.get("/api/v1/games/<int:game_id>/handoff")
@json_view(statuses=[409])
def hand_off(game_id: int) -> Handoff:
    """Get a whole game as a link and as codes, which open on any Feltcast.

    A game that holds more than a code can carry is refused.
    """
    ahead = skew()
    code = handoff_code(games.game_of(games.managed(acting(), game_id)), ahead)
    link = link_to(url_for(".page", _anchor=code))
    backup = backup_code(code, now() + ahead)
    return Handoff(url=link.url, code=code, backup=backup, qr=link.qr, skew_ms=ahead)


@blueprint.post("/api/v1/games/restore")
@json_view(201)
def restore_game(body: Code) -> GameView:
    """Create a game from a handoff code or a backup code."""
    return view_of(games.restore(signed_in(), read_code(body.code, skew())))


@blueprint.post("/api/v1/games/<int:game_id>/classic-layout")
@json_view(201, statuses=[429])
def copy_classic(game_id: int) -> Redirect:
    """Save the look of a game's classic timer as a layout of your own."""
    user = signed_in()
    look = games.game_of(games.managed(user, game_id)).settings.classic
    file = LayoutFile("Classic", classic_layout(look, has_codes=True, scrolls=False))
    layout_id = saving.add(user, saving.receive(user, file))
    return Redirect(url=url_for("editor.page", layout_id=layout_id, game=game_id))


def _code_in(pasted: str) -> str:
    """It may be a display's address, with whatever follows the code there."""
    found = re.search(r"/d/([^/?#]*)", pasted)
    return found[1] if found else pasted.rpartition("/")[2]


def _maker() -> User:
    refusal = _("Here a clock needs an account. Sign in, or ask the administrator.")
    return maker(Limit.NEW_CLOCK, refusal)


def _display(stored: StoredGame, public: int | None = None) -> Redirect:
    return Redirect(url=url_for("display.page", code=stored.public_code, public=public))
