"""Rows written as a line of text, such as "Level 3: 100/200, ante 25 (20 min)"."""

import re

from sheets.reading import times
from sheets.reading.headings import ANTE, BIG, LEVEL, ROLES, SMALL, is_header
from sheets.reading.model import CellError, Fields, SourceRow, Table
from sheets.reading.values import amount_or_none, fold, has_digit

_END = r"(?:[km](?![a-z]))?(?: ?[$€£](?!\d))?"
_DIGITS = r"(?:[$€£t] ?)?\d+(?:[.,']\d+)*"
# A space groups thousands only where no length or other pair of blinds could be meant.
_AMOUNT = rf"{_DIGITS}(?: \d{{3}}(?![\d:]))*{_END}"
_PAIR = rf"{_AMOUNT} ?(?:/ ?{_AMOUNT}(?: ?/ ?{_AMOUNT})?|- ?{_AMOUNT}(?:-{_AMOUNT})?)"
_LABEL = re.compile(
    rf"(?:{LEVEL}|l|#)\.? ?#?\d+\b[.:)]?|"
    rf"\d{{1,3}}(?:[.):](?!\d)| -(?= .*/)| (?=\S*\d ?/|[a-z]{{2}}))"
)
_DATE = re.compile(r"\d\d?([/.-])\d\d?\1(19|20)\d\d\b|\d{4}-\d\d-\d\d")
_OPENING = re.compile(rf"[\W_]*(?:t?\d|(?:blinds?|blindes|ciegas|{SMALL}|{ANTE})\W*\d)")
_PARTS = (
    ("time", rf"({times.CLOCK}(?: ?- ?{times.CLOCK})?)(?! ?{times.UNIT})"),
    ("length", rf"(?<![/\d.,])(?<!/ )(?!\S+m ?/)((?:\d+:)?{times.LENGTH})"),
    ("ante", rf"\b{ANTE}(?: of| de)?[ :=]*({_AMOUNT})"),
    ("blinds", rf"({_PAIR})"),
    ("small", rf"\b{SMALL}[ :=]*({_AMOUNT})"),
    ("big", rf"\b{BIG}[ :=]*({_AMOUNT})"),
    ("ante", rf"({_AMOUNT}) ?{ANTE}\b"),
    ("ante", rf"[(+] ?({_AMOUNT})"),
)
_WORD = re.compile(
    rf"{LEVEL} \d+|{times.CLOCK}|{times.LENGTH}|\S+(?: 0\d\d\b)*(?: ?/ ?\S+(?: 0\d\d\b)*)*"
)
_HEADING = re.compile(
    rf"(?:{ANTE}|{SMALL}/{BIG}|{SMALL}|{BIG}|{ROLES['start']})(?!\S)|\S+(?: \(\w+\))?"
)


def fields(text: str) -> Fields:
    """Empty for a line that does not open as a level does, such as "Payouts 50/30/20"."""
    rest = fold(text).replace("|", " ").lstrip('-*•·> "').rstrip('"')
    found: Fields = {}
    if _DATE.match(rest):
        return found
    label = _LABEL.match(rest)
    if label and not re.match(times.LENGTH, rest) and not _opens_with_thousands(rest):
        rest = rest[label.end() :]
        if not label[0][0].isdigit():
            found["label"] = label[0]
    if not (found or _OPENING.match(rest)):
        return found
    for role, form in _PARTS:
        if role not in found and (part := re.search(form, rest)):
            found[role] = part[1]
            rest = f"{rest[: part.start()]} ; {rest[part.end() :]}"
    if "blinds" not in found and "big" not in found:
        return {role: cell for role, cell in found.items() if role in ("label", "time")}
    return found | {"rest": rest}


def _opens_with_thousands(text: str) -> bool:
    """`1 500/3 000` does, while `5 500/1 000` is the fifth level."""
    pair = re.match(rf"(\d+ \d{{3}}(?: \d{{3}})*) ?[/-] ?({_AMOUNT})", text)
    small, big = map(amount_or_none, pair.groups()) if pair else (None, None)
    return bool(small and big and small <= big)


def check_nothing_is_left(found: Fields) -> None:
    if has_digit(found.get("rest", "")):
        raise CellError("It holds a number with no name. Write it like: 25/50, ante 5, 20 min")


def has_spare_words(found: Fields) -> bool:
    """Words where a length might have stood, as in "50/100 soon"."""
    said = "length" in found or "time" in found
    return not said and bool(re.search(r"[a-z]", found.get("rest", "")))


def by_spaces(table: Table) -> Table:
    """Cells that are parted by single spaces, as when a table is copied out of a PDF."""
    split = []
    for row in table:
        text = fold(" ".join(row.cells))
        headings = _HEADING.findall(text)
        split.append(SourceRow(row.line, headings if is_header(headings) else _WORD.findall(text)))
    return split
