"""What a structure's headings say that their columns hold."""

import re
from functools import lru_cache
from typing import NamedTuple

from sheets.grid.model import Grid
from sheets.reading.values import amount_or_none
from sheets.reading.words import fold, groups_in

_UNITS = ("minutes", "seconds", "hours")
_GROUPS = (
    *("ante", "small", "big", "break", "start", "end", "length", "time", "blind", "level"),
    *("note", "game", "label", "total", *_UNITS),
)
_SHORT_UNITS = {
    "milliseconds": r"\b(ms|millis|milliseconds)\b",
    "minutes": r"\bmm?(\W+ss)?\W*$|^m$",
    "seconds": r"\Ws\W*$",
    "hours": r"\bh+\W+mm|\Wh\W*$",
}


class Heading(NamedTuple):
    role: str | None = None  # or "time", which only the values can settle
    unit: str | None = None
    strange: int = 0  # words that are not known, such as the first of "Average BB"


@lru_cache(maxsize=4096)
def heading(cell: str) -> Heading:
    if len(cell) > 60 or re.search(r"\d", re.sub(r"\(.*\)", "", cell)):
        return Heading()
    if cell in ("#", "№"):
        return Heading("label")
    has, strange = groups_in(re.sub(r"(?i)(\b|(?<=[a-z]))(ms|mm|hh|ss)\b", " ", cell), _GROUPS)
    role = _role(has)
    spaced = fold(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", cell))
    short = [unit for unit, form in _SHORT_UNITS.items() if re.search(form, spaced)]
    unit = next((unit for unit in (*_UNITS, *short[-1:]) if unit in has or unit in short), None)
    if "total" in has and role not in ("end", None):
        strange += 1
    return Heading(role, unit, strange)


def _role(has: frozenset[str]) -> str | None:
    timed = has & {"length", "time", *_UNITS}
    both = {"small", "big"} <= has
    if "break" in has:
        return "break"
    if both or ("blind" in has and "ante" in has and "big" not in has):
        return "blinds"
    if role := next((r for r in ("ante", "small", "big", "start", "end") if r in has), None):
        return role
    if timed:
        return "end" if "total" in has else "time" if timed == {"time"} else "length"
    if "blind" in has and "level" not in has:
        return "blinds"
    if role := next((role for role in ("note", "game") if role in has), None):
        return role
    return "label" if has & {"level", "label"} else None


def roles_named(cells: list[str]) -> set[str]:
    return {one.role for one in map(heading, cells) if one.role and one.strange < 2}


def is_header(cells: list[str]) -> bool:
    roles = roles_named(cells)
    enough = {"small", "big"} <= roles or (len(roles) > 1 and roles & {"blinds", "big"})
    return bool(enough) and not any(amount_or_none(cell) for cell in cells)


def find_header(grid: Grid) -> int:
    """The index of the first line of headings, or -1. Of two such lines together, the lower."""
    at = next((at for at, line in enumerate(grid) if is_header(line.cells)), -1)
    return at + (0 <= at < len(grid) - 1 and is_header(grid[at + 1].cells))
