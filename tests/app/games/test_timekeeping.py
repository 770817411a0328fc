"""Levels run true when the computer's clock is set, restarts included."""

import io
import json
from contextlib import nullcontext

import pytest
from openpyxl import load_workbook

from app.core.config import Config
from app.core.runtime import now
from app.core.server_time import SteadyClock
from app.factory import create_app
from app.games import service as games
from app.housekeeping import Housekeeper
from tests.support.serving import Clock, Host, Served, close
from tests.support.sockets import open_socket, until_snapshot

HOUR = 3600
YEAR = 365 * 24 * HOUR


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
    Housekeeper(served.app, hold=nullcontext).run_once()
    assert time_on(served, game) == (length - 90, computer.wall())
    served.stop()

    computer.passes(10)
    served = Served(tmp_path, None, database, computer.clock())
    assert time_on(served, game) == (length - 100, computer.wall())
    computer.passes(48 * HOUR)
    Housekeeper(served.app, hold=nullcontext).run_once()
    assert served.clock() == computer.wall()  # with no game under way, it follows the computer
    served.stop()


@pytest.mark.parametrize("step", [HOUR, -HOUR])
def test_codes_and_the_time_of_day_follow_a_clock_that_is_set_during_play(tmp_path, database, step):
    computer = Computer()
    here = create_app(Config(tmp_path / "here", database, now=computer.clock()))
    host = Host(here)
    rows = [{"kind": "level", "minutes": 300, "small": 1, "big": 2}]
    game = host.do(host.new_game(rows=rows, timeZone="UTC", locale="en_GB"), "start")
    computer.wall.advance(step)
    computer.passes(2 * HOUR)
    assert host.read(game)["values"]["time.now"] == ("11:00" if step > 0 else "09:00")

    codes = host.call("GET", f"/games/{game['id']}/handoff")
    computer.passes(60)
    there = create_app(Config(tmp_path / "there", None, now=computer.clock()))
    for opener in (host, Host(there)):
        for kind, left in (("code", "2:59:00"), ("backup", "3:00:00")):
            copy = opener.call("POST", "/games/restore", {"code": codes[kind]}, 201)
            assert copy["values"]["clock"] == left
    close(here)
    close(there)


def sales_column(host, game, heading):
    file = host.client.get(
        f"/api/v1/games/{game['id']}/results.xlsx",
        headers={"Authorization": f"Bearer {host.token}"},
    )
    headings, *sales = load_workbook(io.BytesIO(file.data))["Sales"].values
    return [sale[headings.index(heading)] for sale in sales]


def sale_times(host, game):
    return [f"{time:%H:%M}" for time in sales_column(host, game, "Time (UTC)")]


@pytest.mark.parametrize(("step", "then"), [(HOUR, "09:01"), (-HOUR, "07:01")])
def test_sales_and_the_log_keep_the_time_that_the_clock_showed(tmp_path, database, step, then):
    computer = Computer()
    app = create_app(Config(tmp_path, database, now=computer.clock()))
    host = Host(app)
    game = host.do(host.new_game(timeZone="UTC"), "start")
    host.do(game, "register", name="Ana")
    walls = [computer.wall()]
    computer.passes(60)
    computer.wall.advance(step)
    host.do(game, "register", name="Ben")
    walls.insert(0, computer.wall())
    code = host.call("GET", f"/games/{game['id']}/handoff")["backup"]

    for hours in (0, 48):  # by then the server's time follows the computer's again
        computer.passes(hours * HOUR)
        Housekeeper(app, hold=nullcontext).run_once()
        assert sale_times(host, game) == ["08:00", then]
        log = host.call("GET", f"/games/{game['id']}/log")["actions"]
        assert [action["at"] for action in log[:2]] == walls
    copy = host.call("POST", "/games/restore", {"code": code}, 201)
    assert sale_times(host, copy) == ["08:00", then]
    close(app)


