"""A blind structure from a file or a paste."""

import math
from collections.abc import Iterator
from typing import ClassVar

from sheets.grid.model import Grid, UnreadableError
from sheets.reading.columns import guess_columns
from sheets.reading.importer import UNUSED, Guess, Reading, Subject, left_out, read_file
from sheets.reading.report import Choices, LineReport, Problem, Report
from sheets.reading.rows import ReadRow, RowReader
from sheets.reading.shapes import structure_shapes
from tournament.structure import MAX_ROWS

_MAX_LINES = 5 * MAX_ROWS  # room for titles and footers around the longest structure
_TOO_LONG = f"A structure holds at most {MAX_ROWS} rows, and this has more."
_NO_BLINDS = "No blinds were found. Each level needs a row with its blinds, such as 25/50."


class StructureReport(Report):
    rows: list[ReadRow]


class _Structures(Subject[ReadRow]):
    noun = "structure"
    roles: ClassVar = {
        "label": "Level or note",
        "small": "Small blind",
        "big": "Big blind",
        "blinds": "Both blinds",
        "ante": "Ante",
        "length": "Minutes",
        "start": "Start time",
        "end": "End time",
        "break": "Break",
        "note": "Note",
        "game": "Game",
        "text": "Line of text",
        UNUSED: "Not used",
    }

    def shapes(self, name: str, grid: Grid) -> Iterator[tuple[str, Grid]]:
        return structure_shapes(name, grid) if len(grid) <= 2 * _MAX_LINES else iter([(name, grid)])

    def guess(self, grid: Grid, heading: int | None) -> Guess:
        return guess_columns(grid, heading) if len(grid) <= _MAX_LINES else Guess()

    def read(self, grid: Grid, guess: Guess, choices: Choices) -> Reading[ReadRow]:
        if len(grid) > _MAX_LINES:
            return Reading(
                [], [left_out(line, _TOO_LONG) for line in grid], (False, False, False, math.inf)
            )
        reader = RowReader(grid, guess, choices)
        lines = [reader.reports[at] for at in range(len(grid))]
        return Reading(reader.rows, lines, _merit(guess, reader.rows, lines))


def _merit(guess: Guess, rows: list[ReadRow], lines: list[LineReport]) -> tuple[float, ...]:
    """Headings count most, then levels without doubts, and then their antes and lengths."""
    spoilt = sum("is a date" in question for line in lines for question in line.questions)
    levels = spoilt + sum(row.kind == "level" for row in rows)
    questions = len(guess.questions) + sum(bool(line.questions) for line in lines)
    # A shape that skips what it cannot read must not beat one that asks about it.
    skipped = sum(line.outcome == "leftOut" and not line.questions for line in lines)
    details = sum(bool(row.minutes) + bool(row.ante) for row in rows)
    headed = guess.heading >= 0 and levels + questions > 0
    return (
        headed and levels > 0,
        levels > 0,
        headed,
        2 * levels + spoilt - questions - skipped,
        details,
    )


def preview_structure(data: bytes, choices: Choices) -> StructureReport:
    """A file with no blinds, or too many, still gets a report, so that the host can correct it."""
    rows, report = read_file(_Structures(), data, choices)
    if fault := _fault(rows, report):
        report = report.but(problems=[Problem(line=None, text="", message=fault), *report.problems])
    return StructureReport(**dict(report), rows=rows)


def read_structure(data: bytes) -> StructureReport:
    """The best guess. Raises `UnreadableError` if that is no structure and has no line to mend."""
    rows, report = read_file(_Structures(), data, Choices())
    fault = _fault(rows, report)
    if fault == _TOO_LONG or (fault and not (report.heading >= 0 and report.problems)):
        dates = (one.message for one in report.problems if "is a date" in one.message)
        raise UnreadableError(next(dates, fault))
    return StructureReport(**dict(report), rows=rows)


def _fault(rows: list[ReadRow], report: Report) -> str | None:
    if len(rows) > MAX_ROWS or len(report.lines) > _MAX_LINES:
        return _TOO_LONG
    return None if any(row.kind == "level" for row in rows) else _NO_BLINDS
