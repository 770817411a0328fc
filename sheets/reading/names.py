"""A list of players from a file or a paste."""

import re

from sheets.grid import director
from sheets.grid.model import Grid, Line, UnreadableError
from sheets.reading.importer import UNUSED, Guess, Reading, Shapes, Subject, account, read_file
from sheets.reading.name_columns import bare_name, could_be_a_name, guess_names, role_of
from sheets.reading.report import Choices, Report, Verdict
from sheets.reading.values import has_digit
from sheets.reading.words import fold, form, is_caption, is_total, is_word, mentions
from tournament.invariants import MAX_ENTRIES

_LONGEST_NAME = 120
_ANSWERS: list[Verdict] = ["player", "out"]
_NO_NAMES = "No names were found. Put one on each line."
_SEVERAL = (
    "The file holds several lists, and “{sheet}” was read. Choose another sheet if that is wrong."
)
_TOO_MANY = f"A game holds at most {MAX_ENTRIES:,} players, and this has more."
_IS_IT_A_PLAYER = "Is this a player?"
_NOT_COMING = "They may not be coming, and were left out. Is that right?"
_A_TOTAL = "Left out: a total or a label"
_PART = rf"{form('section')} \w{{1,2}}|{form('waiting')}|{form('waiting', 'coming')} \W\d+"
_SECTION = re.compile(rf"\W*(?:.*:|{_PART})\W*")
_SEPARATOR = r"[;|]|,(?! )|, [^,]*[\d,]"  # but not the comma of "Lee, Ann"
_MORE_THAN_A_NAME = re.compile(rf" (?:[&/]|{form('and')}) |\+ ?\d| x ?\d$|: |{_SEPARATOR}")
# A chat strikes a name out with tildes.
_UNSURE = re.compile(rf"\?$|^~.*~$|\W{form('maybe')}\W*$")
_ROLES = {
    "name": "Name",
    "first": "First name",
    "middle": "Middle name",
    "last": "Last name",
    "nickname": "Nickname",
    "coming": "Coming?",
    UNUSED: "Not used",
}


class NamesReport(Report):
    names: list[str]


def preview_names(data: bytes, choices: Choices) -> NamesReport:
    """A file with no names, or too many, still gets a report, so that the host can correct it."""
    subject = Subject(_SEVERAL, _ROLES, _shapes, guess_names, _read, director.PLAYERS)
    reading, report = read_file(subject, data, choices)
    return NamesReport(**dict(report), names=reading.items)


def read_names(data: bytes) -> NamesReport:
    """The best guess. Raises `UnreadableError` if that is no list of players."""
    report = preview_names(data, Choices())
    if not 0 < len(report.names) <= MAX_ENTRIES:
        raise UnreadableError(report.problems[0].message)
    return report


def _shapes(divided: Shapes) -> tuple[Shapes, Shapes]:
    """The commas of "Lee, Ann" divide nothing."""
    lines = divided.get("lines", [])
    unlikely = ("commas", "list") if _are_surnames_first(lines) else ()
    likely = {name: grid for name, grid in divided.items() if name not in unlikely}
    return likely | ranked_shapes(lines), divided


def ranked_shapes(lines: Grid) -> Shapes:
    """The shape of lines such as "1. Ana Lee 45", if most are like that."""
    ranked = [Line(line.number, _ranked(line.text) or line.cells) for line in lines]
    are_most = sum(len(line.cells) > 1 for line in ranked) > max(1, len(lines) / 2)
    return {"words": ranked} if are_most else {}


def _ranked(text: str) -> list[str]:
    """A place, a name and any points, as a league table is copied out of a PDF."""
    found = re.fullmatch(r"(=?\d+\.?) ([^\W\d][^\d;|]*?)(?:,? (\W?\d.*))?", text)
    return list(filter(None, found.groups())) if found else []


def _are_surnames_first(lines: Grid) -> bool:
    pairs = [bare_name(line.text).split(", ") for line in lines if "," in line.text]
    if len(lines) < 2 or not pairs or any(len(pair) != 2 for pair in pairs):
        return False
    for part in (part for pair in pairs for part in pair):
        if re.search(r'[\d@,"]', part) or not could_be_a_name(part) or role_of(part, exact=True):
            return False
    is_one_column = len(pairs) == len(lines) - 1 and role_of(lines[0].text, exact=True)
    of_whole_names = [pair for pair in pairs if " " in pair[0] and " " in pair[1]]
    return bool(is_one_column) or 2 * len(of_whole_names) < len(pairs)


