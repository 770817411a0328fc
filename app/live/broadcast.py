"""Encode a game once for all its screens. The larger parts seldom change, so they are cached."""

from functools import lru_cache

from app import library
from app.live import scene
from app.live.hub import Broadcast
from app.live.messages import encode
from tournament import Game, Rows, Settings, new_game


def broadcast_of(game: Game, version: int) -> Broadcast:
    parts = (
        _design(*library.shown_for(game.layout)),
        _structure(game.rows, game.settings),
        encode(scene.prizes(game)),
    )
    return Broadcast(version, parts, encode(scene.snapshot(game, version)))


@lru_cache(maxsize=64)
def _design(layout_id: str, _revision: int) -> bytes:
    return encode(scene.design(layout_id, library.document(layout_id)))


@lru_cache(maxsize=256)
def _structure(rows: Rows, settings: Settings) -> bytes:
    return encode(scene.structure(new_game("", rows, settings)))
