"""Which column holds what: from a header, or where there is none, from the values."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise, permutations

from sheets.reading import times
from sheets.reading.headings import LEVEL, heading, mentions_break
from sheets.reading.model import CellError, Fields, RowProblem, SourceRow, Table
from sheets.reading.values import amount_or_none, fold, has_digit, is_blinds, is_nothing

_SAMPLE = 250
_MAX_UNNAMED = 10
_UNCLEAR = "Column {} was left out: it is not clear what it holds. Add headings."
_Numbers = list[float | None]


@dataclass
class Columns:
    roles: dict[int, str] = field(default_factory=dict)
    width: int = 0
    units: dict[str, str] = field(default_factory=dict)
    problems: list[RowProblem] = field(default_factory=list)

    def fields(self, row: SourceRow) -> Fields:
        fields: Fields = {}
        for at, cell in enumerate(row.cells):
            # Of two ante columns, such as "ante" and "bbAnte", one is all zeros.
            if (role := self.roles.get(at)) and cell and _is_unset(fields.get(role, "")):
                fields[role] = cell
            elif role == "label":
                fields[role] = f"{fields.get(role, '')} {cell}".strip()
        return fields

    def check_width(self, row: SourceRow) -> None:
        if any(_is_amount(cell) or cell == "000" for cell in row.cells[self.width :]):
            raise CellError("It has more numbers than there are columns. Is 1,000 split in two?")


def _is_unset(cell: str) -> bool:
    return cell == "0" or is_nothing(cell)


def from_header(header: SourceRow, body: Table) -> Columns:
    columns = Columns(width=len(header.cells))
    for at, cell in enumerate(header.cells):
        role, unit = heading(cell)
        if role == "blinds" and "ante" not in fold(cell) and _spans_two(header, at, body):
            columns.roles |= {at: "small", at + 1: "big"}
            columns.width = max(columns.width, at + 2)
        elif role in ("small", "big", "blinds", "length") and role in columns.roles.values():
            problem = f"A second column is headed “{cell}”. Only the first was read."
            columns.problems.append(header.problem(problem))
        elif role == "time" and (unit or role in columns.roles.values()):
            if not times.are_times_of_day(_column(body, at)):
                columns.roles[at] = "length"
                columns.units |= {"length": unit} if unit else {}
        elif role:
            columns.roles[at] = role
            columns.units |= {role: unit} if unit else {}
    if not {"length", "time", "start", "end"} & set(columns.roles.values()):
        unknown = (at for at in range(columns.width) if at not in columns.roles)
        lengths = [at for at in unknown if _role_by_form(_column(body, at)) == "length"]
        columns.roles |= dict.fromkeys(lengths[:1], "length")
    return columns


def _spans_two(header: SourceRow, at: int, body: Table) -> bool:
    """One heading, "Blinds", may stand over a column for each."""
    unheaded = not any(header.cells[at + 1 : at + 2])
    return unheaded and all(_mostly(_column(body, n), _is_amount) for n in (at, at + 1))


def from_values(table: Table) -> Columns | None:
    rows = [row for row in table if _may_be_level(row)][:_SAMPLE]
    if not rows:
        return None
    widths = sorted(max(at for at, cell in enumerate(row.cells, 1) if cell) for row in rows)
    columns = Columns(width=widths[len(widths) // 2])
    numbers: dict[int, _Numbers] = {}
    for at in range(max(widths)):
        cells = _column(rows, at)
        role = _role_by_form(cells)
        if role in ("blinds", "length") and role in columns.roles.values():
            columns.problems.append(rows[0].problem(_UNCLEAR.format(at + 1)))
        elif role:
            columns.roles[at] = role
        elif _mostly(cells, _is_amount) and len(numbers) < _MAX_UNNAMED:
            numbers[at] = [0 if is_nothing(cell) else amount_or_none(cell) for cell in cells]
    if "blinds" not in columns.roles.values():
        if not (pair := _blinds_among(numbers)):
            return None
        columns.roles |= {pair[0]: "small", pair[1]: "big"}
    first_blind = min(at for at, role in columns.roles.items() if role in ("small", "blinds"))
    for at in sorted(numbers.keys() - columns.roles.keys()):
        values = [value for value in numbers[at] if value is not None]
        if at >= columns.width and not _is_ante(values):
            continue
        role = _role_by_size(values, leading=at < first_blind)
        if role and (role == "label" or role not in columns.roles.values()):
            columns.roles[at] = role
        else:
            columns.problems.append(rows[0].problem(_UNCLEAR.format(at + 1)))
    columns.width = max(columns.width, max(columns.roles) + 1)
    return columns


def _may_be_level(row: SourceRow) -> bool:
    numbers = sum(map(_is_amount, row.cells))
    return (numbers > 1 or any(map(is_blinds, row.cells))) and not mentions_break(row.text)


def _column(rows: Table, at: int) -> list[str]:
    return [row.cells[at] if at < len(row.cells) else "" for row in rows[:_SAMPLE]]


def _is_amount(cell: str) -> bool:
    return amount_or_none(cell) is not None


def _mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    filled = [cell for cell in cells if not is_nothing(cell)]
    return sum(1 for cell in filled if test(cell)) * 2 > len(filled)


def _are_lengths(cells: list[str]) -> bool:
    """Whether some cells name a unit of time, and the rest could be lengths too."""
    said = any(re.fullmatch(rf"{times.LENGTH}|0:\d\d:00", fold(cell)) for cell in cells)
    form = rf"{times.LENGTH}|{times.CLOCK}|\d\d?"
    millions = any(re.fullmatch(r"[\d.,]+ ?M", cell) for cell in cells)
    return said and not millions and _mostly(cells, lambda cell: re.fullmatch(form, fold(cell)))


def _role_by_form(cells: list[str]) -> str | None:
    def like(form: str) -> bool:
        return _mostly(cells, lambda cell: re.fullmatch(form, fold(cell)))

    if _mostly(cells, is_blinds):
        return "blinds"
    if like(rf"{times.CLOCK}( ?- ?{times.CLOCK})?|\d\d?h\d\d"):
        return "start" if times.are_times_of_day(cells) else "length"
    if _are_lengths(cells):
        return "length"
    if like(rf"(?:{LEVEL}|l|#)\W*\d+\W?|\d+[.)]"):
        return "label"
    return "note" if any(cells) and not _mostly(cells, has_digit) else None


def _blinds_among(numbers: dict[int, _Numbers]) -> tuple[int, int] | None:
    """The two columns of which one is most often double the other; neighbours before others."""
    ranked = []
    for small, big in permutations(numbers, 2):
        pairs = [(s, b) for s, b in zip(numbers[small], numbers[big], strict=True) if s and b]
        close = sum(s <= b <= 3 * s for s, b in pairs)
        bigs = {b for _, b in pairs}
        if close * 2 > len(numbers[small]) and (len(bigs) > 1 or len(numbers) == 2):
            doubles = sum(b == 2 * s for s, b in pairs)
            if doubles * 3 > len(pairs):
                ranked.append((doubles, big - small == 1, close, (small, big)))
    return max(ranked)[-1] if ranked else None


def _is_ante(values: list[float]) -> bool:
    rising = all(earlier <= later for earlier, later in pairwise(values))
    return rising and (values[0] == 0 or values[-1] > 3 * values[0] or values[-1] > 120)


def _role_by_size(values: list[float], leading: bool) -> str | None:
    counts = all(0 < later - earlier <= 2 for earlier, later in pairwise(values))
    if leading and counts and values[0] <= 2:
        return "label"
    if _is_ante(values):
        return "ante" if len(set(values)) > 1 or values[0] == 0 else None
    # Lengths hold steady or shorten. A few rising figures could as well be antes.
    steady = len(set(values)) == 1 or any(a > b for a, b in pairwise(values))
    repeats = len(set(values)) * 2 <= len(values)
    likely = all(value <= 120 for value in values) and sum(map(bool, values)) * 2 > len(values)
    return "length" if likely and (steady or repeats) else None
