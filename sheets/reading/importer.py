"""Reading a file: try each sheet and shape, keep the best guess, and apply the corrections."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from languages import N_, _
from sheets.grid.files import ENCODINGS, open_file
from sheets.grid.model import MAX_CELL, Grid, Line, UnreadableError, tidy, width_of
from sheets.grid.text import splittings
from sheets.reading.report import (
    Choices,
    ColumnReport,
    LineReport,
    Outcome,
    Problem,
    Report,
    Verdict,
)

Item = TypeVar("Item")
Shapes = dict[str, Grid]

UNUSED = "unused"
SHAPES = {
    "table": N_("A table"),
    "tabs": N_("Tabs between cells"),
    "semicolons": N_("Semicolons between cells"),
    "bars": N_("Bars between cells"),
    "commas": N_("Commas between cells"),
    "spaces": N_("Wide spaces between cells"),
    "words": N_("Single spaces between cells"),
    "lines": N_("Lines of text"),
    "list": N_("A list within the lines"),
    "across": N_("Running across the page"),
    "blocks": N_("Blocks side by side"),
    "stacked": N_("One cell to a line"),
}
_SAMPLE = 500  # lines by which a shape is judged
_ACCENTS = N_("The file’s encoding is a guess. If any letters look wrong, choose another.")
_CUT = N_("Only its first {most} characters were read.")


@dataclass(frozen=True)
class Guess:
    heading: int = -1
    roles: dict[int, str] = field(default_factory=dict)
    questions: dict[int, str] = field(default_factory=dict)  # by column


class Reading(NamedTuple, Generic[Item]):
    items: list[Item]
    lines: list[LineReport]  # one for each line of the grid
    merit: tuple[float, ...]  # the greatest wins, among a file's sheets and shapes
    fault: str | None  # why the items cannot be used at all


class Subject(NamedTuple, Generic[Item]):
    """One kind of thing that a file may hold."""

    several: str  # what to say if more than one sheet holds such a thing
    roles: dict[str, str]  # the words for each
    # From the ways of dividing a sheet: the shapes to try, and those only for a host to choose.
    shapes: Callable[[Shapes], tuple[Shapes, Shapes]]
    guess: Callable[[Grid, int | None], Guess]  # given the heading line, if the host chose it
    read: Callable[[Grid, Guess, Choices], Reading[Item]]
    own_sheet: str  # a sheet of this name is read without trying the others


class _Attempt(NamedTuple, Generic[Item]):
    sheet: int
    shape: str
    shapes: list[str]
    grid: Grid
    guess: Guess
    reading: Reading[Item]


def read_file(
    subject: Subject[Item], data: bytes, choices: Choices
) -> tuple[Reading[Item], Report]:
    """Raises `UnreadableError` only for a file that gives no grid, or a choice that it lacks."""
    _require(choices.encoding in (None, *ENCODINGS), f"the encoding “{choices.encoding}”")
    for role in choices.roles.values():
        _require(role in subject.roles, f"the role “{role}”")
    sheets, encoding, is_in_doubt = open_file(data, choices.encoding)
    _require((choices.sheet or 0) < len(sheets), "such a sheet")
    own = [at for at, sheet in enumerate(sheets) if sheet.name == subject.own_sheet]
    tried = (own or range(len(sheets))) if choices.sheet is None else [choices.sheet]
    bests = [_best_shape(subject, at, sheets[at].content, choices) for at in tried]
    best = max(bests, key=lambda attempt: attempt.reading.merit)

    faults = [best.reading.fault] if best.reading.fault else []
    if sum(one.guess.heading >= 0 and len(one.reading.items) > 1 for one in bests) > 1:
        faults.append(_(subject.several, sheet=sheets[best.sheet].name))
    if is_in_doubt:
        faults.append(_(_ACCENTS))
    roles, questions = best.guess.roles, best.guess.questions
    return best.reading, Report(
        problems=[*(Problem(line=None, text="", message=one) for one in faults), *_problems(best)],
        encoding=encoding,
        is_encoding_in_doubt=is_in_doubt,
        encodings=_translated(ENCODINGS) if encoding else {},
        sheet=best.sheet,
        sheets=[sheet.name for sheet in sheets],
        shape=best.shape,
        shapes={shape: _(SHAPES[shape.split()[-1]]) for shape in best.shapes},
        heading=best.guess.heading,
        roles=_translated(subject.roles),
        columns=[
            ColumnReport(role=roles.get(at, UNUSED), question=questions.get(at))
            for at in range(width_of(best.grid))
        ],
        lines=best.reading.lines,
    )


def account(
    line: Line,
    outcome: Outcome,
    read_as: str,
    questions: Sequence[str] = (),
    answers: Sequence[Verdict] = (),
    has_fault: bool = False,
    unused: Sequence[str] = (),
) -> LineReport:
    is_text_lost = outcome == "read" and len(line.filled) == 1 and line.text[MAX_CELL - 1 :] == "…"
    return LineReport(
        line=line.number,
        cells=line.cells,
        outcome=outcome,
        read_as=read_as,
        unused=list(filter(None, unused)),
        questions=[*questions, _(_CUT, most=MAX_CELL)] if is_text_lost else list(questions),
        answers=list(answers),
        has_fault=has_fault or is_text_lost,
    )


def _translated(words: dict[str, str]) -> dict[str, str]:
    return {key: _(text) for key, text in words.items()}


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise UnreadableError(f"This file cannot be read with {what}.")


def _best_shape(
    subject: Subject[Item], sheet: int, content: Grid | str, choices: Choices
) -> _Attempt[Item]:
    divided = splittings(content) if isinstance(content, str) else {"table": content}
    likely, unlikely = subject.shapes(divided)
    shapes = likely | unlikely
    _require(choices.shape in (None, *shapes), f"the shape “{choices.shape}”")

    def attempt(shape: str, most_lines: int | None) -> _Attempt[Item]:
        grid = _corrected(shapes[shape], choices)[:most_lines]
        guess = subject.guess(grid, choices.heading)
        roles = {at: role for at, role in (guess.roles | choices.roles).items() if role != UNUSED}
        asked = {at: one for at, one in guess.questions.items() if at not in choices.roles}
        guess = Guess(guess.heading, roles, asked)
        return _Attempt(sheet, shape, list(shapes), grid, guess, subject.read(grid, guess, choices))

    enough = _SAMPLE + (choices.heading or 0)
    attempts = [attempt(shape, enough) for shape in ([choices.shape] if choices.shape else likely)]
    best = max(attempts, key=lambda one: one.reading.merit)
    return best if len(shapes[best.shape]) <= enough else attempt(best.shape, None)


def _corrected(grid: Grid, choices: Choices) -> Grid:
    named = [choices.heading or 0, *choices.verdicts, *(mend.line for mend in choices.mends)]
    _require(max(named) < max(1, len(grid)), "a choice about a line that it does not have")
    grid = list(grid)
    for mend in choices.mends if grid else ():
        number, cells = grid[mend.line]
        cells = cells + [""] * (mend.column + 1 - len(cells))
        cells[mend.column] = tidy(mend.text)
        grid[mend.line] = Line(number, cells)
    return grid


def _problems(attempt: _Attempt[Item]) -> Iterator[Problem]:
    asked = [(max(0, attempt.guess.heading), one) for one in attempt.guess.questions.values()]
    asked += [(at, one) for at, line in enumerate(attempt.reading.lines) for one in line.questions]
    for at, question in asked:
        line = attempt.grid[at]
        yield Problem(line=line.number, text=line.text[:MAX_CELL], message=question)
