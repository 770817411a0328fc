"""The chosen night as an iCalendar file."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from homegame.poll import Poll, coming

_LONGEST_LINE_BYTES = 75
_LOCAL = "%Y%m%dT%H%M%S"


def calendar_file(poll: Poll, day: str, uid: str, revision: int, now: int) -> bytes:
    """With the same `uid` and a higher `revision`, a calendar moves the event it already has."""
    invitation = poll.invitation
    groups = {"Playing": coming(poll, day, "yes"), "Maybe": coming(poll, day, "maybe")}
    who = "\n".join(f"{label}: {', '.join(names)}" for label, names in groups.items() if names)
    texts = {"SUMMARY": invitation.name, "LOCATION": invitation.place, "DESCRIPTION": who}
    lines = (
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Feltcast//Poll//EN", "BEGIN:VEVENT"),
        f"UID:{uid}",
        f"SEQUENCE:{revision}",
        f"DTSTAMP:{datetime.fromtimestamp(now // 1000, UTC):{_LOCAL}}Z",
        *_when(day, invitation.start, invitation.time_zone),
        *(f"{key}:{_escaped(text)}" for key, text in texts.items() if text),
        *("END:VEVENT", "END:VCALENDAR"),
    )
    return b"".join(map(_folded, lines))


def _when(day: str, start: str | None, zone: str | None) -> tuple[str, ...]:
    if start is None:
        return f"DTSTART;VALUE=DATE:{day.replace('-', '')}", "DURATION:P1D"
    at = datetime.fromisoformat(f"{day}T{start}")
    if zone is None:
        return f"DTSTART:{at:{_LOCAL}}", "DURATION:PT4H"
    return f"DTSTART:{at.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC):{_LOCAL}}Z", "DURATION:PT4H"


def _escaped(text: str) -> str:
    return re.sub(r"([\\;,])", r"\\\1", text).replace("\n", r"\n")


def _folded(line: str) -> bytes:
    """The limit is in bytes, and a character must not be split."""
    parts = [b""]
    for character in map(str.encode, line):
        if len(parts[-1] + character) > _LONGEST_LINE_BYTES:
            parts.append(b" ")
        parts[-1] += character
    return b"".join(part + b"\r\n" for part in parts)
