"""What a page is given so that it can draw a game before its socket opens."""

from typing import NotRequired

from flask import request, url_for
from typing_extensions import TypedDict

from app.core.runtime import now, runtime
from app.games import listing
from app.games import service as games
from app.games.host_view import summary_of
from app.games.listing import GameSummary
from app.games.models import StoredGame
from app.http.access import find_by_code, signed_in
from app.http.links import phone_url
from app.http.sessions import current_user
from app.live.hub import Broadcast, mark_of
from app.screens.broadcast import broadcast_of
from languages import ENGLISH, _
from media.qr import QrCode, qr_code
from tournament import Game

_MOST_CHOICES = 30


class JoinLink(TypedDict):
    url: str
    qr: QrCode


class Join(TypedDict):
    link: JoinLink | None  # None: no phone could reach this Feltcast
    voices: list[str]  # the languages that the server can speak


class Manager(TypedDict):
    gameId: int
    account: bool
    owner: bool


class Boot(Join):
    """What a page needs to draw the game before its socket opens."""

    room: str
    build: str
    now: int
    language: str | None  # None: that of the game
    messages: list[str]
    has: str  # told to the first socket, which then leaves out what is among `messages`
    manager: NotRequired[Manager]


def join_of(link: JoinLink | None) -> Join:
    return {"link": link, "voices": list(runtime().voice.names)}


def boot_of(
    room: str, broadcast: Broadcast | None, link: JoinLink | None, language: str | None
) -> Boot:
    return {
        "room": room,
        "build": runtime().build,
        "now": now(),
        "language": language,
        "voices": list(runtime().voice.names),
        "link": link,
        "messages": [message.decode() for message in broadcast.messages] if broadcast else [],
        "has": ".".join(map(mark_of, broadcast.parts)) if broadcast else "",
    }


def boot_for(stored: StoredGame, language: str | None = ENGLISH) -> Boot:
    broadcast = broadcast_of(stored, games.game_of(stored), language=language)
    boot = boot_of(f"d/{stored.public_code}", broadcast, join_link(stored), language)
    user = current_user()
    if user and games.may_manage(user, stored) and "public" not in request.args:
        boot["manager"] = {
            "gameId": stored.id,
            "account": not user.guest,
            "owner": user.id == stored.owner_id,
        }
    return boot


def watched(code: str) -> StoredGame:
    refusal = _("No game has this code. Check the link, or scan the code again.")
    return find_by_code(lambda: games.with_public_code(code), refusal)


def join_link(stored: StoredGame) -> JoinLink | None:
    return join_link_to(url_for("display.page", code=stored.public_code))


def join_link_to(path: str) -> JoinLink | None:
    url = phone_url(path)
    return {"url": url, "qr": qr_code(url)} if url else None


def previewed_game(game_id: int | None) -> Game | None:
    """One of the caller's games, in the editor's English, or None for the sample."""
    user = signed_in()
    game = games.game_of(games.managed(user, game_id)) if game_id else None
    return game and game.but(settings=game.settings.but(language=ENGLISH))


def preview_choices() -> tuple[list[GameSummary], Boot | None]:
    """The newest games to preview, and the one that `?game=` names, or else the latest."""
    own = listing.summaries(signed_in(), most=_MOST_CHOICES)
    asked = request.args.get("game", type=int) or next((one.id for one in own), None)
    shown = games.managed(signed_in(), asked) if asked else None
    if shown and all(one.id != shown.id for one in own):
        own.append(summary_of(shown))
    return own, boot_for(shown) if shown else None
