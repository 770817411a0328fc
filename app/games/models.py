"""The tables of tournaments and what belongs to them."""

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.accounts.models import User
from app.db.models import Base, Document, Step
from app.leagues.models import StoredNight
from tournament import GAME_FORMAT, Game

SAMPLE = "sample"  # what the sample game is made from. Its players join nobody's list
SAMPLE_NAME = "Sample Game"


class StoredGame(Document):
    __tablename__ = "games"
    __table_args__ = ({"sqlite_autoincrement": True},)

    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    edit_code: Mapped[str | None] = mapped_column(index=True, unique=True)
    used_day: Mapped[int] = mapped_column(server_default="0")  # see running_time
    # Copied out of `state` so that they can be searched.
    layout_id: Mapped[str | None] = mapped_column(index=True)
    awake_until_ms: Mapped[int] = mapped_column(BigInteger, index=True)
    archived: Mapped[bool] = mapped_column(server_default=false())
    made_from: Mapped[str | None]  # the poll's night, or the press of Play again
    fired: Mapped[str | None]  # the trigger history; see app/screens/trigger_history.py
    # See late_commands.
    clock_set_ms: Mapped[int | None] = mapped_column(BigInteger)
    pressed: Mapped[list[int] | None] = mapped_column(JSON)

    owner: Mapped[User] = relationship()
    night: Mapped[StoredNight | None] = relationship()  # its place in a season


def game_of(stored: StoredGame) -> Game:
    return GAME_FORMAT.read(stored.state)


class Key(Base):
    """Lets someone run a game that is not theirs."""

    __tablename__ = "keys"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    by_code: Mapped[bool]  # got with the edit code, and revoked when that is replaced


class StoredPreset(Base):
    __tablename__ = "presets"

    id: Mapped[str] = mapped_column(primary_key=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    document: Mapped[str]


class Loan(Base):
    """Another host's layout as it was when a game took it, which nothing they do can change."""

    __tablename__ = "loans"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    layout_id: Mapped[str] = mapped_column(primary_key=True)
    revision: Mapped[int]
    name: Mapped[str]
    lender: Mapped[str]
    document: Mapped[str] = mapped_column(deferred=True)


class LogEntry(Step):
    __tablename__ = "log"
    __table_args__ = (
        UniqueConstraint("game_id", "command_id"),
        Index(None, "game_id", "undoable", "id"),
        {"sqlite_autoincrement": True},
    )

    game_id: Mapped[int] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"))
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    at_ms: Mapped[int] = mapped_column(BigInteger)
