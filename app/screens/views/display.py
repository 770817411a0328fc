"""The display, which anyone with a game's public code may open."""

from typing import NotRequired

from flask import Blueprint, Response, jsonify, render_template, request, url_for
from flask_wtf.csrf import generate_csrf
from typing_extensions import TypedDict

from app.core import addresses
from app.core.runtime import now, runtime
from app.db.models import StoredGame
from app.games import service as games
from app.guests import expiry
from app.http.access import current_user, guess
from app.live.hub import Broadcast
from app.screens.broadcast import broadcast_of
from media import QrCode, qr_code

blueprint = Blueprint("display", __name__, url_prefix="/d/<code>")


class JoinLink(TypedDict):
    url: str
    qr: QrCode


class Join(TypedDict):
    link: JoinLink | None  # None: no phone could reach this Feltcast


class Manager(TypedDict):
    gameId: int
    csrf: str
    account: bool
    owner: bool


class Boot(Join):
    """What a page needs to draw the game before its socket opens."""

    room: str
    build: str
    now: int
    voice: bool  # whether the server can speak
    messages: list[str]
    manager: NotRequired[Manager]


def boot_of(room: str, broadcast: Broadcast | None, link: JoinLink | None) -> Boot:
    return {
        "room": room,
        "build": runtime().build,
        "now": now(),
        "voice": runtime().voice.name is not None,
        "link": link,
        "messages": [message.decode() for message in broadcast.messages] if broadcast else [],
    }


def boot_for(stored: StoredGame) -> Boot:
    broadcast = broadcast_of(stored, games.game_of(stored))
    boot = boot_of(f"d/{stored.public_code}", broadcast, _link(stored))
    user = current_user()
    if user and games.may_manage(user, stored) and "public" not in request.args:
        boot["manager"] = {
            "gameId": stored.id,
            "csrf": generate_csrf(),
            "account": not user.guest,
            "owner": user.id == stored.owner_id,
        }
    return boot


@blueprint.get("")
def page(code: str) -> str:
    stored = watched(code)
    expiry.note_use(stored)
    return render_template("display.html", name=games.game_of(stored).name, boot=boot_for(stored))


@blueprint.get("/join")
def join(code: str) -> Join:
    return {"link": _link(watched(code))}


@blueprint.get("/manifest.webmanifest")
def manifest(code: str) -> Response:
    """One for each game, so that a Home Screen icon opens the game it was made from."""
    stored = watched(code)
    start = url_for(".page", code=stored.public_code)
    response = jsonify(
        id=start,
        name=games.game_of(stored).name,
        start_url=start,
        scope="/",  # signing in stays inside the app
        display="standalone",
        background_color="#0e1412",
        theme_color="#0e1412",
        icons=[
            {"src": url_for("static", filename="icon.png"), "sizes": "512x512", "type": "image/png"}
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


def watched(code: str) -> StoredGame:
    refusal = "No game has this code. Check the link, or scan the code again."
    return guess(lambda: games.with_public_code(code), refusal)


def _link(stored: StoredGame) -> JoinLink | None:
    return link_to(url_for("display.page", code=stored.public_code))


def link_to(path: str) -> JoinLink | None:
    origin = addresses.phone_origin(runtime().config, request.host_url.rstrip("/"))
    if origin is None:
        return None
    return {"url": origin + path, "qr": qr_code(origin + path)}
