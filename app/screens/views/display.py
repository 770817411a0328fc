"""The display, which anyone with a game's public code may open."""

from flask import Blueprint, Response, render_template, url_for

from app.games import service as games
from app.games.host_view import view_of
from app.guests import expiry
from app.http import compression, keeping, language
from app.http.bodies import json_view
from app.http.boot import Join, boot_for, join_link, join_of, watched
from app.http.sessions import current_user

blueprint = Blueprint("display", __name__, url_prefix="/d/<code>")


@blueprint.get("")
def page(code: str) -> Response:
    stored = watched(code)
    expiry.note_use(stored)
    user = current_user()
    if user and games.may_manage(user, stored):  # with `?public` too, as on the host's TV cable
        keeping.keep_game(stored)
    own = language.own_on_a_display()
    language.speak(language.named() or own or games.game_of(stored).settings.language)
    boot = boot_for(stored, own)
    view = view_of(stored) if "manager" in boot else None  # to pick players with no server
    html = render_template("display.html", name=stored.name, boot=boot, view=view)
    return compression.public_page(html)


@blueprint.get("/join")
@json_view(public=True, statuses=[429])
def read_game_link(code: str) -> Join:
    """Get the link and QR code that open a game on a phone, by the game's public code."""
    return join_of(join_link(watched(code)))


@blueprint.get("/manifest.webmanifest")
def manifest(code: str) -> Response:
    """One for each game, so that a Home Screen icon opens the game it was made from."""
    stored = watched(code)
    return keeping.manifest(stored.name, url_for(".page", code=stored.public_code))
