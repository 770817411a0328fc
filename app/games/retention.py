"""Which games are removed when nobody opens them: a visitor's, unless an account runs it too."""

from sqlalchemy import ColumnElement, select

from app.accounts.models import User
from app.club import house
from app.db.connection import db
from app.games.models import Key, StoredGame

TEMPORARY: tuple[ColumnElement[bool], ...] = (
    StoredGame.owner.has(User.guest),
    ~StoredGame.id.in_(select(Key.game_id).join(User).where(~User.guest)),
)


def kept_days(stored: StoredGame) -> int | None:
    """How long a game is kept unopened. None means for good."""
    this = select(StoredGame.id).where(StoredGame.id == stored.id, *TEMPORARY)
    expires = stored.owner.guest and db.session.scalar(this)
    return house.current().quick_clock_days if expires else None
