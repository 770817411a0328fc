"""Reading a file: try each sheet and shape, keep the best guess, and apply the corrections."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, NamedTuple, TypeVar

from sheets.grid import text
from sheets.grid.files import ENCODINGS, open_file
from sheets.grid.model import (
    MAX_CELL,
    MAX_LINES,
    Grid,
    Line,
    Sheet,
    UnreadableError,
    tidy,
    width_of,
)
from sheets.reading.report import Choices, ColumnReport, LineReport, Problem, Report

Item = TypeVar("Item")

UNUSED = "unused"
SHAPES = {
    "table": "A table",
    "tabs": "Cells between tabs",
    "semicolons": "Cells between semicolons",
    "bars": "Cells between bars",
    "commas": "Cells between commas",
    "spaces": "Cells between wide spaces",
    "words": "Cells between single spaces",
    "lines": "Lines of text",
    "list": "A list within the lines",
    "across": "Running across the page",
    "blocks": "Blocks side by side",
    "stacked": "One cell to a line",
}
_SEVERAL = "The file holds several {}s, and “{}” was read. Choose another sheet if that is wrong."


@dataclass(frozen=True)
class Guess:
    heading: int = -1
    roles: dict[int, str] = field(default_factory=dict)
    questions: dict[int, str] = field(default_factory=dict)  # by column


class Reading(NamedTuple, Generic[Item]):
    items: list[Item]
    lines: list[LineReport]
    merit: tuple[float, ...]  # the greatest wins, among a file's sheets and shapes


class Subject(ABC, Generic[Item]):
    """One kind of thing that a file may hold."""

    noun: ClassVar[str]
    roles: ClassVar[dict[str, str]]  # the words for each

    @abstractmethod
    def shapes(self, name: str, grid: Grid) -> Iterator[tuple[str, Grid]]:
        """The ways of arranging a grid that are worth trying, perhaps including as it is."""

    def rules_out(self, shape: str, shapes: dict[str, Grid]) -> bool:
        """Whether a shape should be used only if the host chooses it."""
        return False

    @abstractmethod
    def guess(self, grid: Grid, heading: int | None) -> Guess:
        """`heading` is None unless the host has chosen it."""

    @abstractmethod
    def read(self, grid: Grid, guess: Guess, choices: Choices) -> Reading[Item]:
        """Gives one report for each line of the grid."""


class _Attempt(NamedTuple, Generic[Item]):
    sheet: int
    shape: str
    grid: Grid
    guess: Guess
    reading: Reading[Item]


def read_file(subject: Subject[Item], data: bytes, choices: Choices) -> tuple[list[Item], Report]:
    """Raises `UnreadableError` only for a file that gives no grid, or a choice that it lacks."""
    _require(choices.encoding in (None, *ENCODINGS), f"the encoding “{choices.encoding}”")
    for role in choices.roles.values():
        _require(role in subject.roles, f"the role “{role}”")
    sheets, encoding = open_file(data, choices.encoding)
    _require((choices.sheet or 0) < len(sheets), "such a sheet")
    tried = range(len(sheets)) if choices.sheet is None else [choices.sheet]
    if sum(len(s.content) for s in sheets if not isinstance(s.content, str)) > MAX_LINES:
        raise UnreadableError(
            f"The file’s tables have over {MAX_LINES:,} rows in all. Copy out the one needed."
        )
    shapes = {at: _shapes(subject, sheets[at]) for at in tried}
    bests = [_best_shape(subject, at, its, choices) for at, its in shapes.items()]
    best = max(bests, key=lambda attempt: attempt.reading.merit)

    rivals = [one for one in bests if one.guess.heading >= 0 and len(one.reading.items) > 1]
    doubts = [_SEVERAL.format(subject.noun, sheets[best.sheet].name)] if len(rivals) > 1 else []
    roles, questions = best.guess.roles, best.guess.questions
    return best.reading.items, Report(
        problems=[*(Problem(line=None, text="", message=one) for one in doubts), *_problems(best)],
        encoding=encoding,
        encodings=ENCODINGS if encoding else {},
        sheet=best.sheet,
        sheets=[sheet.name for sheet in sheets],
        shape=best.shape,
        shapes={shape: SHAPES[shape.rpartition(" ")[2]] for shape in shapes[best.sheet]},
        heading=best.guess.heading,
        roles=subject.roles,
        columns=[
            ColumnReport(role=roles.get(at, UNUSED), question=questions.get(at))
            for at in range(width_of(best.grid))
        ],
        lines=best.reading.lines,
    )


def left_out(line: Line, reason: str, **more: object) -> LineReport:
    report = LineReport(line=line.number, cells=line.cells, outcome="leftOut", read_as=reason)
    return report.but(**more)


def heading_report(line: Line) -> LineReport:
    return LineReport(line=line.number, cells=line.cells, outcome="heading", read_as="Headings")


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise UnreadableError(f"This file cannot be read with {what}.")


def _shapes(subject: Subject[Item], sheet: Sheet) -> dict[str, Grid]:
    """By name. A rearrangement is named after the splitting that it starts from."""
    content = sheet.content
    shapes = {}
    for name, grid in (
        text.splittings(content) if isinstance(content, str) else [("table", content)]
    ):
        for shape, shaped in subject.shapes(name, grid):
            shapes[name if shape == name else f"{name} {shape}"] = shaped
    return shapes


def _best_shape(
    subject: Subject[Item], sheet: int, shapes: dict[str, Grid], choices: Choices
) -> _Attempt[Item]:
    _require(choices.shape in (None, *shapes), f"the shape “{choices.shape}”")
    attempts = []
    likely = [shape for shape in shapes if not subject.rules_out(shape, shapes)]
    for shape in [choices.shape] if choices.shape else likely:
        grid = _mended(shapes[shape], choices)
        _require((choices.heading or 0) < max(1, len(grid)), "such a heading line")
        guess = subject.guess(grid, choices.heading)
        asked = {at: one for at, one in guess.questions.items() if at not in choices.roles}
        roles = {at: role for at, role in (guess.roles | choices.roles).items() if role != UNUSED}
        guess = replace(guess, roles=roles, questions=asked)
        attempts.append(_Attempt(sheet, shape, grid, guess, subject.read(grid, guess, choices)))
    return max(attempts, key=lambda attempt: attempt.reading.merit)


def _mended(grid: Grid, choices: Choices) -> Grid:
    grid = list(grid)
    for mend in choices.mends:
        _require(mend.line < len(grid), "a change to a line that it does not have")
        number, cells = grid[mend.line]
        cells = cells + [""] * (mend.column + 1 - len(cells))
        cells[mend.column] = tidy(mend.text)
        grid[mend.line] = Line(number, cells)
    return grid


def _problems(attempt: _Attempt[Item]) -> Iterator[Problem]:
    def about(line: Line, message: str) -> Problem:
        return Problem(line=line.number, text=line.text[:MAX_CELL], message=message)

    for question in attempt.guess.questions.values():
        yield about(attempt.grid[max(0, attempt.guess.heading)], question)
    for line, report in zip(attempt.grid, attempt.reading.lines, strict=True):
        yield from (about(line, question) for question in report.questions)
