"""The names, places, counts, points and money in a sheet of results."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal

from common.values import MAX_AMOUNT
from sheets.reading.values import CellError, amount_or_none, is_nothing
from sheets.reading.words import fold, form, is_word
from sheets.results.asking import Asker
from sheets.results.model import MOST_COUNTED, MOST_POINTS
from tournament.invariants import MAX_ENTRIES

_LONGEST = 120
_PLACE = re.compile(r"(?:[=#]|t-?)? ?0*([1-9]\d{0,3})(?:[.,]0+|\.| ?(st|nd|rd|th|er|e|[ºo°]))? ?=?")
_NAMELESS = re.compile(rf"\W*|(?:{form('name', 'nameless')}|entry) ?#?\d+|{form('nameless')}")
_UNIT = re.compile(r"^(?:[a-z]{1,2}\$|[a-z]{2,3}\.?) ?| ?(?:kr|kc|ft|[a-z]{3}|points)\.?$")
_THREE_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def is_blank(text: str) -> bool:
    return is_nothing(text) or is_word(text, "skipped")


def words(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    if len(text) > _LONGEST:
        raise CellError(f"“{text[:30]}…” is over {_LONGEST} characters long.")
    if not text.isprintable():
        text = " ".join("".join(c for c in text if unicodedata.category(c) != "Cc").split())
        text = text if any(map(str.isprintable, text.replace(" ", ""))) else ""
    return re.sub(r"^'(?=[=+\-@])", "", text)


def name(text: str) -> str:
    """Empty for a stand-in such as "Player 7" or "?"."""
    is_a_symbol = any(unicodedata.category(one) == "So" for one in text)
    return "" if _NAMELESS.fullmatch(fold(text)) and not is_a_symbol else words(text)


def is_place(text: str) -> bool:
    found = _PLACE.fullmatch(fold(text))
    return bool(found and int(found[1]) <= MAX_ENTRIES and not _THREE_DECIMALS.fullmatch(text))


def is_ordinal(text: str) -> bool:
    return bool((found := _PLACE.fullmatch(fold(text))) and found[2])


def place(text: str) -> int | None:
    if is_blank(text) or text == "0":
        return None
    if not is_place(text):
        raise CellError(f"“{text}” is not a place from 1 to {MAX_ENTRIES:,}.")
    return int(re.findall(r"\d+", fold(text))[0])


def count(text: str, most: int = MOST_COUNTED) -> int:
    if is_blank(text) or is_word(text, "yes"):
        return int(is_word(text, "yes"))
    number = amount_or_none(text)
    if number is None or number % 1 or number > most or re.search("[$€£¥]", text):
        raise CellError(f"“{text}” is not a count from 0 to {most:,}.")
    return int(number)


def points(text: str, asker: Asker) -> float | None:
    if is_blank(text):
        return None
    signed = fold(text).lstrip("'+").replace("−", "-")
    number = _number(signed.removeprefix("-"), asker)
    if number is None or number > MOST_POINTS:
        raise CellError(f"“{text}” is not a number of points.")
    return -number if signed.startswith("-") else number


def money(text: str, minor_units: int, asker: Asker) -> int:
    if is_blank(text.strip("$€£¥ ")):
        return 0
    number = _number(fold(text), asker if minor_units >= 1000 else None)
    if number is None or number * minor_units > MAX_AMOUNT:
        raise CellError(f"“{text}” is not an amount of money. Write it like 25 or 12.50.")
    return int((Decimal(str(number)) * minor_units).to_integral_value(ROUND_HALF_UP))


def _number(text: str, asker: Asker | None) -> float | None:
    """With an `asker`, three digits after a mark may be a fraction."""
    text = _UNIT.sub("", text)
    if asker and _THREE_DECIMALS.fullmatch(text):
        whole, rest = text[:-4], text[-3:]
        readings = {"thousands": whole + rest, "fraction": f"Between {whole} and {int(whole) + 1}"}
        if asker.ask("mark", f"How much is “{text}”?", **readings) == "fraction":
            return float(f"{whole}.{rest}")
    return amount_or_none(text)
