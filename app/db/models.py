"""The bases of the tables, and the settings. Changing a table needs a migration."""

from sqlalchemy import BigInteger, MetaData, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from languages.phrases import Phrase, in_english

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


class Document(Base):
    """A row whose `state` only commands change. Undo touches no other column."""

    __abstract__ = True

    id: Mapped[int] = mapped_column(primary_key=True)
    public_code: Mapped[str] = mapped_column(unique=True)
    version: Mapped[int]  # counts changes; the version of the format is inside `state`
    changed_ms: Mapped[int] = mapped_column(BigInteger)
    state: Mapped[str]


class Step(Base):
    """A command that has been applied to a document, and what would undo it."""

    __abstract__ = True

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int]
    command_id: Mapped[str | None]
    summary: Mapped[str | None]  # in English; None if the command changed nothing
    phrase: Mapped[str | None]  # the same as a `Phrase` in JSON, if it has translations
    undoable: Mapped[bool]
    undo_point: Mapped[bytes | None] = mapped_column(deferred=True)

    @property
    def words(self) -> str | Phrase:
        return Phrase.model_validate_json(self.phrase) if self.phrase else self.summary or ""

    @words.setter
    def words(self, words: str | Phrase | None) -> None:
        self.summary = in_english(words) if words else None
        if isinstance(words, Phrase):
            self.phrase = words.model_dump_json(exclude_defaults=True)


class Setting(Base):
    __tablename__ = "settings"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
