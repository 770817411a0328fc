"""Encode a game once for all its screens. The larger parts seldom change, so they are cached."""

from functools import lru_cache

from app.club import service as club
from app.core.runtime import now
from app.designs import allowed_videos
from app.designs import service as designs
from app.games.models import StoredGame
from app.live.hub import Broadcast
from app.live.messages import encode
from app.scoring.seasons import Table, club_for, table_for
from app.screens import scene, trigger_history
from app.screens.messages import Cues, Snapshot
from app.screens.roster import Needs, needs_of, roster
from layouts import Json, video_addresses
from tournament import Game, Level, Rows, Settings, new_game
from triggers import stale_at

_NO_GAME = new_game("Feltcast", (Level(minutes=1, small=0, big=0),))


def broadcast_of(stored: StoredGame, game: Game, own_layout: str | None = None) -> Broadcast:
    at, shown, game = now(), designs.on_screens(stored, game, own_layout), game.in_public
    cues = trigger_history.cues(stored, game, shown, at)
    players = allowed_videos.players(stored.owner_id, _video_addresses(shown))
    design, needs = _design(shown, tuple(players.items()))
    table = table_for(stored, game) if needs.standings else None
    snapshot = scene.snapshot(game, stored.version, club_for(stored, game), stored.pressed or ())
    return _broadcast(game, snapshot, design, needs, cues, stale_at(game, at), table)


def without_a_game(layout: Json, stale_ms: int | None) -> Broadcast:
    design = encode(scene.design("", 0, layout))
    snapshot, cues = scene.snapshot(_NO_GAME, 0, club.current()), Cues(type="cues", cues=[])
    return _broadcast(_NO_GAME, snapshot, design, needs_of(layout), cues, stale_ms)


def _broadcast(
    game: Game,
    snapshot: Snapshot,
    design: bytes,
    needs: Needs,
    cues: Cues,
    stale_ms: int | None,
    table: Table | None = None,
) -> Broadcast:
    parts = (
        design,
        _structure(game.rows, game.settings),
        encode(scene.prizes(game)),
        encode(roster(game, needs, table)),
        encode(cues),
    )
    return Broadcast(snapshot["version"], parts, encode(snapshot), stale_ms)


@lru_cache(maxsize=256)  # must exceed the number of games being played at once
def _design(
    shown: designs.ShownLayout, players: tuple[tuple[str, str], ...]
) -> tuple[bytes, Needs]:
    layout = designs.document(shown)
    design = scene.design(shown.id, shown.revision, layout)
    if shown.classic:
        design["classic"] = scene.classic_frame(shown.classic, shown.has_codes)
    if players:
        design["players"] = dict(players)
    return encode(design), needs_of(layout)


@lru_cache(maxsize=256)
def _video_addresses(shown: designs.ShownLayout) -> tuple[str, ...]:
    return video_addresses(designs.document(shown))


@lru_cache(maxsize=256)
def _structure(rows: Rows, settings: Settings) -> bytes:
    return encode(scene.structure(new_game("Structure", rows, settings)))
