"""Making, fetching and restoring backups through a server that really pauses."""

import json
import secrets
import sqlite3
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from app.core.errors import StartError
from app.db import backups, locks
from tests.support.cast import FILE, LAYOUT
from tests.support.pausing import Pausing
from tests.support.serving import Host, wait_until


@pytest.fixture
def served(data_folder, database):
    served = Pausing(data_folder, database)
    yield served
    served.stop()


def fetch(served, path, token=""):
    connection = HTTPConnection("127.0.0.1", served.config.port, timeout=30)
    headers = {"Connection": "close", "Authorization": f"Bearer {token}"}
    connection.request("GET", f"/api/v1{path}", headers=headers)
    return connection.getresponse()


def restore(served, host, name, key=None):
    key, before = key or secrets.token_hex(16), served.app
    host.call("POST", "/restores", {"backup": name, "key": key}, 201)
    wait_until(lambda: served.app is not before)
    host.use(served.app)
    return json.load(fetch(served, f"/restores/{key}"))


def with_reason(host, reason):
    return [one for one in host.call("GET", "/backups")["backups"] if one["reason"] == reason]


def test_a_restore_keeps_what_was_there_and_happens_once(served, host):
    game, key = host.new_game(), secrets.token_hex(16)
    name = host.call("POST", "/backups", status=201)["name"]
    host.do(game, "rename", name="Later")
    host.do(game, "start")
    assert host.call("GET", "/backups")["underWay"] == ["Later"]

    outcome = restore(served, host, name, key)
    assert (outcome["state"], outcome["tournaments"]) == ("restored", 1)
    assert host.read(game)["name"] == "Friday"
    assert host.call("POST", "/restores", {"backup": name, "key": key}, 201) == outcome
    assert [one["name"] for one in with_reason(host, "before-restore")] == [outcome["kept"]]

    restore(served, host, outcome["kept"])
    assert host.read(game)["name"] == "Later"


def test_a_restore_that_fails_changes_nothing_and_says_why(served, host, monkeypatch):
    name = host.call("POST", "/backups", status=201)["name"]
    game, copy = host.new_game(), backups.copy

    def copy_and_fail(source, target):
        copy(source, target)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backups, "copy", copy_and_fail)
    outcome = restore(served, host, name)
    assert outcome["state"] == "failed"
    assert "No space left on device" in outcome["failure"]
    assert host.read(game)["name"] == "Friday"


def test_a_restore_is_known_by_its_key_while_its_file_is_checked(served, host, monkeypatch):
    name, key = host.call("POST", "/backups", status=201)["name"], secrets.token_hex(16)
    seen = []

    def ask_and_refuse(*_):
        seen.append(json.load(fetch(served, f"/restores/{key}")).get("state"))
        raise StartError("It is damaged.")

    monkeypatch.setattr(backups, "opened", ask_and_refuse)
    host.call("POST", "/restores", {"backup": name, "key": key}, 400)
    assert seen == ["restoring"]
    assert fetch(served, f"/restores/{key}").status == 404


def test_a_layout_saved_after_a_restore_is_not_taken_for_an_undone_revision(served, host):
    game = host.new_game()
    saved = host.show(game, LAYOUT)
    name = host.call("POST", "/backups", status=201)["name"]
    for text in ("Undone words", "Fresh words"):
        layout = {"screens": [{"root": {"cell": {"text": text}}}]}
        host.call("PUT", f"/layouts/{saved['id']}", FILE | {"layout": layout})
        assert text in host.client.get(f"/d/{game['publicCode']}").text
        restore(served, host, name)


def test_several_files_can_be_checked_at_once(served, host):
    name = host.call("POST", "/backups", status=201)["name"]

    def check(_):
        with backups.opened(served.config.backup_folder / name, served.config.data):
            pass

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(check, range(8)))


def test_a_download_is_never_whole_in_memory_and_only_of_a_listed_backup(served, host):
    host.call("POST", "/backups", status=201)
    with (served.config.backup_folder / "Große Nacht.sqlite3").open("wb") as file:
        file.truncate(size := 64 * 2**20)
    tracemalloc.start()
    response = fetch(served, "/backups/Gro%C3%9Fe%20Nacht.sqlite3", host.token)
    received = sum(map(len, iter(lambda: response.read(2**16), b"")))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert received == size == int(response.headers["Content-Length"])
    assert response.headers["Cache-Control"] == "no-store"
    assert peak < size / 4
    for name in ("feltcast.sqlite3", "..%2Ffeltcast.sqlite3", "..%5Cfeltcast.sqlite3"):
        assert fetch(served, f"/backups/{name}", host.token).status == 404


def test_a_file_from_another_computer_is_restored_with_its_own_accounts(served, host, tmp_path):
    host.new_game()
    name = host.call("POST", "/backups", status=201)["name"]
    data = fetch(served, f"/backups/{name}", host.token).read()
    laptop = Pausing(tmp_path / "laptop")
    try:
        newcomer = Host(laptop.app, "Newcomer")
        added = newcomer.call("POST", "/backups/import", data, 201)
        assert added["reason"] == "brought-in"
        assert restore(laptop, newcomer, added["name"])["tournaments"] == 1
        newcomer.call("GET", "/backups", status=401)
        assert fetch(laptop, "/backups", host.token).status == 200
    finally:
        laptop.stop()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is not a Feltcast backup"),
        (lambda data: b"A letter" * 100, "not a database"),
        (lambda data: data[: len(data) // 2], "malformed|damaged"),
        ("UPDATE alembic_version SET version_num = '999'", "newer"),
        ("DROP TABLE loans", "lacks the table loans"),
        ("UPDATE users SET admin = 0", "no administrator"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_before_anything_stops(served, host, spoil, cause):
    app, name = served.app, host.call("POST", "/backups", status=201)["name"]
    file = served.config.backup_folder / name
    if callable(spoil):
        file.write_bytes(spoil(file.read_bytes()))
    else:
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            database.execute(spoil)
    asked = {"backup": name, "key": secrets.token_hex(16)}
    for path, body in (("/backups/import", file.read_bytes()), ("/restores", asked)):
        message = host.call("POST", path, body, 400)["error"]["message"]
        assert any(words in message for words in cause.split("|")), message
    assert with_reason(host, "brought-in") == []
    assert served.app is app


def test_a_restore_is_refused_while_another_server_shares_the_database(served, host, database):
    if not database:  # SQLite allows no other
        with pytest.raises(StartError, match="already"), locks.for_serving(served.config):
            pass
        return
    asked = {"backup": host.call("POST", "/backups", status=201)["name"], "key": "k" * 16}
    with locks.for_serving(served.config) as other:
        other.describe("running at http://localhost:7778")
        assert "localhost:7778" in host.call("POST", "/restores", asked, 409)["error"]["message"]
