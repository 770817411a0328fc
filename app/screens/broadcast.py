"""Encode a game once for all its screens. The larger parts seldom change, so they are cached."""

from functools import lru_cache

from app.club import service as club
from app.core.runtime import now
from app.db.caches import until_restore
from app.designs import allowed_videos
from app.designs import service as designs
from app.games.models import StoredGame
from app.live.hub import Broadcast
from app.live.messages import encode
from app.scoring.seasons import Table, club_for, table_for
from app.screens import scene, trigger_history
from app.screens.messages import Cues
from app.screens.roster import Needs, needs_of, roster
from elements import labels_of, reading
from languages.labels import Labels
from layouts import Json, video_addresses
from tournament import Club, Game, Level, Rows, Settings, new_game
from triggers import stale_at

_NO_GAME = new_game("Feltcast", (Level(minutes=1, small=0, big=0),))


def broadcast_of(
    stored: StoredGame, game: Game, own_layout: str | None = None, language: str | None = None
) -> Broadcast:
    """`language` is that of the screens, if they do not follow the game's."""
    at, shown, game = now(), designs.on_screens(stored, game, own_layout), game.in_public
    ours = club_for(stored, game).but(language=language)
    cues = trigger_history.cues(stored, game, shown, at, ours)
    players = allowed_videos.players(stored.owner_id, _video_addresses(shown))
    labels = labels_of(ours, language or game.settings.language)
    design, needs = _design(shown, tuple(players.items()), labels)
    table = table_for(stored, game) if needs.standings else None
    snapshot = scene.snapshot(game, stored.version, ours, stored.pressed or ())
    parts = (design, *_parts(game, ours, needs, table), encode(cues))
    return Broadcast(stored.version, parts, encode(snapshot), stale_at(game, at))


def without_a_game(layout: Json, stale_ms: int | None, language: str) -> Broadcast:
    ours = club.current().but(language=language)
    design = encode(scene.design("", 0, layout, labels_of(ours, language)))
    cues = Cues(type="cues", language=language, cues=[])
    parts = (design, *_parts(_NO_GAME, ours, needs_of(layout), None), encode(cues))
    return Broadcast(0, parts, encode(scene.snapshot(_NO_GAME, 0, ours)), stale_ms)


def _parts(game: Game, ours: Club, needs: Needs, table: Table | None) -> tuple[bytes, ...]:
    with reading(game, ours):
        players = encode(roster(game, needs, table))
    rows = _structure(game.rows, game.settings, ours.wording)
    return rows, encode(scene.prizes(game, ours)), players


@until_restore
@lru_cache(maxsize=256)  # must exceed the number of games being played at once
def _design(
    shown: designs.ShownLayout, players: tuple[tuple[str, str], ...], labels: Labels
) -> tuple[bytes, Needs]:
    layout = designs.document(shown)
    design = scene.design(shown.id, shown.revision, layout, labels)
    if shown.classic:
        design["classic"] = scene.classic_frame(shown.classic, shown.has_codes)
    if players:
        design["players"] = dict(players)
    return encode(design), needs_of(layout)


@until_restore
@lru_cache(maxsize=256)
def _video_addresses(shown: designs.ShownLayout) -> tuple[str, ...]:
    return video_addresses(designs.document(shown))


@lru_cache(maxsize=256)
def _structure(rows: Rows, settings: Settings, ours: Club) -> bytes:
    return encode(scene.structure(new_game("Structure", rows, settings), ours))
