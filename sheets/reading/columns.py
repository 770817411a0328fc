"""Which column of a structure holds what, going by its heading and its values."""

import re
from collections.abc import Callable
from itertools import pairwise, permutations

from sheets.grid.model import Grid, Line, width_of
from sheets.reading import times
from sheets.reading.headings import Heading, find_header, heading
from sheets.reading.importer import Guess
from sheets.reading.values import amount_or_none, has_digit, is_blinds, is_date, is_nothing
from sheets.reading.words import fold, form, is_total, mentions

_SAMPLE = 250
_MAX_UNNAMED = 10
_SINGLE = ("small", "big", "blinds", "length")
_CLOCKS = re.compile(rf"{times.CLOCK}( ?- ?{times.CLOCK})?|\d\d?h\d\d")
_NUMBERED = re.compile(rf"(?:{form('level')}|l|#)\W*\d+\W?|\d+[.)]")
_Numbers = list[float | None]


def guess_columns(grid: Grid, chosen: int | None) -> Guess:
    at = find_header(grid) if chosen is None else chosen
    if at < 0 and all(len(line.cells) == 1 for line in grid):
        return Guess(roles={0: "text"})
    levels = [line for line in grid[at + 1 :] if _may_be_level(line)][:_SAMPLE]
    columns = [[line.cell(n) for line in levels] for n in range(width_of(grid))]
    names = headings_of(grid, at) if at >= 0 else [""] * len(columns)
    guess = Guess(at)
    _by_headings(guess, names, columns)
    _by_values(guess, names, columns)
    return guess


def headings_of(grid: Grid, at: int) -> list[str]:
    """A cell that is merged with the one above it has its words there."""
    above = grid[at - 1] if at and sum(map(bool, grid[at - 1].cells)) > 1 else Line(0, [])
    return [grid[at].cell(n) or above.cell(n) for n in range(width_of(grid))]


def _may_be_level(line: Line) -> bool:
    numbers = sum(amount_or_none(cell) is not None for cell in line.cells)
    figures = numbers > 1 or any(is_blinds(cell) or is_date(cell) for cell in line.cells)
    return figures and not mentions(line.text, "break") and not any(map(is_total, line.cells[:2]))


def _by_headings(guess: Guess, names: list[str], columns: list[list[str]]) -> None:
    """The plainest headings choose first. One with strange words must fit its values."""
    roles = guess.roles
    for at in sorted(range(len(names)), key=lambda at: heading(names[at]).strange):
        said, cells = heading(names[at]), columns[at]
        role = _settled(said, cells)
        if role is None or at in roles:
            continue
        if role in _SINGLE and role in roles.values():
            if not said.strange and said.role == role:
                guess.questions[at] = f"A second column is headed “{names[at]}”, and was left out."
        elif role == "blinds" and _mostly(cells, _is_amount):
            unheaded = not any(names[at + 1 : at + 2]) and at + 1 < len(names)
            if unheaded and _mostly(columns[at + 1], _is_amount):  # one heading over both blinds
                roles |= {at: "small", at + 1: "big"}
            elif all(amount_or_none(cell) in range(36_000, 60_000) for cell in cells):
                roles[at] = role  # Excel's numbers for dates, which each line then explains
        else:
            roles[at] = role


def _settled(said: Heading, cells: list[str]) -> str | None:
    role = said.role
    if role in ("label", "note", "game") and _mostly(cells, is_blinds):
        return "blinds"
    if role == "game" and _mostly(cells, _is_amount):
        return None
    if role in ("time", "length") and times.are_times_of_day(cells):
        if role == "time" or not _mostly(cells, str.isdecimal):
            return "end" if times.counts_time_played(cells) else "start"
    if role == "time":
        return "end" if times.are_running_totals(cells) else "length"
    if said.strange and role in ("start", "end"):
        return role if _mostly(cells, lambda cell: _CLOCKS.fullmatch(fold(cell))) else None
    if said.strange and role in ("small", "big", "ante", "blinds"):
        return role if _mostly(cells, lambda cell: _is_amount(cell) or is_blinds(cell)) else None
    return role


