"""A blind structure from a file or a paste."""

import re

from languages import N_, _
from sheets.grid import director
from sheets.grid.model import Grid, UnreadableError, width_of
from sheets.reading.columns import guess_columns
from sheets.reading.headings import find_header
from sheets.reading.importer import UNUSED, Guess, Reading, Shapes, Subject, account, read_file
from sheets.reading.report import Choices, Report
from sheets.reading.rows import ReadRow, read_rows
from sheets.reading.shapes import rearrangements, under_headings
from sheets.reading.values import WHY_A_DATE
from tournament.structure import MAX_ROWS

# Room for the longest structure with one cell to a line, or with much else beside it.
_MAX_LINES = 10 * MAX_ROWS
_MAX_CHARACTERS = 300 * MAX_ROWS
_TOO_MANY = N_("A structure holds at most {most} rows, and this has more.")
_SEVERAL = N_(
    "The file holds several structures, and “{sheet}” was read. Choose another sheet if "
    "that is wrong."
)
_NO_BLINDS = N_("No blinds were found. Each level needs a row with its blinds, such as 25/50.")
_SEVERAL_PAIRS = re.compile(r"\d ?[/-] ?\W?\d[^,;]*[,;] ?\W?\d[\d.,k]* ?[/-] ?\W?\d")
_ROLES = {
    "label": N_("Level or note"),
    "small": N_("Small blind"),
    "big": N_("Big blind"),
    "blinds": N_("Both blinds"),
    "ante": N_("Ante"),
    "length": N_("Minutes"),
    "start": N_("Start time"),
    "end": N_("End time"),
    "break": N_("Break"),
    "note": N_("Note"),
    "game": N_("Game"),
    "text": N_("Line of text"),
    UNUSED: N_("Not used"),
}


class StructureReport(Report):
    rows: list[ReadRow]


def preview_structure(data: bytes, choices: Choices) -> StructureReport:
    """A file with no blinds, or too many, still gets a report, so that the host can correct it."""
    subject = Subject(_SEVERAL, _ROLES, _shapes, _guess, _read, director.LEVELS)
    reading, report = read_file(subject, data, choices)
    return StructureReport(**dict(report), rows=reading.items)


def read_structure(data: bytes) -> StructureReport:
    """The best guess. Raises `UnreadableError` if that is no structure and has no line to mend."""
    report = preview_structure(data, Choices())
    first, *others = [problem.message for problem in report.problems] or [""]
    if first == _(_NO_BLINDS) and report.heading >= 0 and others:
        return report.but(problems=report.problems[1:])
    if first in (_(_NO_BLINDS), _(_TOO_MANY, most=MAX_ROWS)):
        raise UnreadableError(next((one for one in others if _(WHY_A_DATE) in one), first))
    return report


def _shapes(divided: Shapes) -> tuple[Shapes, Shapes]:
    """A rearrangement is named after the way of dividing that it starts from."""
    likely, unlikely = dict(divided), {}
    if "list" in likely and not any(_SEVERAL_PAIRS.search(one.text) for one in divided["lines"]):
        unlikely["list"] = likely.pop("list")
    short = {name: grid for name, grid in divided.items() if not _is_too_long(grid)}
    if spaced := short.get("spaces"):
        likely["spaces"] = under_headings(spaced, spaced)
    has_columns = any(find_header(short[name]) >= 0 for name in short.keys() - {"spaces"})
    for name, grid in short.items():
        if width_of(grid) > 1 or (name in ("lines", "table") and not has_columns):
            likely |= {f"{name} {how}": shaped for how, shaped in rearrangements(grid).items()}
    return likely, unlikely


def _is_too_long(grid: Grid) -> bool:
    characters = sum(len(cell) for line in grid for cell in line.cells)
    return len(grid) > _MAX_LINES or characters > _MAX_CHARACTERS


def _guess(grid: Grid, heading: int | None) -> Guess:
    return Guess() if _is_too_long(grid) else guess_columns(grid, heading)


def _read(grid: Grid, guess: Guess, choices: Choices) -> Reading[ReadRow]:
    """Headings count most, then levels against lines not understood, then what else was found."""
    if _is_too_long(grid):
        return Reading(
            [],
            [account(line, "leftOut", _("Left out")) for line in grid],
            (),
            _(_TOO_MANY, most=MAX_ROWS),
        )
    rows, lines = read_rows(grid, guess, choices)
    levels = sum(row.kind == "level" for row in rows)
    troubles = [line for line in lines if line.questions or line.outcome == "leftOut"]
    timed = sum(row.minutes is not None for row in rows)
    score = 2 * levels - len(troubles) - len(guess.questions)
    roles = set(guess.roles.values()) - {"note"}  # any words at all could be a note
    merit = (levels > 0, guess.heading >= 0, score, timed, len(roles))
    fault = _(_TOO_MANY, most=MAX_ROWS) if len(rows) > MAX_ROWS else None
    return Reading(rows, lines, merit, fault if levels else _(_NO_BLINDS))
