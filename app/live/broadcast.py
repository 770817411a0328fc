"""Encode a game once for all its screens. The larger parts seldom change, so they are cached."""

from functools import lru_cache

from app import club, cueing, library
from app.live import scene
from app.live.hub import Broadcast
from app.live.messages import encode
from app.live.roster import Needs, needs_of, roster
from app.models import StoredGame
from app.runtime import now
from tournament import Game, Rows, Settings, new_game
from triggers import stale_at


def broadcast_of(stored: StoredGame, game: Game, own_layout: str | None = None) -> Broadcast:
    at, shown, game = now(), library.on_screens(stored, game, own_layout), game.in_public
    design, needs = _design(shown)
    parts = (
        design,
        _structure(game.rows, game.settings),
        encode(scene.prizes(game)),
        encode(roster(game, needs)),
        encode({"type": "cues", "cues": cueing.cues(stored, game, shown, at)}),
    )
    snapshot = scene.snapshot(game, stored.version, club.current())
    return Broadcast(stored.version, parts, encode(snapshot), stale_at(game, at))


@lru_cache(maxsize=256)  # games take turns, so fewer than there are games would never hit
def _design(shown: library.Shown) -> tuple[bytes, Needs]:
    layout = library.document(shown)
    design = scene.design(shown.id, shown.revision, layout)
    if shown.classic:
        design["classic"] = scene.trim(shown.classic, shown.has_codes)
    return encode(design), needs_of(layout)


@lru_cache(maxsize=256)
def _structure(rows: Rows, settings: Settings) -> bytes:
    return encode(scene.structure(new_game("", rows, settings)))
