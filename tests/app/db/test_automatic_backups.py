"""When the server backs up by itself, and which of those backups it keeps."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.cli import backup
from app.core.config import Config
from app.db import backup_folder, backups, drafts, sqlite_files
from app.db.automatic_backups import AutomaticBackups
from tests.support.samples import picture

MINUTE, HOUR, DAY = 60, 3600, 86_400
YEAR = 365 * DAY


@pytest.fixture
def config(app):
    return app.extensions["feltcast"].config


@pytest.fixture
def after(app, config, clock):
    """Lets that many seconds pass, and gives the numbers of the automatic backups."""
    automatic = AutomaticBackups(app)

    def wait(seconds):
        clock.advance(seconds)
        automatic.take_if_due()
        return sorted(backup_folder.automatic(config))

    return wait


def finish_a_game(host):
    return host.do(host.do(host.new_game(players=2), "start"), "bust")


def test_a_new_install_has_nothing_to_back_up(after):
    assert after(DAY) == []


def test_a_backup_is_daily_while_anything_changes(host, after):
    assert after(0) == [1]
    host.new_game()
    assert after(23 * HOUR) == [1]
    assert after(HOUR) == [1, 2]
    assert after(30 * DAY) == [1, 2]
    host.upload(picture())
    assert after(10 * MINUTE) == [1, 2, 3]
    assert after(DAY) == [1, 2, 3]


def test_a_finished_game_is_backed_up_at_once(host, after, clock, config, tmp_path):
    after(0)
    clock.advance(MINUTE)
    game = host.do(host.new_game('"over":true', players=2), "start")
    host.new_game('"over":true')
    assert after(5) == [1]
    host.do(game, "bust")
    assert after(5) == [1, 2]
    host.new_game()
    assert after(HOUR) == [1, 2]

    new = Config(tmp_path / "new")
    backup.restore(new, backup_folder.automatic(config)[2])
    with closing(sqlite3.connect(new.database_file)) as restored:
        query = "SELECT version FROM games WHERE id = ?"
        assert restored.execute(query, (game["id"],)).fetchone() == (game["version"] + 1,)


def test_games_that_end_close_together_share_a_backup(host, after, clock):
    after(0)
    for _ in range(3):
        clock.advance(MINUTE)
        finish_a_game(host)
        assert after(5) == [1, 2]
    assert after(10 * MINUTE) == [1, 2, 3]


def test_a_restart_neither_repeats_a_backup_nor_forgets_one(app, host, after, clock, config):
    after(0)
    clock.advance(MINUTE)
    finish_a_game(host)
    for _ in range(2):
        AutomaticBackups(app).take_if_due()
        host.new_game()
    assert sorted(backup_folder.automatic(config)) == [1, 2]


def test_processes_that_share_a_folder_make_one_backup(app, host, config):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(AutomaticBackups.take_if_due, [AutomaticBackups(app) for _ in range(3)]))
    assert len(backup_folder.files(config)) == 1


def test_a_command_does_not_wait_for_a_backup(host, after, monkeypatch):
    game, check, answers = host.new_game(players=2), sqlite_files.is_damaged, []

    def command_meanwhile(file, **options):
        with ThreadPoolExecutor(1) as pool:
            answers.append(pool.submit(host.do, game, "rebuy").result())
        return check(file, **options)

    monkeypatch.setattr(sqlite_files, "is_damaged", command_meanwhile)
    assert after(0) == [1]
    assert len(answers) == 1


def test_older_backups_are_kept_further_apart():
    kept = set()
    for number in range(1, 366):
        kept = backup_folder.numbers_to_keep({*kept, number})
    assert sorted(kept) == [256, 320, 336, 352, 360, 361, 362, 363, 364, 365]


def test_only_automatic_backups_are_thinned(host, after, config):
    reasons = ("backup", "before-update", "before-restore", "damaged", "automatic")
    others = [backup_folder.unused_name(config, reason) for reason in reasons]
    for file in others:
        file.write_text("mine")
    for _ in range(10):
        host.new_game()
        numbers = after(DAY)
    assert numbers == [4, 6, 7, 8, 9, 10]
    assert all(file.exists() for file in others)


@pytest.mark.parametrize("error", [YEAR, -YEAR])
def test_a_wrong_date_deletes_no_more_than_a_right_one(host, after, config, error):
    for _ in range(7):
        host.new_game()
        after(DAY)
    assert after(error) == after(-error) == [3, 4, 5, 6, 7]
    host.new_game()
    assert after(error + HOUR) == [4, 5, 6, 7, 8]
    host.new_game()
    assert after(-error) == [4, 5, 6, 7, 8, 9]
    assert backup_folder.newest_good(config) == backup_folder.automatic(config)[9]


@pytest.mark.parametrize(("megabytes", "kept"), [(450, [2, 3, 4, 5]), (1500, [3, 4, 5])])
def test_large_backups_are_fewer(tmp_path, megabytes, kept):
    config = Config(tmp_path)
    for _ in range(5):
        file = backup_folder.next_automatic_name(config)
        file.touch()
        os.truncate(file, megabytes * 10**6)  # which takes no room
    backup_folder.thin(config)
    assert sorted(backup_folder.automatic(config)) == kept


def test_a_backup_that_windows_holds_open_is_thinned_next_time(tmp_path, monkeypatch):
    config = Config(tmp_path)
    for _ in range(7):
        backup_folder.next_automatic_name(config).touch()
    downloading, unlink = backup_folder.automatic(config)[2], os.unlink

    def unlink_as_windows_does(file):
        if file == downloading:
            raise PermissionError(13, "The file is being used by another process")
        unlink(file)

    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", unlink_as_windows_does)
        backup_folder.thin(config)
    assert sorted(backup_folder.automatic(config)) == [2, 3, 4, 5, 6, 7]
    backup_folder.thin(config)
    assert sorted(backup_folder.automatic(config)) == [3, 4, 5, 6, 7]


def leave_little_room(monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=50 * 10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)


def fill_the_disk_halfway(monkeypatch):
    connect = sqlite_files.connect

    def limited(file, **options):
        connection = connect(file, **options)
        if file.name == "backup":  # the copy of a PostgreSQL database
            connection.execute("PRAGMA max_page_count=3")
        return connection

    def no_room(_):
        raise OSError(28, "The disk is full")

    monkeypatch.setattr(sqlite_files, "connect", limited)
    monkeypatch.setattr(os, "fsync", no_room)


@pytest.mark.parametrize("fill", [leave_little_room, fill_the_disk_halfway])
def test_a_full_disk_is_logged_and_loses_no_backup(host, after, config, caplog, fill):
    after(0)
    host.new_game()
    with pytest.MonkeyPatch.context() as patch:
        fill(patch)
        assert after(DAY) == after(5) == [1]
    (record,) = caplog.records
    assert "full" in record.message
    assert host.call("GET", "/backups")["failure"] == record.message
    assert len(list(config.backup_folder.iterdir())) == 1
    host.new_game()
    assert after(10 * MINUTE) == [1, 2]
    assert host.call("GET", "/backups")["failure"] == ""
    assert all(map(backups.is_good, backup_folder.files(config)))


def test_a_server_clears_away_what_a_killed_backup_left(after, config, tmp_path):
    with drafts.folder(tmp_path, config.data) as draft:
        (note,) = config.data.glob("draft-*.txt")
        written = note.read_bytes()
    note.write_bytes(written)
    draft.mkdir()
    after(5)
    assert list(tmp_path.rglob("*draft-*")) == []
