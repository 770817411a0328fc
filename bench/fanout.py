"""A command's way to the last screen, beside a bare socket loop that sends the same bytes."""

import selectors
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle, islice

from app.server import raise_file_limit
from bench import server

ROUNDS = 300
WARM_UP = 12
PLAYERS = 60
COMMANDS = ("start", "bust", "pause", "register", "rebuy", "undo")
END_OF_SNAPSHOT = b"]}}"

# A browser's, because what the server keeps of it counts towards a screen's memory.
_HANDSHAKE = (
    "GET /d/{code}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nPragma: no-cache\r\n"
    "Cache-Control: no-cache\r\nUser-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36\r\nUpgrade: websocket\r\n"
    "Origin: http://127.0.0.1\r\nSec-WebSocket-Version: 13\r\nAccept-Encoding: gzip, deflate\r\n"
    "Accept-Language: en-US,en;q=0.9\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n"
)
_PING = b"\x89\x04"  # and four bytes. JSON cannot hold the second of these
_PONG = b"\x8a\x84\0\0\0\0"


def handshake(game: server.Game) -> bytes:
    return _HANDSHAKE.format(code=game["publicCode"]).encode()


def receive(screen: socket.socket) -> bytes:
    """What has arrived, less the server's ping, which must be answered."""
    if not (data := screen.recv(65_536)):
        raise ConnectionError("the server dropped a screen")
    if (at := data.find(_PING)) < 0:
        return data
    screen.sendall(_PONG + data[at + 2 : at + 6])
    return data[:at] + data[at + 6 :]


class Audience:
    """Raw sockets, so that reading costs the same for both servers and as little as it can."""

    def __init__(
        self, port: int, size: int, greeting: bytes = b"", peers: Sequence[int] = ()
    ) -> None:
        self._selector = selectors.DefaultSelector()
        ports = islice(cycle([port, *peers]), size)
        self._sockets = [socket.create_connection(("127.0.0.1", one)) for one in ports]
        for index, screen in enumerate(self._sockets):
            screen.sendall(greeting)
            self._selector.register(screen, selectors.EVENT_READ, index)

    def hear(self) -> bytes:
        """Read until every screen has a whole snapshot. Gives what the first one got."""
        heard = [b""] * len(self._sockets)
        waiting = set(range(len(heard)))
        while waiting:
            ready = self._selector.select(timeout=20)
            if not ready:
                raise TimeoutError(f"{len(waiting)} screens heard nothing")
            for key, _ in ready:
                heard[key.data] = data = heard[key.data] + receive(self._sockets[key.data])
                if data.endswith(END_OF_SNAPSHOT) and b'"snapshot"' in data:
                    waiting.discard(key.data)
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


def audience_of(api: server.Api, game: server.Game, size: int) -> Audience:
    audience = Audience(api.port, size, handshake(game), api.peers)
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


def new_game(api: server.Api) -> server.Game:
    game: server.Game = api.post("/games", {"name": "Friday Night Deepstack", "entries": PLAYERS})
    return game


def compared(times: list[float], others: list[float]) -> list[str]:
    """Cells for the median and then the 99th percentile: of each list, and their ratio."""
    cells = []
    for percent in (50, 99):
        mine, theirs = (
            statistics.quantiles(one, n=100, method="inclusive")[percent - 1]
            for one in (times, others)
        )
        cells += [f"{mine:.1f} ms", f"{theirs:.1f} ms", f"{mine / theirs:.1f}×"]
    return cells


def measure(api: server.Api, size: int, rounds: int = ROUNDS) -> str:
    game = new_game(api)
    path = server.commands_of(game)
    ours, bare, largest = [], [], 0
    with floor(size) as time_floor:
        audience = audience_of(api, game, size)
        api.reconnect()
        for command in islice(cycle(COMMANDS), WARM_UP + rounds):
            ms, data = audience.timed(partial(api.send, path, {"type": command}))
            api.answer()
            ours.append(ms)
            bare.append(time_floor(data))
            largest = max(largest, len(data))
        audience.close()

    cells = [f"{size:,}", *compared(ours[WARM_UP:], bare[WARM_UP:])]
    return f"| {' | '.join(cells)} | {largest:,} B |"


def main() -> None:
    parser = server.options(__doc__)
    parser.add_argument("--screens", type=int, nargs="+", default=[100, 1000, 5000])
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    asked = parser.parse_args()
    raise_file_limit()
    print("| Screens | Median | Floor | Ratio | 99th percentile | Floor | Ratio | Largest update |")
    print("|---|---|---|---|---|---|---|---|")
    with server.signed_in(asked.postgres) as api:
        for size in asked.screens:
            print(measure(api, size, asked.rounds), flush=True)


if __name__ == "__main__":
    main()
