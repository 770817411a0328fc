"""What a structure's headings say that their columns hold."""

import re
from functools import lru_cache
from typing import NamedTuple

from sheets.grid.model import Grid
from sheets.reading.pieces import BIG, SMALL
from sheets.reading.values import amount_or_none, has_digit
from sheets.reading.words import fold, form, groups_in

_UNITS = ("milliseconds", "minutes", "seconds", "hours")
_GROUPS = (
    *("ante", "small", "big", "break", "start", "end", "length", "time", "blind", "level"),
    *("note", "game", "label", "total", "button", *_UNITS),
)
_UNIT_SIGNS = {r"h+:mm(:ss)?|h": "hours", r"mm?(:ss)?": "minutes", r"ss?": "seconds"}
_ONE_HEADING = re.compile(
    rf"(?:{SMALL}/{BIG}|(?:{BIG}|{form('button')}) {form('ante')}|{SMALL}|{BIG}"
    rf"|(?!^){form('start', 'end', 'level', 'time')} {form('time', 'length')}"
    r"|\S+)(?!\S)(?: \(\w+\))?"
)


class Heading(NamedTuple):
    role: str | None = None  # or "time", which only the values can settle
    unit: str | None = None
    strange: int = 0  # words that are not known, such as the first of "Average BB"


@lru_cache(maxsize=4096)
def heading(cell: str) -> Heading:
    if len(cell) > 60 or has_digit(re.sub(r"\(.*\)", "", cell)):
        return Heading()
    if cell in ("#", "№"):
        return Heading("label")
    for sign, word in _UNIT_SIGNS.items():
        cell = re.sub(rf"(?i)(?<![^\s(\[_])(?:{sign})[)\]]?$", word, cell)
    has, strange = groups_in(re.sub(r"Ms$", " ms", cell), _GROUPS)
    role = _role(has)
    if "total" in has and role != "end":
        strange += 1
    return Heading(role, next((unit for unit in _UNITS if unit in has), None), strange)


def _role(has: set[str]) -> str | None:
    if "break" in has:
        return "break"
    if {"small", "big"} <= has or ({"blind", "ante"} <= has and "big" not in has):
        return "blinds"
    for role in ("ante", "small", "big", "start", "end"):
        if role in has:
            return role
    if has & {"length", *_UNITS}:
        return "end" if "total" in has else "length"
    if "time" in has:
        return "end" if "total" in has else "time"
    if "blind" in has and "level" not in has:
        return "blinds"
    for role in ("note", "game", "label"):
        if role in has:
            return role
    return "label" if "level" in has else None


def is_header(cells: list[str]) -> bool:
    roles = {one.role for one in map(heading, cells) if one.role and one.strange < 2}
    has_blinds = len(roles) > 1 and bool(roles & {"blinds", "small", "big"})
    return has_blinds and not any(amount_or_none(cell.lstrip("(")) for cell in cells)


def find_header(grid: Grid) -> int:
    """The index of the first line of headings, or -1. Of two such lines together, the lower."""
    for at, line in enumerate(grid):
        if is_header(line.cells):
            return at + 1 if grid[at + 1 :] and is_header(grid[at + 1].cells) else at
    return -1


def split_headings(text: str) -> list[str]:
    """Headings that have only single spaces between them."""
    names = [text[slice(*found.span())] for found in _ONE_HEADING.finditer(fold(text))]
    roles = [heading(name).role for name in names]
    if "small" in roles and "ante" in roles and "big" not in roles:  # "SB BB Ante" is three
        at = roles.index("ante")
        names[at : at + 1] = names[at].rsplit(" ", 1)
    return names
