"""Two processes that share a PostgreSQL database: `python3 scripts/test.py postgres`."""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psycopg
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.live.bus import Bus
from scripts import postgres
from tests.support.processes import FELTCAST, feltcast_in, serving
from tests.support.serving import wait_until
from tests.support.sockets import open_socket, until_snapshot

LISTENERS = "FROM pg_stat_activity WHERE datname = %s AND query LIKE 'LISTEN%'"


@pytest.fixture
def administer(database):
    with psycopg.connect(os.environ[postgres.VARIABLE], autocommit=True) as connection:
        name = database.rpartition("/")[2]
        yield lambda sql: connection.execute(sql.replace("%s", f"'{name}'").format(name))


@pytest.fixture
def two(tmp_path, database, host, administer):
    with ExitStack() as stack:
        command = [*FELTCAST, "serve", "--no-browser", "--data", str(tmp_path)]
        started = [
            stack.enter_context(serving(command, FELTCAST_DATABASE_URL=database)) for _ in range(2)
        ]
        wait_until(lambda: administer(f"SELECT count(*) {LISTENERS}").fetchone() == (2,))
        yield [SimpleNamespace(port=urlsplit(url).port, token=host.token) for url, _ in started]


def ask(process, method, path, body=None):
    request = Request(
        f"http://127.0.0.1:{process.port}/api/v1{path}",
        None if body is None else json.dumps(body).encode(),
        {"Authorization": f"Bearer {process.token}"},
        method=method,
    )
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
            return json.load(response)
    except HTTPError as refusal:
        return {"status": refusal.code, **json.load(refusal)}


def command(process, game, type, **fields):
    return ask(process, "POST", f"/games/{game['id']}/commands", {"type": type, **fields})


def hears(screen, holds):
    """Reads changes until one is the one; the socket's timeout fails it otherwise."""
    while not holds(until_snapshot(screen)):
        pass


def at_version(version):
    return lambda messages: messages["snapshot"]["version"] == version


def test_commands_saves_and_screen_lists_cross_between_processes(two, host):
    game = host.new_game(players=3)
    layout = host.show(game, {"root": {"cell": {"text": "Before"}}})
    with open_socket(two[1], game["publicCode"]) as screen:
        until_snapshot(screen)
        hears(screen, at_version(command(two[0], game, "start")["version"]))

        after = {"root": {"cell": {"text": "After"}}}
        edit = {"screens": [after]}
        assert "status" not in ask(two[0], "PUT", f"/layouts/{layout['id']}?revision=1", edit)
        hears(screen, lambda messages: "After" in str(messages.get("design")))

        screen.send("mobile ready")
        path = f"/games/{game['id']}/screens"
        wait_until(lambda: ask(two[0], "GET", path)["phones"] == 1)
    wait_until(lambda: ask(two[0], "GET", path)["phones"] == 0)


def test_a_tv_on_one_is_paired_through_the_other(two, app, host):
    game = host.new_game()
    room = re.search(r"t/\w{8,}", app.test_client().get("/tv").text)[0]
    with connect(f"ws://127.0.0.1:{two[1].port}/{room}/live", proxy=None) as tv:
        code = until_snapshot(tv)["tv"]["pairing"]
        assert "status" not in ask(two[0], "POST", f"/games/{game['id']}/screens", {"code": code})
        hears(tv, lambda messages: messages.get("tv", {}).get("game") == game["publicCode"])


def test_a_wrong_code_on_one_makes_the_client_wait_on_the_other(two, host):
    game = host.new_game()
    assert ask(two[0], "POST", "/clocks/load", {"code": "WRONG"})["status"] == 404

    def is_refused():
        try:
            open_socket(two[1], game["publicCode"]).close()
        except InvalidStatus:
            return True
        return False

    assert wait_until(is_refused, seconds=4)


def test_clients_that_retry_on_the_other_process_are_applied_once(two, host):
    game = host.new_game(players=2)

    def send(number):
        return [command(each, game, "rebuy", id=str(number))["version"] for each in two]

    with ThreadPoolExecutor(20) as clients:
        list(clients.map(send, [*range(20), *range(20)]))
    assert host.read(game)["version"] == game["version"] + 20


def test_a_process_that_loses_its_listener_catches_up(two, host, administer, monkeypatch):
    game = host.new_game(players=3)
    with open_socket(two[1], game["publicCode"]) as screen:
        until_snapshot(screen)
        monkeypatch.setattr(Bus, "tell", lambda *_: None)  # so only catching up can bring it
        version = host.do(game, "start")["version"]
        administer(f"SELECT pg_terminate_backend(pid) {LISTENERS}")
        hears(screen, at_version(version))


def test_a_lost_database_is_named_while_screens_stay_and_service_resumes(two, host, administer):
    game = host.do(host.new_game(players=3), "start")
    with open_socket(two[1], game["publicCode"]) as screen:
        until_snapshot(screen)
        administer("ALTER DATABASE {} ALLOW_CONNECTIONS false")
        administer(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
        )
        refusal = command(two[0], game, "bust")
        assert (refusal["status"], "database" in refusal["error"]["message"]) == (503, True)
        screen.send("ping")
        assert json.loads(screen.recv(timeout=10))["type"] == "time"
        with open_socket(two[0], game["publicCode"]) as newcomer:
            assert "gone" not in str(list(newcomer))

        administer("ALTER DATABASE {} ALLOW_CONNECTIONS true")
        assert command(two[0], game, "bust")["version"] == game["version"] + 1
        hears(screen, at_version(game["version"] + 1))


def test_a_restore_from_any_folder_is_refused_while_any_process_serves(
    two, host, administer, database, tmp_path
):
    def feltcast(*arguments):
        return feltcast_in(tmp_path, *arguments, "--data", "other", FELTCAST_DATABASE_URL=database)

    def names_both():
        result = feltcast("restore", "night")
        assert result.returncode == 1
        return all(f"running at http://127.0.0.1:{one.port} " in result.stderr for one in two)

    assert feltcast("backup", "night").returncode == 0
    assert names_both()
    # As a restart of the database would.
    administer("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s")
    wait_until(lambda: administer(f"SELECT count(*) {LISTENERS}").fetchone() == (2,))
    assert names_both()
