"""The dates of nights, as people and programs write them."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from babel.dates import get_month_names

from sheets.grid.model import UnreadableError
from sheets.reading.values import CellError, is_date_number
from sheets.reading.words import fold
from sheets.results.asking import Asker

_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl", "pl")
_YEARS = range(1970, 2200)
_SPREADSHEET_DAY_0 = datetime.date(1899, 12, 30)
_WEEK = datetime.timedelta(weeks=1)
_TIME = re.compile(r"\d\d?:\d\d[\d:.]*(?: ?[ap]m)?")
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})([/.-])(\d\d?)\2(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d/.-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_NO_YEAR = re.compile(r"(?:[a-z]+\.? )?(\d\d?)(?:/|\.(?=\d+\.))(\d\d?)\.?")
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th|er)?(?!\d)"
_YEAR = r"(?:[-./, ]+(?:de )?(?P<year>\d{4}|\d\d)(?!\d))?"


class _Written(NamedTuple):
    year: int | None
    month: int
    day: int
    may_swap: bool = False  # it is all figures, and the day may have come second


def has_date(text: str) -> bool:
    return _written(text, datetime.UTC) is not None


class Calendar:
    """Reads the dates of one file, which are `texts`. A date is None while a question is open."""

    def __init__(self, texts: Iterable[str], zone: datetime.tzinfo, asker: Asker) -> None:
        self._zone, self._asker = zone, asker
        written = filter(None, (_written(text, zone) for text in set(texts)))
        figures = [one for one in written if one.may_swap]
        day_first = any(one.day > 12 >= one.month for one in figures)
        month_first = any(one.month > 12 >= one.day for one in figures)
        self._order = None if day_first == month_first else "day" if day_first else "month"

    def read(self, text: str) -> datetime.date | None:
        written = _written(text, self._zone)
        if written is None:
            raise CellError(f"“{text}” is not a date. Write it like 2026-04-23.")
        year, month, day, may_swap = written
        if may_swap and day != month:
            question = f"Which comes first in “{text}”?"
            order = self._order or self._asker.ask("order", question, day="Day", month="Month")
            if not order:
                return None
            month, day = (month, day) if order == "day" else (day, month)
        if year is None:
            first = self._first(f"“{text}” has no year. When was the first night?")
            if not first:
                return None
            earliest = first - _WEEK
            year = earliest.year + ((month, day) < (earliest.month, earliest.day))
        with suppress(ValueError):
            if year in _YEARS:
                return datetime.date(year, month, day)
        raise CellError(f"“{text}” is not a day that a night can have. Write it like 2026-04-23.")

    def undated(self, earlier: int, of: int) -> datetime.date | None:
        """For a night that has no date, and comes after that many others."""
        several = f"{of} nights have no date. When was the first? The rest follow a week apart."
        first = self._first(several if of > 1 else "The file gives no date. When was this night?")
        return first and first + earlier * _WEEK

    def _first(self, question: str) -> datetime.date | None:
        if not (answer := self._asker.ask("date", question)):
            return None
        with suppress(ValueError):
            if (date := datetime.date.fromisoformat(answer)).year in _YEARS:
                return date
        raise UnreadableError(f"“{answer[:30]}” is not a date from 1970 to 2199.")


@lru_cache(maxsize=4096)
def _written(text: str, zone: datetime.tzinfo) -> _Written | None:
    if date := _by_a_program(text, zone):
        return _Written(date.year, date.month, date.day)
    text = _TIME.sub("", fold(text)).strip()
    if found := _YEAR_FIRST.search(text):
        return _Written(int(found[1]), int(found[3]), int(found[4]))
    if found := _YEAR_LAST.search(text):
        return _Written(_year(found[4]), int(found[3]), int(found[1]), may_swap=True)
    if found := _NO_YEAR.fullmatch(text):
        return _Written(None, int(found[2]), int(found[1]), may_swap=True)
    matches = [found for pattern in _in_words() if (found := pattern.search(text))]
    # "Week 3 March 5 2026" has a day on each side of its month, and only one leads to a year.
    if found := max(matches, key=lambda one: len(one["year"] or ""), default=None):
        return _Written(_year(found["year"]), _months()[found["month"]], int(found["day"]))
    return None


def _by_a_program(text: str, zone: datetime.tzinfo) -> datetime.date | None:
    """A spreadsheet's count of days, seconds or milliseconds since 1970, or ISO 8601."""
    if is_date_number(days := re.sub(r"[.,]\d+$", "", text)):
        return _SPREADSHEET_DAY_0 + datetime.timedelta(int(days))
    if re.fullmatch(r"[12]\d{9}(\d{3})?", text):
        return datetime.datetime.fromtimestamp(int(text[:10]), zone).date()
    with suppress(ValueError, OverflowError):
        moment = datetime.datetime.fromisoformat(text.replace(" UTC", "Z"))
        return (moment.astimezone(zone) if moment.tzinfo else moment).date()
    return None


def _year(text: str | None) -> int | None:
    if text is None:
        return None
    return int(text) + (0 if len(text) == 4 else 2000 if text < "70" else 1900)


@cache
def _months() -> dict[str, int]:
    return {"sept": 9, "mrz": 3} | {
        fold(name).rstrip("."): number
        for language in _LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }


@cache
def _in_words() -> tuple[re.Pattern[str], re.Pattern[str]]:
    month = rf"(?<![a-z])(?P<month>{'|'.join(_months())})(?![a-z])"
    day_first = re.compile(rf"{_DAY}[-./ ]*(?:of |de )?{month}{_YEAR}")
    return day_first, re.compile(rf"{month}[-./ ]*{_DAY}{_YEAR}")
