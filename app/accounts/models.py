"""The tables of users and their tokens."""

from sqlalchemy import BigInteger, ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.db.models import Base


class User(Base):
    __tablename__ = "users"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    admin: Mapped[bool]
    # A visitor's browser, which can own quick clocks and hold edit codes, and has no password.
    guest: Mapped[bool] = mapped_column(server_default=false())
    timer: Mapped[str | None]  # for new games; None until they choose one
    disabled: Mapped[bool] = mapped_column(server_default=false())
    used_day: Mapped[int] = mapped_column(server_default="0")  # a visitor's; see running_time


class Token(Base):
    """A secret that stands for a user: a browser's session, an API token or a one-use link."""

    __tablename__ = "tokens"

    digest: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    expires_ms: Mapped[int | None] = mapped_column(BigInteger)
    name: Mapped[str | None]
    created_ms: Mapped[int | None] = mapped_column(BigInteger)  # older ones have none

    user: Mapped[User] = relationship(lazy="joined")
