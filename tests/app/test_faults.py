"""Crowds, a clock that is set, a full disk, and faults of our own."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from sqlalchemy import event, text

from app.core.config import Config
from app.core.runtime import now
from app.core.server_time import SteadyClock
from app.db.connection import db
from app.factory import create_app
from app.games import service as games
from app.housekeeping import Housekeeper
from tests.app.screens.test_tvs import Tv, pair
from tests.support.serving import Clock, Host, Served, Visitor, close
from tests.support.sockets import open_socket, until_snapshot

HOUR = 3600
YEAR = 365 * 24 * HOUR


def test_twenty_clients_that_all_retry_have_each_command_applied_once(app, host):
    game = host.new_game(players=2)

    def send(number):
        client, headers = app.test_client(), {"Authorization": f"Bearer {host.token}"}
        for step in range(4):  # each id comes from two clients, and twice from each
            command = {"type": "rebuy", "id": f"{number // 2}-{step // 2}"}
            path = f"/api/v1/games/{game['id']}/commands"
            assert client.post(path, json=command, headers=headers).status_code == 200

    with ThreadPoolExecutor(20) as clients:
        list(clients.map(send, range(20)))
    assert host.read(game)["version"] == game["version"] + 20
    with app.app_context():
        assert games.game_of(games.with_public_code(game["publicCode"])).rebuys == 20


def test_a_commit_waits_for_the_disk(app):
    """Killing a process cannot show this; only a power cut would."""
    asks = {"sqlite": ("PRAGMA synchronous", 2), "postgresql": ("SHOW synchronous_commit", "on")}
    with app.app_context():
        question, answer = asks[db.engine.dialect.name]
        assert db.session.scalar(text(question)) == answer


class Computer:
    def __init__(self):
        self.wall, self.uptime = Clock(1_800_000_000_000), Clock(5000)

    def clock(self):
        return SteadyClock(self.wall, self.uptime)

    def passes(self, seconds):
        """Awake or asleep."""
        self.wall.advance(seconds)
        self.uptime.advance(seconds)


def time_on(served, game):
    """The seconds left in the level, and the time of day, as a screen works them out."""
    with open_socket(served, game["publicCode"]) as screen:
        clock = until_snapshot(screen)["snapshot"]["clock"]
        screen.send("ping")
        time = json.loads(screen.recv(timeout=10))
    left = clock["leftMs"] - (time["now"] - clock["sinceMs"])
    return left / 1000, time["now"] + time.get("skewMs", 0)


@pytest.mark.parametrize("step", [HOUR, -HOUR])
def test_setting_the_clock_moves_no_level_but_sleep_does(tmp_path, database, step):
    computer = Computer()
    served = Served(tmp_path, None, database, computer.clock())
    host = Host(served.app)
    game = host.do(host.new_game(players=2), "start")
    length, _ = time_on(served, game)
    computer.wall.advance(step)
    assert time_on(served, game) == (length, computer.wall())
    computer.passes(90)
    Housekeeper(served.app, hold=nullcontext).look_round()
    assert time_on(served, game) == (length - 90, computer.wall())
    served.stop()

    computer.passes(10)
    served = Served(tmp_path, None, database, computer.clock())
    assert time_on(served, game) == (length - 100, computer.wall())
    computer.passes(48 * HOUR)
    Housekeeper(served.app, hold=nullcontext).look_round()
    assert served.clock() == computer.wall()  # with no game under way, it follows the computer
    served.stop()


@pytest.mark.parametrize("stopped_for", [10, 2 * HOUR])
@pytest.mark.parametrize("put_back", [True, False])
@pytest.mark.parametrize("step", [HOUR, -HOUR])
def test_a_level_is_right_whether_or_not_the_clock_is_put_back(
    tmp_path, database, step, put_back, stopped_for
):
    computer = Computer()
    served = Served(tmp_path, None, database, computer.clock())
    host = Host(served.app)
    game = host.do(
        host.new_game(rows=[{"kind": "level", "minutes": 300, "small": 1, "big": 2}]), "start"
    )
    computer.wall.advance(step)
    computer.passes(90)
    Housekeeper(served.app, hold=nullcontext).look_round()
    served.stop()

    computer.passes(stopped_for)
    computer.wall.advance(-step if put_back else 0)
    served = Served(tmp_path, None, database, computer.clock())
    assert time_on(served, game) == (5 * HOUR - 90 - stopped_for, computer.wall())
    served.stop()


@pytest.mark.parametrize(("ahead", "set_by"), [(HOUR, -HOUR), (0, -HOUR)])
def test_a_level_runs_on_after_the_computer_restarts_with_an_earlier_time(
    tmp_path, database, ahead, set_by
):
    computer = Computer()
    computer.passes(HOUR)
    served = Served(tmp_path, None, database, computer.clock())
    host = Host(served.app)
    game = host.do(host.new_game(players=2), "start")
    length, _ = time_on(served, game)
    computer.wall.advance(ahead)
    computer.passes(90)
    Housekeeper(served.app, hold=nullcontext).look_round()
    served.stop()

    computer.wall.advance(set_by)
    computer.uptime = Clock(5000)
    served = Served(tmp_path, None, database, computer.clock())
    computer.passes(20)
    assert time_on(served, game) == (length - 110, computer.wall())
    served.stop()


def test_a_game_left_running_under_a_wrong_date_is_not_under_way_for_a_year(tmp_path, database):
    computer = Computer()
    computer.wall.advance(YEAR)
    app = create_app(Config(tmp_path, database, now=computer.clock()))
    host = Host(app)
    game = host.do(host.new_game(players=2), "start")
    computer.wall.advance(-YEAR)
    computer.passes(48 * HOUR)
    Housekeeper(app, hold=nullcontext).look_round()
    assert host.read(game)["facts"]["running"] is False
    with app.app_context():
        assert (now(), games.any_under_way()) == (computer.wall(), False)
    close(app)


def test_screens_open_while_nothing_can_be_written(tmp_path, clock):
    app = create_app(Config(tmp_path, now=clock))
    host, visitor, paired, waiting = Host(app), Visitor(app), Tv(app), Tv(app)
    game, quick = host.new_game(), visitor.quick_clock()
    pair(host, game, paired)
    keeper = Housekeeper(app, elapsed=clock)
    clock.advance(48 * HOUR)
    keeper.look_round()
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


def test_a_fault_is_logged_without_the_code_in_its_address(app, host, monkeypatch, caplog):
    code = host.new_game()["publicCode"]
    monkeypatch.setattr(games, "game_of", lambda _: 1 / 0)
    assert app.test_client().get(f"/d/{code}").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert code not in caplog.text
