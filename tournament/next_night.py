"""The name and date that Play again proposes. The host sees both, and can change them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from babel.dates import get_date_format, get_month_names

from tournament.game import Game

_SUFFIX = r"(?P<suffix>st|nd|rd|th)"
_DAY = rf"(?P<day>\d\d?){_SUFFIX}?"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_IN_FIGURES = r"(?P<{}>\d\d?)(?P<mark>[./-])(?P<{}>\d\d?)(?:(?P=mark)(?P<year>(?:20)?\d\d))?"
_WHOLE = r"(?P<number>\d{1,3})(?!\w|[.,:/-]\d)"
# The likeliest first. A price, a year, a time and the blinds match none of them.
_COUNTERS = (
    rf"(?:#|\b(?:week|wk|game|night|round|event|leg|no)\.?) ?{_WHOLE}",
    rf"(?<![$€£¥₹]) {_WHOLE}(?=\)?$|:| [-\u2013\u2014(])",
    rf"^(?:the )?(?P<number>\d{{1,3}}){_SUFFIX} (?!\w+day\b|street\b)",
)


class _NamedDay(NamedTuple):
    """A date that is written in a name."""

    day: date
    match: re.Match[str]
    months: list[str]  # as this name would spell them, or empty for figures


def next_date(game: Game, today: date) -> date:
    """A week later, or as many weeks as it takes to leave the past. With no date, today."""
    named = _named_day(game, today)
    last = game.settings.date or (named.day if named else None)
    if last is None or max(last, today).year == date.max.year:
        return today
    return last + timedelta(weeks=max(1, -((last - today).days // 7)))


def next_name(game: Game, day: date, today: date) -> str:
    """The game's name with its counter one higher, and with `day` in place of a date."""
    name, changes = game.name, {}
    if named := _named_day(game, today):
        changes = _rewritten(named, day)
        start, end = named.match.span()
        name = name[:start] + "_" * (end - start) + name[end:]
    for pattern in _COUNTERS:
        if found := list(re.finditer(pattern, name, re.IGNORECASE)):
            changes |= _numbered(found[-1], "number", int(found[-1]["number"]) + 1)
            break
    name = game.name
    for (start, end), text in sorted(changes.items(), reverse=True):
        name = name[:start] + text + name[end:]
    return name


def _named_day(game: Game, today: date) -> _NamedDay | None:
    """Where a name can be read in several ways, prefer the game's own date."""
    own = game.settings.date
    readings = list(_readings(game, own or today))
    # Two figures alone, such as 1/2, are as likely to be the stakes.
    sure = (one for one in readings if one.months or one.match["year"])
    return next((one for one in readings if one.day == own), None) or next(sure, None)


def _readings(game: Game, near: date) -> Iterator[_NamedDay]:
    for pattern, months in _date_patterns(game.settings.locale):
        spellings = [month.lower() for month in months]
        for match in re.finditer(rf"(?<![\w#]){pattern}(?!\w)", game.name, re.IGNORECASE):
            written, days = match["month"].lower(), []
            years = [2000 + int(match["year"]) % 100] if match["year"] else []
            for year in years or range(near.year - 1, near.year + 2):
                with suppress(ValueError):
                    month = spellings.index(written) + 1 if months else int(written)
                    days.append(date(year, month, int(match["day"])))
            if days:
                yield _NamedDay(min(days, key=lambda day: abs(day - near)), match, months)


def _date_patterns(locale: str) -> Iterator[tuple[str, list[str]]]:
    yield r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)", []
    usual = get_date_format("short", locale).pattern
    first, second = ("day", "month") if usual.find("d") < usual.find("M") else ("month", "day")
    yield _IN_FIGURES.format(first, second), []
    yield _IN_FIGURES.format(second, first), []
    for language in (locale, "en", "en_GB"):
        for width in ("wide", "abbreviated"):
            names = get_month_names(width, locale=language)
            months = [names[number].rstrip(".") for number in range(1, 13)]
            month = f"(?P<month>{'|'.join(map(re.escape, months))})"
            yield rf"{month}\.? {_DAY}{_YEAR}", months
            yield rf"{_DAY}\.? (?:of |de )?{month}{_YEAR}", months


def _rewritten(named: _NamedDay, day: date) -> dict[tuple[int, int], str]:
    """The new text for each part of a date, by where that part is in the name."""
    match = named.match
    changes = _numbered(match, "day", day.day)
    if named.months:
        month = named.months[day.month - 1]
        changes[match.span("month")] = month.upper() if match["month"].isupper() else month
    else:
        width = min(len(match["day"]), len(match["month"]))
        changes[match.span("day")] = f"{day.day:0{width}}"
        changes[match.span("month")] = f"{day.month:0{width}}"
    if match["year"]:
        changes[match.span("year")] = str(day.year)[-len(match["year"]) :]
    return changes


def _numbered(match: re.Match[str], part: str, number: int) -> dict[tuple[int, int], str]:
    """Keeps leading zeros, and corrects the ending of an ordinal."""
    width = len(match[part]) if match[part].startswith("0") else 1
    changes = {match.span(part): f"{number:0{width}}"}
    if match.groupdict().get("suffix"):
        endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
        changes[match.span("suffix")] = endings.get(number % 10, "th")
    return changes
