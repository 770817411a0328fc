"""The tables of leagues."""

import datetime

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.accounts.models import User
from app.db.models import Base

_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


class League(Base):
    __tablename__ = "leagues"
    __table_args__ = (_NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    # A host's own list of players, which has no season, no page and no other organiser.
    is_own_list: Mapped[bool]
    name: Mapped[str]
    public_code: Mapped[str] = mapped_column(unique=True)
    options: Mapped[str]  # see app/scoring/options.py
    version: Mapped[int]
    # Drawn afresh with each version. Unlike a count, it cannot recur after a rollback or a restore.
    stamp: Mapped[str]

    owner: Mapped[User] = relationship()

    @property
    def league(self) -> "League":
        """Like everything in a league, it can say which."""
        return self


class Organiser(Base):
    """The owner has a row too."""

    __tablename__ = "organisers"

    league_id: Mapped[int] = mapped_column(
        ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True, index=True)


class StoredMember(Base):
    """Results name a member for good. Merging, retiring and erasing change only this row."""

    __tablename__ = "members"
    __table_args__ = (_NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    photo: Mapped[str | None]
    retired: Mapped[bool] = mapped_column(default=False)
    erased: Mapped[bool] = mapped_column(default=False)
    merged_into: Mapped[int | None]
    # The game that added them, while nothing else knows them. If it loses the name, they go.
    only_in: Mapped[int | None] = mapped_column(
        ForeignKey("games.id", ondelete="SET NULL"), index=True
    )

    league: Mapped[League] = relationship()


class Spelling(Base):
    """A name that finds a member. Their own name is one."""

    __tablename__ = "spellings"

    league_id: Mapped[int] = mapped_column(
        ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True
    )
    key: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str | None]  # None if the key is another program's id for the member
    member_id: Mapped[int] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"), index=True)

    member: Mapped[StoredMember] = relationship(lazy="joined", innerjoin=True)


class StoredSeason(Base):
    __tablename__ = "seasons"
    __table_args__ = (_NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    rules: Mapped[str]

    league: Mapped[League] = relationship(lazy="joined", innerjoin=True)


class StoredNight(Base):
    """While a night has a game, its name, date, venue and outcome follow that game."""

    __tablename__ = "nights"
    __table_args__ = (_NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    season_id: Mapped[int] = mapped_column(ForeignKey("seasons.id", ondelete="CASCADE"), index=True)
    game_id: Mapped[int | None] = mapped_column(
        ForeignKey("games.id", ondelete="SET NULL"), unique=True
    )
    name: Mapped[str]
    date: Mapped[datetime.date]
    venue: Mapped[str]
    multiplier: Mapped[float] = mapped_column(default=1)
    cap: Mapped[int | None]  # on sign-ups
    outcome: Mapped[str | None]  # None until the game is over
    # For each named `person` of the game: their member, and the name that found that member.
    players: Mapped[dict[str, tuple[int, str]]] = mapped_column(JSON, default=dict)
    source: Mapped[str | None]  # tells an imported night from any other

    season: Mapped[StoredSeason] = relationship(lazy="joined", innerjoin=True)

    @property
    def league(self) -> League:
        return self.season.league


class StoredAdjustment(Base):
    __tablename__ = "adjustments"
    __table_args__ = (UniqueConstraint("season_id", "key"), _NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    season_id: Mapped[int] = mapped_column(ForeignKey("seasons.id", ondelete="CASCADE"))
    key: Mapped[str | None]  # the sender's own, so that sending it again adds nothing
    member_id: Mapped[int] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"), index=True)
    points: Mapped[float]
    reason: Mapped[str]
    played: Mapped[int | None]  # see league.Adjustment


class SignUp(Base):
    """Someone is waiting if they have not `left`, and the game does not list them."""

    __tablename__ = "sign_ups"
    __table_args__ = (_NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    night_id: Mapped[int] = mapped_column(ForeignKey("nights.id", ondelete="CASCADE"), index=True)
    author: Mapped[str]  # stands for their browser
    name: Mapped[str]
    left: Mapped[str | None]  # "withdrew", or "removed" by a host, whose undo brings them back
