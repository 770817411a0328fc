"""Reading what was done to a game, and by whom."""

from sqlalchemy import select

from app.accounts.models import User
from app.db.connection import db
from app.games.models import LogEntry, StoredGame
from common.values import Frozen


class Action(Frozen):
    entry: int
    at: int
    who: str | None
    summary: str


def actions(stored: StoredGame, most: int, before: int | None = None) -> list[Action]:
    """The newest first."""
    query = (
        select(LogEntry, User.name)
        .outerjoin(User)
        .where(LogEntry.game_id == stored.id, LogEntry.summary.is_not(None))
        .where(*([LogEntry.id < before] if before else []))
    )
    rows = db.session.execute(query.order_by(LogEntry.id.desc()).limit(most))
    return [
        Action(entry=one.id, at=one.at_ms + one.skew_ms, who=who, summary=str(one.words))
        for one, who in rows
    ]
