"""What one line of a structure is, seen by itself: a level, a break, or neither."""

import re
from dataclasses import dataclass, field
from typing import Literal

from sheets.grid.model import Line
from sheets.reading import prose, times, values
from sheets.reading.prose import Fields
from sheets.reading.report import Verdict
from sheets.reading.values import CellError, amount_or_none, has_digit, is_blinds, is_nothing
from sheets.reading.words import fold, form, is_figure, is_word, mentions

IS_IT_A_BREAK = "Is this a break?"

_BREAK = rf"[a-z]*{form('break')}(?![a-z])"
_ONLY_BREAK = re.compile(rf"[\W\d]*(?:{times.LENGTH} (?:of )?)?{_BREAK}[\W\d]*(?:{times.UNIT}\W*)?")
_BREAK_WORDS = re.compile(
    rf"^\W*(?:{times.LENGTH} )?(?:{form('break')}(?![a-z]) ?)+(?:\d\d?$|\d\b(?! ?{times.UNIT})|(?:de|of|for)\b)?|\(?{times.LENGTH}\)?"
)
_LENGTH = re.compile(rf"(?<![\w:.]){times.LENGTH}")
_NUMBERED = re.compile(rf"(?:{form('level')}\W*)?\d{{1,3}}\W?")
_COMMENT = re.compile(r"(?<=\w) ?(\*+$|[(\[].*[a-z]{3}.*|(?<= )[a-z]{2,} [a-z]{2}.*)")
_LONGEST_TEXT = 120


@dataclass
class Draft:
    """Its length is still to be read, since that may depend on the lines around it."""

    line: Line
    fields: Fields = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    kind: Literal["level", "break"] | None = None
    blinds: tuple[float, float, float] = (0, 0, 0)  # small, big and ante
    words: str | None = None  # a break's note, or a level's game
    fault: str | None = None  # why it is no level
    doubts: list[str] = field(default_factory=list)
    sure: bool = False  # it is part of the structure even among the titles or the footers
    is_prose: bool = False


def draft(line: Line, roles: dict[int, str], verdict: Verdict | None) -> Draft:
    one = _divided(line, roles)
    if verdict == "break" or (verdict is None and _is_break(one)):
        return _as_break(one, sure=verdict == "break")
    try:
        one.blinds, one.kind = _blinds(one.fields), "level"
        one.words = _text(one.fields.get("game", ""))
        one.sure = not one.is_prose or prose.opens_like_a_level(line.text) or verdict == "level"
    except CellError as error:
        one.fault, one.sure = str(error), _resembles_level(one) or verdict == "level"
        if verdict is None and _may_be_break(one):
            one = _as_break(one, sure=False)
            one.doubts, one.sure = (
                [IS_IT_A_BREAK],
                not one.is_prose and not is_figure(line.cells[0]),
            )
    return one


def break_after(level: Draft) -> str | None:
    """The length in a level's "Break" column, where it has one."""
    cell = level.fields.get("break", "")
    return cell if has_digit(cell) and cell != "0" else None


def _divided(line: Line, roles: dict[int, str]) -> Draft:
    """A line that is all in one cell is read as text, even in a table."""
    one, filled = Draft(line), [(at, cell) for at, cell in enumerate(line.cells) if cell]
    alone = len(filled) == 1 and not is_blinds(filled[0][1]) and " " in filled[0][1]
    for at, cell in filled:
        role = "text" if alone else roles.get(at)
        if role == "text" or (role == "blinds" and not is_blinds(cell) and _has_words(cell)):
            found, rest = prose.fields(cell)
            if role == "text" or "blinds" in found:
                one.fields, one.is_prose = found | one.fields, role == "text"
                one.unused += rest
                continue
        if role in ("small", "big", "ante", "length") and has_digit(cell[:2]):
            if comment := _COMMENT.search(fold(cell)):
                one.unused.append(cell[comment.start(1) :])
                cell = cell[: comment.start()].strip()
        # Of two ante columns, such as "ante" and "bbAnte", one is all zeros.
        held = one.fields.get(role or "", "")
        if role and (held == "0" or is_nothing(held)):
            one.fields[role] = cell
        elif role == "label":
            one.fields[role] = f"{held} {cell}"
        elif role == "ante" and has_digit(cell) and cell not in ("0", held):
            one.unused.append(cell)
            one.doubts.append("It gives two different antes, and the first was read.")
        elif not is_nothing(cell):
            one.unused.append(cell)
    return one


def _has_words(cell: str) -> bool:
    return bool(re.search(r"[a-z]{3}|\*", fold(cell))) and not values.is_date(cell)


def _has_blinds(fields: Fields) -> bool:
    both = all(amount_or_none(fields.get(role, "")) for role in ("small", "big"))
    return both or is_blinds(fields.get("blinds", ""))


