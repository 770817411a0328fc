"""What each release stored still opens, and what it offered is still there."""

import json
import shutil

import pytest
from sqlalchemy import select

from app.cli import backup
from app.core.config import Config
from app.db.connection import db
from app.factory import create_app
from app.games.models import StoredGame, game_of
from common.names import name_key
from tests.released import documents
from tests.released.record import FOLDER, NOW, interface
from tests.support.serving import Clock, Host, close


@pytest.fixture(params=sorted(path.parent.name for path in FOLDER.glob("*/kept.json")))
def release(request):
    return FOLDER / request.param


@pytest.fixture
def kept(release):
    return json.loads((release / "kept.json").read_text())


def opened(file, token, now, folder, database):
    config = Config(folder, database, "127.0.0.1", now=Clock(now))
    if database:
        backup.restore(config, file)
    else:
        shutil.copy(file, config.database_file)
    app = create_app(config)
    host = Host(app, "Newcomer")
    host.token = token
    host.use(app)
    return app, host


@pytest.fixture(params=["database", "documents"])
def sample(request, release):
    return release / request.param


@pytest.fixture
def recorded(sample):
    """What the release itself read from the sample database."""
    return json.loads(sample.with_suffix(".json").read_text())


@pytest.fixture
def reopened(sample, recorded, tmp_path, database):
    file = sample.with_suffix(".sqlite3")
    app, host = opened(file, recorded["token"], recorded["now"], tmp_path, database)
    yield app, host
    close(app)


def today(recorded, kind, value):
    """A recorded value in today's shape. It has every key, so no default plays a part."""
    return documents.FORMATS[kind].upgraded(value, recorded["versions"][kind])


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
    app, host = opened(release / "database.sqlite3", kept["token"], NOW, tmp_path, database)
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
    for sale in (sale for player in then["players"] for sale in player.get("sales", [])):
        del sale["id"]  # a code holds none, so the copy numbers its sales afresh
    then["facts"].pop("hasSponsors", None)  # they are the club's, and this is another club
    assert as_far_as(game, then) == then
    host.call("POST", "/cash-games/restore", {"code": kept["cashHandoff"]}, 201)
    assert [table["name"] for table in host.call("GET", "/cash-games")["games"]] == ["Friday"]


def test_every_stored_document_is_read_as_the_release_read_it(recorded, reopened):
    assert documents.stored_values(reopened[0]) == {
        kind: {id_: today(recorded, kind, value) for id_, value in values.items()}
        for kind, values in recorded["stored"].items()
    }


def test_what_lists_show_of_each_game_is_filled_in(reopened):
    with reopened[0].app_context():
        for stored in db.session.scalars(select(StoredGame)).all():
            game, pictures = game_of(stored), {one.ref for one in stored.pictures}
            assert (stored.name, stored.over, pictures) == (game.name, game.over, game.photos)
            assert (stored.venue, stored.date) == (game.settings.venue, game.settings.date)
            assert name_key(game.name) in stored.words


def test_every_undo_point_keeps_its_entry_id_and_gives_the_same_game(recorded, reopened):
    def restored(value):
        """Undo tells moved players to go back, and leaves hand for hand as it is."""
        return {key: value[key] for key in value.keys() - {"moveNotice", "handForHand"}}

    for kind, games in recorded["undone"].items():
        for id_, steps in games.items():
            expected = [(entry, restored(today(recorded, kind, value))) for entry, value in steps]
            undone = documents.undo_everything(*reopened, kind, id_)
            assert [(entry, restored(value)) for entry, value in undone] == expected


def test_every_code_is_read_as_the_release_read_it(recorded):
    for code, value in recorded["codes"].items():
        kind = "cash-games" if code.startswith("C") else "games"
        assert documents.read_code(code) == today(recorded, kind, value)


def test_a_code_of_the_same_version_is_written_byte_for_byte(recorded, reopened):
    written = documents.written_codes(reopened[0], recorded["now"])
    for now, then in zip(written, recorded["codes"], strict=True):
        assert now == then or now[1] > then[1]


def test_a_command_that_the_release_applied_is_not_applied_again(release, tmp_path, database):
    recorded = json.loads((release / "documents.json").read_text())
    file = release / "documents.sqlite3"
    app, host = opened(file, recorded["token"], recorded["now"], tmp_path, database)
    before = documents.stored_values(app)
    host.do({"id": 2}, "next", id="next")
    again = {"type": "buy_in", "player": "Ana", "amount": 1500, "id": "c0"}
    host.call("POST", "/cash-games/2/commands", again)
    assert documents.stored_values(app) == before
    close(app)
