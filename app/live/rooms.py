"""What can be watched. A room's name is its socket's path: `d/CODE` for `/d/CODE/live`."""

from collections.abc import Callable

from app.live.hub import Broadcast
from app.runtime import runtime

Source = Callable[[str], Broadcast | None]

_SOURCES: dict[str, Source] = {}


def source(kind: str) -> Callable[[Source], Source]:
    """Mark the function that, given a code, says what the rooms of one kind are sent."""

    def register(load: Source) -> Source:
        _SOURCES[kind] = load
        return load

    return register


def load(room: str) -> Broadcast | None:
    kind, _, code = room.partition("/")
    return _SOURCES[kind](code) if kind in _SOURCES else None


def changed(room: str, make: Callable[[], Broadcast] | None = None) -> None:
    """Call it after the commit, deleting included. `make` saves reading it all again."""
    hub = runtime().hub
    if not hub.is_watched(room):
        return
    if broadcast := make() if make else load(room):
        hub.publish(room, broadcast)
    else:
        hub.close(room)


def watched(kind: str) -> list[str]:
    """The codes of one kind that a screen is watching."""
    rooms = (room.partition("/") for room in runtime().hub.watched())
    return [code for its_kind, _, code in rooms if its_kind == kind]
