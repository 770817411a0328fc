"""Levels written as a line of text, such as "Level 3: 100/200, ante 25 (20 min)"."""

import re

from sheets.reading import times
from sheets.reading.values import amount_or_none
from sheets.reading.words import fold, form

# A line's text by what it stands for: "small", "big", "length" and the other roles.
Fields = dict[str, str]

_BLIND = form("blind")
_SMALL, _BIG = (rf"(?:{_BLIND} ?)?{form(size)}(?: ?{_BLIND})?" for size in ("small", "big"))
_ANTE = rf"(?:(?:{_BIG}|button|btn) ?)?{form('ante')}"
_END = r"(?:[km](?![a-z]))?(?: ?[$€£](?!\d))?(?![a-z\d])"
_DIGITS = r"(?:[$€£t] ?)?\d+(?:[.,']\d+)*"
# A space groups thousands only where no length or other pair of blinds could be meant.
_AMOUNT = rf"{_DIGITS}(?: \d{{3}}(?![\d:]))*{_END}"
_LABEL = re.compile(
    rf"(?:{form('level')}|l|#)\.? ?#?\d+\b(?! ?/|[.,]\d)[.:)]?|(?:[a-z]+ )?{form('level')}\b:?(?= \S*\d\S* ?[/-])|"
    rf"\d{{1,3}}(?:[.):](?!\d)| -(?= .*/)| (?=\S*\d\S* ?/|[a-z]{{2}}|\S*\d\S* ?- ?\S*\d))"
)
_OPENING = re.compile(rf"[\W_]*(?:t?\d|(?:{_BLIND}|{_SMALL}|{_ANTE})\W*\d)")
_DATE = re.compile(r"\d\d?([/.-])\d\d?\1(19|20)\d\d\b|\d{4}-\d\d-\d\d")
_PARTS = [
    (role, re.compile(pattern))
    for role, pattern in (
        ("time", rf"({times.CLOCK}(?: ?- ?{times.CLOCK})?)(?! ?{times.UNIT})"),
        ("length", rf"(?<![/\d.,])(?<!/ )(?!\S+m ?/)((?:\d+:)?{times.LENGTH})"),
        ("ante", rf"\b{_ANTE}(?: of| de)?[ :=]*({_AMOUNT})(?! ?/)"),
        ("blinds", rf"({_AMOUNT} ?/ ?{_AMOUNT}(?: ?/ ?{_AMOUNT})?)"),
        ("blinds", rf"({_AMOUNT} ?- ?{_AMOUNT}(?:-{_AMOUNT})?)"),
        ("small", rf"\b{_SMALL}[ :=]*({_AMOUNT})"),
        ("big", rf"\b{_BIG}[ :=]*({_AMOUNT})"),
        ("ante", rf"({_AMOUNT}) ?{_ANTE}\b"),
        ("ante", rf"[(+] ?({_AMOUNT})(?! ?[a-z])"),
    )
]
_FILLER = re.compile(rf"\b(?:{_BLIND}|{form('filler')}|with|a|an|each)\b|[\W_]")


def fields(text: str) -> tuple[Fields, list[str]]:
    """The parts of a line that have a role, and the pieces of text between them."""
    text = text.replace("|", " ").lstrip('-*•·> "').rstrip('"')
    found: Fields = {}
    rest = fold(text)
    label = _LABEL.match(rest)
    if label and not re.match(times.LENGTH, rest) and not _opens_with_thousands(rest):
        found["label"], rest = text[: label.end()].strip(), _blanked(rest, label)
    for role, pattern in _PARTS:
        if role not in found and (part := pattern.search(rest)):
            found[role], rest = text[part.start(1) : part.end(1)], _blanked(rest, part)
    pieces = (piece for piece in re.finditer(r"[^\0]+", rest) if _FILLER.sub("", piece[0]))
    return found, [text[piece.start() : piece.end()].strip(" ,;:-–()") for piece in pieces]


def opens_like_a_level(text: str) -> bool:
    """Unlike "Payouts 50/30/20", or a date."""
    text = fold(text).lstrip('-*•·> "')
    return bool(_LABEL.match(text) or _OPENING.match(text)) and not _DATE.match(text)


def _blanked(text: str, part: re.Match[str]) -> str:
    return text[: part.start()] + "\0" * len(part[0]) + text[part.end() :]


def _opens_with_thousands(text: str) -> bool:
    """`1 500/3 000` does, while `5 500/1 000` is the fifth level."""
    pair = re.match(rf"(\d+ \d{{3}}(?: \d{{3}})*) ?[/-] ?({_AMOUNT})", text)
    small, big = map(amount_or_none, pair.groups()) if pair else (None, None)
    return bool(small and big and small <= big)
