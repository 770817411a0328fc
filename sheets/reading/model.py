"""What reading gives back, and what its stages hand to one another."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from common.values import Frozen, Number

# Far more than any structure or list of players, and few enough to read at once.
MAX_SOURCE_ROWS = 10_000
MAX_COLUMNS = 60
MAX_CELL = 300


class UnreadableError(Exception):
    """The file as a whole cannot be used. The message is a sentence."""


class CellError(Exception):
    """One row cannot be read. The message is a sentence."""


class ReadRow(Frozen):
    kind: Literal["level", "break"]
    minutes: Number | None = None
    small: Number = 0
    big: Number = 0
    ante: Number = 0
    note: str | None = None
    game: str | None = None
    line: int


class RowProblem(Frozen):
    line: int | None
    text: str
    message: str


class Reading(Frozen):
    rows: list[ReadRow]
    problems: list[RowProblem]


class SourceRow(NamedTuple):
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " | ".join(cell for cell in self.cells if cell)

    def problem(self, message: object) -> RowProblem:
        return RowProblem(line=self.line, text=self.text[:MAX_CELL], message=str(message))


Table = list[SourceRow]
# A row's text by what it stands for: "small", "big", "minutes" and the other roles in `headings`.
Fields = dict[str, str]


def numbered(rows: Iterable[list[str]]) -> Table:
    table: Table = []
    for line, cells in enumerate(rows, 1):
        add_row(table, line, cells)
    return table


def add_row(table: Table, line: int, cells: list[str]) -> None:
    """Keep a row unless it is blank, with its spaces tidied."""
    cells = [" ".join(cell[: MAX_CELL * 10].split())[:MAX_CELL] for cell in cells[:MAX_COLUMNS]]
    if any(cells):
        table.append(SourceRow(line, cells))
    if len(table) > MAX_SOURCE_ROWS:
        raise UnreadableError(f"The file has over {MAX_SOURCE_ROWS:,} rows. Copy out those needed.")
