"""Which columns of a list of players hold names, going by their headings and their values."""

import re

from sheets.grid.model import Grid, width_of
from sheets.reading.importer import Guess
from sheets.reading.words import fold, form, groups_in, is_word

_HEADING_WITHIN = 10
_SAMPLE = 200
_GROUPS = ("nickname", "name", "first", "last", "other", "coming")
_MARKER = re.compile(r"^(?:[-*•·–—▪◦]\s+|[•·▪◦]|#?\d{1,4}(?:[.):]|\s+-)\s*|#\d+\s+|'(?=[=+\-@]))")
_AFTERWARDS = re.compile(rf" (?:<\S+@\S+>|- (?:.*\d.*|{form('yes', 'no', 'figure')}))$")
_FIRST_AND_LAST = "Columns {} and {} were read as first and last names. Is that right?"


def bare_name(cell: str) -> str:
    """Without a bullet or a number before it, or an address or a payment after it."""
    after = _AFTERWARDS.search(fold(cell))
    return _MARKER.sub("", cell[: after.start()] if after else cell).strip()


def could_be_a_name(cell: str) -> bool:
    """It has letters, and is no address, time, amount or plain answer."""
    text = fold(bare_name(cell))
    if re.search(r"\S@\S+\.\w|://|\d[:/-]\d\d", text) or re.fullmatch(
        r"\W*[\d.,]+ ?[a-z]{0,3}", text
    ):
        return False
    return bool(re.search(r"[^\W\d_]", cell)) and not (is_word(cell, "yes") or is_word(cell, "no"))


def role_of(heading: str, exact: bool = False) -> str | None:
    has, strange = groups_in(heading, _GROUPS)
    if "other" in has or "#" in heading or strange > (0 if exact else 3):
        return None
    if {"first", "last"} <= has:
        return "name"
    return next((r for r in ("nickname", "first", "last", "name", "coming") if r in has), None)


def guess_names(grid: Grid, chosen: int | None) -> Guess:
    at = _find_heading(grid) if chosen is None else chosen
    body = grid[at + 1 :][:_SAMPLE]
    columns = [[c for line in body if (c := line.cell(n))] for n in range(width_of(grid))]
    if at >= 0 and (roles := _by_headings(grid[at].cells, columns)):
        return Guess(at, roles)
    named = [n for n, cells in enumerate(columns) if _are_names(cells) and not _repeat(cells)]
    beside = [n for n in named[:2] if sum(" " in cell for cell in columns[n]) * 2 < len(columns[n])]
    if len(beside) == 2 == len(named) and len(body) > 1:
        question = _FIRST_AND_LAST.format(*(n + 1 for n in beside))
        return Guess(at, {beside[0]: "first", beside[1]: "last"}, {beside[1]: question})
    # Beside a column of whole names, single words are more likely a team or a town.
    whole = [n for n in named if sum(" " in cell for cell in columns[n]) * 2 > len(columns[n])]
    doubted = {
        n: f"Column {n + 1} was left out. Does it hold players too?"
        for n in named
        if whole and n not in whole
    }
    return Guess(at, dict.fromkeys(whole or named, "name"), doubted)


def _find_heading(grid: Grid) -> int:
    """The plainest and widest of the first few lines, so that a title such as "Players" loses."""
    found = []
    for at, line in enumerate(grid[:_HEADING_WITHIN]):
        cells = [cell for cell in line.cells if cell]
        exact = {role_of(cell, exact=True) for cell in cells} - {None, "coming"}
        loose = {role_of(cell) for cell in cells} - {None, "coming"}
        figures = any(re.fullmatch(r"[\W\d]*\d[\W\d]*", cell) for cell in cells)
        titles = all(len(above.cells) == 1 for above in grid[:at])
        if len(cells) == 1 and exact and at < 3 and titles:
            found.append((True, 1, at))
        elif len(cells) > 1 and loose and (not figures or (exact and at == 0)):
            if exact or not all(map(could_be_a_name, cells)) or at == 0:
                found.append((bool(exact) or at == 0, 2, -at))
    return abs(max(found)[2]) if found else -1


def _by_headings(names: list[str], columns: list[list[str]]) -> dict[int, str]:
    found: dict[str, int] = {}
    for at in sorted(range(len(names)), key=lambda at: not role_of(names[at], exact=True)):
        role = "nickname" if fold(names[at]) == "nick" else role_of(names[at])
        if role and (role == "coming" or not columns[at] or _are_names(columns[at])):
            found.setdefault(role, at)
    # Beside a first name "Name" is the family name, and beside a family name the first.
    if "name" in found and ("first" in found) != ("last" in found):
        found["last" if "first" in found else "first"] = found.pop("name")
    elif "name" in found:
        found = {role: at for role, at in found.items() if role not in ("first", "last")}
    if "nickname" in found:
        real = max(
            (len(columns[found[r]]) for r in ("name", "first", "last") if r in found), default=0
        )
        if real * 2 <= len(columns[found["nickname"]]):  # this club goes by nicknames
            found = {r: at for r, at in found.items() if r == "coming"} | {
                "name": found["nickname"]
            }
    return {at: role for role, at in found.items()} if found.keys() - {"coming"} else {}


def _are_names(cells: list[str]) -> bool:
    return sum(map(could_be_a_name, cells)) * 2 > len(cells)


def _repeat(cells: list[str]) -> bool:
    """Such as "paid" and "owes"."""
    return len(cells) > 2 and len(set(map(fold, cells))) * 2 <= len(cells)
