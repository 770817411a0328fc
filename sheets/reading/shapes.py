"""Structures that are not laid out as one level to a line, rearranged so that they are."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from sheets.grid.model import MAX_COLUMNS, Grid, Line, grid_of, transposed, width_of
from sheets.reading import times
from sheets.reading.headings import find_header, heading, is_header
from sheets.reading.values import amount_or_none, has_digit, is_blinds, is_nothing
from sheets.reading.words import fold, form, mentions

_NUMBER = r"\S*\d\S*(?: 0\d\d\b)*"
_PIECE = rf"{form('level')} \d+\b\S*|{times.CLOCK}(?: ?- ?{times.CLOCK})?|{times.LENGTH}"
_WORDS = r"[^\d\s-]+(?: [^\d\s-]+(?!\S))*(?!\S)"
_CELL = re.compile(rf"{_PIECE}|{_NUMBER}(?: ?/ ?{_NUMBER})*|{_WORDS}|\S+")
_CELL_WITH_DASHES = re.compile(
    rf"{_PIECE}|{_NUMBER}(?: ?/ ?{_NUMBER})+|[^\s-]*\d[^\s-]* ?- ?[^\s-]*\d\S*|{_WORDS}|\S+"
)
_BLIND = rf"(?:{form('blind')} )?{form('small', 'big')}(?: {form('blind')})?"
_HEADING = re.compile(
    rf"(?:{_BLIND}/{_BLIND}|(?<=\s){form('big')}(?: {form('blind')})? {form('ante')}(?=.*$)"
    rf"|{_BLIND}|{form('start', 'end', 'level')} {form('time', 'length')}|\S+)(?!\S)(?: \(\w+\))?"
)
_PAIR = re.compile(r"(?:^|, |; ?)\W?\d\S* ?[/-] ?\W?\d")
_NUMERIC = ("small", "big", "ante", "length", "time")


def structure_shapes(name: str, grid: Grid) -> Iterator[tuple[str, Grid]]:
    yield name, grid
    width = width_of(grid)
    if width > 1:
        if len(grid) <= MAX_COLUMNS and (across := transposed(grid)):
            if find_header(grid) < 0 <= find_header(across) or len(grid) < 6 < width:
                yield "across", across
        if blocks := _side_by_side(grid):
            yield "blocks", blocks
    elif any(len(_PAIR.findall(line.text)) > 1 for line in grid):
        yield "list", grid_of((n, [part]) for n, (text,) in grid for part in re.split(", |;", text))
    if width == 1 and name in ("lines", "table"):
        words = _by_single_spaces(grid)
        if find_header(words) >= 0 or _is_regular(words):
            yield "words", words
        yield from (("stacked", stacked) for stacked in _unstacked(grid))


def _side_by_side(grid: Grid) -> Grid:
    """Where the headings repeat to the right, each further block is put below the first."""
    if (at := find_header(grid)) < 0:
        return []
    names = grid[at].cells
    starts = [n for n, name in enumerate(names) if name == next(filter(None, names))]
    blocks = list(zip(starts, [*starts[1:], width_of(grid)], strict=True))
    if len(blocks) < 2 or not all(is_header(names[start:end]) for start, end in blocks):
        return []
    blocks[0] = (0, blocks[0][1])
    pad = [""] * starts[0]
    parts = (
        Line(line.number, pad * (start > 0) + line.cells[start:end])
        for start, end in blocks
        for line in grid[at:]
    )
    return [*grid[:at], *(line for line in parts if any(line.cells))]


def _by_single_spaces(grid: Grid) -> Grid:
    """As when a table is copied out of a PDF, where an empty cell leaves no gap."""
    split, roles = [], list[str | None]()
    for number, (text,) in grid:
        if is_header(names := _heading_cells(text)):
            roles = [heading(name).role for name in names]
            split.append(Line(number, names))
            continue
        cells = _pieces(_CELL_WITH_DASHES if "blinds" in roles else _CELL, text)
        split.append(Line(number, [text] if _is_prose(text) else _aligned(cells, roles)))
    return split


def _is_regular(grid: Grid) -> bool:
    """Whether most lines are the same number of figures, as columns would be."""
    lines = [line.cells for line in grid if len(line.cells) > 1 and has_digit(line.text)]
    sizes = Counter(
        len(cells) for cells in lines if all(has_digit(c) or is_nothing(c) for c in cells)
    )
    figures = sum(has_digit(line.text) and not mentions(line.text, "break") for line in grid)
    return max(sizes.values(), default=0) > 0.6 * figures


def _heading_cells(text: str) -> list[str]:
    cells = _pieces(_HEADING, text)
    roles = [heading(cell).role for cell in cells]
    if "big" not in roles and "small" in roles and "ante" in roles:  # "SB BB Ante" is three
        at = roles.index("ante")
        cells[at : at + 1] = cells[at].rsplit(" ", 1)
    return cells


def _pieces(pattern: re.Pattern[str], text: str) -> list[str]:
    return [text[found.start() : found.end()] for found in pattern.finditer(fold(text))]


def _is_prose(text: str) -> bool:
    return not has_digit(text) or (mentions(text, "break") and not re.search(r"\d ?/|\d \d", text))


def _aligned(cells: list[str], roles: list[str | None]) -> list[str]:
    """Put each cell under the first heading that it fits. What is left over goes at the end."""
    if not roles:
        return cells
    aligned, rest = [], list(cells)
    for at, role in enumerate(roles):
        figures = len(list(takewhile(_is_figure, rest)))
        wanted = len(list(takewhile(lambda role: role in _NUMERIC, roles[at:])))
        absent = role in ("ante", "label") and figures < wanted + (role == "label") and figures
        if role == "note":
            aligned.append(" ".join(rest))
            rest = []
        else:
            aligned.append(rest.pop(0) if rest and not absent and _fits(rest[0], role) else "")
    return [*aligned, " ".join(rest)] if rest else aligned


def _is_figure(cell: str) -> bool:
    return _fits(cell, "ante") or _fits(cell, "length")


def _fits(cell: str, role: str | None) -> bool:
    if role in ("small", "big", "ante"):
        return is_nothing(cell) or (has_digit(cell) and not _is_time(cell) and not is_blinds(cell))
    if role in ("length", "time", "start", "end"):
        return _is_time(cell) or is_nothing(cell) or amount_or_none(cell) is not None
    return has_digit(cell) if role == "blinds" else not is_blinds(cell)


def _is_time(cell: str) -> bool:
    return bool(re.fullmatch(rf"{times.LENGTH}|{times.CLOCK}.*", fold(cell))) and cell[-1] != "M"


def _unstacked(grid: Grid) -> Iterator[Grid]:
    """A table with one cell to a line, as a web page is often copied."""
    cells = [line.cells[0] for line in grid]
    for top in range(min(len(cells), 10)):
        names = list(takewhile(_is_heading, cells[top : top + 12]))
        if is_header(names):
            body = _rows(grid[top + len(names) :], [heading(name).role for name in names])
            yield [*grid[:top], Line(grid[top].number, names), *body]
            return
    if sum(map(_is_figure, cells)) > 0.8 * len(cells) and len(cells) > 3:
        for size in range(2, 7):
            rows = list(_rows(grid, [None] * size))
            if _has_doubles(rows):
                yield rows
                return


def _is_heading(cell: str) -> bool:
    return not has_digit(cell) and len(cell) < 30


def _has_doubles(rows: Grid) -> bool:
    """Whether one column is nearly always followed by its double."""
    levels = [row for row in rows if not mentions(row.text, "break")]

    def doubles(row: Line, at: int) -> bool:
        return 2 * (amount_or_none(row.cell(at)) or -1) == amount_or_none(row.cell(at + 1))

    return any(sum(doubles(row, at) for row in levels) > 0.8 * len(levels) for at in range(5))


def _rows(lines: Grid, roles: list[str | None]) -> Iterator[Line]:
    """A row ends when it is full, at a break, or early where the next level's number comes."""
    cells, at, coming = [line.cells[0] for line in lines], 0, None
    while at < len(cells):
        row = cells[at : at + len(roles) + 1]
        if mentions(row[0], "break"):
            size = 1 + len(
                list(takewhile(lambda cell: is_nothing(cell) or _is_time(cell), row[1:]))
            )
            size += _is_break_length(cells[at + size : at + size + 2], roles, coming)
            yield Line(lines[at].number, [" ".join(cells[at : at + size])])
        else:
            coming = _next_number(row[0]) if roles[0] == "label" else None
            ends = [n for n, cell in enumerate(row) if n and mentions(cell, "break")][:1]
            ends = ends or [n for n, cell in enumerate(row) if n > 1 and cell == coming][-1:]
            size = ends[0] if ends else len(roles)
            whole = row[:size] if size == len(roles) else _aligned(row[:size], roles)
            yield Line(lines[at].number, whole)
        at += size


def _next_number(label: str) -> str:
    return re.sub(r"\d{1,3}", lambda number: str(int(number[0]) + 1), label)


def _is_break_length(cells: list[str], roles: list[str | None], coming: str | None) -> bool:
    """Whether a number after "Break" is its minutes, rather than the start of the next row."""
    if not (cells and re.fullmatch(r"\d\d?", cells[0]) and {"length", "time"} & set(roles[1:])):
        return False
    if coming:
        return cells[0] != coming or cells[1:] == [coming]
    return not cells[1:] or amount_or_none(cells[1]) != 2 * int(cells[0])
