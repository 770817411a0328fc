"""Backing up and restoring, from and into whichever database the run has."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import create_engine, make_url

from app.cli import backup
from app.core.config import Config
from app.core.errors import StartError
from app.db import schema
from app.factory import create_app
from tests.support.processes import feltcast_in
from tests.support.samples import picture
from tests.support.serving import Host, close


def furnish(app):
    host = Host(app)
    game = host.do(host.new_game(players=5), "rebuy")
    return host, game, host.upload(picture())


def assert_whole(config, host, game, ref):
    app = create_app(config)
    host.use(app)
    assert [kept["id"] for kept in host.call("GET", "/games")["games"]] == [game["id"]]
    assert host.read(game)["version"] == game["version"]
    assert host.client.get(ref).data == picture()
    host.do(game, "undo")
    assert host.new_game()["id"] > game["id"]
    close(app)


def revision_in(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def test_a_backup_taken_while_serving_comes_back_whole(app, tmp_path, database):
    host, game, ref = furnish(app)
    variables = {"FELTCAST_DATA": str(tmp_path / "data"), "FELTCAST_DATABASE_URL": database or ""}
    assert feltcast_in(tmp_path, "backup", "night", **variables).returncode == 0
    host.do(game, "bust")
    host.new_game("Later")
    close(app)
    assert "kept as" in feltcast_in(tmp_path, "restore", "night", **variables).stdout
    assert_whole(Config(tmp_path / "data", database), host, game, ref)

    (replaced,) = (tmp_path / "data/backups").iterdir()
    with closing(sqlite3.connect(replaced)) as kept:
        assert kept.execute("SELECT count(*) FROM games").fetchone() == (2,)


@pytest.fixture
def laptop(tmp_path):
    """An install on SQLite, whose backup is `night`."""
    app = create_app(Config(tmp_path / "laptop"))
    furnished = furnish(app)
    backup.back_up(Config(tmp_path / "laptop"), tmp_path / "night")
    close(app)
    return furnished


def test_a_laptop_moves_to_another_install(laptop, tmp_path, database):
    club = Config(tmp_path / "club", database)
    backup.restore(club, tmp_path / "night")
    assert_whole(club, *laptop)


def test_a_ruined_database_is_set_aside(laptop, tmp_path):
    config = Config(tmp_path / "laptop")
    config.database_file.write_bytes(b"ruin" * 2000)
    backup.restore(config, tmp_path / "night")
    assert_whole(config, *laptop)
    assert [file.read_bytes() for file in config.backup_folder.iterdir()] == [b"ruin" * 2000]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "not a Feltcast backup"),
        (lambda _: b"a letter" * 500, "not a database"),
        (lambda data: data[: len(data) // 2], "malformed|damaged"),
    ],
)
def test_a_bad_backup_changes_nothing(laptop, tmp_path, spoil, cause):
    (tmp_path / "bad").write_bytes(spoil((tmp_path / "night").read_bytes()))
    with pytest.raises(StartError, match=cause):
        backup.restore(Config(tmp_path / "laptop"), tmp_path / "bad")
    assert_whole(Config(tmp_path / "laptop"), *laptop)


def test_no_file_is_written_over(laptop, tmp_path):
    with pytest.raises(StartError, match="there already"):
        backup.back_up(Config(tmp_path / "laptop"), tmp_path / "night")


@pytest.fixture
def old(tmp_path, database):
    """An engine on a database that stopped at an early revision."""
    url = make_url(database or f"sqlite:///{tmp_path}/feltcast.sqlite3")
    engine = create_engine(url.set(drivername="postgresql+psycopg") if database else url)
    with engine.begin() as connection:
        schema.upgrade(connection, "9")
    yield engine
    engine.dispose()


def test_a_backup_is_taken_before_a_migration_and_only_then(old, tmp_path, database):
    for _ in range(2):
        close(create_app(Config(tmp_path, database)))
    assert [revision_in(file) for file in (tmp_path / "backups").iterdir()] == ["9"]


@pytest.mark.parametrize(
    ("revision", "cause"), [("9999", "newer Feltcast"), ("8", "with Feltcast 0.1.0")]
)
def test_an_unknown_database_is_refused_untouched(old, tmp_path, database, revision, cause):
    with old.begin() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    with pytest.raises(StartError, match=cause):
        create_app(Config(tmp_path, database))
    with old.connect() as connection:
        assert schema.revision_of(connection) == revision
        assert connection.exec_driver_sql("SELECT count(*) FROM settings").scalar() == 0
