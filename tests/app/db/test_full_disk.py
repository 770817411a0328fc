"""What still works when the database cannot be written."""

from sqlalchemy import event

from app.core.config import Config
from app.db.connection import db
from app.factory import create_app
from app.housekeeping import Housekeeper
from tests.support.serving import Host, Visitor, close
from tests.support.tvs import Tv, pair

HOUR = 3600


def test_screens_open_while_nothing_can_be_written(tmp_path, clock):
    app = create_app(Config(tmp_path, now=clock))
    host, visitor, paired, waiting = Host(app), Visitor(app), Tv(app), Tv(app)
    game, quick = host.new_game(), visitor.quick_clock()
    pair(host, game, paired)
    keeper = Housekeeper(app, elapsed=clock)
    clock.advance(48 * HOUR)
    keeper.run_once()
    shown = waiting.code
    clock.advance(HOUR)
    with app.app_context():
        event.listen(
            db.engine, "checkout", lambda sqlite, *_: sqlite.execute("PRAGMA query_only=1")
        )

    host.do(game, "start", 503)
    for code in (game["publicCode"], quick["publicCode"]):
        assert "data-boot" in visitor.client.get(f"/d/{code}").text
    assert (paired.scene["tv"]["game"], waiting.code) == (game["publicCode"], shown)
    new = app.test_client().get("/tv")
    assert (new.status_code, "disk is full" in new.text) == (200, True)
    close(app)


def test_a_full_disk_is_named_and_service_resumes(tmp_path):
    app = create_app(Config(tmp_path))
    host = Host(app)
    game = host.new_game(players=2)
    pages = {"most": 1}  # SQLite takes that as the size it has now
    with app.app_context():

        @event.listens_for(db.engine, "checkout")
        def limit(connection, *_):
            connection.execute(f"PRAGMA max_page_count={pages['most']}")

    refusal = host.do(game, "set_entries", 503, count=900)
    assert "disk is full" in refusal["error"]["message"]
    assert host.read(game)["version"] == game["version"]
    pages["most"] = 10**6
    assert host.do(game, "set_entries", count=900)["version"] == game["version"] + 1
    close(app)
