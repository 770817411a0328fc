"""The rows of a night: levels and breaks."""

from itertools import count
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from common.values import MAX_AMOUNT, Frozen, Id, Line, Name, Number

MAX_ROWS = 200
MAX_MINUTES = 24 * 60

Blind = Annotated[Number, Field(ge=0, le=MAX_AMOUNT)]


class _Row(Frozen):
    id: Id | None = None
    minutes: Annotated[Number, Field(ge=1, le=MAX_MINUTES)]

    @property
    def seconds(self) -> int:
        return round(self.minutes * 60)

    @property
    def ms(self) -> int:
        return self.seconds * 1000


class Level(_Row):
    kind: Literal["level"] = "level"
    small: Blind
    big: Blind
    ante: Blind = 0
    game: Name | None = Field(default=None, description="If null, the `gameName` setting.")

    @model_validator(mode="after")
    def _blinds_in_order(self) -> Self:
        if self.small > self.big:
            raise ValueError("has a small blind above its big blind")
        return self


class Break(_Row):
    kind: Literal["break"] = "break"
    note: Line | None = None


Row = Annotated[Level | Break, Field(discriminator="kind")]


def _playable(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    if not any(isinstance(row, Level) for row in rows):
        raise ValueError("must hold at least one level")
    ids = [row.id for row in rows if row.id]
    if len(set(ids)) < len(ids):
        repeated = next(id_ for id_ in ids if ids.count(id_) > 1)
        raise ValueError(f"must not use the id “{repeated}” twice")
    return rows


Rows = Annotated[tuple[Row, ...], Field(max_length=MAX_ROWS), AfterValidator(_playable)]


def round_at(rows: Rows, index: int) -> int:
    """Breaks are not numbered: they keep the round just played."""
    return sum(isinstance(row, Level) for row in rows[: index + 1])


def with_ids(rows: Rows, replacing: Rows = ()) -> Rows:
    """Give every row an id.

    A list with no ids at all is matched to the one it replaces by position,
    so a program that never looks at ids still keeps the clock's place.
    """
    if not any(row.id for row in rows):
        matched = tuple(row.but(id=old.id) for row, old in zip(rows, replacing, strict=False))
        rows = matched + rows[len(matched) :]
    taken = {row.id for row in rows + replacing}
    fresh = (id_ for n in count(1) if (id_ := f"r{n}") not in taken)
    return tuple(row if row.id else row.but(id=next(fresh)) for row in rows)
