"""Stopping, locking, damage and kills, with real processes."""

import json
import os
import shlex
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from app.cli import backup
from app.core.config import Config
from app.core.errors import StartError
from app.db import backup_folder, backups, locks
from app.db.connection import close_database, db
from app.factory import create_app
from tests.support.processes import FELTCAST, environment, feltcast_in, server_process
from tests.support.serving import PASSWORD, Host, close, wait_until

pytestmark = pytest.mark.slow

PAGE = 4096
SERVE = ("serve", "--no-browser", "--host", "127.0.0.1", "--port", "0")
# Windows can send another process none of these.
STOPS = [] if sys.platform == "win32" else [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
# A request that has read from the database, and is still at work when the server stops.
WITH_ENDLESS_WORK = """
import threading
from app.cli import commands
from app.designs.views import api

def work(*_, **__):
    print("working", flush=True)
    threading.Event().wait()

api.read_file = work
commands.main()
"""


class Install:
    """A data folder with an account and one game."""

    def __init__(self, data, database=None):
        self.config = Config(data, database)
        self.file = self.config.database_file
        self.variables = {"FELTCAST_DATA": str(data), "FELTCAST_DATABASE_URL": database or ""}
        app = create_app(self.config)
        host = Host(app)
        host.new_game(players=200)
        self.token = host.token
        close(app)

    def run(self, *arguments, **variables):
        return feltcast_in(self.config.data.parent, *arguments, **self.variables | variables)

    def refusal(self, *arguments, **variables):
        result = self.run(*arguments, **variables)
        assert result.returncode == 1
        assert "Traceback" not in result.stderr
        return result.stderr

    def serving(self, *before):
        return server_process([*before, *FELTCAST, "serve", "--no-browser"], **self.variables)

    def add_game(self, url):
        headers = {"Authorization": f"Bearer {self.token}"}
        request = Request(f"{url}/api/v1/games", b'{"name": "Friday"}', headers)
        return json.load(build_opener(ProxyHandler({})).open(request))

    def back_up(self):
        before = set(backup_folder.files(self.config))
        backup.back_up(self.config, None)
        (file,) = set(backup_folder.files(self.config)) - before
        return file


@pytest.fixture
def laptop(tmp_path):
    """On SQLite, whichever database the run has."""
    return Install(tmp_path / "my data")


@pytest.fixture
def club(tmp_path, database):
    return Install(tmp_path / "club", database)


def games_in(file):
    """In that one file, whatever lies beside it."""
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute("SELECT count(*) FROM games").fetchone()[0]


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def wipe_page(file, number):
    with file.open("r+b") as stream:
        stream.seek(number * PAGE)
        stream.write(bytes(PAGE))


def wipe_games(file):
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage - 1 FROM sqlite_master WHERE name = 'games'"
        (number,) = database.execute(query).fetchone()
    wipe_page(file, number)


def wipe_end_of_a_game(file):
    """SQLite's own check does not notice this."""
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM")  # so that no free page holds the same text
        (state,) = database.execute("SELECT state FROM games").fetchone()
    file.write_bytes(file.read_bytes().replace(state.encode()[-200:], bytes(200)))
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def cut_short(file):
    os.truncate(file, file.stat().st_size // 2)


def wipe_header(file):
    wipe_page(file, 0)


def advised_command(message):
    (line,) = (line for line in message.splitlines() if line.startswith("  feltcast "))
    return [word.strip('"') for word in shlex.split(line, posix=sys.platform != "win32")[1:]]


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.name)
def test_after_a_stop_the_one_file_holds_every_game(laptop, stop):
    with laptop.serving() as (process, url, said):
        for _ in range(20):
            laptop.add_game(url)
        process.send_signal(stop)
        assert process.wait(60) == 0
    assert "Traceback" not in "".join(said)
    assert list(laptop.config.data.glob("feltcast.sqlite3*")) == [laptop.file]
    assert games_in(laptop.file) == 21


@pytest.mark.skipif(not STOPS, reason="Windows can send another process no signal to stop")
def test_a_stop_in_the_middle_of_slow_work_is_quiet_and_leaves_the_one_file_whole(laptop):
    command = [sys.executable, "-c", WITH_ENDLESS_WORK, "serve", "--no-browser"]
    with (
        server_process(command, **laptop.variables) as (process, url, said),
        socket.create_connection(("127.0.0.1", urlsplit(url).port)) as client,
    ):
        head = "POST /api/v1/layouts/check HTTP/1.1\r\nHost: localhost\r\n"
        client.sendall(f"{head}Authorization: Bearer {laptop.token}\r\n\r\n".encode())
        assert "working\n" in process.stdout
        for _ in range(20):
            laptop.add_game(url)
        process.terminate()
        assert process.wait(60) == 0
    assert games_in(laptop.file) == 21
    assert "Traceback" not in "".join(said)
    assert "-wal" not in "".join(said)


def test_neither_a_stalled_upload_nor_another_reader_spoils_a_stop(laptop):
    with laptop.serving() as (process, url, _), closing(sqlite3.connect(laptop.file)) as reader:
        reader.execute("SELECT count(*) FROM games").fetchall()
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as stalled:
            stalled.sendall(
                b"POST /api/v1/media?name=a HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n"
                + f"Authorization: Bearer {laptop.token}\r\n\r\n".encode()
            )
            laptop.add_game(url)
            process.terminate()
            assert process.wait(60) == 0
        assert games_in(laptop.file) == 2


def test_a_server_under_nohup_outlives_its_terminal(laptop):
    with laptop.serving("nohup") as (process, url, _):
        process.send_signal(signal.SIGHUP)
        laptop.add_game(url)
        wait_until(lambda: holds_games(laptop.file, 2), 60)  # which also shows that it keeps up
        laptop.add_game(url)


def holds_games(file, number):
    try:
        return games_in(file) == number
    except sqlite3.DatabaseError:  # it is being written
        return False


@pytest.mark.parametrize("command", [("user", "list"), ("token", "Nobody"), ("backup",)])
def test_any_command_makes_a_killed_servers_file_whole(laptop, tmp_path, command):
    copy_with_recent_changes(laptop, tmp_path / "killed")
    laptop.run(*command, FELTCAST_DATA=str(tmp_path / "killed"))
    (file,) = (tmp_path / "killed").glob("feltcast.sqlite3*")
    assert games_in(file) == 2


def copy_with_recent_changes(laptop, folder):
    app = create_app(laptop.config)
    Host(app, "Al").new_game()
    shutil.copytree(laptop.config.data, folder)
    close(app)
    assert games_in(folder / "feltcast.sqlite3") == 1


def test_a_restore_includes_the_wal_file_and_leaves_its_source_alone(laptop, tmp_path):
    copy_with_recent_changes(laptop, tmp_path / "stick")
    before, new = contents(tmp_path / "stick"), tmp_path / "new"
    result = laptop.run("restore", "stick/feltcast.sqlite3", FELTCAST_DATA=str(new))
    assert result.stdout == "Restored, with 2 tournaments.\n"
    assert games_in(new / "feltcast.sqlite3") == 2
    assert contents(tmp_path / "stick") == before


def test_a_second_server_is_told_where_the_first_is(laptop):
    with laptop.serving() as (process, url, _):
        for port in ("0", str(urlsplit(url).port)):
            assert f"running at {url} (process {process.pid})" in laptop.refusal(*SERVE[:-1], port)
        laptop.add_game(url)


def test_only_a_restore_is_refused_while_serving_and_not_after_a_kill(club):
    with club.serving() as (process, url, _):
        for command in (("backup", "night"), ("user", "add", "Al"), ("token", "Al")):
            assert club.run(*command, FELTCAST_PASSWORD=PASSWORD).returncode == 0
        assert f"running at {url} (process {process.pid}" in club.refusal("restore", "night")
        club.add_game(url)
        process.kill()
    wait_until(lambda: club.run("restore", "night").returncode == 0, 60)
    with club.serving() as (_, url, _):
        club.add_game(url)


def test_nothing_starts_in_the_middle_of_a_restore(club):
    backup = club.back_up()
    with locks.for_restoring(club.config):
        for command in (SERVE, ("restore", str(backup))):
            assert f"restoring a backup (process {os.getpid()}" in club.refusal(*command)


def test_a_lock_file_that_cannot_be_opened_is_named(laptop):
    (laptop.config.data / "feltcast.lock").mkdir()
    assert "feltcast.lock" in laptop.refusal(*SERVE)


@pytest.mark.parametrize("damage", [wipe_games, wipe_end_of_a_game, cut_short, wipe_header])
def test_damage_is_found_at_start_and_the_advice_mends_it(laptop, damage):
    good, spoilt = laptop.back_up(), laptop.back_up()
    damage(spoilt)
    damage(laptop.file)
    damaged = laptop.file.read_bytes()
    assert "is damaged" in laptop.refusal("backup")
    message = laptop.refusal(*SERVE)
    assert f"{laptop.file} is damaged" in message
    assert f"newest good backup is {good.name}" in message
    assert str(spoilt) in laptop.refusal("restore", str(spoilt))

    assert laptop.run(*advised_command(message), FELTCAST_DATA="elsewhere").returncode == 0
    assert "Hana" in laptop.run("user", "list").stdout
    (kept,) = set(laptop.config.backup_folder.iterdir()) - {good, spoilt}
    assert (kept.stem.endswith("-damaged"), kept.read_bytes()) == (True, damaged)


def test_damage_with_no_backup_is_explained_too(laptop):
    wipe_games(laptop.file)
    assert "There is no good backup" in laptop.refusal(*SERVE)


@pytest.mark.parametrize("damage", [wipe_games, wipe_end_of_a_game])
def test_damage_while_serving_yields_no_backup(laptop, tmp_path, damage):
    app = create_app(laptop.config)
    close(app)
    damage(laptop.file)
    with app.app_context(), pytest.raises(StartError, match="the database is damaged"):
        backups.write(db.engine, tmp_path / "night", laptop.config.data)
    assert list(tmp_path.iterdir()) == [laptop.config.data]


def test_a_restore_sets_a_newer_database_aside_and_nothing_else(laptop):
    backup = laptop.back_up()
    theirs = shutil.copy(backup, laptop.config.data / "feltcast.sqlite3.bak")
    with closing(sqlite3.connect(laptop.file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    assert "before-restore" in laptop.run("restore", str(theirs)).stdout
    assert "Hana" in laptop.run("user", "list").stdout
    assert theirs.exists()


@pytest.mark.parametrize("loss", ["deleted", "emptied", "half restored"])
def test_a_lost_database_beside_backups_is_no_new_install(laptop, empty_tables, loss):
    laptop.back_up()
    laptop.file.unlink()
    if loss != "deleted":
        laptop.file.write_bytes(b"" if loss == "emptied" else empty_tables.read_bytes())
    for command in (("token", "Hana"), ("backup",), SERVE):
        message = laptop.refusal(*command)
        assert "missing or empty" in message
    assert laptop.run(*advised_command(message)).stdout == "Restored, with 1 tournament.\n"


def test_renaming_the_backups_starts_afresh(laptop, tmp_path, database):
    config = Config(tmp_path / "new", database)
    config.backup_folder.mkdir(parents=True)
    shutil.copy(laptop.back_up(), config.backup_folder)
    with pytest.raises(StartError) as refusal:
        create_app(config)
    assert f"To start afresh instead, rename the folder {config.backup_folder}" in str(
        refusal.value
    )
    config.backup_folder.rename(config.data / "old backups")
    close(create_app(config))


def test_what_a_restore_replaced_is_not_advised(laptop):
    file = laptop.back_up()
    backup.restore(laptop.config, file)
    assert backup_folder.newest_good(laptop.config) == file


@pytest.mark.parametrize("existing", [False, True])
def test_only_its_user_can_read_the_data(laptop, tmp_path, existing):
    laptop.back_up()
    if existing:
        copy_with_recent_changes(laptop, tmp_path / "old")
        for file in (tmp_path / "old").rglob("*.sqlite3*"):
            file.chmod(0o644)
    data = tmp_path / "old" if existing else laptop.config.data
    app = create_app(Config(data))
    assert [file.stat().st_mode & 0o777 for file in data.rglob("*.sqlite3*")] == [0o600] * 4
    close(app)


@contextmanager
def stopped_halfway(install, *arguments):
    """A command that has made its copy of the database, and stands still before checking it."""
    script = (
        "import sys; from app.cli import commands; from app.db import sqlite_files as files\n"
        "check = files.is_damaged\n"
        "def wait(file, **options):\n"
        "    if file.name == 'backup': print(flush=True); sys.stdin.read()\n"
        "    return check(file, **options)\n"
        "files.is_damaged = wait; commands.main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, *arguments],
        env=environment(**install.variables),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline()
        yield process


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_the_copy_that_a_kill_leaves_goes_at_the_next_command(laptop, tmp_path, command):
    (tmp_path / "stick").mkdir()
    file = tmp_path / "stick/night" if command == "backup" else laptop.back_up()
    with stopped_halfway(laptop, command, file) as process:
        laptop.run("user", "list")
        assert list(tmp_path.rglob("backup")), "a copy that is in use was deleted"
        process.kill()
    laptop.run("user", "list")
    assert [*tmp_path.rglob("*draft*"), *(tmp_path / "stick").iterdir()] == []


def test_a_backup_that_is_asked_to_stop_tidies_up_at_once(laptop, tmp_path):
    with stopped_halfway(laptop, "backup", tmp_path / "night") as process:
        process.terminate()
        assert process.wait(60) == 1
    assert [*tmp_path.rglob("*draft*"), *tmp_path.glob("night")] == []


def test_a_server_backs_up_by_itself(club):
    with club.serving():
        (file,) = wait_until(lambda: backup_folder.automatic(club.config), 60).values()
    assert games_in(file) == 1


def test_room_to_start_is_kept_while_feltcast_is_stopped(tmp_path):
    config, spare = Config(tmp_path), tmp_path / "feltcast.spare"
    app = create_app(config)
    Host(app)
    needed = config.database_file.with_name("feltcast.sqlite3-shm").stat().st_size
    close_database(app)
    assert spare.stat().st_size > needed
    app = create_app(config)
    assert not spare.exists()
    close_database(app)
