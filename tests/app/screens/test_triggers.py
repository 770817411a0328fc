"""Triggers and messages through the API."""

import json

import pytest

from app.core import builtin
from layouts import read_file
from tests.support.serving import Host
from tests.support.tvs import cues

PLAIN = {"screens": [{"name": "Main", "root": {"cell": {"text": "Hi"}}}]}
CHIME = [{"sound": "preset:chime"}]


def warnings(*triggers):
    found = read_file(json.dumps(PLAIN | {"triggers": triggers}).encode())[1]
    return [problem.message for problem in found]


def test_a_save_first_records_what_the_old_triggers_did(app, host, clock):
    game = host.new_game()
    once = {"when": "levelChange", "once": True, "do": CHIME}
    saved = host.show(game, PLAIN | {"triggers": [once]})
    host.do(game, "start")
    clock.advance(700)
    late = {"when": "round >= 2", "once": True, "do": CHIME}
    for triggers in ([late], [late, once]):
        host.call("PUT", f"/layouts/{saved['id']}", PLAIN | {"triggers": triggers})
        assert cues(app, game) == []
    host.do(game, "previous")
    assert len(cues(app, game)) == 1  # `late` was true when it arrived, so it has not been spent


def test_a_message_ends_by_itself_and_undo_passes_over_it(app, host, clock):
    game = host.new_game(players=4)
    host.do(game, "bust")
    host.do(game, "send_message", text=" Rebuys  cost $20 ", seconds=20, speak=True)
    assert cues(app, game)[0]["do"] == [{"speech": "Rebuys cost twenty dollars"}]
    view = host.do(game, "undo")
    assert (view["facts"]["players.left"], view["values"]["message"]) == (4, "Rebuys cost $20")
    clock.advance(20)
    assert not host.read(game)["facts"]["hasMessage"]
    assert "200" in host.do(game, "send_message", 400, text="x" * 201)["error"]["message"]


def test_only_the_games_own_lines_can_be_asked_for_and_only_with_a_voice(app, host):
    game = host.new_game()
    host.do(game, "send_message", text="Hello", speak=True)
    path = f"/d/{game['publicCode']}/speech?say="
    assert [app.test_client().get(path + line).status_code for line in ("Bye", "Hello")] == [
        404,
        409,
    ]


def test_the_rehearsal_marks_each_firing_and_names_the_silent(host):
    whens = ("gameOver", "round = 99", "paused and round = 99", "playerEliminated")
    body = {"triggers": [{"when": when, "do": CHIME} for when in whens]}
    answer = host.call("POST", "/previews/marks", body)
    assert [mark["trigger"] for mark in answer["marks"]] == [3] * 20 + [0, 3]
    assert answer["silent"] == [1]


def test_a_trigger_is_not_called_silent_for_what_only_this_game_lacks(host):
    whens = ("finalTable", "handForHand", "onBreak and hasSponsors", "round = 99")
    body = {"triggers": [{"when": when, "do": CHIME} for when in whens]}
    answer = host.call("POST", f"/previews/marks?game={host.new_game(players=6)['id']}", body)
    assert (answer["marks"], answer["silent"]) == ([], [3])


@pytest.mark.parametrize(
    ("point", "said"), [("live", "25 / 50"), ("break", "On Break"), (700_000, "50 / 100")]
)
def test_a_trigger_is_tried_with_the_values_of_the_preview(app, host, point, said):
    path = f"/previews/cues?game={host.new_game(players=6)['id']}"
    body = {"triggers": [{"do": [{"announce": "<blinds.now>", "seconds": "x"}]}], "point": point}
    assert host.call("POST", path, body)["cues"][0]["do"][0]["caption"] == said
    Host(app, "Other", admin=False).call("POST", path, body, 404)


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ("always", "it needs a condition"),
        ("running and onBreak", "its condition can never be true"),
        ("round > 5 and round < 3", "its condition can never be true"),
        ("clock.seconds < 0", "its condition can never be true"),
        ("pre_game", "nothing fires before the start"),
        ("mobile", "its condition never changes"),
        ("players.left >= 0", "its condition never changes"),
    ],
)
def test_a_trigger_that_never_fires_is_reported(when, why):
    assert warnings({"when": when, "do": CHIME}) == [f"Trigger 1: It never fires: {why}."]


def test_the_ready_made_triggers_are_sound():
    assert warnings(*(one["trigger"] for one in builtin.triggers())) == []


@pytest.mark.parametrize("id_", builtin.layout_ids())
def test_each_built_in_sounds_every_level_and_the_break(app, host, clock, id_):
    game = host.new_game(players=6)
    host.do(game, "use_layout", layout=id_)
    host.do(game, "start")
    assert {600, 1200, 1500} <= {(cue["at"] - clock()) / 1000 for cue in cues(app, game)}
