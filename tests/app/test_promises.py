"""What each release stored still opens, and what it offered is still there."""

import json
import shutil

import pytest

from app.cli import backup
from app.core.config import Config
from app.factory import create_app
from tests.released.record import FOLDER, NOW, interface
from tests.support.serving import Clock, Host, close


@pytest.fixture(params=sorted(path.parent.name for path in FOLDER.glob("*/kept.json")))
def release(request):
    return FOLDER / request.param


@pytest.fixture
def kept(release):
    return json.loads((release / "kept.json").read_text())


def as_far_as(now, then):
    """`now` without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def test_its_routes_flags_elements_and_variables_are_all_still_there(release, app):
    assert set((release / "interface.txt").read_text().splitlines()) - set(interface(app)) == set()


def test_its_database_opens_whole(release, kept, tmp_path, database):
    config = Config(tmp_path, database, "127.0.0.1", now=Clock(NOW))
    if database:
        backup.restore(config, release / "database.sqlite3")
    else:
        shutil.copy(release / "database.sqlite3", config.database_file)
    app = create_app(config)
    host = Host(app, "Newcomer")
    host.token = kept["token"]
    host.use(app)
    answers = {name: host.call("GET", path) for name, path in kept["paths"].items()}
    assert as_far_as(answers, kept["answers"]) == kept["answers"]
    assert host.client.get(answers["club"]["logo"]).status_code == 200
    for _ in range(2):
        undone = host.do(answers["game"], "undo")
    assert undone["facts"]["players.left"] == answers["game"]["facts"]["players.left"] + 1
    close(app)


def test_its_layout_file_opens_whole(release, host):
    file = json.loads((release / "layout.gntimer.json").read_text())
    layout = host.call("POST", "/layouts/import", file, 201)
    assert as_far_as(host.call("GET", f"/layouts/{layout['id']}/export"), file) == file


def test_its_handoff_codes_open_whole(kept, host):
    game = host.call("POST", "/games/restore", {"code": kept["handoff"]}, 201)
    then = {key: kept["answers"]["game"][key] for key in ("name", "rows", "players", "facts")}
    assert as_far_as(game, then) == then
    host.call("POST", "/cash-games/restore", {"code": kept["cashHandoff"]}, 201)
    assert [table["name"] for table in host.call("GET", "/cash-games")["games"]] == ["Friday"]
