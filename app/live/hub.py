"""Who is watching which game. It lives on the event loop; request threads hand it messages."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hashlib import blake2b
from math import inf

from app.live.messages import Notice, encode
from app.live.wire import Wire, frames


def mark_of(part: bytes) -> str:
    return blake2b(part, digest_size=8).hexdigest()


@dataclass(frozen=True)
class Broadcast:
    version: int
    parts: tuple[bytes, ...]  # sent only to screens that do not have them
    snapshot: bytes
    stale_ms: int | None = None  # from then on, it could hold more cues

    @property
    def messages(self) -> tuple[bytes, ...]:
        return (*self.parts, self.snapshot)

    def messages_without(self, marks: str) -> tuple[bytes, ...]:
        """For a screen whose page came with the parts that have these marks."""
        lacking = (part for part in self.parts if not marks or mark_of(part) not in marks)
        return (*lacking, self.snapshot)

    @property
    def order(self) -> tuple[int, float]:
        return self.version, inf if self.stale_ms is None else self.stale_ms


class Room:
    """One game's screens in one language. Nothing queues: a slow one skips to the newest state."""

    def __init__(self) -> None:
        self.latest: Broadcast | None = None
        self.current: set[Wire] = set()
        self.behind: set[Wire] = set()
        self.loading = asyncio.Lock()

    def offer(self, broadcast: Broadcast) -> None:
        """Send a broadcast if it is newer than the last. Threads can finish out of order."""
        earlier = self.latest
        if earlier and earlier.order >= broadcast.order:
            return
        self.latest = broadcast
        changed = [part for part in broadcast.parts if not earlier or part not in earlier.parts]
        data = frames(*changed, broadcast.snapshot)
        stalled = [wire for wire in self.current if not wire.write(data)]
        self.current.difference_update(stalled)
        self.behind.update(stalled)

    async def refresh(self, load: Callable[[], Broadcast | None], now: int) -> None:
        """Load the room's state if it is missing or stale, once for all of its screens."""
        async with self.loading:
            fresh = self.latest and now < self.latest.order[1]
            if not fresh and (loaded := await asyncio.to_thread(load)):
                self.offer(loaded)

    def catch_up(self, wire: Wire) -> None:
        if wire not in self.behind or not self.latest:
            return
        if wire.write(frames(*self.latest.messages_without(wire.has))):
            wire.has = ""  # from now on its parts may be replaced
            self.behind.remove(wire)
            self.current.add(wire)


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, dict[str | None, Room]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def languages(self, name: str) -> list[str | None]:
        """Those that a room's screens have asked for. Empty if nobody is watching."""
        return list(self._rooms.get(name, ()))

    def watched(self) -> list[str]:
        return list(self._rooms)

    def statuses(self, name: str) -> list[str]:
        """The status that each screen in a room last reported."""
        rooms = list(self._rooms.get(name, {}).values())
        return [wire.status for room in rooms for wire in (*room.current, *room.behind)]

    def publish(self, name: str, language: str | None, broadcast: Broadcast | None) -> None:
        """None disconnects the room's screens, because its game was deleted or has a new code."""

        def tell() -> None:
            room = self._rooms.get(name, {}).get(language)
            if room and broadcast:
                room.offer(broadcast)
            elif room:
                room.latest = None
                for wire in (*room.current, *room.behind):
                    wire.write(frames(encode({"type": "gone"})))
                    wire.transport.close()

        self._on_loop(tell)

    def tell_everyone(self, notice: Notice) -> None:
        def tell() -> None:
            data = frames(encode(notice))
            for room in (room for rooms in self._rooms.values() for room in rooms.values()):
                for wire in room.current:
                    wire.write(data)

        self._on_loop(tell)

    @asynccontextmanager
    async def watching(self, name: str, language: str | None, wire: Wire) -> AsyncIterator[Room]:
        """Keep a screen up to date for the length of the block, once its room has the game."""
        self._loop = asyncio.get_running_loop()
        # The room opens before the game is read, so no command can fall between the two.
        room = self._rooms.setdefault(name, {}).setdefault(language, Room())
        room.behind.add(wire)
        try:
            wire.on_drain = room.catch_up
            yield room
        finally:
            room.current.discard(wire)
            room.behind.discard(wire)
            if not room.current and not room.behind:
                del self._rooms[name][language]
            if not self._rooms[name]:
                del self._rooms[name]

    def _on_loop(self, work: Callable[[], None]) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(work)
