"""The download's size, and its start beside a checkout's. Build it first: scripts/package.py."""

import socket
import statistics
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

from bench import server
from scripts.steps import ROOT

ROUNDS = 7
_PROGRAM = ROOT / "dist/linux/Feltcast/Feltcast"


def time_start(command: list[str], environment: dict[str, str], port: int) -> float:
    began = time.perf_counter()
    command = [*command, "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while not _answers(port):
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended before it answered.")
            time.sleep(0.005)
        took = time.perf_counter() - began
        process.terminate()
    return took


def _answers(port: int) -> bool:
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as client:
        client.request("GET", "/healthz")
        return client.getresponse().status == 200
    return False


def main() -> None:
    for archive in sorted((ROOT / "dist").glob("Feltcast-*")):
        print(f"{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    commands = [str(_PROGRAM)], [sys.executable, str(ROOT / "scripts/run.py"), "--no-browser"]
    with server.install() as environment:
        environment |= {"BROWSER": "true"}
        rounds = [
            [time_start(one, environment, port) for one in commands] for _ in range(ROUNDS + 1)
        ]
    del rounds[0]  # it made the database
    ours, checkout = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"Start to first answer: {ours:.2f} s; a checkout: {checkout:.2f} s; {ours / checkout:.2f}×"
    )


if __name__ == "__main__":
    main()
