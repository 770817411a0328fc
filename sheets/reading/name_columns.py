"""Which columns of a list of players hold names, going by their headings and their values."""

import re
from functools import lru_cache

from sheets.grid.model import Grid, width_of
from sheets.reading.importer import Guess
from sheets.reading.words import fold, form, groups_in, is_word

_HEADING_WITHIN = 10
_SAMPLE = 100
_GROUPS = ("nickname", "name", "first", "middle", "last", "other", "coming")
_CHAT_STAMP = r"\[?(?:[\d/.]+,? )?\d\d?:\d\d[\d:]*(?: ?[AP]M)?(?:, [\d/.]+)?(?:\]| -) "
_BEFORE = re.compile(
    rf"^(?:{_CHAT_STAMP}|(?:[-*] )?\[[ xX]?\] |[-*–—~] |[a-z]\) "
    r"|(?:[•·▪◦✅✔☐☑☒🔟]|(?:\d\ufe0f?\u20e3)+) ?"
    r"|#?\d{1,4}(?:[.)]|:(?!\d)| ?-(?!\d))|#\d+ |@(?=[^\W\d]\w* )|'(?=[=+\-@]))"
)
_AFTER = re.compile(
    rf" (?:<[^\s@]+@\S+>$|- \D{{0,20}}\d|- {form('yes', 'no', 'caption')}$"
    rf"|\({form('paid')}\)|[$€£]\d|\d+ ?[$€£]|[*✅✔☑💰]\S*$|[(+]?\d[\d ().-]{{7,}}$)"
)
_NO_NAME = re.compile(r"@[^\s@]+\.\w|://|\d[:/-]\d\d|^[^\w.,]*[\d.,]+ ?[a-z]{0,3}$")
_TABLE = re.compile(rf"{form('section')} \w{{1,2}}")
_MORE_PLAYERS = "Column {} was left out. Does it hold players too?"
_FIRST_AND_LAST = "Columns {} and {} were read as first and last names. Is that right?"


@lru_cache(maxsize=4096)
def bare_name(cell: str) -> str:
    """Without a bullet or number before it, or an address, phone number or payment after it."""
    after = _AFTER.search(fold(cell))
    name = _BEFORE.sub("", cell[: after.start()] if after else cell).strip()
    return re.sub(r'^"([^"]+)"$', r"\1", name)


def could_be_a_name(cell: str) -> bool:
    """It has letters, and is no address, time, amount or plain answer."""
    name = fold(bare_name(cell))
    has_letters = re.search(r"[^\W\d_]", name)
    return bool(has_letters) and not _NO_NAME.search(name) and not is_word(name, "yes", "no")


def role_of(heading: str, exact: bool = False) -> str | None:
    has, strange = groups_in(heading, _GROUPS)
    if has == {"coming"} and heading.endswith("?"):  # a form's question, of any length
        return "coming"
    if "other" in has or "#" in heading or strange > (0 if exact else 3):
        return None
    if {"first", "last"} <= has:
        return "name"
    roles = ("nickname", "first", "middle", "last", "name", "coming")
    return next((role for role in roles if role in has), None)


def guess_names(grid: Grid, chosen: int | None) -> Guess:
    top = _find_heading(grid) if chosen is None else chosen
    body = grid[top + 1 :][:_SAMPLE]
    columns = [[line.cell(at) for line in body if line.cell(at)] for at in range(width_of(grid))]
    named = [at for at, cells in enumerate(columns) if _are_names(cells) and not _repeat(cells)]
    if top >= 0 and (roles := _by_headings(grid[top].cells, columns)):
        others = [at for at in named if role_of(grid[top].cell(at), exact=True) == "name"]
        return Guess(
            top, roles, {at: _MORE_PLAYERS.format(at + 1) for at in others if at not in roles}
        )
    if top >= 0 and (tables := _tables(grid[top].cells)):
        return Guess(top, dict.fromkeys(tables, "name"))
    whole = [at for at in named if sum(" " in cell for cell in columns[at]) * 2 > len(columns[at])]
    if len(named) == 2 and not whole and len(body) > 1:
        first, last = named
        question = _FIRST_AND_LAST.format(first + 1, last + 1)
        return Guess(top, {first: "first", last: "last"}, {last: question})
    # Beside a column of whole names, single words are more likely a team or a town.
    doubted = [at for at in named if whole and at not in whole]
    if len(body) == 1 and len(named) > 1:  # an e-mail's recipients, some with no name
        doubted += [at for at, cells in enumerate(columns) if cells and at not in named]
    questions = {at: _MORE_PLAYERS.format(at + 1) for at in doubted}
    return Guess(top, dict.fromkeys(whole or named or [0], "name"), questions)


