"""Structures that are not laid out as one level to a line, rearranged so that they are."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise, takewhile, zip_longest

from sheets.grid.model import MAX_COLUMNS, Grid, Line, numbered, width_of
from sheets.reading.headings import find_header, heading, is_header, split_headings
from sheets.reading.pieces import kind_of, pieces
from sheets.reading.times import TIMES
from sheets.reading.values import amount_or_none, has_digit
from sheets.reading.words import mentions

_Roles = tuple[str | None, ...]
_MOST_HEADINGS = 12
_SPACED_THOUSANDS = re.compile(r"(?<=\w )([1-9]|[1-3]\d) ([2-9]\d\d)\b(?!/)")  # but not "50 100"
_FIGURES = {"label", "number", "blinds", "length", "time", "nothing"}
_KINDS_UNDER: dict[str | None, set[str]] = {
    **{role: {"number", "nothing"} for role in ("small", "big", "ante")},
    **{role: {"length", "time", "number", "nothing"} for role in TIMES},
    "label": {"label", "number", "words"},
    "blinds": {"blinds"},
    "game": {"words"},
}
# The cells that a line may lack, the likeliest first.
_MAY_BE_EMPTY = ("note", "break", "ante", None, "game", "end", "start", "time", "length", "label")


def rearrangements(grid: Grid) -> dict[str, Grid]:
    if width_of(grid) > 1:
        found = {"across": _across(grid), "blocks": _side_by_side(grid)}
    else:
        found = {"words": _by_single_spaces(grid), "stacked": _unstacked(grid)}
    return {name: shaped for name, shaped in found.items() if shaped and shaped != grid}


def _across(grid: Grid) -> Grid:
    if not 1 < len(grid) <= MAX_COLUMNS or find_header(grid) >= 0:
        return []
    across = numbered(map(list, zip_longest(*(line.cells for line in grid), fillvalue="")))
    is_wide = len(grid) < 7 and (len(across) > 6 or {"1", "2", "3"} <= set(grid[0].cells))
    return across if is_wide or find_header(across) >= 0 else []


def _side_by_side(grid: Grid) -> Grid:
    """Where the headings repeat to the right, each further block is put below the first."""
    if (top := find_header(grid)) < 0:
        return []
    names = grid[top].cells
    first, *others = (at for at, name in enumerate(names) if name == next(filter(None, names)))
    blocks = list(pairwise([0, *others, width_of(grid)]))
    if not others or not all(is_header(names[start:end]) for start, end in blocks):
        return []
    lines = grid[:top]
    for start, end in blocks:
        margin = [""] * first if start else []
        lines += [Line(number, margin + cells[start:end]) for number, cells in grid[top:]]
    return [line for line in lines if any(line.cells)]


def _by_single_spaces(grid: Grid) -> Grid:
    """As a table is copied out of a PDF. Without headings, only its regular lines are divided."""
    split, has_spaced_thousands = [], any(" 000" in line.text for line in grid)
    for number, (written,) in grid:
        text = _SPACED_THOUSANDS.sub(r"\1\2", written) if has_spaced_thousands else written
        names = split_headings(text)
        cells = names if is_header(names) else [piece.text.strip() for piece in pieces(text)]
        split.append(Line(number, cells))
    if find_header(split) >= 0:
        return under_headings(split, grid)
    figures = [line for line in split if _FIGURES.issuperset(map(kind_of, line.cells))]
    usual = Counter(len(line.cells) for line in figures).most_common(1)
    regular = {line.number: line for line in figures if len(line.cells) == usual[0][0] > 1}
    return [regular.get(line.number, line) for line in grid]


def under_headings(split: Grid, otherwise: Grid) -> Grid:
    """Each line of `split` that fits the headings above it, or else that line of `otherwise`."""
    lines: Grid = []
    roles: _Roles = ()
    for (number, cells), other in zip(split, otherwise, strict=True):
        if len(cells) <= _MOST_HEADINGS and is_header(cells):
            roles = tuple(heading(name).role for name in cells)
        else:
            cells = _aligned(cells, roles) if roles else []
        lines.append(Line(number, cells) if cells else other)
    return lines


def _aligned(cells: list[str], roles: _Roles) -> list[str]:
    """Put cells under their headings, where an empty cell has left no gap. Empty if none fit."""
    empty = _empty_columns(tuple(map(kind_of, cells[: len(roles)])), roles)
    if empty is None:
        return []
    aligned = list(cells)
    for at in sorted(empty):
        aligned.insert(at, "")
    last = len(roles) - 1 if roles[-1] == "note" else len(roles)
    return [*aligned[:last], " ".join(aligned[last:])] if aligned[last:] else aligned


@lru_cache(maxsize=256)
def _empty_columns(kinds: tuple[str, ...], roles: _Roles) -> tuple[int, ...] | None:
    optional = [at for may in _MAY_BE_EMPTY for at, role in enumerate(roles) if role == may]
    for count in range(4):
        for empty in combinations(optional, count):
            filled = [role for at, role in enumerate(roles) if at not in empty]
            pairs = zip(kinds, filled, strict=False)
            if len(kinds) >= len(filled) and all(k in _KINDS_UNDER.get(r, {k}) for k, r in pairs):
                return empty
    return None


def _unstacked(grid: Grid) -> Grid:
    """A table with one cell to a line, as a web page is often copied."""
    cells = [line.text for line in grid]
    for top in range(min(len(cells), 10)):
        names = list(takewhile(lambda cell: not has_digit(cell), cells[top : top + _MOST_HEADINGS]))
        if names and heading(names[0]).role and not heading(names[0]).strange and is_header(names):
            roles = tuple(heading(name).role for name in names)
            rows = _rows(grid[top + len(names) :], roles)
            return [*grid[:top], Line(grid[top].number, names), *rows]
    if sum(kind_of(cell) == "label" for cell in cells) > 1:
        return _joined_under_labels(grid)
    if len(cells) < 4 or sum(kind_of(cell) == "number" for cell in cells) * 2 < len(cells):
        return []
    return max((list(_rows(grid, (None,) * size)) for size in range(2, 7)), key=_share_of_doubles)


def _joined_under_labels(grid: Grid) -> Grid:
    """A label such as "Level 1" on one line, and its blinds and its length on the next."""
    lines: Grid = []
    for line in grid:
        if lines and kind_of(line.text) not in ("label", "words"):
            line = Line(lines[-1].number, [f"{lines.pop().text}, {line.text}"])
        lines.append(line)
    return lines


def _share_of_doubles(rows: Grid) -> float:
    """How often the likeliest column of small blinds is followed by its double."""
    doubles = Counter(at for row in rows for at in range(5) if _doubles(row.cells[at : at + 2]))
    return max(doubles.values(), default=0) / len(rows)


def _doubles(cells: list[str]) -> bool:
    amounts = list(filter(None, map(amount_or_none, cells)))
    return len(amounts) == 2 and amounts[1] == 2 * amounts[0]


def _rows(lines: Grid, roles: _Roles) -> Iterator[Line]:
    """A row ends when it is full, at a break, or early where the next level's number comes."""
    start, next_label = 0, None
    while ahead := [line.text for line in lines[start : start + len(roles) + 2]]:
        if mentions(ahead[0], "break"):
            size, cells = _size_of_break(ahead, roles, next_label), []
        else:
            if roles[0] == "label":
                next_label = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), ahead[0])
            reach = list(enumerate(ahead))[1 : len(roles) + 1]
            breaks = [at for at, cell in reach if mentions(cell, "break")]
            labels = [at for at, cell in reach if cell == next_label and at > 1]
            size = breaks[0] if breaks else max(labels, default=len(roles))
            cells = _aligned(ahead[:size], roles)
        yield Line(lines[start].number, cells or [" ".join(ahead[:size])])
        start += size


def _size_of_break(cells: list[str], roles: _Roles, next_label: str | None) -> int:
    """A bare number after "Break" is its minutes, unless it starts the next row."""
    of_a_break = ("nothing", "length", "time")
    size = 1 + len(list(takewhile(lambda cell: kind_of(cell) in of_a_break, cells[1:])))
    after = cells[size : size + 2]
    if not (after and re.fullmatch(r"\d\d?", after[0]) and {"length", "time"} & set(roles[1:])):
        return size
    starts_a_row = (
        (after[0] == next_label and after[1:] != after[:1]) if next_label else _doubles(after)
    )
    return size if starts_a_row else size + 1
