"""The tables of pictures, sounds, videos and fonts."""

from sqlalchemy import BigInteger, ForeignKey, exists, select
from sqlalchemy.orm import Mapped, mapped_column, object_session, relationship

from app.db.models import Base

PIECE_BYTES = 256 * 1024


class StoredMedia(Base):
    """An upload, named by its hash. It exists from its first holding, and goes with its last."""

    __tablename__ = "media"

    ref: Mapped[str] = mapped_column(primary_key=True)
    type: Mapped[str]
    size: Mapped[int]
    width: Mapped[int | None]
    height: Mapped[int | None]
    small_type: Mapped[str | None]
    small: Mapped[bytes | None] = mapped_column(deferred=True)
    # Empty if the file is in pieces. It is last, so that SQLite need not read past it.
    whole: Mapped[bytes] = mapped_column("data", deferred=True)

    length: Mapped["VideoLength | None"] = relationship(cascade="all", passive_deletes=True)

    @property
    def data(self) -> bytes:
        pieces = select(Piece.data).filter_by(ref=self.ref).order_by(Piece.number)
        session = object_session(self)
        data = self.whole or b"".join(session.scalars(pieces) if session else ())
        if len(data) != self.size:  # a browser would cache the remains for good
            raise LookupError("the file was deleted while it was being read")
        return data


class VideoLength(Base):
    """Browsers measure a video a little differently, so screens keep in step by this figure."""

    __tablename__ = "video_lengths"

    ref: Mapped[str] = mapped_column(ForeignKey("media.ref", ondelete="CASCADE"), primary_key=True)
    ms: Mapped[int]


class Piece(Base):
    """Part of a video or of any large file, because a database reads and writes a value whole."""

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


IS_HELD = exists().where(Holding.ref == StoredMedia.ref)
