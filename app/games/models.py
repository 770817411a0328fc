"""The tables of tournaments and what belongs to them."""

import datetime

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.accounts.models import User
from app.db.models import Base, Document, Step
from app.leagues.models import StoredNight
from common.names import name_key
from common.remembering import Remembering
from tournament import GAME_FORMAT, Game

SAMPLE = "sample"  # what the sample game is made from. Its players join nobody's list
SAMPLE_NAME = "Sample Game"
_LONGEST_WORDS = 400  # with these, a row of the index always fits PostgreSQL's 2,704 bytes


class StoredGame(Document):
    __tablename__ = "games"
    __table_args__ = (
        # All that a list needs. To reach a column of the row, SQLite reads through `state`.
        Index(
            "ix_games_listed",
            *("owner_id", "changed_ms", "archived", "public_code"),
            *("date", "name", "venue", "words"),
        ),
        {"sqlite_autoincrement": True},
    )

    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"))
    edit_code: Mapped[str | None] = mapped_column(index=True, unique=True)
    used_day: Mapped[int] = mapped_column(server_default="0")  # see running_time
    # Copied out of `state` so that they can be searched.
    name: Mapped[str] = mapped_column(server_default="")
    venue: Mapped[str] = mapped_column(server_default="")
    date: Mapped[datetime.date | None]
    words: Mapped[str] = mapped_column(server_default="")  # those three, as a search sees them
    over: Mapped[bool] = mapped_column(server_default=false())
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
    pictures: Mapped[list["GamePicture"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )


_lately_written = Remembering(GAME_FORMAT)


def game_of(stored: StoredGame) -> Game:
    return _lately_written.read(stored.public_code, stored.state).but()


def put_game(stored: StoredGame, game: Game) -> None:
    """The one way to change `state`, since other columns follow it."""
    had = game_of(stored).photos if stored.state else set()
    if (photos := game.photos) != had:
        kept = [one for one in stored.pictures if one.ref in photos]
        added = photos - {one.ref for one in kept}
        stored.pictures = [*kept, *(GamePicture(ref=ref) for ref in added)]
    stored.state = _lately_written.write(stored.public_code, game.but())
    stored.name, stored.venue, stored.date = game.name, game.settings.venue, game.settings.date
    stored.words = name_key(f"{stored.name} {stored.venue} {stored.date or ''}")[:_LONGEST_WORDS]
    stored.over, stored.layout_id = game.over, game.layout


class GamePicture(Base):
    __tablename__ = "game_pictures"

    ref: Mapped[str] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    )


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
    skew_ms: Mapped[int] = mapped_column(BigInteger, server_default="0")  # as a sale's is
