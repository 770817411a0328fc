"""The tables of pictures, sounds, videos and fonts."""

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.db.models import Base


class StoredMedia(Base):
    """An upload, named by its hash, and deleted with its last holding."""

    __tablename__ = "media"

    ref: Mapped[str] = mapped_column(primary_key=True)
    type: Mapped[str]
    size: Mapped[int]
    width: Mapped[int | None]
    height: Mapped[int | None]
    small_type: Mapped[str | None]
    small: Mapped[bytes | None] = mapped_column(deferred=True)
    data: Mapped[bytes] = mapped_column(deferred=True)  # last, so SQLite need not read past it

    pieces: Mapped[list["VideoPiece"]] = relationship(cascade="all", passive_deletes=True)
    length: Mapped["VideoLength | None"] = relationship(cascade="all", passive_deletes=True)


class VideoLength(Base):
    """Browsers measure a video a little differently, so screens keep in step by this figure."""

    __tablename__ = "video_lengths"

    ref: Mapped[str] = mapped_column(ForeignKey("media.ref", ondelete="CASCADE"), primary_key=True)
    ms: Mapped[int]


class VideoPiece(Base):
    """A video's `data` is empty. It is kept in pieces, because a database reads a value whole."""

    __tablename__ = "video_pieces"

    ref: Mapped[str] = mapped_column(ForeignKey("media.ref", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    data: Mapped[bytes]


class Holding(Base):
    """One user's reference to a stored file. Together they are that user's library."""

    __tablename__ = "holdings"

    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    ref: Mapped[str] = mapped_column(ForeignKey("media.ref"), primary_key=True, index=True)
    title: Mapped[str]
    added_ms: Mapped[int] = mapped_column(BigInteger)
    counted: Mapped[bool]  # against the allowance, because it was new to the install

    media: Mapped[StoredMedia] = relationship(lazy="joined")