def _find_heading(grid: Grid) -> int:
    """The plainest and widest of the first few lines, so that a title such as "Players" loses."""
    ranks = {}
    for at, line in enumerate(grid[:_HEADING_WITHIN]):
        cells = line.filled
        is_exact = bool({role_of(cell, exact=True) for cell in cells} - {None, "coming"})
        is_loose = bool({role_of(cell) for cell in cells} - {None, "coming"})
        has_figures = any(re.fullmatch(r"\W*\d[\W\d]*", cell) for cell in cells)
        has_others = any(is_word(cell, "other", "total") for cell in cells)
        signs = [is_exact, has_others, not has_figures, at == 0]
        if len(cells) == 1 and is_exact and at < 3 and width_of(grid[:at]) < 2:
            ranks[at] = (1, at)
        elif _tables(cells) or (len(cells) > 1 and is_loose and signs.count(True) > 1):
            ranks[at] = (2, -at)
    return max(ranks, key=ranks.__getitem__, default=-1)


def _tables(names: list[str]) -> list[int]:
    """The columns of a seating plan: "Table 1", "Table 2" and so on."""
    found = [at for at, name in enumerate(names) if _TABLE.fullmatch(fold(name))]
    return found if len({names[at].split()[0] for at in found}) == 1 < len(found) else []


def _by_headings(names: list[str], columns: list[list[str]]) -> dict[int, str]:
    found: dict[str, int] = {}
    for at in sorted(range(len(names)), key=lambda at: not role_of(names[at], exact=True)):
        role = "nickname" if is_word(names[at], "nick") else role_of(names[at])
        if role and (role == "coming" or not columns[at] or _are_names(columns[at])):
            found.setdefault(role, at)
    if "name" in found and "first" in found and "last" in found:
        is_whole = role_of(names[found["name"]], exact=True) and (
            len(columns[found["name"]]) >= len(columns[found["first"]])
        )  # unlike "Guest name"
        for role in ("first", "last") if is_whole else ("name",):
            del found[role]
    elif "name" in found and found.keys() & {"first", "last"}:  # "Name" is then the other part
        found["last" if "first" in found else "first"] = found.pop("name")
    real = [role for role in ("name", "first", "last") if role in found]
    filled = {role: len(columns[at]) for role, at in found.items()}
    if "nickname" in found and all(filled[role] * 2 <= filled["nickname"] for role in real):
        for role in real:  # this club goes by nicknames
            del found[role]
        found["name"] = found.pop("nickname")
    roles = {at: role for role, at in found.items()}
    if "name" in found:  # blocks side by side repeat the heading, or number it
        stems = [name.rstrip(" 0123456789") for name in names]
        roles |= {at: "name" for at, stem in enumerate(stems) if stem == stems[found["name"]]}
    for at in range(found.get("last", len(names)) + 1, len(names))[:1]:
        if role_of(names[at]) == "last" and _are_names(columns[at]):  # a second surname
            roles[at] = "last"
    return roles if found.keys() - {"coming", "middle"} else {}


def _are_names(cells: list[str]) -> bool:
    return sum(map(could_be_a_name, cells)) * 2 > len(cells)


def _repeat(cells: list[str]) -> bool:
    """Such as "paid" and "owes"."""
    return len(cells) > 2 and len(set(map(fold, cells))) * 2 <= len(cells)
