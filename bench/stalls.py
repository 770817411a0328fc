"""A Pause and a display page, beside clients that have stopped or are crawling."""

import socket
import statistics
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection
from random import Random
from typing import NamedTuple

from PIL import Image

from app.server import raise_file_limit
from bench import crowds, files, server
from bench.fanout import new_game
from bench.load import resident_bytes, row, table

CLIENTS = 200  # of each kind
SECONDS = 10  # well within the time that the server allows a stalled client
SIDE = 1366  # of a picture of noise, which makes 5.6 MB
SENT_BEFORE_STALLING = 256 * 1024
SLOW_BYTES, SLOW_SECONDS = 12_500, 0.25  # 50 KB a second each, so 80 Mbit/s in all

_UPLOAD = "POST /api/v1/media HTTP/1.1\r\n{signed}Content-Length: 5600000\r\n\r\n"
_COMMAND = "POST /api/v1/games/{game}/commands HTTP/1.1\r\n{signed}Content-Length: 17\r\n\r\n"
_DOWNLOAD = "GET {picture} HTTP/1.1\r\n{signed}\r\n"


class Kind(NamedTuple):
    head: str
    body_bytes: int = 0
    step: Callable[[socket.socket], object] | None = None  # a slow client's, every SLOW_SECONDS


KINDS = {
    "Half their headers": Kind("GET /healthz HTTP/1.1\r\nHo"),
    "A command with no body": Kind(_COMMAND),
    "Stalled uploads": Kind(_UPLOAD, SENT_BEFORE_STALLING),
    "Slow uploads": Kind(_UPLOAD, step=lambda client: client.send(bytes(SLOW_BYTES))),
    "Stalled downloads": Kind(_DOWNLOAD),
    "Slow downloads": Kind(_DOWNLOAD, step=lambda client: client.recv(SLOW_BYTES)),
}


def laggards(api: server.Api, kinds: list[str], game: int, picture: str) -> dict[str, crowds.Work]:
    """Ready once every request has been sent and every download has begun."""
    raise_file_limit()
    signed = f"Host: 127.0.0.1\r\nAuthorization: Bearer {api.token}\r\n"
    clients = [(_connect(api.port), KINDS[name]) for name in kinds for _ in range(CLIENTS)]
    for client, kind in clients:
        head = kind.head.format(signed=signed, game=game, picture=picture)
        client.sendall(head.encode() + bytes(kind.body_bytes))
    for client, kind in clients:
        if kind.head == _DOWNLOAD and client.recv(12) != b"HTTP/1.1 200":
            raise RuntimeError("a download was refused")
        client.setblocking(False)
    slow = [(client, kind.step) for client, kind in clients if kind.step]

    def lag(going: crowds.Going) -> int:
        turns = crowds.paced(SLOW_SECONDS / max(len(slow), 1))
        while going():
            turn, wait = next(turns)
            time.sleep(wait)
            if slow:
                client, step = slow[turn % len(slow)]
                with suppress(BlockingIOError):
                    step(client)
        return sum(_is_still_served(client, kind) for client, kind in clients)

    return {"served": lag}


def _connect(port: int) -> socket.socket:
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)  # loopback would take megabytes
    client.connect(("127.0.0.1", port))
    return client


def _is_still_served(client: socket.socket, kind: Kind) -> bool:
    """A server that dropped these clients at once would look fast."""
    try:
        if kind.head != _DOWNLOAD:
            client.recv(1)
            return False  # a refusal, or the end of the connection
        client.settimeout(20)
        return all(client.recv(65_536) for _ in range(16))  # more than was waiting in buffers
    except BlockingIOError:
        return True
    except OSError:
        return False


def time_rounds(api: server.Api, game: server.Game, seconds: float) -> list[tuple[float, float]]:
    """Milliseconds for a Pause and for the display page, each on a new connection."""
    times = []
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        api.do(game, "start")
        pause = _timed(lambda: api.do(game, "pause"))
        times.append((pause, _timed(lambda: _open_page(api.port, f"/d/{game['publicCode']}"))))
    return times


def _timed(work: Callable[[], object]) -> float:
    time.sleep(0.005)  # the server starts from rest
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def _open_page(port: int, path: str) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as browser:
        browser.request("GET", path)
        page = browser.getresponse()
        page.read()
        if page.status != 200:
            raise RuntimeError(f"the display gave {page.status}")


def measure(api: server.Api, kinds: list[str], picture: str) -> list[str]:
    """Quiet is timed both before and after, so that a machine's drift favours neither."""
    game = new_game(api)
    time_rounds(api, game, 1)  # to warm up
    quiet = time_rounds(api, game, SECONDS / 2)
    with crowds.beside(laggards, api, kinds, game["id"], picture) as done:
        busy = time_rounds(api, game, SECONDS)
        memory = resident_bytes(api.pid)
    if done["served"] != CLIENTS * len(kinds):
        raise RuntimeError(f"only {done['served']} of the clients were still being served")
    time.sleep(1)  # while the server lets the crowd go
    quiet += time_rounds(api, game, SECONDS / 2)
    cells = []
    for column in (0, 1):
        beside, alone = (statistics.median(one[column] for one in times) for times in (busy, quiet))
        cells += [f"{beside:.1f} ms", f"{alone:.1f} ms", f"{beside / alone:.2f}×"]
    return [*cells, f"{memory / 1e6:.0f} MB"]


def main() -> None:
    noise = Image.frombytes("RGB", (SIDE, SIDE), Random(0).randbytes(3 * SIDE * SIDE))
    cases = {name: [name] for name in KINDS} | {f"All {CLIENTS * len(KINDS):,}": list(KINDS)}
    with server.signed_in() as api:
        picture = api.post("/media", files.png(noise))["ref"]
        beside_quiet = ("Quiet", "Ratio")
        table(f"{CLIENTS} clients", "Pause", *beside_quiet, "Page", *beside_quiet, "Memory")
        for name, kinds in cases.items():
            row(name, *measure(api, kinds, picture))


if __name__ == "__main__":
    main()
