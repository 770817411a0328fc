"""How long a later start takes, beside Python loading only Feltcast's libraries; and sizes."""

import gzip
import statistics
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

from bench import server
from scripts.steps import ROOT

ROUNDS = 7
_LIBRARIES = "import alembic.command, babel.numbers, pydantic, flask_sqlalchemy, uvicorn"


def time_start(environment: dict[str, str]) -> float:
    began = time.perf_counter()
    with (
        server.running(environment) as (port, _),
        closing(HTTPConnection("127.0.0.1", port)) as client,
    ):
        client.request("GET", "/healthz")
        client.getresponse().read()
        return time.perf_counter() - began


def time_libraries() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", _LIBRARIES], check=True)
    return time.perf_counter() - began


def main() -> None:
    with server.install() as environment:
        time_start(environment)  # the first makes the database
        pairs = [(time_start(environment), time_libraries()) for _ in range(ROUNDS)]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    print(f"Start to first answer: {ours:.2f} s; libraries alone: {bare:.2f} s; {ours / bare:.1f}×")
    files = (ROOT / "app/static" / name for name in ("display.js", "display.css"))
    size = sum(len(gzip.compress(path.read_bytes())) for path in files)
    print(f"The display's script and styles, gzipped: {size / 1000:.1f} KB")


if __name__ == "__main__":
    main()
