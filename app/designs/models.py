"""The tables of stored layouts and blocks."""

from sqlalchemy import BigInteger, ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.accounts.models import User
from app.db.models import Base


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
    """One revision of a layout. The current revision has a row too."""

    __tablename__ = "layout_saves"

    layout_id: Mapped[str] = mapped_column(
        ForeignKey("layouts.id", ondelete="CASCADE"), primary_key=True
    )
    revision: Mapped[int] = mapped_column(primary_key=True)
    saved_ms: Mapped[int] = mapped_column(BigInteger)
    document: Mapped[str] = mapped_column(deferred=True)


class StoredBlock(Base):
    """A box that a host saved, as a layout of one screen. The host's browser chooses the id."""

    __tablename__ = "blocks"

    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    document: Mapped[str]


class AllowedVideo(Base):
    """A host's agreement that their screens may contact an address. No layout carries it."""

    __tablename__ = "allowed_videos"

    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    address: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str] = mapped_column(unique=True)  # names the page that plays it
