"""The tables of polls and cash games. A change here needs a migration."""

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Document, Step


class HomeGame(Document):
    """A poll or a cash game."""

    __tablename__ = "home_games"
    __table_args__ = ({"sqlite_autoincrement": True},)

    kind: Mapped[str]
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    # The public code of the table that this one took over from, a digest of a handoff link, or a
    # poll's night.
    made_from: Mapped[str | None]


class HomeGameStep(Step):
    __tablename__ = "home_game_steps"
    __table_args__ = (UniqueConstraint("game_id", "command_id"), {"sqlite_autoincrement": True})

    game_id: Mapped[int] = mapped_column(ForeignKey("home_games.id", ondelete="CASCADE"))
