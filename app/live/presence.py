"""Counts of the screens in a room, by the status that each reports."""

from collections import Counter

from app.core.runtime import now
from app.live.state import live

ANYONE = "anyone"

_WORDS = {"mobile", "tablet", "desktop", "ready", "blocked", "muted"}
_BELIEVED_MS = 70_000  # a running process reports more often than this


def of(room: str) -> Counter[str]:
    """The counts for a room, summed over all processes."""
    reports = list(live().elsewhere.get(room, {}).values())
    return sum((counts for at, counts in reports if now() - at < _BELIEVED_MS), here(room))


def note(process: str, room: str, counts: Counter[str]) -> None:
    elsewhere = live().elsewhere
    reports = elsewhere.get(room, {}) | {process: (now(), counts)}
    elsewhere[room] = {name: report for name, report in reports.items() if report[1]}
    if not elsewhere[room]:
        del elsewhere[room]


def here(room: str) -> Counter[str]:
    statuses = live().hub.statuses(room)
    return Counter(
        word for status in statuses for word in (ANYONE, *_WORDS.intersection(status.split()))
    )
