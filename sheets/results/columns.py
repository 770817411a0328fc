"""What the columns of a sheet of results hold, going by their headings or else their values."""

import re
from functools import lru_cache

from sheets.grid.model import Grid, width_of
from sheets.reading.importer import UNUSED, Guess
from sheets.reading.name_columns import could_be_a_name, role_of
from sheets.reading.values import amount_or_none
from sheets.reading.words import fold, form, is_total, is_word
from sheets.results import cells
from sheets.results.dates import has_date

ONE_NIGHT = "column"
ONE_PLACE = "finisher"
ROLES = {
    "place": "Place",
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "date": "Date",
    "night": "Game",
    "venue": "Venue",
    "points": "Points",
    "played": "Nights played",
    ONE_NIGHT: "One night",
    ONE_PLACE: "Who took one place",
    "knockouts": "Knockouts",
    "out_by": "Knocked out by",
    "prize": "Prize",
    "bounties": "Bounties won",
    "rebuys": "Rebuys",
    "add_ons": "Add-ons",
    "buy_in": "Buy-in",
    "entry": "Buy-in or re-entry",
    "rebuy_price": "Rebuy price",
    "add_on_price": "Add-on price",
    "cost": "Total spent",
    "field": "Size of field",
    "player_id": "Player’s id",
    "night_id": "Game’s id",
    UNUSED: "Not used",
}
NAMES = ("name", "first", "last")

_BY_WORD = [role for role in ROLES if role not in (*NAMES, ONE_NIGHT, ONE_PLACE, UNUSED)]
_OF_A_ROW = ("date", "night", "venue", "night_id", "field", "buy_in")  # where a row is a night
_HEADING_WITHIN = 10
_SAMPLE = 100
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_TITLES = {"winner": 1, "runner up": 2} | {word: n for n, word in enumerate(_ORDINALS.split(), 1)}
_NUMBERED_NIGHT = re.compile(rf"(?:{form('night')}|wk|[a-z])?\.? ?#? ?\d{{1,3}}")
_BOUNTIES = "It was read as a count of knockouts. Choose “Bounties won” if it is money."
_UNKNOWN = "It holds figures and has no heading. Choose what they are."
_ANOTHER_NIGHT = "It was left out. Choose “One night” if it holds a night’s results."
_TWICE = "An earlier column was read as “{}”, so this one was left out."
_ROW_NUMBERS = "It was read as places. Choose “Not used” if it only numbers the rows."


def guess_results(grid: Grid, chosen: int | None) -> Guess:
    top = _find_heading(grid) if chosen is None else chosen
    body = grid[top + 1 :][:_SAMPLE]
    columns = [[one.cell(at) for one in body if one.cell(at)] for at in range(width_of(grid))]
    return _by_headings(top, grid[top].cells, columns) if 0 <= top < len(grid) else _bare(columns)


@lru_cache(maxsize=4096)
def place_headed(heading: str) -> int | None:
    """For a heading such as "2nd", "2nd place" or "Winner"."""
    rest = " ".join(word for word in fold(heading).split() if not is_word(word, "place"))
    return cells.place(rest) if cells.is_place(rest) else _TITLES.get(rest.replace("-", " "))


@lru_cache(maxsize=4096)
def _role(heading: str) -> str | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\([^()]*\)", " ", heading)
    plain = " ".join(re.findall(r"[^\W_]+", fold(spaced)))
    if role := next((role for role in _BY_WORD if is_word(plain, role)), None):
        return role
    if has_date(heading) or _NUMBERED_NIGHT.fullmatch(plain):
        return ONE_NIGHT
    untotalled = " ".join(word for word in plain.split() if not is_word(word, "total"))
    if is_total(heading) and not re.search("av", plain):
        return _role(untotalled) if untotalled and untotalled != plain else "total"
    role = role_of(heading, exact=True)
    return role if role in (*NAMES, "nickname") else None


def _find_heading(grid: Grid) -> int:
    """The line with the most known headings. A line of results may have a date and figures."""
    ranks = {}
    for at, line in enumerate(grid[:_HEADING_WITHIN]):
        roles = [_role(cell) for cell in line.filled]
        worded = set(roles) - {None, ONE_NIGHT}
        nights = sum(_role(cell) == ONE_NIGHT and not cell.isdigit() for cell in line.filled)
        has_names = bool(worded & {*NAMES, "nickname"})
        has_places = bool(worded & {*_OF_A_ROW}) and {1, 2} <= {*map(place_headed, line.filled)}
        if len(worded) > 1 or nights > 1 or has_places or (has_names and ONE_NIGHT in roles):
            ranks[at] = (has_names or has_places, len(worded), has_places, nights, -at)
    return max(ranks, key=ranks.__getitem__, default=-1)


