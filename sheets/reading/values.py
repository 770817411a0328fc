"""Amounts of chips, as people write them."""

import re
from decimal import Decimal
from functools import lru_cache

from common.values import MAX_AMOUNT
from languages import N_, _, format_number
from sheets.grid.model import as_text
from sheets.reading.words import fold, form, is_word

STAKES = ("small", "big", "blinds")  # the roles that hold blinds
DATE_IN_FIGURES = r"(?:\d{4}-\d\d-\d\d|(?:\d\d?[/.-]){2}(?:19|20)\d\d)\b"
WHY_A_DATE = N_("A spreadsheet turns blinds such as 5/10 into one, so type them again.")

_MONTH = rf"{form('month')}[a-z]*\.?"
_DATE = re.compile(
    rf"{DATE_IN_FIGURES}(?: 00:00\S*)?|\d\d?[-./ ]+{_MONTH}(?:[- ]\d+)?|{_MONTH}[-./ ]+\d\d?"
)
_CURRENCY = re.compile(rf"[$€£¥]|^t(?= ?\d)|(?<![a-z]){form('currency')}(?![a-z])|[.,]-$")
_BETWEEN_BLINDS = re.compile(rf"[/\\-]|\(? ?(?:bb ?)?{form('ante')}:?|[(+]")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"(0|[1-9]\d*|(?=[.,]))(?:[.,](\d+))?")
_SCIENTIFIC = re.compile(r"\d+(?:[.,]\d+)?e[+-]?\d\d?")
_SCALES = {"k": 1000, "m": 1_000_000, "mio": 1_000_000}


class CellError(Exception):
    """One cell cannot be read. The message is a sentence."""


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def is_nothing(text: str) -> bool:
    return not fold(text).strip("-.") or is_word(text, "no")


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(fold(text)))


def is_date_number(text: str) -> bool:
    """Whether it could be the count of days by which a spreadsheet stores a recent date."""
    return bool(re.fullmatch(r"(3[6-9]|[45]\d)\d{3}", text))


def amount(text: str) -> float:
    """Three digits after a mark make thousands; any other number of them, a fraction."""
    written = _CURRENCY.sub("", fold(text)).strip()
    if _SCIENTIFIC.fullmatch(written):  # as a spreadsheet shows a number in a narrow column
        written = as_text(Decimal(written.replace(",", ".")))
    digits = written.rstrip("kmio ")
    suffix = written[len(digits) :].strip()
    if found := _GROUPED.fullmatch(digits):
        if suffix and found[2] in ",." and digits.count(found[2]) == 1 and not found[3]:
            raise CellError(_("“{text}” could be two amounts. Write it out in full.", text=text))
        whole, fraction = found[1].replace(found[2], ""), found[3]
    elif digits and (found := _PLAIN.fullmatch(digits)):
        whole, fraction = found[1], found[2]
    if not found or (suffix and suffix not in _SCALES):
        raise CellError(
            _("“{text}” is not an amount of chips. Write it like 1500 or 1.5k.", text=text)
        )
    number = Decimal(f"0{whole}.{fraction or 0}") * _SCALES.get(suffix, 1)
    if number > MAX_AMOUNT:
        raise CellError(
            _("“{text}” is more than {most}.", text=text, most=format_number(MAX_AMOUNT))
        )
    return float(number)


@lru_cache(maxsize=4096)  # each cell is looked at under several guesses about its table
def amount_or_none(text: str) -> float | None:
    try:
        return amount(text)
    except CellError:
        return None


def blinds(text: str) -> list[float]:
    """`25/50`, or with an ante `25/50/5`, `25-50 (5)` or `25/50 ante 5`."""
    if is_date(text) or is_date_number(text) or re.search(DATE_IN_FIGURES, text):
        raise CellError(_("“{text}” is a date. {why}", text=text, why=_(WHY_A_DATE)))
    parts = _BETWEEN_BLINDS.split(fold(text).rstrip(")"))
    if len(parts) not in (2, 3) or not all(map(has_digit, parts[:2])):
        raise CellError(_("“{text}” is not a pair of blinds. Write it like 25/50.", text=text))
    small, big, *ante = (part.strip() for part in parts)
    return [amount(small), amount(big), *(amount(part) for part in ante if not is_nothing(part))]


@lru_cache(maxsize=4096)
def is_blinds(text: str) -> bool:
    try:
        return bool(blinds(text))
    except CellError:
        return False
