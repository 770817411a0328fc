"""Storing games, applying commands to them, and telling their screens."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from app import codes, library, log
from app.db import db, transaction
from app.errors import RefusalError
from app.live.broadcast import broadcast_of
from app.models import StoredGame, User
from app.runtime import now, runtime
from tournament import Command, Game, UseLayout, apply, undo_point

# People play on through a long pause and past the last level, but not all the next day.
_AWAKE_WITH_CLOCK_STOPPED_MS = 2 * 3_600_000
_MAX_ID = 2**31 - 1


def game_of(stored: StoredGame) -> Game:
    return Game.model_validate_json(stored.state)


def create(owner: User, game: Game) -> StoredGame:
    code = codes.new_code(codes.PUBLIC_LENGTH)
    stored = StoredGame(owner_id=owner.id, public_code=code, version=0)
    with transaction():
        _store(stored, game, now())
        db.session.add(stored)
    return stored


def owned_by(user: User) -> list[StoredGame]:
    """The most recently changed first."""
    query = select(StoredGame).filter_by(owner_id=user.id)
    return list(db.session.scalars(query.order_by(StoredGame.changed_ms.desc())))


def may_manage(user: User | None, stored: StoredGame) -> bool:
    return user is not None and stored.owner_id == user.id


def managed(user: User, game_id: int, *, lock: bool = False) -> StoredGame:
    stored = None
    if 0 < game_id <= _MAX_ID:
        stored = db.session.get(StoredGame, game_id, with_for_update=lock or None)
    if stored is None or not may_manage(user, stored):
        raise RefusalError(404, "You have no game with that number.")
    return stored


def with_public_code(typed: str) -> StoredGame | None:
    return db.session.scalar(select(StoredGame).filter_by(public_code=codes.normalise(typed)))


def any_under_way() -> bool:
    query = select(StoredGame.id).where(StoredGame.awake_until_ms > now())
    return db.session.scalar(query.limit(1)) is not None


def run(user: User, game_id: int, command: Command | log.Undo) -> tuple[StoredGame, Game]:
    """Apply a command once, however often it is sent."""
    with transaction():
        stored = managed(user, game_id, lock=True)
        at = now()
        before = game_of(stored).at(at)
        if log.has_seen(stored, command.id):
            return stored, before

        summary: str | None
        if isinstance(command, log.Undo):
            point = None
            after, summary = log.take_back(stored, before, command, at)
        else:
            if isinstance(command, UseLayout) and command.layout:
                library.summary(user, command.layout)  # refuses one that is not theirs
            after = apply(before, command, at)
            point = undo_point(before, command, after, at)
            summary = command.describe(before, after) if after != before else None

        log.record(stored, user, at, command.id, summary, point)
        if summary:
            _store(stored, after, at)
    _tell_screens(stored, after)
    return stored, after


@contextmanager
def changing_layout(layout_id: str) -> Iterator[None]:
    """A transaction that saves or deletes a layout, after which its screens follow."""
    with transaction():
        yield
        query = select(StoredGame).filter_by(layout_id=layout_id).with_for_update()
        affected = list(db.session.scalars(query))
        for stored in affected:
            stored.version += 1
    for stored in affected:
        _tell_screens(stored, game_of(stored))


def _store(stored: StoredGame, game: Game, at: int) -> None:
    stored.state = game.model_dump_json(exclude_none=True)
    stored.version += 1
    stored.changed_ms = at
    stored.layout_id = game.layout
    stored.awake_until_ms = _awake_until(game, at)


def _awake_until(game: Game, at: int) -> int:
    if game.over or not game.clock.started:
        return 0
    to_play = game.clock.left_ms + sum(row.ms for row in game.rows[game.clock.row + 1 :])
    return at + (to_play if game.clock.going else 0) + _AWAKE_WITH_CLOCK_STOPPED_MS


def _tell_screens(stored: StoredGame, game: Game) -> None:
    hub = runtime().hub
    if hub.is_watched(stored.public_code):
        hub.publish(stored.public_code, broadcast_of(game, stored.version))