def _read(grid: Grid, guess: Guess, choices: Choices) -> Reading[str]:
    names: list[str] = []
    lines, is_below_list = [], False
    for at, line in enumerate(grid):
        if at == guess.heading:
            lines.append(account(line, "heading", "Headings"))
            continue
        if len(names) > MAX_ENTRIES:
            lines.append(account(line, "leftOut", "Left out: too many"))
            continue
        verdict, own = choices.verdicts.get(at), _names_in(line, guess.roles)
        reason, questions = (None, []) if verdict else _objection(grid, at, guess, own)
        if verdict == "out":
            reason = "Left out by you"
        elif not reason and not own:
            reason, questions = "Left out: no name", ["It has nothing in a column of names."]
        elif not reason and max(map(len, own)) > _LONGEST_NAME:
            reason, questions = "Left out: too long", ["It is too long for a name."]
        elif not reason and not verdict and is_below_list:
            reason, questions = "Left out: below the list", [_IS_IT_A_PLAYER]
        has_fault = bool(set(questions) - {_IS_IT_A_PLAYER, _NOT_COMING})
        if reason:
            is_total_or_waiting = reason == _A_TOTAL or mentions(line.text, "waiting")
            is_below_list |= is_total_or_waiting and bool(names) and not questions
            lines.append(account(line, "leftOut", reason, questions, _ANSWERS, has_fault))
        else:
            names += own
            unused = [_besides(cell, own) for cell in line.filled]
            read_as = " · ".join(own)
            lines.append(account(line, "read", read_as, questions, _ANSWERS, has_fault, unused))
    fault = _TOO_MANY if len(names) > MAX_ENTRIES else None
    return Reading(names, lines, _merit(grid, guess, names), fault if names else _NO_NAMES)


def _merit(grid: Grid, guess: Guess, names: list[str]) -> tuple[float, ...]:
    """Headings count most. A shape is wrong if it leaves separators in names."""
    is_headed = guess.heading >= 0 and len(grid[guess.heading].cells) > 1
    undivided = [name for name in names if re.search(_SEPARATOR, name)]
    is_table = sum(len(line.cells) > 1 for line in grid) * 2 >= len(grid) > 1
    return is_headed, bool(names), -len(undivided), is_table, -len(guess.questions)


def _names_in(line: Line, roles: dict[int, str]) -> list[str]:
    held: dict[str, list[str]] = {role: [] for role in _ROLES}
    for at in sorted(roles):
        if name := bare_name(line.cell(at)):
            held[roles[at]].append(name)
    if held["first"] or held["last"]:
        held["name"].append(" ".join([*held["first"], *held["middle"], *held["last"]]))
    return held["name"] or held["nickname"][:1]


def _objection(grid: Grid, at: int, guess: Guess, names: list[str]) -> tuple[str | None, list[str]]:
    """Why a line should be left out, if it should, and any questions about it."""
    line = grid[at]
    if at < guess.heading or (_SECTION.fullmatch(fold(line.text)) and len(grid) > 1):
        return "Left out: a title", []
    if guess.heading >= 0 and line.cells == grid[guess.heading].cells:
        return "Left out: the headings again", []
    if any(_is_a_label(cell, line) for cell in (line.first, *names)):
        has_a_figure = has_digit(line.text) and (guess.heading >= 0 or is_total(line.first))
        return _A_TOTAL, [] if has_a_figure or ":" in line.first else [_IS_IT_A_PLAYER]
    if not any(could_be_a_name(name) or name.isalpha() for name in names):
        return "Left out: no name", [_IS_IT_A_PLAYER] if any(map(str.isalpha, line.text)) else []
    answers = [line.cell(column) for column, role in guess.roles.items() if role == "coming"]
    if any(map(_declines, answers)):
        return "Left out: not coming", [_NOT_COMING]
    if at < 3 and guess.heading < 0 and _stands_above_a_list(line, grid[at + 1 : at + 20]):
        return "Left out: a title", [_IS_IT_A_PLAYER]
    brings_guests = guess.heading < 0 and re.fullmatch(r"\+ ?\d", line.cells[-1])
    if brings_guests or any(_MORE_THAN_A_NAME.search(fold(name)) for name in names):
        return None, ["It may hold more than one player’s name. Check it."]
    is_a_footer = guess.heading < 0 and _stands_apart(line, grid[max(0, at - 6) : at])
    is_unsure = is_a_footer or any(_UNSURE.search(fold(name)) for name in names)
    return None, [_IS_IT_A_PLAYER] if is_unsure else []


def _declines(answer: str) -> bool:
    """Unlike "Yes, can't wait" and "Not paid"."""
    first = re.split(r"\W", answer)[0]
    is_absent = mentions(answer, "absent") and not mentions(answer, "paid")
    says_no = is_word(first, "no") or is_word(answer, "waiting", "maybe")
    return says_no or (is_absent and not is_word(first, "yes"))


def _is_a_label(cell: str, line: Line) -> bool:
    """Alone on its line, "Page" is a player."""
    has_a_value = len(line.cells) > 1 or ":" in cell or cell[:1].isdigit()
    return is_word(cell, "other") or ((has_a_value or is_total(cell)) and is_caption(cell))


def _stands_above_a_list(line: Line, below: Grid) -> bool:
    """A list whose numbers do not start at 1 may start with this line."""
    first = next((other.text for other in below if not _is_plain(other)), "")
    return _stands_apart(line, below) and bool(re.match(r"\W*(1\b|\D)", first))


def _stands_apart(line: Line, others: Grid) -> bool:
    """Whether it is a plain line, while the others are numbered, bulleted or have more cells."""
    return _is_plain(line) and sum(not _is_plain(one) for one in others) > max(1, 0.6 * len(others))


def _is_plain(line: Line) -> bool:
    name = bare_name(line.text)
    return len(line.cells) == 1 and name != "" and line.text.startswith(name)


def _besides(cell: str, names: list[str]) -> str:
    """What a cell holds that was not read, such as the "1." before a name."""
    name = bare_name(cell)
    is_read = name and any(f" {name} " in f" {whole} " for whole in names)
    return cell.replace(name, " ", 1).strip() if is_read else cell
