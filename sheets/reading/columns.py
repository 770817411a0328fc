"""Which column of a structure holds what, going by its heading and its values."""

import re
from collections import Counter
from itertools import pairwise, permutations
from typing import NamedTuple

from languages import N_, _
from sheets.grid.model import Grid, Line, width_of
from sheets.reading import times
from sheets.reading.headings import find_header, heading
from sheets.reading.importer import Guess
from sheets.reading.pieces import kind_of
from sheets.reading.values import STAKES, amount_or_none, blinds, is_blinds, is_date_number
from sheets.reading.words import is_total, mentions

_MOST_UNNAMED = 10  # columns of numbers, since every pair of them is compared
_IN_THOUSANDS = re.compile(r"(?i)\(\D*(?:\bk|(?:1[., ]?)?000'?s?)\)")
_SECOND = N_("A second column is headed “{name}”, and was left out.")
_UNCLEAR = N_("Column {number} was left out: it is not clear what it holds.")
_NO_ANTES = N_("“{name}” was read as the big blind alone. Add any antes afterwards.")
_AS_ANTES = N_("The column “{name}” was read as antes. Is that right?")
_AS_MINUTES = N_("The column “{name}” was read as minutes. Is that right?")
_ONLY_ONE = (*STAKES, "length")
_ROLE_OF_KIND = {"blinds": "blinds", "date": "blinds", "length": "length", "label": "label"}


class _Column(NamedTuple):
    name: str
    cells: list[str]  # of the lines that look like levels
    kind: str  # of most of its filled cells

    @property
    def numbers(self) -> list[float]:
        return [amount_or_none(cell) or 0 for cell in self.cells]


def guess_columns(grid: Grid, chosen: int | None) -> Guess:
    top = find_header(grid) if chosen is None else chosen
    if top < 0 and width_of(grid) == 1:
        return Guess(roles={0: "text"})
    levels = [line for line in grid[top + 1 :] if _may_be_level(line)]
    columns = []
    for at, name in enumerate(headings_of(grid, top)):
        cells = [line.cell(at) for line in levels]
        kinds = Counter(kind for kind in map(kind_of, cells) if kind != "nothing")
        columns.append(_Column(name, cells, max(kinds, key=kinds.__getitem__, default="nothing")))
    guess = Guess(top)
    _by_headings(guess, columns)
    _by_kinds(guess, columns)
    _by_numbers(guess, columns)
    return guess


def headings_of(grid: Grid, top: int) -> list[str]:
    """A cell that is merged with the one above it has its words there."""
    if top < 0:
        return [""] * width_of(grid)
    above = grid[top - 1] if top and len(grid[top - 1].filled) > 1 else grid[top]
    return [grid[top].cell(at) or above.cell(at) for at in range(width_of(grid))]


def _may_be_level(line: Line) -> bool:
    kinds = Counter(map(kind_of, line.filled))
    has_figures = kinds["number"] > 1 or "blinds" in kinds or "date" in kinds
    return has_figures and not mentions(line.text, "break") and not is_total(line.first)


def _by_headings(guess: Guess, columns: list[_Column]) -> None:
    """The plainest headings choose first."""
    headed = list(map(_headed_role, columns))
    for at, column in sorted(enumerate(columns), key=lambda one: heading(one[1].name).strange):
        said, role = heading(column.name), headed[at]
        stands_for_big = headed[at - 1 : at] == ["small"] and "big" not in headed
        if role == "ante" and stands_for_big and mentions(column.name, "big"):  # "SB" and "BB/Ante"
            role = "big"
            if column.kind == "number":
                guess.questions[at] = _(_NO_ANTES, name=column.name)
        if role in _ONLY_ONE and role in guess.roles.values():
            first = next(columns[other] for other, held in guess.roles.items() if held == role)
            if said.strange <= heading(first.name).strange and said.role == role:
                guess.questions[at] = _(_SECOND, name=column.name)
        elif role == "blinds" and column.kind == "number":
            if any(not after.name and after.kind == "number" for after in columns[at + 1 : at + 2]):
                guess.roles.update({at: "small", at + 1: "big"})  # one heading over both
            elif all(map(is_date_number, column.cells)):
                guess.roles[at] = role
        elif role:
            guess.roles[at] = role
            if role in (*STAKES, "ante") and _IN_THOUSANDS.search(column.name):
                guess.questions[at] = _(
                    "“{name}” was read as written, not as thousands.", name=column.name
                )


def _headed_role(column: _Column) -> str | None:
    """What the heading says, unless the values say otherwise."""
    role, _, strange = heading(column.name)
    if role in ("label", "note", "game") and column.kind == "blinds":
        return "blinds"
    if role == "game" and column.kind == "number":
        return None
    if role == "time" or (role == "length" and column.kind == "time" and len(column.cells) > 3):
        return times.role_of_times(column.cells)
    if strange and role in ("start", "end") and column.kind != "time":
        return None
    if strange and role in (*STAKES, "ante"):
        return role if column.kind in ("number", "blinds") else None
    return role


