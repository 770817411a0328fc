"""Texts in GameNight's elements. It prints one that it does not know, brackets and all."""

import re
from collections.abc import Mapping

from elements import find_element, names_in
from elements.template import split

# A text is cut into lines, sentences and the items of a ticker.
_DIVIDER = re.compile(r"(\n|\s+·\s+|(?<=[.!?]) +)")
_EQUALS = {
    "prizes.withPoints": "<prizes.stacked>",
    "time.laterBreak": "<time.nextBreak>",
    "money.line": "<money.buyIn> Buy-in",  # GameNight's is empty in a real game
}
# On a break ours are the next level's, and GameNight's are zero.
ON_A_BREAK = {
    "blinds.small": "blinds.nextSmall",
    "blinds.big": "blinds.nextBig",
    "blinds.ante": "blinds.nextAnte",
}
_NEXT_PAIR = re.compile(r"<blinds\.nextSmall>\s*/\s*<blinds\.nextBig>", re.IGNORECASE)


def translated(text: str, fixed: Mapping[str, str], changes: list[str]) -> str:
    """`fixed` holds texts to fill in. A phrase with an element that has no equal is left out."""
    pieces = ["", *_DIVIDER.split(text)]
    kept = []
    for divider, phrase in zip(pieces[::2], pieces[1::2], strict=True):
        names = [name_of(spelling) for spelling in names_in(phrase)]
        lacking = [name for name in names if _has_no_equal(name, fixed)]
        changes += [f"GameNight has no <{name}>, so what shows it is left out." for name in lacking]
        if not lacking:
            changes += [f"<{name}> becomes {_EQUALS[name]}." for name in names if name in _EQUALS]
            kept += [divider, _filled(phrase, fixed)]
    return "".join(kept[1:])


def for_a_break(text: str) -> str:
    pieces = split(text)
    pieces[1::2] = [f"<{ON_A_BREAK.get(name_of(name), name)}>" for name in pieces[1::2]]
    return "".join(pieces)


def next_blinds_as_one(text: str) -> str:
    """`<blinds.next>` says Break only once, and names the ante if there is one."""
    has_ante = "blinds.nextAnte" in map(name_of, names_in(text))
    return text if has_ante else _NEXT_PAIR.sub("<blinds.next>", text)


def in_capitals(text: str) -> str:
    pieces = split(text)
    pieces[::2] = [words.upper() for words in pieces[::2]]
    pieces[1::2] = [f"<{name}>" for name in pieces[1::2]]
    return "".join(pieces)


def name_of(spelling: str) -> str:
    return element.name if (element := find_element(spelling)) else spelling


def _has_no_equal(name: str, fixed: Mapping[str, str]) -> bool:
    element = find_element(name)
    return bool(element and element.ours) and name not in fixed and name not in _EQUALS


def _filled(phrase: str, fixed: Mapping[str, str]) -> str:
    def value(spelling: str) -> str:
        if (name := name_of(spelling)) in fixed:
            return fixed[name].replace("<", "‹")  # or it could be read as an element
        return _EQUALS.get(name, f"<{spelling}>")

    pieces = split(phrase)
    pieces[1::2] = map(value, pieces[1::2])
    return "".join(pieces)
