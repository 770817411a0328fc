"""Lengths of levels, and times of day from which lengths follow. All are in minutes."""

import re
from collections.abc import Sequence
from itertools import pairwise

from languages import _
from sheets.reading.values import DATE_IN_FIGURES, CellError, has_digit
from sheets.reading.words import fold, form
from tournament.structure import MAX_MINUTES

TIMES = ("length", "time", "start", "end")  # the roles that say how long a row lasts

_HOURS = f"{form('hours')}|h"
_MINUTES = f"{form('minutes')}|m|'"
_SECONDS = f"{form('seconds')}|s"
_NUMBER = r"\d{1,9}(?:[.,]\d+)?"
# A bare "s" is left out, because "100s" are chips.
UNIT = rf"(?:{_HOURS}|{_MINUTES}|{form('seconds')})(?![a-z\d])"
_HOURS_AND_MINUTES = rf"\d+ ?(?:{_HOURS}) ?\d\d?(?: ?(?:{_MINUTES}))?(?![a-z\d,./])"
LENGTH = rf"(?:{_HOURS_AND_MINUTES}|{_NUMBER}[ -]?{UNIT})\.?"
_OF_THE_DAY = rf"(?:[ap]\.?m\b\.?|{form('oclock')})"
CLOCK = rf"(?:\d\d?(?:[:.]\d\d){{0,2}} ?{_OF_THE_DAY}|\d{{1,3}}(?::\d\d){{1,2}}|[12]\dh\d\d)"

_NAMES_TIME_OF_DAY = re.compile(rf"\d ?{_OF_THE_DAY}|:\d\d ?- ?\d")
_UNTIL = re.compile(rf" ?- ?| {form('until')} ")
_WITH_UNITS = re.compile(
    rf"(?:({_NUMBER})[ -]?(?:{_HOURS})\.? ?)?(?:({_NUMBER})[ -]?(?:{_MINUTES}|$)\.? ?)?"
    rf"(?:({_NUMBER}) ?(?:{_SECONDS})\.?)?"
)
_COLONS = re.compile(rf"(\d{{1,3}}):([0-5]\d)(?::([0-5]\d))? ?({_HOURS}|{_MINUTES})?")
_UNDER_AN_HOUR = re.compile(r"00?:(?!00)\d\d")
_TIME_OF_DAY = re.compile(
    rf"(\d\d?)(?:[:.h]([0-5]\d)(?::[0-5]\d)?)? ?(?:([ap])\.?m?\.?|{form('oclock')}|h)?"
)
_UNITS = {"minutes": 1.0, "seconds": 1 / 60, "hours": 60.0, "milliseconds": 1 / 60_000}
# Nobody plays a longer level, so a bigger figure with no unit has been misunderstood.
LONGEST_LIKELY = 240


def length(text: str, unit: str | None = None, column: Sequence[str] = ()) -> float:
    """`unit` is the heading's, if it names one. The rest of the `column` settles 1:30."""
    written = fold(text)
    if re.fullmatch(_NUMBER, written):
        minutes = _number(written) * _UNITS[unit or "minutes"]
        if unit is None and minutes > LONGEST_LIKELY:
            raise CellError(
                _("“{text}” could be minutes or seconds. Add “min” or “sec”.", text=text)
            )
        if unit is None and minutes % 1 and minutes * 60 < LONGEST_LIKELY:
            raise CellError(
                _("“{text}” could be hours or minutes. Write it like 90 min.", text=text)
            )
    elif found := _COLONS.fullmatch(written):
        minutes = _with_colons(found, unit, column)
    elif found := _WITH_UNITS.fullmatch(written):
        hours, whole, seconds = map(_number, found.groups())
        minutes = hours * 60 + whole + seconds / 60
    else:
        raise CellError(
            _("“{text}” is not a length. Write it like 20, 20 min or 0:20:00.", text=text)
        )
    if not 1 <= round(minutes, 6) <= MAX_MINUTES:
        raise CellError(
            _("A row lasts from 1 minute to 24 hours, and “{text}” does not.", text=text)
        )
    return round(minutes, 6)


def _number(text: str | None) -> float:
    return float(text.replace(",", ".")) if text else 0


def _with_colons(found: re.Match[str], unit: str | None, column: Sequence[str]) -> float:
    first, second = int(found[1]), int(found[2])
    as_hours = first * 60 + second + _number(found[3]) / 60
    said_hours = unit == "hours" or bool(re.fullmatch(_HOURS, found[4] or ""))
    if said_hours or first == 0:
        return as_hours
    if as_hours <= LONGEST_LIKELY and (found[3] or any(map(_UNDER_AN_HOUR.fullmatch, column))):
        return as_hours
    if not found[3] and (as_hours > LONGEST_LIKELY or found[4] or unit == "minutes"):
        return first + second / 60
    raise CellError(_("“{text}” could be hours or minutes. Write it like 90 min.", text=found[0]))


