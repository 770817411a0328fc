"""The tables. A change here needs a migration in app/db/migrations/versions."""

from sqlalchemy import BigInteger, ForeignKey, Index, MetaData, Text, UniqueConstraint, false
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

MAX_ID = 2**31 - 1  # PostgreSQL refuses to compare an id with a larger number


class Base(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {str: Text}  # noqa: RUF012


class Setting(Base):
    __tablename__ = "settings"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class User(Base):
    __tablename__ = "users"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    admin: Mapped[bool]
    # A visitor's browser, which can own quick clocks and hold edit codes, and has no password.
    guest: Mapped[bool] = mapped_column(server_default=false())
    timer: Mapped[str | None]  # for new games; None until they have been asked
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


class StoredLayout(Base):
    __tablename__ = "layouts"

    id: Mapped[str] = mapped_column(primary_key=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    name: Mapped[str]
    revision: Mapped[int]
    document: Mapped[str] = mapped_column(deferred=True)
    rest_of_file: Mapped[str] = mapped_column(deferred=True)
    shared: Mapped[bool] = mapped_column(server_default=false())

    owner: Mapped[User] = relationship()


class LayoutSave(Base):
    """A layout as it was saved, the current save included."""

    __tablename__ = "layout_saves"

    layout_id: Mapped[str] = mapped_column(
        ForeignKey("layouts.id", ondelete="CASCADE"), primary_key=True
    )
    revision: Mapped[int] = mapped_column(primary_key=True)
    saved_ms: Mapped[int] = mapped_column(BigInteger)
    document: Mapped[str] = mapped_column(deferred=True)


class StoredGame(Base):
    """`state` is the game itself. The other columns are what undo must never touch."""

    __tablename__ = "games"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    public_code: Mapped[str] = mapped_column(unique=True)
    edit_code: Mapped[str | None] = mapped_column(index=True, unique=True)
    used_day: Mapped[int] = mapped_column(server_default="0")  # see running_time
    version: Mapped[int]
    changed_ms: Mapped[int] = mapped_column(BigInteger)
    # Copied out of `state` so that they can be searched.
    layout_id: Mapped[str | None] = mapped_column(index=True)
    awake_until_ms: Mapped[int] = mapped_column(BigInteger, index=True)
    archived: Mapped[bool] = mapped_column(server_default=false())
    fired: Mapped[str | None]  # the history of its triggers
    state: Mapped[str]

    owner: Mapped[User] = relationship()


class Key(Base):
    """Lets someone run a game that is not theirs."""

    __tablename__ = "keys"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    by_code: Mapped[bool]  # it goes when the edit code is replaced


class Screen(Base):
    """A TV that was opened at /tv. It has an owner once it has been paired."""

    __tablename__ = "screens"

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)  # in its cookie; it can only watch
    version: Mapped[int]
    pairing_code: Mapped[str | None] = mapped_column(unique=True)
    pairing_until_ms: Mapped[int] = mapped_column(BigInteger)
    owner_id: Mapped[int | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    game_id: Mapped[int | None] = mapped_column(
        ForeignKey("games.id", ondelete="SET NULL"), index=True
    )
    layout_id: Mapped[str | None]
    name: Mapped[str]
    muted: Mapped[bool]
    identify_until_ms: Mapped[int] = mapped_column(BigInteger)

    game: Mapped[StoredGame | None] = relationship()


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


class StoredMedia(Base):
    """A picture or sound, named by its content, and kept while any library holds it."""

    __tablename__ = "media"

    ref: Mapped[str] = mapped_column(primary_key=True)
    type: Mapped[str]
    size: Mapped[int]
    width: Mapped[int | None]
    height: Mapped[int | None]
    small_type: Mapped[str | None]
    small: Mapped[bytes | None] = mapped_column(deferred=True)
    data: Mapped[bytes] = mapped_column(deferred=True)  # last, so SQLite need not read past it


class Holding(Base):
    """An item in a host's library. Whoever uses a picture or sound holds it."""

    __tablename__ = "holdings"

    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    ref: Mapped[str] = mapped_column(ForeignKey("media.ref"), primary_key=True, index=True)
    title: Mapped[str]
    added_ms: Mapped[int] = mapped_column(BigInteger)
    counted: Mapped[bool]  # against the allowance, because it was new to the install

    media: Mapped[StoredMedia] = relationship(lazy="joined")


class LogEntry(Base):
    __tablename__ = "log"
    __table_args__ = (
        UniqueConstraint("game_id", "command_id"),
        Index(None, "game_id", "undoable", "id"),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"))
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    at_ms: Mapped[int] = mapped_column(BigInteger)
    command_id: Mapped[str | None]
    summary: Mapped[str | None]  # None: it changed nothing, and only its id is remembered
    undoable: Mapped[bool]
    undo_point: Mapped[bytes | None] = mapped_column(deferred=True)
