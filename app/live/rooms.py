"""What can be watched. A room's name is its socket's path: `d/CODE` for `/d/CODE/live`."""

from collections.abc import Callable

from app.live.hub import Broadcast
from app.live.messages import Notice
from app.live.state import live

Source = Callable[[str], Broadcast | None]

_SOURCES: dict[str, Source] = {}
_NAMES_AT_ONCE = 200  # a notification holds 8,000 bytes


def source(kind: str) -> Callable[[Source], Source]:
    """Register the function that loads a room of this kind, given its code."""

    def register(load: Source) -> Source:
        _SOURCES[kind] = load
        return load

    return register


def load(room: str) -> Broadcast | None:
    kind, _, code = room.partition("/")
    return _SOURCES[kind](code) if kind in _SOURCES else None


def changed(room: str, make: Callable[[], Broadcast] | None = None) -> None:
    """Update a room's screens after a commit. `make` builds the broadcast without a query."""
    reload(room, make)
    live().bus.tell("changed", room)


def all_changed(names: list[str]) -> None:
    for room in names:
        reload(room)
    for first in range(0, len(names), _NAMES_AT_ONCE):
        live().bus.tell("changed", *names[first : first + _NAMES_AT_ONCE])


def tell_everyone(notice: Notice) -> None:
    live().hub.tell_everyone(notice)
    live().bus.tell("notice", notice)


def reload(room: str, make: Callable[[], Broadcast] | None = None) -> None:
    """Update a room's screens on this process only."""
    if live().hub.is_watched(room):
        live().hub.publish(room, make() if make else load(room))


def watched(kind: str) -> list[str]:
    """The codes of one kind that a screen is watching."""
    rooms = (room.partition("/") for room in {*live().hub.watched(), *list(live().elsewhere)})
    return [code for its_kind, _, code in rooms if its_kind == kind]
