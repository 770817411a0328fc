"""The table of TVs."""

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.db.models import Base
from app.games.models import StoredGame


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
    paired_by_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    layout_id: Mapped[str | None]
    name: Mapped[str]
    muted: Mapped[bool]
    identify_until_ms: Mapped[int] = mapped_column(BigInteger)

    game: Mapped[StoredGame | None] = relationship()
