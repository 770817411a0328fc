"""The rows of a night: levels and breaks."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from common.values import MAX_AMOUNT, Frozen, Id, Line, Name, Number, RuleError
from languages import _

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


class FormerLevel(Frozen):
    """What a break held as a level, so that it can be changed back."""

    small: Blind
    big: Blind
    ante: Blind = 0
    game: Name | None = None


class Level(_Row):
    kind: Literal["level"] = "level"
    small: Blind
    big: Blind
    ante: Blind = 0
    game: Name | None = Field(default=None, description="If null, the `gameName` setting.")
    break_note: Line | None = Field(default=None, description="Its note while it was a break.")

    @model_validator(mode="after")
    def _blinds_in_order(self) -> Self:
        if self.small > self.big:
            raise ValueError(_("has a small blind above its big blind"))
        return self


class Break(_Row):
    kind: Literal["break"] = "break"
    note: Line | None = None
    former_level: FormerLevel | None = None


Row = Annotated[Level | Break, Field(discriminator="kind")]


def _playable(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    if not any(isinstance(row, Level) for row in rows):
        raise ValueError(_("must hold at least one level"))
    ids = [row.id for row in rows if row.id]
    if len(set(ids)) < len(ids):
        repeated = next(id_ for id_ in ids if ids.count(id_) > 1)
        raise ValueError(f"must not use the id “{repeated}” twice")
    return rows


Rows = Annotated[tuple[Row, ...], Field(max_length=MAX_ROWS), AfterValidator(_playable)]


def round_at(rows: Rows, index: int) -> int:
    """Breaks are not numbered: they keep the round just played."""
    return sum(isinstance(row, Level) for row in rows[: index + 1])


def require_big_blinds(rows: Rows, stored: Iterable[Row]) -> None:
    """Refuse a big blind of 0, except in a level that was `stored` with one, as 0.1.0 allowed."""
    excused = {row.id for row in stored if isinstance(row, Level) and not row.big}
    for at, row in enumerate(rows):
        if isinstance(row, Level) and not row.big and row.id not in excused:
            raise RuleError(
                _(
                    "Level {level} has a big blind of 0. Give it blinds, or make it a break.",
                    level=round_at(rows, at),
                )
            )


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


def matched_by_level(rows: Rows, replacing: Rows, current: int) -> Rows:
    """Give each row the id of the old row at the same level number, wherever the breaks fall.

    The `current` row always has a match. A level past the new end becomes the last level, and a
    break that the new rows lack is kept, since the players have left the tables.
    """
    ids = dict(zip(_positions(replacing), (row.id for row in replacing), strict=True))
    playing, positions = replacing[current], list(_positions(rows))
    number = min(round_at(replacing, current), round_at(rows, len(rows)))
    matched = [row.but(id=ids.get(at)) for row, at in zip(rows, positions, strict=True)]
    if all(row.id != playing.id for row in matched):
        nearest = number, 1 if isinstance(playing, Break) else 0
        if nearest in positions:
            at = positions.index(nearest)
            matched[at] = matched[at].but(id=playing.id)
        elif len(matched) < MAX_ROWS:
            matched.insert(sum(level <= number for level, _row in positions), playing)
    return with_ids(tuple(matched), replacing)


def _positions(rows: Rows) -> Iterator[tuple[int, int]]:
    """Each row's level number, and how many rows after that level it comes."""
    number = after = 0
    for row in rows:
        number, after = (number + 1, 0) if isinstance(row, Level) else (number, after + 1)
        yield number, after
