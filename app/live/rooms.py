"""What can be watched. A room's name is its socket's path: `d/CODE` for `/d/CODE/live`."""

from collections.abc import Callable

from app.live.hub import Broadcast
from app.live.messages import Notice
from app.live.state import live

# Given a code, and the language that its screens asked for, if any.
Source = Callable[[str, str | None], Broadcast | None]
Make = Callable[[str | None], Broadcast]

_SOURCES: dict[str, Source] = {}
_NAMES_AT_ONCE = 200  # a notification holds 8,000 bytes


def source(kind: str) -> Callable[[Source], Source]:
    """Register the function that loads a room of this kind, given its code."""

    def register(load: Source) -> Source:
        _SOURCES[kind] = load
        return load

    return register


def load(room: str, language: str | None = None) -> Broadcast | None:
    kind, _, code = room.partition("/")
    return _SOURCES[kind](code, language) if kind in _SOURCES else None


def changed(room: str, make: Make | None = None) -> None:
    """Update a room's screens after a commit. `make` builds the broadcast without a query."""
    live().bus.tell("changed", room)  # first, so that the others work alongside this process
    reload(room, make)


def all_changed(names: list[str]) -> None:
    for first in range(0, len(names), _NAMES_AT_ONCE):
        live().bus.tell("changed", *names[first : first + _NAMES_AT_ONCE])
    for room in names:
        reload(room)


def tell_everyone(notice: Notice) -> None:
    live().hub.tell_everyone(notice)
    live().bus.tell("notice", notice)


def reload(room: str, make: Make | None = None) -> None:
    """Update a room's screens on this process only."""
    for language in live().hub.languages(room):
        live().hub.publish(room, language, make(language) if make else load(room, language))


def watched(kind: str) -> list[str]:
    """The codes of one kind that a screen is watching."""
    rooms = (room.partition("/") for room in {*live().hub.watched(), *list(live().elsewhere)})
    return [code for its_kind, _, code in rooms if its_kind == kind]
