"""Text as a run of pieces that each have a kind: "Level 3: 100/200, ante 25 (20 min)" has four.

This one scanner reads levels that are written as text, divides lines that have lost their columns,
and says what kind of thing a cell holds.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from sheets.reading import values
from sheets.reading.times import CLOCK, LENGTH, UNIT
from sheets.reading.words import fold, form

_DIGITS = r"(?:[$€£t] ?)?\d++(?:[.,']\d++| 0\d\d\b)*+"
_END = rf"(?! {UNIT})(?:[km](?![a-z]))?+(?: ?[$€£](?!\d))?(?![a-z\d']|:\d)"
_AMOUNT = _DIGITS + _END
_SPACED = rf"{_DIGITS}(?: \d{{3}}\b)*{_END}"  # 1 500, which could also be two numbers
_BLIND = form("blind")
SMALL, BIG = (rf"(?:{_BLIND} ?)?{form(size)}(?: ?{_BLIND})?" for size in ("small", "big"))
_ANTE = rf"(?:(?:{BIG}|{form('button')}) ?)?{form('ante')}"

# The first form that matches wins. Its group, if it has one, is the value without its name.
_FORMS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("date", rf"(?:\d{{1,3}},)?{values.DATE_IN_FIGURES}"),
        ("label", rf"(?:{form('level')}|l|#)\.? ?#?\d{{1,3}}\b(?! ?/|[.,]\d| {UNIT})[.:)]?"),
        ("label", r"^\d{1,3}(?:[.):](?!\d)| -(?= .*/))"),
        ("time", rf"(?>{CLOCK}(?: ?- ?{CLOCK})?)(?! ?{UNIT})"),
        ("blinds?", rf"{_SPACED}(?: ?/ ?{_SPACED}){{1,2}}"),
        ("blinds?", rf"{_SPACED} ?- ?{_SPACED}(?:-{_AMOUNT})?(?! ?/)"),
        ("blinds?", rf"{_AMOUNT} ?- ?{_AMOUNT}(?:-{_AMOUNT})?(?! ?/)"),
        ("blinds", rf"{_AMOUNT}(?: ?/ ?{_AMOUNT}){{1,2}}"),
        ("length", rf"(?:\d+:)?{LENGTH}"),
        ("nothing", rf"(?<!\S)(?:-+|{form('no')})(?!\S)"),
        ("ante", rf"{_ANTE}(?: {form('filler')})?[ :=]*({_SPACED})(?! ?/)"),
        ("ante", rf"({_AMOUNT}) ?{_ANTE}\b(?![ :=]*\d[\d.,]*+k?\b(?! {UNIT}))"),
        ("ante", rf"[(+] ?({_SPACED})(?! ?[a-z/])"),
        ("small", rf"{SMALL}[ :=]*({_SPACED})(?! ?/ ?\d)"),
        ("big", rf"{BIG}[ :=]*({_SPACED})(?! ?/ ?\d)"),
        ("number", _AMOUNT),
        ("words", r"\w+|."),
    )
]
_MOST_PIECES = 24  # more than any level has; the rest of a longer line is words


class Piece(NamedTuple):
    kind: str
    text: str
    value: str


@lru_cache(maxsize=4096)
def pieces(text: str) -> list[Piece]:
    """Words that follow each other are one piece. Bullets and mere punctuation are none."""
    text = re.sub(r"^[^\w$€£#(]+", "", text)
    folded, found, end = fold(text), list[Piece](), 0
    while end < len(text):
        piece = _piece_at(text, folded, end)
        if len(found) >= _MOST_PIECES:
            piece = Piece("words", text[end:], text[end:])
        end += len(piece.text)
        if piece.kind == "words" and found and found[-1].kind == "words":
            words = found.pop().text + piece.text
            piece = Piece("words", words, words)
        found.append(piece)
    return [piece for piece in found if piece.kind != "words" or re.search(r"\w", piece.text)]


def _piece_at(text: str, folded: str, start: int) -> Piece:
    for kind, pattern in _FORMS if text[start] != " " else ():
        if found := pattern.match(folded, start):
            written = text[start : found.end()]
            in_millions = kind == "length" and written.endswith("M")
            if not in_millions and (kind != "blinds?" or _are_likely_blinds(written)):
                value = text[slice(*found.span(found.lastindex or 0))]
                return Piece(kind.rstrip("?"), written, value)
    return Piece("words", " ", " ")


def _are_likely_blinds(text: str) -> bool:
    """`1 500/3 000` are, while `5 500/1 000` is the fifth level, and `100 - 20` is no pair."""
    if not values.is_blinds(text):
        return False
    small, big, *ante = values.blinds(text)
    return small == 0 or (small <= big <= 5 * small and sum(ante) <= 4 * big)


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> str:
    """The kind of a cell that is all one piece. Any other cell is "words"."""
    if values.is_nothing(cell):
        return "nothing"
    if values.amount_or_none(cell) is not None and not re.fullmatch(r"\d+ ?m", cell):
        return "number"
    if values.is_date(cell):
        return "date"
    if values.is_blinds(cell):
        return "blinds"
    found = pieces(cell) if len(cell) < 30 else []
    return found[0].kind if len(found) == 1 else "words"
