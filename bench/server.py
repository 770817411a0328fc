"""A real Feltcast in a process of its own, on loopback and a new SQLite file."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from scripts.steps import ROOT

USER, PASSWORD = "Bench", "benchmark"
_FELTCAST = [sys.executable, str(ROOT / "scripts/run.py")]


class RefusedError(RuntimeError):
    pass


class Running(NamedTuple):
    port: int
    pid: int


class Api:
    def __init__(self, port: int, token: str) -> None:
        self.port, self.token = port, token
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


@contextmanager
def install() -> Iterator[dict[str, str]]:
    """The environment of an empty install."""
    with TemporaryDirectory() as data:
        ours = {key: value for key, value in os.environ.items() if not key.startswith("FELTCAST_")}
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


@contextmanager
def serving(environment: dict[str, str]) -> Iterator[int]:
    """Gives the port."""
    with running(environment) as feltcast:
        yield feltcast.port


def add_account(environment: dict[str, str]) -> str:
    """Gives its API token."""
    environment = environment | {"FELTCAST_PASSWORD": PASSWORD}
    subprocess.check_output([*_FELTCAST, "user", "add", USER, "--admin"], env=environment)
    return subprocess.check_output([*_FELTCAST, "token", USER], env=environment, text=True).strip()


@contextmanager
def signed_in() -> Iterator[Api]:
    with install() as environment:
        token = add_account(environment)
        with serving(environment) as port:
            yield Api(port, token)
