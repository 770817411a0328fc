"""A screen's socket. It builds on uvicorn's internals, which is why that version is pinned.

Sending through ASGI frames a message again for every screen and awaits each. Writing one
ready-made frame straight to every transport halves the time to reach a full room.
"""

from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

_EXTENSION = "feltcast.wire"


def frames(*messages: bytes) -> bytes:
    return b"".join(Frame(Opcode.TEXT, message).serialize(mask=False) for message in messages)


class Wire(WebSocketsSansIOProtocol):
    on_drain: Callable[["Wire"], None] | None = None
    status = ""  # what the screen last reported
    has = ""  # the marks of the parts that came with its page

    @staticmethod
    def of(scope: dict[str, Any]) -> "Wire":
        wire: Wire = scope["extensions"][_EXTENSION]
        return wire

    def write(self, data: bytes) -> bool:
        """Returns False, and writes nothing, if the screen has stalled or disconnected."""
        if not self.writable.is_set() or self.close_sent or self.transport.is_closing():
            return False
        self.transport.write(data)
        return True

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = self  # type: ignore[assignment]
        await super().run_asgi()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drain:
            self.on_drain(self)

    def shutdown(self) -> None:
        super().shutdown()
        if self.transport.get_write_buffer_size():  # closing would wait for a stopped reader
            self.transport.abort()