def _by_headings(top: int, headings: list[str], columns: list[list[str]]) -> Guess:
    roles = {at: role for at, cell in enumerate(headings) if (role := _role(cell))}
    questions: dict[int, str] = {}
    for at, held in enumerate(columns[: len(headings)]):
        if _counts_players(headings[at], held):
            roles[at] = "field"
    if finishers := _finishers(headings, columns):
        _find_dates(roles, columns)
        about = {role: at for at, role in reversed(roles.items()) if at not in finishers}
        kept_roles = {at: role for role, at in about.items() if role in _OF_A_ROW}
        return Guess(top, kept_roles | dict.fromkeys(finishers, ONE_PLACE))
    _settle_names(roles, headings, columns)
    if "date" in roles.values():
        roles = {at: role for at, role in roles.items() if role != ONE_NIGHT}
    if ONE_NIGHT in roles.values():  # its other figures are about the season, and follow from these
        kept = (*NAMES, ONE_NIGHT, "player_id")
        unknown = (at for at, held in enumerate(columns) if at not in roles and _are_figures(held))
        asked = dict.fromkeys(unknown, _ANOTHER_NIGHT)
        return Guess(top, {at: role for at, role in roles.items() if role in kept}, asked)
    _find_dates(roles, columns)
    for at, role in roles.items():
        if role == "entry" and any(map(amount_or_none, columns[at])):
            roles[at] = "buy_in"
    stand_ins = {"total": "points", "bounties": "knockouts"}
    for at, role in list(roles.items()):
        if role in stand_ins and stand_ins[role] not in roles.values():
            if role == "bounties":
                questions[at] = _BOUNTIES
            roles[at] = stand_ins[role]
    if "place" not in roles.values() and "#" in headings:
        roles[headings.index("#")], questions[headings.index("#")] = "place", _ROW_NUMBERS
    firsts: dict[str, int] = {}
    for at, role in roles.items():
        if role in ROLES and firsts.setdefault(role, at) != at:
            questions[at] = _TWICE.format(ROLES[role])
    return Guess(top, {at: role for role, at in firsts.items()}, questions)


def _counts_players(heading: str, held: list[str]) -> bool:
    """Under "Players" or "No. of players", figures are the size of the field, and not names."""
    words = re.findall(r"[^\W_]+", fold(heading))
    return any(is_word(word, "players") for word in words[-1:]) and _are_figures(held)


def _find_dates(roles: dict[int, str], columns: list[list[str]]) -> None:
    for at, held in enumerate(columns):
        is_dated = at not in roles and _most([has_date(c) and not c.isdigit() for c in held])
        if is_dated and "date" not in roles.values():
            roles[at] = "date"


def _finishers(headings: list[str], columns: list[list[str]]) -> list[int]:
    """Columns that are headed by a place and hold names. In a table, they would hold counts."""
    placed = {at: place for at, cell in enumerate(headings) if (place := place_headed(cell))}
    held = {at: [cell for cell in columns[at] if not cells.is_blank(cell)] for at in placed}
    named = {place for at, place in placed.items() if _are_names(held[at])}
    is_a_podium = 1 in named and len(named) > 1
    return [at for at in placed if not _are_figures(held[at])] if is_a_podium else []


def _settle_names(roles: dict[int, str], headings: list[str], columns: list[list[str]]) -> None:
    """Beside "player_name", a plain "name" is the tournament's."""
    named = [at for at, role in roles.items() if role == "name"]
    if len(named) > 1 and fold(headings[named[0]]) == "name":
        roles[named.pop(0)] = "night"
    for at in named[1:]:
        if fold(headings[at]) != fold(headings[named[0]]):  # or it is a second table, to ask about
            del roles[at]
    if named and ("first" in roles.values()) != ("last" in roles.values()):
        roles[named[0]] = "last" if "first" in roles.values() else "first"
    nickname = next((at for at, role in roles.items() if role == "nickname"), None)
    if not any(role in NAMES and columns[at] for at, role in roles.items()):
        unheaded = (at for at, held in enumerate(columns) if at not in roles and _are_names(held))
        if (found := next(unheaded, None) if nickname is None else nickname) is not None:
            roles[found] = "name"


def _bare(columns: list[list[str]]) -> Guess:
    roles: dict[int, str] = {}
    questions = {}
    for at, held in enumerate(columns):
        if _most(list(map(has_date, held))) and "date" not in roles.values():
            roles[at] = "date"
        elif _are_names(held) and "name" not in roles.values():
            roles[at] = "name"
        elif _are_places(held) and not {"place", "name"} & {*roles.values()}:
            roles[at] = "place"
        elif _are_figures(held):
            questions[at] = _UNKNOWN
    return Guess(-1, roles, questions)


def _are_names(held: list[str]) -> bool:
    return _most([could_be_a_name(cell) and not cells.is_place(cell) for cell in held])


def _are_figures(held: list[str]) -> bool:
    return _most([amount_or_none(cell) is not None or cells.is_place(cell) for cell in held])


def _are_places(held: list[str]) -> bool:
    places = [cells.place(cell) for cell in held if cells.is_place(cell)]
    return 1 in places and len(places) * 2 > len(held)


def _most(answers: list[bool]) -> bool:
    return sum(answers) * 2 > len(answers)
