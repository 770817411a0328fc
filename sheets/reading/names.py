"""A list of players from a file or a paste."""

import re
from collections.abc import Iterator
from typing import ClassVar

from sheets.grid.model import Grid, Line, UnreadableError, grid_of, width_of
from sheets.reading.importer import (
    UNUSED,
    Guess,
    Reading,
    Subject,
    heading_report,
    left_out,
    read_file,
)
from sheets.reading.name_columns import bare_name, could_be_a_name, guess_names, role_of
from sheets.reading.report import Choices, LineReport, Problem, Report, Verdict
from sheets.reading.words import is_figure, is_total, is_word
from tournament.invariants import MAX_ENTRIES

_LONGEST_NAME = 120
_ANSWERS: list[Verdict] = ["player", "out"]
_NO_NAMES = "No names were found. Put one on each line."
_TOO_MANY = f"A game holds at most {MAX_ENTRIES:,} players, and this has more."


class NamesReport(Report):
    names: list[str]


class _Names(Subject[str]):
    noun = "list"
    roles: ClassVar = {
        "name": "Name",
        "first": "First name",
        "last": "Last name",
        "nickname": "Nickname",
        "coming": "Coming?",
        UNUSED: "Not used",
    }

    def shapes(self, name: str, grid: Grid) -> Iterator[tuple[str, Grid]]:
        """The likeliest comes first, since it wins a tie."""
        if name == "lines" and (listed := _listed(grid)):
            yield "list", listed
        yield name, grid

    def rules_out(self, shape: str, shapes: dict[str, Grid]) -> bool:
        return shape == "commas" and _are_surnames_first(shapes["lines"])

    def guess(self, grid: Grid, heading: int | None) -> Guess:
        return guess_names(grid, heading)

    def read(self, grid: Grid, guess: Guess, choices: Choices) -> Reading[str]:
        names, lines, below = [], [], False
        for at, line in enumerate(grid):
            verdict, own = choices.verdicts.get(at), _names_in(line, guess.roles)
            if at == guess.heading:
                lines.append(heading_report(line))
                continue
            reason, question = (None, None) if verdict else _objection(grid, at, guess, own, below)
            below = below or (reason == "a total or a label" and bool(names))
            if verdict == "out" or not own:
                reason = reason or ("by you" if verdict == "out" else "no name")
            if too_long := next((name for name in own if len(name) > _LONGEST_NAME), None):
                reason, question = "too long", f"“{too_long[:30]}…” is too long for a name."
            asked = [question] if question else []
            if reason:
                lines.append(
                    left_out(line, f"Left out: {reason}", questions=asked, answers=_ANSWERS)
                )
                continue
            names += own
            lines.append(_read_report(line, own, asked))
        return Reading(names, lines, _merit(grid, guess, names))


def preview_names(data: bytes, choices: Choices) -> NamesReport:
    """A file with no names, or too many, still gets a report, so that the host can correct it."""
    names, report = read_file(_Names(), data, choices)
    if not 0 < len(names) <= MAX_ENTRIES:
        fault = Problem(line=None, text="", message=_TOO_MANY if names else _NO_NAMES)
        report = report.but(problems=[fault, *report.problems])
    return NamesReport(**dict(report), names=names)


def read_names(data: bytes) -> NamesReport:
    """The best guess. Raises `UnreadableError` if that is no list of players."""
    report = preview_names(data, Choices())
    if not 0 < len(report.names) <= MAX_ENTRIES:
        raise UnreadableError(report.problems[0].message)
    return report


def _listed(grid: Grid) -> Grid:
    """Several players to a line, unless the commas are those of "Lee, Ann"."""
    lines = [
        (line.number, [part.strip() for part in re.split("[,;\t]", line.text)]) for line in grid
    ]
    lines = [(number, list(filter(None, parts))) for number, parts in lines]
    if all(len(parts) < 2 for _, parts in lines) or any('"' in line.text for line in grid):
        return []
    return (
        [] if _are_surnames_first(grid) else grid_of((n, [p]) for n, parts in lines for p in parts)
    )


def _are_surnames_first(grid: Grid) -> bool:
    pairs = [bare_name(line.text).split(", ") for line in grid if "," in line.text]
    parts = [part for pair in pairs for part in pair]
    if len(grid) < 2 or not pairs or any(len(pair) != 2 for pair in pairs):
        return False
    if any(
        re.search(r'[\d@,"]', p) or not could_be_a_name(p) or role_of(p, exact=True) for p in parts
    ):
        return False
    headed = (
        "," not in grid[0].text
        and role_of(grid[0].text, exact=True)
        and len(pairs) == len(grid) - 1
    )
    return bool(headed) or 2 * sum(all(" " in part for part in pair) for pair in pairs) < len(pairs)


def _merit(grid: Grid, guess: Guess, names: list[str]) -> tuple[float, ...]:
    """A shape is wrong if it leaves separators in names, or cuts "Lee, Ann" in two."""
    width = width_of(grid)
    uncut = sum(bool(re.search(r"[;|]|,(?! )|, .*[\d,]|  ", name)) for name in names)
    headed = guess.heading >= 0 and len(grid[guess.heading].cells) > 1
    filled = sum(len(line.cells) > 1 for line in grid)
    columns = width > 1 and filled * 2 >= len(grid) > 1
    return bool(names) or headed, headed, -uncut, columns, -len(guess.questions)


def _names_in(line: Line, roles: dict[int, str]) -> list[str]:
    def cells(role: str) -> list[str]:
        held = (bare_name(line.cell(at)) for at in sorted(roles) if roles[at] == role)
        return [cell for cell in held if cell]

    in_parts = " ".join([*cells("first"), *cells("last")])
    return [*cells("name"), *filter(None, [in_parts])] or cells("nickname")[:1]


def _objection(
    grid: Grid, at: int, guess: Guess, names: list[str], below: bool
) -> tuple[str | None, str | None]:
    """Why a line should be left out, if it should, and any question about it."""
    line = grid[at]
    if at < guess.heading or (at == 0 and len(grid) > 1 and line.text.endswith(":")):
        return "a title", None
    if guess.heading >= 0 and line.cells == grid[guess.heading].cells:
        return "the headings again", None
    first = next(filter(None, line.cells), "")
    if any(
        is_figure(re.split(r"\s*[:=\d]", cell)[0])
        and (is_total(cell) or len(line.cells) > 1 or ":" in cell)
        for cell in (first, *names)
    ):
        return "a total or a label", None
    if not any(map(could_be_a_name, names)):
        return "no name", None
    if any(role == "coming" and is_word(line.cell(n), "no") for n, role in guess.roles.items()):
        return "not coming", "They answered no, and were left out. Is that right?"
    if below:
        return "below the table", "It stands below a total or a label. Is this a player?"
    titled = (
        at == 0
        and len(line.cells) == 1
        and len(grid) > 2
        and all(len(o.cells) > 1 for o in grid[1:])
    )
    return ("a title", "Is this a player?") if titled else (None, None)


def _read_report(line: Line, names: list[str], questions: list[str]) -> LineReport:
    read = " · ".join(names)
    return LineReport(
        line=line.number,
        cells=line.cells,
        outcome="read",
        read_as=read,
        unused=list(filter(None, (_besides(cell, names, read) for cell in line.cells))),
        questions=questions,
        answers=_ANSWERS,
    )


def _besides(cell: str, names: list[str], read: str) -> str:
    """What a cell holds that was not read, such as the "1." before a name."""
    name = next((name for name in names if name in cell), "")
    return "" if cell in read else cell.replace(name, " ", 1).strip()
