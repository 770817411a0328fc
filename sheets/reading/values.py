"""Amounts of chips, as people write them."""

import re
from decimal import Decimal
from functools import lru_cache

from common.values import MAX_AMOUNT
from sheets.grid.model import as_text
from sheets.reading.words import fold, form, is_word

_MONTH = r"(?:jan|ene|gen|sty|fe[bv]|lut|mar|mrt|mrz|a[bpv]r|kwi|ma[yigj]|mei|ju[nil]|giu|cze|lug|lip|a[ugo]|sie|se[pt]|wrz|o[ckut]t|paz|no[v]|lis|d[ei][cz]|gru)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d|\d\d?([/.-])\d\d?\1(?:19|20)\d\d|\d\d?[-./ ]+{_MONTH}(?:[- ]\d+)?|{_MONTH}[-./ ]+\d\d?"
)
_CURRENCY = re.compile(r"[$€£¥]|^t(?= ?\d)|\b(chips|jetons|fichas|eur|usd|gbp|chf)\b|[.,]-$")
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


def amount(text: str) -> float:
    """Three digits after a mark make thousands; any other number of them, a fraction."""
    written = _CURRENCY.sub("", fold(text)).strip()
    if _SCIENTIFIC.fullmatch(written):  # as a spreadsheet shows a number in a narrow column
        written = as_text(Decimal(written.replace(",", ".")))
    digits = written.rstrip("kmio ")
    suffix = written[len(digits) :].strip()
    if found := _GROUPED.fullmatch(digits):
        if suffix and found[2] in ",." and digits.count(found[2]) == 1 and not found[3]:
            raise CellError(f"“{text}” could be two amounts. Write it out in full.")
        whole, fraction = found[1].replace(found[2], ""), found[3]
    elif digits and (found := _PLAIN.fullmatch(digits)):
        whole, fraction = found[1], found[2]
    if not found or (suffix and suffix not in _SCALES):
        raise CellError(f"“{text}” is not an amount of chips. Write it like 1500 or 1.5k.")
    number = Decimal(f"0{whole}.{fraction or 0}") * _SCALES.get(suffix, 1)
    if number > MAX_AMOUNT:
        raise CellError(f"“{text}” is more than {MAX_AMOUNT:,}.")
    return float(number)


@lru_cache(maxsize=4096)  # each cell is looked at under several guesses about its table
def amount_or_none(text: str) -> float | None:
    try:
        return amount(text)
    except CellError:
        return None


def blinds(text: str) -> list[float]:
    """`25/50`, or with an ante `25/50/5`, `25-50 (5)` or `25/50 ante 5`."""
    if is_date(text) or re.fullmatch(r"(3[6-9]|[45]\d)\d{3}", text):  # or Excel's number for one
        raise CellError(
            f"“{text}” is a date. A spreadsheet turns blinds such as 5/10 into one, so type them again."
        )
    parts = re.split(rf"[/\\-]|\(? ?(?:bb ?)?{form('ante')}:?|[(+]", fold(text).rstrip(")"))
    if len(parts) not in (2, 3) or not all(map(has_digit, parts[:2])):
        raise CellError(f"“{text}” is not a pair of blinds. Write it like 25/50.")
    small, big, *ante = (part.strip() for part in parts)
    return [amount(small), amount(big), *(amount(part) for part in ante if not is_nothing(part))]


@lru_cache(maxsize=4096)
def is_blinds(text: str) -> bool:
    try:
        return bool(blinds(text))
    except CellError:
        return False
