"""An element's value: fixed text, or a description from which a screen works out the text."""

from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from typing_extensions import TypedDict

from elements import formats
from tournament import Moment


class Duration(TypedDict):
    """`offset` seconds, plus or minus the seconds left in the row."""

    kind: Literal["duration"]
    offset: int
    sign: Literal[1, -1]


class Reading(TypedDict):
    kind: Literal["timeOfDay", "status", "message", "link"]


Value = str | Duration | Reading


def counting_down(offset: int) -> Duration:
    return {"kind": "duration", "offset": offset, "sign": 1}


def counting_up(offset: int) -> Duration:
    return {"kind": "duration", "offset": offset, "sign": -1}


def text_of(value: Value, moment: Moment, now: int) -> str:
    if isinstance(value, str):
        return value
    if value["kind"] == "duration":
        return formats.duration(value["offset"] + value["sign"] * moment.clock.seconds_left)
    if value["kind"] == "status":
        return moment.status
    if value["kind"] == "message":
        return moment.game.message.text if moment.game.message else ""
    if value["kind"] == "link":
        return ""  # only a screen knows the address that it was opened at
    settings = moment.game.settings
    zone = ZoneInfo(settings.time_zone) if settings.time_zone else None
    local = datetime.fromtimestamp(now // 1000, zone)
    return formats.time_of_day(local.hour, local.minute, settings.locale)