def time_of_day(text: str) -> int | None:
    """Minutes since midnight. Of a span such as 7:00-7:20, its start."""
    found = _TIME_OF_DAY.fullmatch(span(text)[0])
    if not found or int(found[1]) > 24 or found[0].isdigit():
        return None
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return hour * 60 + int(found[2] or 0)


def span(text: str) -> list[str]:
    """A date before a time is dropped. A date alone is how a workbook gives midnight."""
    return _UNTIL.split(re.sub(DATE_IN_FIGURES, "", fold(text)).lstrip("t ") or "0:00")


def between(start: str, end: str) -> float:
    """The time from one reading of a clock, or one count of minutes played, to the next."""
    first, second = time_of_day(start), time_of_day(end)
    if first is not None and second is not None:
        # Both say which half of the day they mean, or else 12:50 may be followed by 1:10.
        exact = all(re.search(r"[ap]\.?m?\.?$", fold(text)) for text in (start, end))
        minutes = (second - first) % (24 * 60 if exact else 12 * 60)
    elif start.isdecimal() and end.isdecimal():
        minutes = int(end) - int(start)
    else:
        raise CellError(
            _("The length cannot be worked out from “{start}” and “{end}”.", start=start, end=end)
        )
    if not 1 <= minutes <= LONGEST_LIKELY:
        raise CellError(
            _(
                "“{start}” to “{end}” is no likely length for a row. Check the times.",
                start=start,
                end=end,
            )
        )
    return minutes


def role_of_times(column: Sequence[str]) -> str:
    """Whether a column holds each row's "length", "start" or "end".

    Lengths repeat themselves, while a clock moves on a little with each row.
    """
    cells = [fold(cell) for cell in column if has_digit(cell)]
    if are_spans_of_minutes(cells) or any(map(_NAMES_TIME_OF_DAY.search, cells)):
        return "start"
    if len(cells) > 2 and all(map(str.isdecimal, cells)):  # minutes played: 0, 20, 40 or 20, 40, 60
        steps = [int(later) - int(earlier) for earlier, later in pairwise(cells)]
        if min(steps) > 0 and cells[0] == "0":
            return "start"
        return "end" if min(steps) > 0 and steps[0] == int(cells[0]) and steps[2:] else "length"
    clock = [time for time in map(time_of_day, cells) if time is not None]
    moves = [0 < (later - earlier) % 720 <= 120 for earlier, later in pairwise(clock)]
    if len(clock) * 2 > len(cells) and sum(moves) > 0.7 * len(moves):
        return "end" if 0 < clock[0] < 60 else "start"
    return "length"


def are_spans_of_minutes(column: Sequence[str]) -> bool:
    """0-20, 20-40, 40-60. Unlike blinds, they begin at nothing."""
    are_spans = all(re.fullmatch(r"\d{1,4} ?- ?\d{1,4}", fold(cell)) for cell in column)
    return are_spans and len(column) > 1 and column[0].startswith("0")


class Lengths:
    """How long each row lasts: as written, or from the times at which the rows start or end."""

    def __init__(self, rows: list[dict[str, str]]) -> None:
        """`rows` holds each row's text by role."""
        role = role_of_times([row.get("time", "") for row in rows])
        if any(":" in row.get("length", "") for row in rows):
            role = "length"  # a line that has lost its columns, such as "Break 15:00"
        self._rows = [{role: row.get("time", "")} | row for row in rows]
        self._written = [row.get("length", "") for row in self._rows]
        for earlier, later in pairwise(self._rows):
            earlier["end"] = earlier.get("end") or later.get("start", "")
            later["start"] = later.get("start") or earlier["end"]
        first = next(iter(self._rows), {})
        if not first.get("start") and re.fullmatch(r"\d+|00?:.*", end := first.get("end", "")):
            first["start"] = "0" if end.isdecimal() else "0:00"  # it counts the time played

    def of(self, at: int, unit: str | None) -> float | None:
        written, start, end = (self._rows[at].get(role) for role in ("length", "start", "end"))
        if written:
            return length(written, unit, self._written)
        if not start:
            return None
        if len(both := span(start)) == 2:
            return between(*both)
        if time_of_day(start) is None and not start.isdecimal():
            raise CellError(
                _("“{start}” is not a time. Write it like 19:30 or 7:30pm.", start=start)
            )
        return between(start, end) if end else None
