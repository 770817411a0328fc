"""Commands that arrive after they were pressed. Times are in seconds from the start."""

import pytest

from tests.support.serving import FRIDAY_EVENING, Host
from tests.support.tvs import cues


def at(seconds):
    return FRIDAY_EVENING + round(seconds * 1000)


def face(game):
    return game["row"], game["values"]["clock"], game["values"]["clock.status"]


@pytest.fixture
def game(host):
    return host.do(host.new_game(players=6), "start")


def test_a_pause_at_two_minutes_is_a_pause_at_two_minutes(host, game, clock):
    clock.advance(900)
    assert face(host.do(game, "pause", at=at(120))) == (0, "08:00", "Paused")
    assert face(host.do(game, "start", at=at(840))) == (0, "07:00", "Running")


def test_another_hosts_sale_meanwhile_does_not_move_the_pause(host, game, clock):
    clock.advance(700)
    host.do(game, "rebuy")
    assert face(host.do(game, "pause", at=at(120))) == (0, "08:00", "Paused")


@pytest.mark.parametrize("type", ["pause", "next", "previous"])
def test_a_newer_change_of_the_clock_wins_and_is_named(host, game, clock, type):
    clock.advance(300)
    newer = host.do(game, "nudge", seconds=60)
    refusal = host.do(game, type, 409, at=at(120))["error"]
    assert refusal["message"].startswith("A newer change of the clock stands: “")
    assert refusal["message"].endswith("by Hana.")
    assert face(host.read(game)) == face(newer)


def test_a_sale_is_made_at_its_own_time_and_under_the_rules_of_then(host, clock):
    game = host.do(host.new_game(players=6, rebuy={"untilLevel": 1}), "start")
    clock.advance(900)
    host.do(game, "rebuy", 409, player="p1")
    sold = host.do(game, "rebuy", player="p1", at=at(590))
    (player,) = (one for one in sold["players"] if one["id"] == "p1")
    assert (player["sales"][-1]["atMs"], face(sold)) == (at(590), (1, "05:00", "Running"))


def test_players_finish_in_the_order_in_which_they_went_out(host, game, clock):
    clock.advance(300)
    host.do(game, "bust", player="p1")
    late = host.do(game, "bust", player="p2", at=at(100))
    assert {p["id"]: p["place"] for p in late["players"] if p["place"]} == {"p2": 6, "p1": 5}
    assert late["undo"]["summary"] == "Player 2 out in 6th"
    undone = host.do(game, "undo")
    assert {p["id"]: p["place"] for p in undone["players"] if p["place"]} == {"p1": 6}


def test_a_change_of_the_clock_meanwhile_does_not_alter_who_went_out_first(host, game, clock):
    clock.advance(200)
    host.do(game, "bust", player="p1")
    clock.advance(100)
    host.do(game, "pause")
    late = host.do(game, "bust", player="p2", at=at(100))
    assert {p["id"]: p["place"] for p in late["players"] if p["place"]} == {"p2": 6, "p1": 5}


def test_a_backlog_sounds_nothing(app, host, game, clock):
    triggers = [{"when": "playerEliminated", "do": [{"sound": "preset:beep"}]}]
    host.show(game, {"root": {"col": []}, "triggers": triggers})
    clock.advance(300)
    host.do(game, "bust", at=at(100))
    assert [cue for cue in cues(app, game) if cue["at"] > at(297)] == []
    host.do(game, "bust", at=at(299))
    assert [cue["at"] for cue in cues(app, game) if cue["at"] > at(297)] == [at(300)]


def test_a_time_in_the_future_is_now_and_one_in_seconds_is_refused(host, game, clock):
    clock.advance(60)
    assert "milliseconds" in host.do(game, "pause", 400, at=at(0) // 1000)["error"]["message"]
    assert face(host.do(game, "pause", at=at(500))) == (0, "09:00", "Paused")


def test_an_undo_names_the_command_that_it_is_for(app, host, game):
    host.do(game, "rebuy", id="mine")
    host.do(game, "bust")
    assert "out in 6th" in host.do(game, "undo", 409, command="mine")["error"]["message"]
    host.do(game, "undo")
    assert host.do(game, "undo", command="mine")["facts"]["players.rebuys"] == 0


def test_only_someone_who_runs_the_game_gets_its_players_with_the_display(app, host):
    game = host.do(host.new_game(showNames=False), "register", name="Secret Sam")
    path = f"/d/{game['publicCode']}"
    assert "Secret Sam" in host.client.get(path).text
    assert "Secret Sam" not in host.client.get(f"{path}?public=1").text
    assert "Secret Sam" not in Host(app, "Otto", admin=False).client.get(path).text
