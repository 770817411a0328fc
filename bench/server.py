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
from typing import Any

from scripts.steps import ROOT

USER, PASSWORD = "Bench", "benchmark"
_FELTCAST = [sys.executable, str(ROOT / "scripts/run.py")]


class Api:
    def __init__(self, port: int, token: str) -> None:
        self.port = port
        self._connection = HTTPConnection("127.0.0.1", port)
        self.headers = {"Authorization": f"Bearer {token}"}

    def send(self, path: str, body: object) -> None:
        self._connection.request("POST", f"/api/v1{path}", json.dumps(body), self.headers)

    def answer(self) -> Any:
        response = self._connection.getresponse()
        answer = json.load(response)
        if response.status >= 400:
            raise RuntimeError(answer)
        return answer

    def post(self, path: str, body: object) -> Any:
        self._connection.close()  # the server drops one that has been idle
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
def serving(environment: dict[str, str]) -> Iterator[int]:
    """Gives the port."""
    command = [*_FELTCAST, "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"http://127.0.0.1:(\d+)", line) for line in process.stdout or ())
            yield int(next(filter(None, found))[1])
        finally:
            process.terminate()


@contextmanager
def signed_in() -> Iterator[Api]:
    with install() as environment:
        environment["FELTCAST_PASSWORD"] = PASSWORD
        subprocess.check_output([*_FELTCAST, "user", "add", USER, "--admin"], env=environment)
        token = subprocess.check_output([*_FELTCAST, "token", USER], env=environment, text=True)
        with serving(environment) as port:
            yield Api(port, token.strip())
