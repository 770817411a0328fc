"""A command's way to the last screen, beside a bare socket loop that sends the same bytes."""

import selectors
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle
from typing import Any

from app.server import raise_file_limit
from bench import server

ROUNDS = 120
WARM_UP = 12
PLAYERS = 60

_HANDSHAKE = (
    "GET /d/{code}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    "Sec-WebSocket-Version: 13\r\n\r\n"
)
COMMANDS = ("start", "bust", "pause", "register", "rebuy", "undo")
_END_OF_SNAPSHOT = b"]}}"


class Audience:
    """Raw sockets, so that reading costs the same for both servers and as little as it can."""

    def __init__(self, port: int, size: int, greeting: bytes = b"") -> None:
        self._selector = selectors.DefaultSelector()
        self._sockets = [socket.create_connection(("127.0.0.1", port)) for _ in range(size)]
        for index, screen in enumerate(self._sockets):
            screen.sendall(greeting)
            self._selector.register(screen, selectors.EVENT_READ, index)

    def hear(self) -> bytes:
        """Read until every screen has a whole snapshot. Gives what the first one got."""
        heard = [b""] * len(self._sockets)
        waiting = len(heard)
        while waiting:
            ready = self._selector.select(timeout=20)
            if not ready:
                raise TimeoutError(f"{waiting} screens heard nothing")
            for key, _ in ready:
                heard[key.data] = data = heard[key.data] + self._sockets[key.data].recv(65_536)
                waiting -= data.endswith(_END_OF_SNAPSHOT) and b'"snapshot"' in data
        return heard[0]

    def timed(self, cause: Callable[[], object]) -> tuple[float, bytes]:
        time.sleep(0.01)  # both servers start from rest
        began = time.perf_counter()
        cause()
        data = self.hear()
        return (time.perf_counter() - began) * 1000, data

    def close(self) -> None:
        for screen in self._sockets:
            screen.close()


def audience_of(api: server.Api, game: dict[str, Any], size: int) -> Audience:
    """Be done before the server's first ping, which these sockets would not answer."""
    audience = Audience(api.port, size, _HANDSHAKE.format(code=game["publicCode"]).encode())
    audience.hear()
    return audience


@contextmanager
def floor(size: int) -> Iterator[Callable[[bytes], float]]:
    command = [sys.executable, "-m", "bench.floor", str(size)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, ExitStack() as stack:
        port = int(next(iter(process.stdout or ())))
        control = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
        audience = Audience(port, size)
        stack.callback(audience.close)
        yield lambda data: audience.timed(lambda: control.sendall(b"%d\n%b" % (len(data), data)))[0]


def measure(api: server.Api, size: int) -> str:
    game = api.post("/games", {"name": "Friday Night Deepstack"})
    path = f"/games/{game['id']}/commands"
    api.post(path, {"type": "set_entries", "count": PLAYERS})
    ours, bare, largest = [], [], 0
    with floor(size) as time_floor:
        audience = audience_of(api, game, size)
        for _, command in zip(range(WARM_UP + ROUNDS), cycle(COMMANDS)):
            ms, data = audience.timed(partial(api.send, path, {"type": command}))
            api.answer()
            ours.append(ms)
            bare.append(time_floor(data))
            largest = max(largest, len(data))
        audience.close()

    cells = [f"{size:,}"]
    for summary in (statistics.median, lambda times: statistics.quantiles(times, n=20)[-1]):
        mine, theirs = summary(ours[WARM_UP:]), summary(bare[WARM_UP:])
        cells += [f"{mine:.1f} ms", f"{theirs:.1f} ms", f"{mine / theirs:.1f}×"]
    return f"| {' | '.join(cells)} | {largest:,} B |"


def main() -> None:
    raise_file_limit()
    print("| Screens | Median | Floor | Ratio | 95th percentile | Floor | Ratio | Largest update |")
    print("|---|---|---|---|---|---|---|---|")
    with server.signed_in() as api:
        for size in (100, 1000):
            print(measure(api, size), flush=True)


if __name__ == "__main__":
    main()