def _is_break(one: Draft) -> bool:
    flag, label = one.fields.get("break", ""), fold(one.fields.get("label", ""))
    if is_word(flag, "yes") or _ONLY_BREAK.fullmatch(label):
        return True
    said = mentions(one.line.text, "break") or (has_digit(flag) and flag != "0")
    leads = one.is_prose and re.match(rf"\W*{_BREAK}", fold(one.line.text))
    return bool(leads) or (said and not _has_blinds(one.fields))


def _may_be_break(one: Draft) -> bool:
    """A line with a length or a time, and no blinds, or blinds of nothing."""
    blinds = "".join(one.fields.get(role, "") for role in ("small", "big", "blinds"))
    timed = any(has_digit(one.fields.get(role, "")) for role in ("length", "time", "start"))
    return timed and not re.search("[1-9]", blinds) and not (one.is_prose and one.sure)


def _as_break(one: Draft, sure: bool) -> Draft:
    """Its length comes from its column if it can, since its words may hold other numbers."""
    text, line = fold(one.line.text), one.line
    fields = {role: cell for role, cell in one.fields.items() if not mentions(cell, "break")}
    in_column = not one.is_prose and any(has_digit(fields.get(r, "")) for r in ("length", "start"))
    if not has_digit(fields.get("length", "")):
        fields.pop("length", None)
        bare = re.fullmatch(r"\D*?(?<![\w$€£])([5-9]|[1-9]\d)\W*", text)
        if said := _LENGTH.search(text):
            fields["length"] = line.text[said.start() : said.end()]
        elif has_digit(fields.get("break", "")) and fields["break"] != "1":
            fields["length"] = fields["break"]
        elif bare and not in_column and re.search(rf"{_BREAK}\W*\d", text):
            fields["length"] = bare[1]
    note = fields.get("note") or _without_break_words(_wordiest(line))
    used = {fields.get(role) for role in ("length", "start", "end", "time", "note")}
    unused = [c for c in line.cells if has_digit(c) and c not in used and c != "0"]
    sure = (
        sure
        or in_column
        or bool(_ONLY_BREAK.fullmatch(text) or re.match(rf"\W*{_BREAK}.*\d", text))
    )
    known = re.findall(r"\d+", f"{note} {fields.get('length')}")
    unused = [cell for cell in unused if not set(re.findall(r"\d+", cell)) <= set(known)]
    return Draft(line, fields, unused, "break", words=_text(note), sure=sure, is_prose=one.is_prose)


def _wordiest(line: Line) -> str:
    return max(
        line.cells, key=lambda cell: len(re.findall(r"[^\W\d]{3,}", _without_break_words(cell)))
    )


def _without_break_words(cell: str) -> str:
    if is_word(cell, "yes") or is_word(cell, "no") or not re.search(r"[^\W\d]{3}", cell):
        return ""
    for found in reversed(list(_BREAK_WORDS.finditer(fold(cell)))):
        cell = f"{cell[: found.start()]} {cell[found.end() :]}"
    cell = " ".join(cell.split()).strip(" ,;:.-–—/|*•")
    return cell[1:-1] if re.fullmatch(r"\([^()]*\)", cell) else cell


def _text(cell: str) -> str | None:
    """Without the apostrophe that keeps an export's text from being a formula."""
    return re.sub(r"^'(?=[=+\-@])", "", cell)[:_LONGEST_TEXT].strip() or None


def _blinds(fields: Fields) -> tuple[float, float, float]:
    antes: list[float] = []
    if "small" in fields and "big" in fields:
        small, big = values.amount(fields["small"]), values.amount(fields["big"])
    elif "blinds" in fields:
        small, big, *antes = values.blinds(fields["blinds"])
    else:
        raise CellError("It needs a small and a big blind, or else the word “Break”.")
    if not is_nothing(ante := fields.get("ante", "")):
        same = is_word(ante, "big") or (is_word(ante, "yes") and not has_digit(ante))
        antes.append(big if same else values.amount(ante))
    if len(set(antes) - {0}) > 1:
        raise CellError("It gives two different antes.")
    if big == 0:
        raise CellError("Its blinds are zero. If it is a break, write “Break”.")
    if small > big:
        raise CellError("Its small blind is above its big blind.")
    return small, big, max(antes, default=0)


def _resembles_level(one: Draft) -> bool:
    label = fold(one.fields.get("label", ""))
    written = [one.fields[role] for role in ("small", "big", "blinds") if role in one.fields]
    if one.is_prose:
        named = mentions(label, "level") or written or re.search(r"\d ?/", one.line.text)
        return bool(named) and prose.opens_like_a_level(one.line.text)
    if _NUMBERED.fullmatch(label) or mentions(label, "level"):
        return bool(written) or len(one.fields) == 1
    if (
        (label and not has_digit(label))
        or not written
        or not re.match(r"\W*(\d|ref|n/a|value)", fold(written[0]))
    ):
        return bool(written) and values.is_date(written[0])
    return True  # one good blind is enough: the other may be a slip, or a spreadsheet's "#REF!"
