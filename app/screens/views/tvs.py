"""The page that a TV opens, and the host's list of screens."""

from datetime import timedelta
from typing import Literal

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field

from app.club.address import named_origin
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.projection import Projection
from app.core.runtime import runtime
from app.designs import service as designs
from app.games import service as games
from app.games import tvs
from app.games.models import StoredGame
from app.games.tvs import ScreenChange
from app.http import headers, language, tv_move
from app.http.access import acting, client, find_by_code
from app.http.bodies import json_view
from app.http.boot import Join, JoinLink, boot_of, join_link, join_link_to, join_of
from app.http.sessions import current_user
from app.http.shapes import Code
from app.live import presence
from app.screens import service as screens
from app.screens.models import Screen
from common.values import Frozen

blueprint = Blueprint("screens", __name__)

_COOKIE = "feltcast_tv"
_COOKIE_LASTS = timedelta(days=400)  # the most that Chromium allows; each opening renews it
_DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'


class ScreenView(Projection):
    id: int
    name: str
    connected: bool
    sound: Literal["ready", "blocked", "muted"] | None
    muted: bool
    game: int | None
    layout: str | None = Field(
        description="The screen's own layout, or null if it shows the game's."
    )


class ScreenList(Frozen):
    screens: list[ScreenView]
    phones: int = Field(description="How many phones and tablets are watching the game.")
    others: int = Field(description="How many other unpaired screens are watching the game.")
    local: str | None = Field(
        description="`http://feltcast.local` and the port, or null while that is not announced."
    )


@blueprint.get("/tv")
def page() -> Response:
    screen = screens.with_code(request.cookies.get(_COOKIE, ""))
    if screen is None:
        runtime().limits.check(Limit.NEW_SCREEN, client())
        screen = screens.add()
        if screen is None:
            return make_response(render_template("tv_unstored.html"), {"Refresh": "15"})
        runtime().limits.count(Limit.NEW_SCREEN, client())
    own = language.own()
    boot = boot_of(f"t/{screen.code}", screens.broadcast_for(screen.code, own), _link(screen), own)
    if shown := screens.game_on(screen):
        language.speak(games.game_of(shown).settings.language)
    on_a_cable = current_user() is not None  # so it follows presses that wait in this browser
    move = None if on_a_cable else tv_move.offered_to(screen)  # its session would stay behind
    if move:
        headers.allow_picture(move.proof)
    shown_page = render_template(
        "display.html", name="Feltcast", boot=boot, tv=screen, on_a_cable=on_a_cable, move=move
    )
    return _remembering(screen, make_response(shown_page))


@blueprint.get("/tv/proof/<token>")
def proof(token: str) -> Response:
    """A picture that no other Feltcast has."""
    if token != runtime().local_names.token:
        raise RefusalError(404, "That TV was opened at another Feltcast.")
    return Response(_DOT, mimetype="image/svg+xml")


@blueprint.get("/tv/moved/<ticket>")
def moved(ticket: str) -> Response:
    """Where a TV arrives at this install's own name, and is given the cookie that it had before."""
    response = make_response(
        redirect(tv_move.with_query(url_for("screens.page"), request.args.to_dict()))
    )
    arriving = tv_move.screen_with(ticket)
    known = screens.with_code(request.cookies.get(_COOKIE, ""))
    # A paired TV that is opened at a new IP address looks new there, but is known here.
    if arriving is None or (arriving.pairing_code and known and not known.pairing_code):
        return response
    return _remembering(arriving, response)


def _remembering(screen: Screen, response: Response) -> Response:
    response.set_cookie(
        _COOKIE, screen.code, _COOKIE_LASTS, path="/tv", httponly=True, samesite="Lax"
    )
    return response


@blueprint.get("/t/<code>/join")
@json_view(public=True, statuses=[429])
def read_tv_link(code: str) -> Join:
    """Get the link and QR code that a TV shows, for pairing or for its game."""
    return join_of(_link(find_by_code(lambda: screens.with_code(code), "There is no such screen.")))


@blueprint.get("/pair/<code>")
def scanned(code: str) -> ResponseReturnValue:
    """Where a TV's QR code leads: to the host's latest game, with the code filled in."""
    latest = games.latest(acting())
    if not latest:
        raise RefusalError(404, "Make a game first, and then scan the TV again.")
    return redirect(url_for("pages.game", game_id=latest.id, pair=code, _anchor="screens"))


@blueprint.get("/api/v1/games/<int:game_id>/screens")
@json_view()
def list_screens(game_id: int) -> ScreenList:
    """List your paired screens and those that show a game, and count the other viewers."""
    return _listing(games.managed(acting(), game_id))


@blueprint.post("/api/v1/games/<int:game_id>/screens")
@json_view(statuses=[409, 429])
def pair_screen(game_id: int, body: Code) -> ScreenList:
    """Pair the TV that is showing a pairing code, and put a game on it."""
    stored = games.managed(acting(), game_id)
    refusal = f"No TV is showing that code. Each lasts {screens.PAIRING_MINUTES} minutes."
    tvs.pair(acting(), find_by_code(lambda: screens.waiting_with(body.code), refusal), stored)
    return _listing(stored)


@blueprint.patch("/api/v1/games/<int:game_id>/screens/<int:screen_id>")
@json_view()
def change_screen(game_id: int, screen_id: int, body: ScreenChange) -> ScreenList:
    """Rename, mute or identify a paired screen, or change its game or its layout."""
    stored = games.managed(acting(), game_id)
    tvs.change(acting(), stored, screen_id, body)
    return _listing(stored)


@blueprint.delete("/api/v1/games/<int:game_id>/screens/<int:screen_id>")
@json_view()
def unpair_screen(game_id: int, screen_id: int) -> ScreenList:
    """Unpair a screen, which then shows a new pairing code."""
    stored = games.managed(acting(), game_id)
    tvs.unpair(acting(), stored, screen_id)
    return _listing(stored)


def _listing(stored: StoredGame) -> ScreenList:
    watching = presence.of(f"d/{stored.public_code}")
    return ScreenList(
        screens=[_view(screen) for screen in tvs.listed(acting(), stored)],
        phones=watching["mobile"] + watching["tablet"],
        others=watching["desktop"],
        local=named_origin(),
    )


def _view(screen: Screen) -> ScreenView:
    said = presence.of(f"t/{screen.code}")
    return ScreenView.of(
        screen,
        connected=said[presence.ANYONE] > 0,
        sound=next((sound for sound in ("blocked", "ready", "muted") if said[sound]), None),
        game=screen.game_id,
        layout=designs.own_layout_of(screen),
    )


def _link(screen: Screen) -> JoinLink | None:
    if screen.pairing_code:
        return join_link_to(url_for("screens.scanned", code=screen.pairing_code))
    stored = screens.game_on(screen)
    return join_link(stored) if stored else None