def _by_kinds(guess: Guess, columns: list[_Column]) -> None:
    for at, column in _open_columns(guess, columns).items():
        role = _ROLE_OF_KIND.get(column.kind)
        if column.kind == "time" or times.are_spans_of_minutes(column.cells):
            starts = [
                columns[other].cells for other in guess.roles if guess.roles[other] == "start"
            ]
            is_until = any(cells[1:2] == column.cells[:1] for cells in starts)
            role = "end" if is_until else times.role_of_times(column.cells)
        elif column.kind == "words" and not column.name:
            role = "note"
        elif column.kind == "date" and len(set(column.cells)) == 1:
            continue  # the day of the game
        taken = {*guess.roles.values(), "blinds" if "big" in guess.roles.values() else ""}
        if role and role not in taken:
            guess.roles[at] = role
        elif role in _ONLY_ONE and guess.heading < 0:
            guess.questions[at] = _(_UNCLEAR, number=at + 1)


def _open_columns(guess: Guess, columns: list[_Column]) -> dict[int, _Column]:
    """Those that have no role yet, apart from a few cells that run past the headings."""
    found = {}
    for at, column in enumerate(columns):
        is_past = guess.heading >= 0 and not any(later.name for later in columns[at:])
        is_sparse = column.cells.count("") * 2 >= len(column.cells)
        if at not in guess.roles and at not in guess.questions and not (is_past and is_sparse):
            found[at] = column
    return found


def _by_numbers(guess: Guess, columns: list[_Column]) -> None:
    roles = guess.roles
    numeric = [at for at, one in _open_columns(guess, columns).items() if one.kind == "number"]
    if "blinds" not in roles.values() and not {"small", "big"} <= set(roles.values()):
        roles.update(_find_blinds(roles, numeric[:_MOST_UNNAMED], columns))
    stakes = sorted(at for at, role in roles.items() if role in STAKES)
    for at in numeric if stakes else ():
        column = columns[at]
        if at in roles or heading(column.name).role in ("small", "big"):  # such as "Small bet"
            continue
        role = _role_by_size(column.numbers, at < stakes[0], columns[stakes[-1]].cells[-1])
        is_free = role not in roles.values()
        is_wanted = any(column.numbers) and (role == "ante" or "start" not in roles.values())
        if role == "label" or (role and is_free and not column.name):
            roles[at] = role
        elif role and is_free and is_wanted:
            roles[at] = role
            question = _AS_ANTES if role == "ante" else _AS_MINUTES
            guess.questions[at] = _(question, name=column.name)
        elif not column.name and any(column.numbers):
            guess.questions[at] = _(_UNCLEAR, number=at + 1)


def _find_blinds(
    roles: dict[int, str], numeric: list[int], columns: list[_Column]
) -> dict[int, str]:
    """The two columns of which one is most often double the other; neighbours before others."""
    headed = {role: at for at, role in roles.items() if role in ("small", "big")}
    ranks = {}
    for small, big in permutations([*numeric, *headed.values()], 2):
        pairs = list(zip(columns[small].numbers, columns[big].numbers, strict=True))
        close = sum(0 < low <= high <= 3 * low for low, high in pairs)
        doubles = sum(0 < high == 2 * low for low, high in pairs)
        rises = len(set(columns[big].cells)) > 1 or len(numeric) <= 2
        agrees = (headed.get("small", small), headed.get("big", big)) == (small, big)
        if close * 2 > len(pairs) and doubles * 3 > len(pairs) and rises and agrees:
            ranks[small, big] = (doubles, big - small == 1, close)
    best = max(ranks, key=ranks.__getitem__, default=None)
    return {best[0]: "small", best[1]: "big"} if best else {}


def _role_by_size(numbers: list[float], is_before_blinds: bool, last_blinds: str) -> str | None:
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    if is_before_blinds and 0 < numbers[0] <= 2 and all(0 < step <= 2 for step in steps):
        return "label"
    rises = all(step >= 0 for step in steps)
    if rises and (numbers[-1] > 3 * numbers[0] or numbers[-1] > 120 or not any(numbers)):
        last_big = blinds(last_blinds)[1] if is_blinds(last_blinds) else amount_or_none(last_blinds)
        return "ante" if numbers[-1] <= (last_big or 0) else None
    # Lengths hold steady or shorten. A few rising figures could as well be antes.
    is_steady = not any(steps) or not rises or len(set(numbers)) * 2 <= len(numbers)
    return "length" if is_steady and max(numbers) <= 120 and numbers[0] else None
