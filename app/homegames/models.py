"""The tables of polls and cash games. A change here needs a migration."""

from sqlalchemy import BigInteger, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Base


class HomeGame(Base):
    """A poll or a cash game. `state` is the thing itself; undo touches nothing else."""

    __tablename__ = "home_games"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    public_code: Mapped[str] = mapped_column(unique=True)
    made_from: Mapped[str | None]  # a digest of the handoff link
    version: Mapped[int]
    changed_ms: Mapped[int] = mapped_column(BigInteger)
    state: Mapped[str]


class HomeGameStep(Base):
    """A command that has been applied, and what would take it back."""

    __tablename__ = "home_game_steps"
    __table_args__ = (UniqueConstraint("game_id", "command_id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey("home_games.id", ondelete="CASCADE"))
    command_id: Mapped[str | None]
    summary: Mapped[str | None]
    undo_point: Mapped[bytes | None] = mapped_column(deferred=True)
