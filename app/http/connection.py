"""An HTTP connection between its requests, where uvicorn would wait for a client for ever.

Like app/live/wire.py, this builds on uvicorn's internals.
"""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from app.http.budget import Budget, Claim

_IDLE_BYTES = 32 * 1024  # the connection's objects, and the longest headers that uvicorn accepts
_UNSENT_BYTES = 128 * 1024
_PARTING_SECONDS = 0.5


def transport_of(scope: dict[str, Any]) -> asyncio.Transport:
    transport: asyncio.Transport = scope["state"]["transport"]
    return transport


class Connection(H11Protocol):
    """A client has `stall_seconds` to read the end of one answer and send the next headers."""

    def __init__(self, budget: Budget, stall_seconds: float, **for_uvicorn: Any) -> None:
        super().__init__(**for_uvicorn)
        self._budget = budget
        self._stall_seconds = stall_seconds
        self._idle: tuple[Claim, asyncio.TimerHandle] | None = None
        self._parting: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {"transport": transport}  # uvicorn copies this into each request's scope
        _limit_unsent(transport)
        self._begin_idle()

    def handle_events(self) -> None:
        earlier = self.scope
        super().handle_events()
        if self.scope is not earlier:  # a request has begun, or the connection is now a WebSocket
            self._end_idle()

    def on_response_complete(self) -> None:
        self._begin_idle()  # first, because uvicorn may go straight on to the next request
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_idle()
        if self._parting:
            self._parting.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        super().shutdown()
        if self.cycle and self.cycle.more_body:
            self.transport.abort()  # or stopping would wait for the client
        elif self.transport.get_write_buffer_size():
            # Its reader may be keeping up: Windows buffers even a short answer for a moment.
            self._parting = self.loop.call_later(_PARTING_SECONDS, self.transport.abort)

    def _begin_idle(self) -> None:
        self._end_idle()
        abort = self.transport.abort  # closing would wait for a stopped reader
        claim = Claim(self.client[0] if self.client else "", abort)
        self._idle = claim, self.loop.call_later(self._stall_seconds, abort)
        self._budget.hold(claim, _IDLE_BYTES + self.transport.get_write_buffer_size())

    def _end_idle(self) -> None:
        if self._idle:
            (claim, timer), self._idle = self._idle, None
            timer.cancel()
            self._budget.release(claim)


def _limit_unsent(transport: asyncio.Transport) -> None:
    """The system would buffer megabytes for a stopped reader, and hide a slow one's progress."""
    if option := getattr(socket, "TCP_NOTSENT_LOWAT", None):  # Windows has no such option
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, _UNSENT_BYTES)
