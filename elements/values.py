"""An element's value: fixed text, or a description from which a screen works out the text."""

from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from typing_extensions import TypedDict

from elements.wording import wording_of
from tournament import Moment

_EPOCH = datetime(1970, 1, 1)
_DAY = timedelta(days=1)
# A starting time with no date counts as missed for this long, and then means its next coming.
_LATE = timedelta(hours=6)
# Friday's game at 00:30 may mean Friday night, which is how it is read once Friday's has passed.
_SMALL_HOURS = 6 * 60


class Duration(TypedDict):
    """`offset` seconds, plus or minus the seconds left in the row."""

    kind: Literal["duration"]
    offset: int
    sign: Literal[1, -1]


class Countdown(TypedDict):
    """The time until a wall clock in the game's time zone shows `minute` of the day."""

    kind: Literal["countdown"]
    minute: int
    day: int | None  # since 1970


class Reading(TypedDict):
    kind: Literal["timeOfDay", "status", "message", "link"]


Value = str | Duration | Countdown | Reading


def counting_down(offset: int) -> Duration:
    return {"kind": "duration", "offset": offset, "sign": 1}


def counting_up(offset: int) -> Duration:
    return {"kind": "duration", "offset": offset, "sign": -1}


def counting_to(at: time, day: date | None) -> Countdown:
    days = (day - _EPOCH.date()).days if day else None
    return {"kind": "countdown", "minute": at.hour * 60 + at.minute, "day": days}


def text_of(value: Value, moment: Moment, now: int) -> str:
    if isinstance(value, str):
        return value
    words = wording_of(moment)
    if value["kind"] == "duration":
        return words.duration(value["offset"] + value["sign"] * moment.clock.seconds_left)
    if value["kind"] == "status":
        return words.label(moment.status)
    if value["kind"] == "message":
        return moment.message
    if value["kind"] == "link":
        return ""  # only a screen knows the address that it was opened at
    settings = moment.game.settings
    zone = ZoneInfo(settings.time_zone) if settings.time_zone else None
    local = datetime.fromtimestamp((now + moment.club.skew_ms) // 1000, zone)
    if value["kind"] == "countdown":
        return words.countdown(_seconds_until(value, local))
    return words.time_of_day(local.hour, local.minute)


def _seconds_until(countdown: Countdown, local: datetime) -> int:
    """web/stage/values.ts does the same."""
    wall = local.replace(tzinfo=None)
    due = _EPOCH + timedelta(days=countdown["day"] or 0, minutes=countdown["minute"])
    if countdown["day"] is None:
        due = wall + (due - wall + _LATE) % _DAY - _LATE
    elif countdown["minute"] < _SMALL_HOURS and wall - due > _LATE:
        due += _DAY
    if abs(due - wall) > 365 * _DAY:  # the first and last days of the calendar have no timestamp
        return int((due - wall).total_seconds())
    return int(due.replace(tzinfo=local.tzinfo).timestamp() - local.timestamp())
