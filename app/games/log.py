"""What was done to a game, by whom, and what is needed to undo it."""

import zlib
from typing import Literal

from pydantic import Field
from sqlalchemy import Select, select, update

from app.accounts.models import User
from app.db.connection import db
from app.games.models import LogEntry, StoredGame
from common.values import Frozen, Id, RuleError
from tournament import Game, UndoPoint, undo

UNDO_DEPTH = 50


class Undo(Frozen):
    """Take back the newest action, passing over start and pause."""

    type: Literal["undo"] = "undo"
    id: Id | None = Field(default=None, description="A command with a repeated id is applied once.")
    entry: int | None = Field(
        default=None, description="Refuse unless this entry is the next to undo."
    )


class Action(Frozen):
    entry: int
    at: int
    who: str | None
    summary: str


def actions(stored: StoredGame, most: int, before: int | None = None) -> list[Action]:
    """The newest first."""
    query = (
        select(LogEntry.id, LogEntry.at_ms, User.name, LogEntry.summary)
        .outerjoin(User)
        .where(LogEntry.game_id == stored.id, LogEntry.summary.is_not(None))
        .where(*([LogEntry.id < before] if before else []))
    )
    rows = db.session.execute(query.order_by(LogEntry.id.desc()).limit(most))
    return [Action(entry=id_, at=at, who=who, summary=text or "") for id_, at, who, text in rows]


def has_seen(stored: StoredGame, command_id: str | None) -> bool:
    seen = select(LogEntry.id).filter_by(game_id=stored.id, command_id=command_id)
    return command_id is not None and db.session.scalar(seen) is not None


def next_to_undo(stored: StoredGame) -> LogEntry | None:
    return db.session.scalar(_undoable(stored).limit(1))


def record(
    stored: StoredGame,
    user: User,
    at: int,
    command_id: str | None,
    summary: str | None,
    point: UndoPoint | None,
) -> None:
    packed = point and zlib.compress(point.model_dump_json(exclude_none=True).encode(), 1)
    if packed:
        too_old = _undoable(stored).with_only_columns(LogEntry.id).offset(UNDO_DEPTH - 1)
        forget = update(LogEntry).where(LogEntry.id.in_(too_old))
        db.session.connection().execute(forget.values(undoable=False, undo_point=None))
    db.session.add(
        LogEntry(
            game_id=stored.id,
            user_id=user.id,
            at_ms=at,
            command_id=command_id,
            summary=summary,
            undoable=bool(packed),
            undo_point=packed,
        )
    )


def take_back(stored: StoredGame, game: Game, command: Undo, now: int) -> tuple[Game, str]:
    """The game with its newest action undone, and the words for the log."""
    entry = next_to_undo(stored)
    if entry is None or entry.undo_point is None:
        raise RuleError("There is nothing to undo.")
    if command.entry not in (None, entry.id):
        raise RuleError(f"Something else has happened since. The next undo is: {entry.summary}.")
    point = UndoPoint.model_validate_json(zlib.decompress(entry.undo_point))
    entry.undoable, entry.undo_point = False, None
    return undo(game, point, now), f"Undone: {entry.summary}"


def _undoable(stored: StoredGame) -> Select[LogEntry]:
    return select(LogEntry).filter_by(game_id=stored.id, undoable=True).order_by(LogEntry.id.desc())
