"""Waiting for a client: for a limited time, and only while the budget has room."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.http.budget import Budget, Claim
from app.http.wsgi import Content

_BUFFER_BYTES = 128 * 1024  # what uvicorn may hold for a connection in the middle of a request


class NoRoomError(Exception):
    """The budget dropped this client to make room for others."""


class Wait:
    def __init__(self, budget: Budget, address: str, timeout: asyncio.Timeout) -> None:
        self.claim = Claim(address, self._drop)
        self.dropped = False
        self._budget = budget
        self._timeout = timeout

    def hold(self, size: int = 0, content: Content | None = None) -> None:
        """Count a request's body or an answer's content against the budget."""
        if not self.dropped:
            self._budget.hold(self.claim, _BUFFER_BYTES + size, content)
        if self.dropped:
            raise NoRoomError

    def allow(self, seconds: float | None) -> None:
        """Set the time limit afresh. None lifts it, for when the server is the slow one."""
        if not self.dropped and not self._timeout.expired():
            now = asyncio.get_running_loop().time()
            self._timeout.reschedule(None if seconds is None else now + seconds)

    def _drop(self) -> None:
        self.allow(0)
        self.dropped = True


@asynccontextmanager
async def waiting(budget: Budget, address: str) -> AsyncIterator[Wait]:
    """The block is interrupted with `TimeoutError` or `NoRoomError`."""
    timeout = asyncio.timeout(None)
    wait = Wait(budget, address, timeout)
    try:
        async with timeout:
            yield wait
    except TimeoutError:
        if wait.dropped:
            raise NoRoomError from None
        raise
    finally:
        budget.release(wait.claim)
