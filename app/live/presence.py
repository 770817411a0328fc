"""Who is in a room, by what their screens say of themselves."""

from collections import Counter

from app.runtime import runtime

ANYONE = "anyone"

_WORDS = {"mobile", "tablet", "desktop", "ready", "blocked", "muted"}


def of(room: str) -> Counter[str]:
    statuses = runtime().hub.statuses(room)
    return Counter(
        word for status in statuses for word in (ANYONE, *_WORDS.intersection(status.split()))
    )
