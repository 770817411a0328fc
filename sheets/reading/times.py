"""Lengths of levels, and times of day from which lengths follow. All are in minutes."""

import re
from collections.abc import Sequence
from itertools import pairwise

from sheets.reading.values import CellError
from sheets.reading.words import fold, form
from tournament.structure import MAX_MINUTES

_HOURS = f"{form('hours')}|h"
_MINUTES = f"{form('minutes')}|m|'"
_SECONDS = f"{form('seconds')}|s"
_NUMBER = r"\d{1,9}(?:[.,]\d+)?"
# A bare "s" is left out, because "100s" are chips.
UNIT = rf"(?:{_HOURS}|{_MINUTES}|{form('seconds')})(?![a-z\d])"
LENGTH = rf"(?:\d+ ?(?:{_HOURS}) ?\d\d?(?: ?(?:{_MINUTES}))?(?![a-z\d,./])|{_NUMBER}[ -]?{UNIT})\.?"
CLOCK = r"(?:\d\d?(?:[:.]\d\d){0,2} ?(?:[ap]\.?m\b\.?|uhr)|\d{1,3}(?::\d\d){1,2})"

_WITH_UNITS = re.compile(
    rf"(?:({_NUMBER})[ -]?(?:{_HOURS})\.? ?)?(?:({_NUMBER})[ -]?(?:{_MINUTES}|$)\.? ?)?"
    rf"(?:({_NUMBER}) ?(?:{_SECONDS})\.?)?"
)
_COLONS = re.compile(rf"(\d{{1,3}}):([0-5]\d)(?::([0-5]\d))? ?({_HOURS}|{_MINUTES})?")
_TIME_OF_DAY = re.compile(
    r"(?:\d{4}-\d\d-\d\d[ t])?(\d\d?)(?:[:.h]([0-5]\d)(?::[0-5]\d)?)? ?(?:([ap])\.?m?\.?|uhr|h)?"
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
            raise CellError(f"“{text}” could be minutes or seconds. Add “min” or “sec”.")
    elif found := _COLONS.fullmatch(written):
        minutes = _with_colons(found, unit, column)
    elif found := _WITH_UNITS.fullmatch(written):
        hours, whole, seconds = map(_number, found.groups())
        minutes = hours * 60 + whole + seconds / 60
    else:
        raise CellError(f"“{text}” is not a length. Write it like 20, 20 min or 0:20:00.")
    if not 1 <= round(minutes, 6) <= MAX_MINUTES:
        raise CellError(f"A row lasts from 1 minute to 24 hours, and “{text}” does not.")
    return round(minutes, 6)


def _number(text: str | None) -> float:
    return float(text.replace(",", ".")) if text else 0


def _with_colons(found: re.Match[str], unit: str | None, column: Sequence[str]) -> float:
    first, second = int(found[1]), int(found[2])
    as_hours = first * 60 + second + _number(found[3]) / 60
    said_hours = unit == "hours" or bool(re.fullmatch(_HOURS, found[4] or ""))
    if found[3]:
        if as_hours <= LONGEST_LIKELY or said_hours:
            return as_hours
    elif first == 0 or said_hours or any(re.fullmatch(r"00?:(?!00)\d\d", cell) for cell in column):
        return as_hours
    elif as_hours > LONGEST_LIKELY or found[4] or unit == "minutes":
        return first + second / 60
    raise CellError(f"“{found[0]}” could be hours or minutes. Write it like 90 min.")


def time_of_day(text: str) -> int | None:
    """Minutes since midnight. Of a span such as 7:00-7:20, its start."""
    found = _TIME_OF_DAY.fullmatch(fold(text)) or _TIME_OF_DAY.fullmatch(span(text)[0])
    if not found or int(found[1]) > 24 or found[0].isdigit():
        return None
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return hour * 60 + int(found[2] or 0)


def span(text: str) -> list[str]:
    return re.split(r" ?- ?| (?:to|bis|a) ", fold(text))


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
        raise CellError(f"The length cannot be worked out from “{start}” and “{end}”.")
    if not 1 <= minutes <= LONGEST_LIKELY:
        raise CellError(f"“{start}” to “{end}” is no likely length for a row. Check the times.")
    return minutes


def are_times_of_day(column: Sequence[str]) -> bool:
    """Lengths repeat themselves, while times move on a little with each row."""
    written = [fold(cell) for cell in column if cell]
    if any(re.search(r"\d ?([ap]\.?m\b|uhr)", cell) for cell in written):
        return True
    if len(written) > 2 and written[0] == "0" and all(map(str.isdecimal, written)):
        return all(int(earlier) < int(later) for earlier, later in pairwise(written))
    times = [time for cell in written if (time := time_of_day(cell)) is not None]
    steps = [0 < (later - earlier) % 720 <= 120 for earlier, later in pairwise(times)]
    if len(times) == 1:
        return len(span(written[0])) == 2
    return len(times) * 2 > len(written) and sum(steps) > 0.7 * len(steps)


def counts_time_played(column: Sequence[str]) -> bool:
    """0:20, 0:40, 1:00 are the times at which levels end."""
    return bool(column) and column[0].startswith("0:") and bool(time_of_day(column[0]))


def are_running_totals(column: Sequence[str]) -> bool:
    """20, 40, 60, 80 are the minutes played when each level ends."""
    minutes = [int(cell) for cell in column if cell.isdecimal() and len(cell) < 5]
    steps = [later - earlier for earlier, later in pairwise(minutes)]
    return len(steps) > 2 and min(steps) > 0 and steps[0] == minutes[0]


def are_spans_of_minutes(column: Sequence[str]) -> bool:
    """0-20, 20-40, 40-60. Unlike blinds, they begin at nothing."""
    return (
        len(column) > 1
        and column[0].startswith("0")
        and all(re.fullmatch(r"\d{1,4} ?- ?\d{1,4}", fold(cell)) for cell in column)
    )
