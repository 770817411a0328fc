import json
import socket
import sqlite3
import sys
from contextlib import closing
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.db.connection import db
from app.db.models import Base
from tests.support.processes import FELTCAST, feltcast_in, serving
from tests.support.serving import PASSWORD, wait_until

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def feltcast(tmp_path):
    def call(*arguments, **variables):
        given = {"FELTCAST_DATA": str(tmp_path / "data"), "FELTCAST_PASSWORD": PASSWORD}
        return feltcast_in(tmp_path, *arguments, **given | variables)

    return call


def refused(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.slow
def test_an_account_and_its_token_drive_a_served_game(feltcast, tmp_path):
    assert feltcast("user", "add", "Hana", "--admin").returncode == 0
    assert "already an account" in refused(feltcast("user", "add", "hana"))
    assert feltcast("user", "password", "Hana").returncode == 0
    assert feltcast("--data", "data", "user", "list", FELTCAST_DATA="elsewhere").stdout == (
        "Hana\tadministrator\n"
    )
    (token,) = feltcast("token", "Hana").stdout.splitlines()

    with serving([*FELTCAST, "serve", "--no-browser", "--data", tmp_path / "data"]) as (url, said):
        request = Request(f"{url}/api/v1/games", b'{"name": "Friday"}')
        request.add_header("Authorization", f"Bearer {token}")
        assert json.load(fetch(request))["name"] == "Friday"
    assert "/setup/" not in "".join(said)
    assert "Traceback" not in "".join(said)


@pytest.mark.slow
def test_the_first_start_opens_the_one_time_link_and_prints_it_until_it_is_used(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    command = [*FELTCAST, "serve", "--data", tmp_path, "--public-url", "http://club.test/"]
    with serving(command, BROWSER=f'"{sys.executable}" "{browser}" %s') as (url, first):
        link = wait_until(lambda: opened.exists() and opened.read_text())
        assert b"Welcome" in fetch(link).read()
    with serving([*command, "--no-browser"]) as (again, second):
        assert fetch(f"{again}/healthz").status == 200
    assert link.startswith(f"{url}/setup/")
    public_link = link.replace(url, "http://club.test")
    assert public_link in "".join(first)
    assert public_link in "".join(second)
    assert "http://club.test\n" in "".join(first)
    assert "█" in "".join(first)


def test_a_busy_port_is_explained(feltcast):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        message = refused(feltcast("serve", "--host", "127.0.0.1", "--port", port))
    assert f"Port {port} is in use" in message


@pytest.mark.parametrize(
    ("arguments", "variables", "words"),
    [
        (["token", "Nobody"], {}, "no account called Nobody"),
        (["user", "add", "Hana"], {"FELTCAST_PASSWORD": "short"}, "at least 8"),
        (["serve", "--public-url", "club.test/poker"], {}, "such as https://"),
        (["user", "list"], {"FELTCAST_DATABASE_URL": "nonsense"}, "cannot be used"),
        (["layout", "check", "missing.json"], {}, "missing.json cannot be read"),
    ],
)
def test_an_error_is_a_sentence(feltcast, arguments, variables, words):
    assert words in refused(feltcast(*arguments, **variables))


def test_a_damaged_or_newer_database_is_refused(feltcast, tmp_path):
    feltcast("user", "list")
    file = tmp_path / "data/feltcast.sqlite3"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    assert "newer Feltcast" in refused(feltcast("user", "list"))
    file.write_text("not a database, but long enough to be looked at")
    assert "cannot be opened" in refused(feltcast("user", "list"))


def test_layout_check_lists_problems_with_their_places(feltcast, tmp_path):
    (tmp_path / "odd.json").write_text('{"root": {"cell": {"text": "<clok>"}}}')
    (tmp_path / "bad.json").write_text('{"root": {"row": [{}]}}')
    odd, bad = feltcast("layout", "check", "odd.json"), feltcast("layout", "check", "bad.json")
    assert (odd.returncode, bad.returncode) == (0, 1)
    assert "Did you mean <clock>? (at screens[0].root.cell.text)" in odd.stdout
    assert bad.stdout.startswith("error: ")
    assert "(at screens[0].root.row[0])" in bad.stdout
    assert not (tmp_path / "data").exists()


def test_a_strict_check_fails_a_file_that_the_reader_would_mend(feltcast, tmp_path):
    file = '{"gnTimerLayout": 1, "layout": {"screens": [{"root": {"cell": {"size": %s}}}]}}'
    (tmp_path / "exact.json").write_text(file % "4", "utf-16")
    (tmp_path / "loose.json").write_text(file % '"4"')
    strict = feltcast("layout", "check", "--strict", "loose.json")
    assert feltcast("layout", "check", "--strict", "exact.json").returncode == 0
    assert (feltcast("layout", "check", "loose.json").returncode, strict.returncode) == (0, 1)
    assert "not the text “4”. (at layout.screens[0].root.cell.size)" in strict.stdout


def test_the_migrations_make_exactly_the_models_tables(app):
    with app.app_context():
        context = MigrationContext.configure(db.session.connection())
        assert compare_metadata(context, Base.metadata) == []
