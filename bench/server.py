"""A real Feltcast on loopback and a new database: one process on SQLite, or two on PostgreSQL."""

import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from scripts import postgres
from scripts.steps import ROOT

Game = dict[str, Any]  # as the API gives it

USER, PASSWORD = "Bench", "benchmark"
_FELTCAST = [sys.executable, str(ROOT / "scripts/run.py")]


class RefusedError(RuntimeError):
    pass


class Running(NamedTuple):
    port: int
    pid: int


class Api:
    """Requests go to `port`. Screens are divided between it and the ports of its `peers`."""

    def __init__(self, port: int, token: str, peers: Sequence[int] = (), pid: int = 0) -> None:
        self.port, self.token, self.peers, self.pid = port, token, peers, pid
        self.ports = [port, *peers]
        self._connection = HTTPConnection("127.0.0.1", port)
        self.headers = {"Authorization": f"Bearer {token}"}

    def send(self, path: str, body: object) -> None:
        data = body if isinstance(body, bytes) else json.dumps(body)
        self._connection.request("POST", f"/api/v1{path}", data, self.headers)

    def answer(self) -> Any:
        response = self._connection.getresponse()
        answer = json.load(response)
        if response.status >= 400:
            raise (RefusedError if response.status < 500 else RuntimeError)(answer)
        return answer

    def reconnect(self) -> None:
        """The server drops a connection that has been idle."""
        self._connection.close()

    def post(self, path: str, body: object) -> Any:
        self.reconnect()
        self.send(path, body)
        return self.answer()

    def do(self, game: Game, type_: str, **fields: object) -> Any:
        return self.post(commands_of(game), {"type": type_, **fields})

    def display_of(self, game: Game) -> str:
        return f"http://127.0.0.1:{self.port}/d/{game['publicCode']}"


def commands_of(game: Game) -> str:
    return f"/games/{game['id']}/commands"


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--postgres", action="store_true", help="on PostgreSQL, with two processes")
    return parser


@contextmanager
def new_database(on_postgres: bool) -> Iterator[str | None]:
    """Its address, or None for SQLite. PostgreSQL flushes its commits, as SQLite does."""
    if on_postgres:
        with postgres.running(durable=True):
            yield postgres.empty_database(os.environ[postgres.VARIABLE], "bench")
    else:
        yield None


@contextmanager
def install(on_postgres: bool = False) -> Iterator[dict[str, str]]:
    """The environment of an empty install."""
    with TemporaryDirectory() as data, new_database(on_postgres) as database:
        ours = {key: value for key, value in os.environ.items() if not key.startswith("FELTCAST_")}
        if database:
            ours["FELTCAST_DATABASE_URL"] = database
        # The laptop is not really to be kept awake.
        yield ours | {"FELTCAST_DATA": data, "WAKEPY_FAKE_SUCCESS": "1"}


@contextmanager
def running(environment: dict[str, str], port: int = 0) -> Iterator[Running]:
    command = [*_FELTCAST, "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"http://127.0.0.1:(\d+)", line) for line in process.stdout or ())
            yield Running(int(next(filter(None, found))[1]), process.pid)
        finally:
            process.terminate()


def add_account(environment: dict[str, str]) -> str:
    """Gives its API token."""
    environment = environment | {"FELTCAST_PASSWORD": PASSWORD}
    subprocess.check_output([*_FELTCAST, "user", "add", USER, "--admin"], env=environment)
    return subprocess.check_output([*_FELTCAST, "token", USER], env=environment, text=True).strip()


@contextmanager
def signed_in(on_postgres: bool = False) -> Iterator[Api]:
    with install(on_postgres) as environment, ExitStack() as stack:
        token = add_account(environment)
        port, pid = stack.enter_context(running(environment))
        peers = [stack.enter_context(running(environment)).port] if on_postgres else []
        yield Api(port, token, peers, pid)
