"""A grid, and its limits."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from languages import _, format_number

# Far more than any structure or list of players, and few enough to read at once.
MAX_LINES = 10_000
MAX_COLUMNS = 250
MAX_CELLS = 200_000
MAX_CELL = 300
MAX_SHEETS = 50

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))


class UnreadableError(Exception):
    """The file as a whole cannot be used. The message is a sentence."""


class TooManyRowsError(UnreadableError):
    def __init__(self) -> None:
        super().__init__(
            _(
                "The file has over {most} rows in all. Copy out those needed.",
                most=format_number(MAX_LINES),
            )
        )


class Line(NamedTuple):
    number: int  # as the file counts it
    cells: list[str]

    @property
    def text(self) -> str:
        return " | ".join(self.filled)

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Grid = list[Line]


class Sheet(NamedTuple):
    name: str
    content: Grid | str  # text has still to be divided into cells


def grid_of(rows: Iterable[tuple[int, list[str]]]) -> Grid:
    """Tidy each numbered row's cells, and drop the rows that are blank."""
    grid: Grid = []
    size = 0
    for number, written in rows:
        if any(map(str.strip, written[MAX_COLUMNS:])):
            raise UnreadableError(
                _("Row {number} has over {most} columns.", number=number, most=MAX_COLUMNS)
            )
        cells = [tidy(cell) if cell else "" for cell in written[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            grid.append(Line(number, cells))
            size += len(cells)
        if size > MAX_CELLS:
            raise UnreadableError(
                _(
                    "The table has over {most} cells. Copy out those needed.",
                    most=format_number(MAX_CELLS),
                )
            )
        if len(grid) > MAX_LINES:
            raise TooManyRowsError
    return grid


def numbered(rows: Iterable[list[str]]) -> Grid:
    return grid_of(enumerate(rows, start=1))


def width_of(grid: Grid) -> int:
    return max((len(line.cells) for line in grid), default=0)


def tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).translate(_INVISIBLE)
    cell = " ".join(cell.split())
    return cell if len(cell) <= MAX_CELL else f"{cell[: MAX_CELL - 1]}…"


def as_text(value: object) -> str:
    """A typed cell as text. A true 1.125 gains a zero, so as not to be read as 1,125."""
    if isinstance(value, Decimal) and abs(value.adjusted()) < 20:
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:f}")
    return "" if value is None or isinstance(value, dict | list) else str(value)