def _by_values(guess: Guess, names: list[str], columns: list[list[str]]) -> None:
    roles, numbers = guess.roles, dict[int, _Numbers]()
    for at, cells in enumerate(columns):
        if at in roles or at in guess.questions:
            continue
        if guess.heading >= 0 and not any(names[at:]) and sum(map(bool, cells)) * 2 <= len(cells):
            continue  # a few lines run past the headings
        role = _role_by_form(cells)
        if role in roles.values() or (role == "blinds" and "big" in roles.values()):
            if role in _SINGLE and guess.heading < 0:
                guess.questions[at] = _unclear(at)
        elif role and not (role == "note" and names[at]):
            roles[at] = role
        elif _mostly(cells, _is_amount) and len(numbers) < _MAX_UNNAMED:
            numbers[at] = [0 if is_nothing(cell) else amount_or_none(cell) for cell in cells]
    if "blinds" not in roles.values() and not {"small", "big"} <= set(roles.values()):
        _find_blinds(roles, numbers, columns)
    first_blind = min((at for at, r in roles.items() if r in ("small", "blinds")), default=0)
    for at in sorted(numbers.keys() - roles.keys()):
        values = [value for value in numbers[at] if value is not None]
        role = _role_by_size(values, leading=at < first_blind)
        if role == "label" or (role and role not in roles.values() and not names[at]):
            roles[at] = role
        elif role and role not in roles.values() and _could_be(role, values, roles, columns):
            roles[at], words = role, "antes" if role == "ante" else "minutes"
            guess.questions[at] = f"The column “{names[at]}” was read as {words}. Is that right?"
        elif not names[at] and sum(map(bool, values)) * 2 > len(values):
            guess.questions[at] = _unclear(at)


def _unclear(at: int) -> str:
    return f"Column {at + 1} was left out: it is not clear what it holds. Give it a heading."


def _could_be(role: str, values: list[float], roles: dict[int, str], of: list[list[str]]) -> bool:
    """Under an unknown heading, an ante must be no more than the big blind."""
    if role == "length":
        return not {"start", "end"} & set(roles.values())
    big = next((at for at, role in roles.items() if role in ("big", "blinds")), None)
    last = re.split("[/-]", of[big][-1])[-1] if big is not None else ""
    return values[-1] <= (amount_or_none(last.strip()) or 0)


def _is_amount(cell: str) -> bool:
    return amount_or_none(cell) is not None


def _mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    filled = [cell for cell in cells if not is_nothing(cell)]
    return sum(1 for cell in filled if test(cell)) * 2 > len(filled)


def _are_lengths(cells: list[str]) -> bool:
    """Whether some cells name a unit of time, and the rest could be lengths too."""
    said = any(re.fullmatch(rf"{times.LENGTH}|0:\d\d:00", fold(cell)) for cell in cells)
    length = rf"{times.LENGTH}|{times.CLOCK}|\d\d?"
    millions = any(re.fullmatch(r"[\d.,]+ ?M", cell) for cell in cells)
    return said and not millions and _mostly(cells, lambda cell: re.fullmatch(length, fold(cell)))


def _role_by_form(cells: list[str]) -> str | None:
    if times.are_spans_of_minutes(cells):
        return "start"
    if _mostly(cells, lambda c: is_blinds(c) or is_date(c)) and (
        len(set(cells)) > 1 or is_blinds(cells[0])
    ):
        return "blinds"
    if _mostly(cells, lambda cell: _CLOCKS.fullmatch(fold(cell))):
        return "start" if times.are_times_of_day(cells) else "length"
    if _are_lengths(cells):
        return "length"
    if _mostly(cells, lambda cell: _NUMBERED.fullmatch(fold(cell))):
        return "label"
    return "note" if any(cells) and not _mostly(cells, has_digit) else None


def _find_blinds(roles: dict[int, str], numbers: dict[int, _Numbers], of: list[list[str]]) -> None:
    """The two columns of which one is most often double the other; neighbours before others."""
    headed = {role: at for at, role in roles.items() if role in ("small", "big")}
    numbers = numbers | {at: list(map(amount_or_none, of[at])) for at in headed.values()}
    ranked = []
    for small, big in permutations(numbers, 2):
        pairs = [(s, b) for s, b in zip(numbers[small], numbers[big], strict=True) if s and b]
        close = sum(s <= b <= 3 * s for s, b in pairs)
        doubles = sum(b == 2 * s for s, b in pairs)
        varied = len({b for _, b in pairs}) > 1 or len(numbers) == 2
        agrees = (headed.get("small", small), headed.get("big", big)) == (small, big)
        if close * 2 > len(numbers[small]) and doubles * 3 > len(pairs) and varied and agrees:
            ranked.append((doubles, big - small == 1, close, {small: "small", big: "big"}))
    if ranked:
        roles |= max(ranked, key=lambda one: one[:3])[-1]


def _role_by_size(values: list[float], leading: bool) -> str | None:
    if leading and values[0] <= 2 and all(0 < b - a <= 2 for a, b in pairwise(values)):
        return "label"
    rising = all(earlier <= later for earlier, later in pairwise(values))
    if rising and (values[0] == 0 or values[-1] > 3 * values[0] or values[-1] > 120):
        return "ante" if len(set(values)) > 1 or values[0] == 0 else None
    # Lengths hold steady or shorten. A few rising figures could as well be antes.
    steady = len(set(values)) == 1 or not rising
    repeats = len(set(values)) * 2 <= len(values)
    likely = all(value <= 120 for value in values) and sum(map(bool, values)) * 2 > len(values)
    return "length" if likely and (steady or repeats) else None