def test_a_sale_made_while_the_clock_is_wrong_leaves_the_games_date(tmp_path, database):
    computer = Computer()
    app = create_app(Config(tmp_path, database, now=computer.clock()))
    host = Host(app)
    game = host.do(host.new_game(timeZone="UTC", players=2), "start")
    computer.passes(60)
    computer.wall.advance(-48 * HOUR)
    host.do(game, "register", name="Ana")
    assert {f"{day:%F}" for day in sales_column(host, game, "Date")} == {"2027-01-15"}
    close(app)


def test_a_late_command_is_told_what_overtook_it_though_the_clock_was_set(tmp_path, database):
    computer = Computer()
    app = create_app(Config(tmp_path, database, now=computer.clock()))
    host = Host(app)
    game = host.do(host.new_game(players=2), "start")
    pressed = computer.wall()
    computer.passes(10)
    host.do(game, "pause")
    computer.wall.advance(HOUR)
    assert "“Clock paused”" in str(host.do(game, "pause", 409, at=pressed))
    close(app)


def test_a_cash_games_line_is_timed_by_the_clock_as_it_was_set(tmp_path, database):
    computer = Computer()
    app = create_app(Config(tmp_path, database, now=computer.clock()))
    host = Host(app)
    host.do(host.new_game(players=2), "start")
    computer.wall.advance(HOUR)
    table = host.call("POST", "/cash-games", {"name": "Side game"}, 201)
    buy_in = {"type": "buy_in", "player": "Ana", "amount": 2000}
    (line,) = host.call("POST", f"/cash-games/{table['id']}/commands", buy_in)["lines"]
    assert line["atMs"] == computer.wall()
    close(app)


def test_open_screens_are_given_the_new_time_to_speak(tmp_path, database):
    computer = Computer()
    served = Served(tmp_path, None, database, computer.clock())
    host = Host(served.app)
    game = host.new_game(timeZone="UTC", locale="en_GB")
    trigger = {"when": "levelChange", "do": [{"announce": "<time.now>"}]}
    host.show(game, {"root": {"cell": {"text": "Hello"}}, "triggers": [trigger]})
    host.do(game, "start")
    with open_socket(served, game["publicCode"]) as screen:
        assert "08:10" in json.dumps(until_snapshot(screen)["cues"])
        computer.wall.advance(HOUR)
        Housekeeper(served.app, hold=nullcontext).run_once()
        assert "09:10" in json.dumps(until_snapshot(screen)["cues"])

    version = host.read(game)["version"]
    computer.wall.advance(0.1)
    Housekeeper(served.app, hold=nullcontext).run_once()
    assert host.read(game)["version"] == version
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
    Housekeeper(served.app, hold=nullcontext).run_once()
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
    Housekeeper(served.app, hold=nullcontext).run_once()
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
    Housekeeper(app, hold=nullcontext).run_once()
    assert host.read(game)["facts"]["running"] is False
    with app.app_context():
        assert (now(), games.any_under_way()) == (computer.wall(), False)
    close(app)


def test_a_game_from_a_later_date_runs_on_and_does_not_move_the_servers_time(tmp_path, database):
    computer = Computer()
    app = create_app(Config(tmp_path, database, now=Clock(computer.wall() + YEAR * 1000)))
    host = Host(app)
    game = host.do(host.new_game(players=2), "start")
    close(app)

    served = Served(tmp_path, None, database, computer.clock())
    length, _ = time_on(served, game)
    computer.passes(20)
    assert (time_on(served, game)[0], served.clock()) == (length - 20, computer.wall())
    served.stop()


def test_a_date_that_is_set_far_back_changes_no_games_own_date(tmp_path, database):
    computer = Computer()
    app = create_app(Config(tmp_path, database, now=computer.clock()))
    host, played_at = Host(app), computer.wall()
    code = host.do(host.new_game(players=2), "start")["publicCode"]
    computer.passes(48 * HOUR)
    computer.wall.advance(-20 * YEAR)
    Housekeeper(app, hold=nullcontext).run_once()
    with app.app_context():
        assert (games.with_public_code(code).changed_ms, games.any_under_way()) == (
            played_at,
            False,
        )
    close(app)
