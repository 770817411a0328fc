"""A real server, killed without warning in the middle of commands and imports."""

import json
import multiprocessing
import os
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from itertools import count
from random import Random

from app.cli import commands
from app.core.config import Config
from app.designs.models import LayoutSave, StoredLayout
from app.factory import create_app
from app.games.models import LogEntry
from app.uploads.models import Holding, StoredMedia
from layouts import references
from tests.support import samples
from tests.support.processes import environment
from tests.support.serving import Host, close, wait_until

KILLS = 100
PICTURES = 3  # in each layout
LONGEST_LIFE = 0.3  # seconds, from the first acknowledged command


def serve(data, port):
    variables = environment(FELTCAST_DATA=str(data))
    os.environ.clear()
    os.environ.update(variables)
    commands.feltcast(["serve", "--no-browser", "--host", "127.0.0.1", "--port", str(port)])


class Api:
    def __init__(self, token):
        self.token = token
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def fetch(self, path, body=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, path, data, {"Authorization": f"Bearer {self.token}"})
            response = connection.getresponse()
            answer = response.read()
        assert response.status < 300, answer
        return answer

    def call(self, path, body=None):
        return json.loads(self.fetch(f"/api/v1{path}", body))

    def is_up(self):
        with suppress(ConnectionRefusedError):
            return self.fetch("/healthz") is not None


@contextmanager
def doomed(data, api):
    # Forked with its libraries loaded, or a hundred starts would be most of the test.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    process = context.Process(target=serve, args=(data, api.port))
    process.start()
    try:
        wait_until(api.is_up, 60)
        yield process
    finally:
        process.kill()
        process.join()
    assert process.exitcode == -signal.SIGKILL


class Sender:
    """Sends one named thing after another, and remembers which were acknowledged."""

    def __init__(self, api):
        self.api, self.numbers = api, count()
        self.acknowledged, self.unanswered = [], []

    def until_killed(self):
        while True:
            number = next(self.numbers)
            try:
                self.send(f"N{number}")
            except (ConnectionError, HTTPException):
                self.unanswered.append(f"N{number}")
                return
            self.acknowledged.append(f"N{number}")


class Registrar(Sender):
    """Each command enters two players, so half of one would show."""

    def __init__(self, api, game):
        super().__init__(api)
        self.path, self.first_version = f"/games/{game['id']}", game["version"]

    def send(self, name):
        command = {"type": "register_many", "id": name, "names": [f"{name} a", f"{name} b"]}
        self.api.call(f"{self.path}/commands", command)

    def check(self):
        """The command that was cut off is sent again, as a console would. Gives if it was lost."""
        lost = not self._holds(self.acknowledged + self.unanswered)
        assert not lost or self._holds(self.acknowledged)
        for name in self.unanswered:
            self.send(name)
        self.acknowledged, self.unanswered = self.acknowledged + self.unanswered, []
        assert self._holds(self.acknowledged)
        return lost

    def _holds(self, names):
        game = self.api.call(self.path)
        players = sorted(player["name"] for player in game["players"])
        return (
            players == sorted(f"{name} {half}" for name in names for half in "ab")
            and game["version"] == self.first_version + len(names)
            and (game["undo"] or {}).get("command") == (names[-1] if names else None)
        )


class Importer(Sender):
    def __init__(self, api):
        super().__init__(api)
        self.checked = set()

    def send(self, name):
        pictures = [samples.noise(64, f"{name} {n}") for n in range(PICTURES)]
        self.api.call("/layouts/import", samples.file_with(*pictures, name=name))

    def check(self):
        mine = [one for one in self.api.call("/layouts")["layouts"] if one["mine"]]
        stored = {one["name"]: one["id"] for one in mine}
        assert set(self.acknowledged) <= set(stored) <= {*self.acknowledged, *self.unanswered}
        assert self.checked <= set(stored)
        for name in set(stored) - self.checked:
            refs = references(self.api.call(f"/layouts/{stored[name]}")["layout"])
            assert len({self.api.fetch(ref) for ref in refs}) == PICTURES
        self.checked = set(stored)


def check_tables(data, layouts, commands):
    """No route would show a picture that nobody holds, or a log entry with no command."""
    with closing(sqlite3.connect(data / "feltcast.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        for model, rows in {
            StoredLayout: layouts,
            LayoutSave: layouts,
            StoredMedia: PICTURES * layouts,
            Holding: PICTURES * layouts,
            LogEntry: commands,
        }.items():
            query = f"SELECT count(*) FROM {model.__tablename__}"
            assert database.execute(query).fetchone() == (rows,), query


def test_nothing_acknowledged_is_lost_and_nothing_is_half_stored(tmp_path):
    app = create_app(Config(tmp_path))
    host = Host(app)
    host.call("PUT", "/allowance", {"uploadsADay": 10_000})
    api = Api(host.token)
    # A new game now and then, so that none grows slow or full.
    registrars = [Registrar(api, host.new_game()) for _ in range(KILLS // 10)]
    close(app)
    importer, random, lost = Importer(api), Random(1), []

    def check(registrar):
        lost.append(registrar.check())
        importer.check()
        commands = sum(len(one.acknowledged) for one in registrars)
        check_tables(tmp_path, len(importer.checked), commands)

    for kill in range(KILLS):
        registrar = registrars[kill // 10]
        with ThreadPoolExecutor(2) as pool, doomed(tmp_path, api):
            check(registrars[max(0, kill - 1) // 10])
            so_far = len(registrar.acknowledged)
            sending = [pool.submit(sender.until_killed) for sender in (registrar, importer)]
            wait_until(lambda: len(registrar.acknowledged) > so_far, 60)  # noqa: B023
            time.sleep(random.uniform(0, LONGEST_LIFE))
            assert not any(one.done() for one in sending), [*map(repr, sending)]
        for one in sending:
            one.result()

    with doomed(tmp_path, api):
        for registrar in reversed(registrars):
            check(registrar)
    assert any(lost), "no kill came before a commit"
    assert importer.acknowledged, "no import was ever finished"
    commands = sum(len(one.acknowledged) for one in registrars)
    print(f"{commands} commands, {sum(lost)} cut off unstored; {len(importer.checked)} layouts")
