"""Who is watching which game. It lives on the event loop; request threads hand it messages."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from app.live.messages import Notice, encode
from app.live.wire import Wire, frames


@dataclass(frozen=True)
class Broadcast:
    version: int
    parts: tuple[bytes, ...]  # sent only to screens that do not have them
    snapshot: bytes

    @property
    def messages(self) -> tuple[bytes, ...]:
        return (*self.parts, self.snapshot)


class Room:
    """The screens of one game. Nothing queues: a slow screen skips to the newest state."""

    def __init__(self) -> None:
        self.latest: Broadcast | None = None
        self.current: set[Wire] = set()
        self.behind: set[Wire] = set()
        self.loading = asyncio.Lock()

    def offer(self, broadcast: Broadcast) -> None:
        """Threads can finish out of order, so anything but a newer version is ignored."""
        earlier = self.latest
        if earlier and earlier.version >= broadcast.version:
            return
        self.latest = broadcast
        changed = [part for part in broadcast.parts if not earlier or part not in earlier.parts]
        data = frames(*changed, broadcast.snapshot)
        stalled = [wire for wire in self.current if not wire.write(data)]
        self.current.difference_update(stalled)
        self.behind.update(stalled)

    def catch_up(self, wire: Wire) -> None:
        if wire in self.behind and self.latest and wire.write(frames(*self.latest.messages)):
            self.behind.remove(wire)
            self.current.add(wire)


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def is_watched(self, code: str) -> bool:
        return code in self._rooms

    def watched(self) -> list[str]:
        return list(self._rooms)

    def publish(self, code: str, broadcast: Broadcast) -> None:
        def offer() -> None:
            if room := self._rooms.get(code):
                room.offer(broadcast)

        self._on_loop(offer)

    def tell_everyone(self, notice: Notice) -> None:
        def tell() -> None:
            data = frames(encode(notice))
            for room in self._rooms.values():
                for wire in room.current:
                    wire.write(data)

        self._on_loop(tell)

    @asynccontextmanager
    async def watching(
        self, code: str, wire: Wire, load: Callable[[], Broadcast | None]
    ) -> AsyncIterator[bool]:
        """Keep a screen up to date for the length of the block. False: there is no such game."""
        self._loop = asyncio.get_running_loop()
        # The room opens before the game is read, so no command can fall between the two.
        room = self._rooms.setdefault(code, Room())
        room.behind.add(wire)
        try:
            async with room.loading:  # a roomful of returning screens reads the database once
                if room.latest is None and (loaded := await asyncio.to_thread(load)):
                    room.offer(loaded)
            wire.on_drain = room.catch_up
            room.catch_up(wire)
            yield room.latest is not None
        finally:
            room.current.discard(wire)
            room.behind.discard(wire)
            if not room.current and not room.behind:
                del self._rooms[code]

    def _on_loop(self, work: Callable[[], None]) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(work)
