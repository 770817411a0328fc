"""The event loop on Windows, where Python's own closes the port after one error in `accept`.

A phone that leaves the Wi-Fi while it connects is enough. The other loop holds only 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

_PAUSE_SECONDS = 0.01  # so that an error which lasts does not take a whole core


class Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_at_last(listener))

    async def _accept_at_last(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_PAUSE_SECONDS)


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.ProactorEventLoop(Proactor())
