"""Games of version 1, as 0.1.0 wrote them, with the figures that it worked out for each."""

import json
from pathlib import Path

import pytest

from tests.support.games import Night
from tournament import GAME_FORMAT, UNDO_POINT_FORMAT, handoff_code, read_code, results

CASES = json.loads((Path(__file__).parents[1] / "cases/games_v1.json").read_bytes())


def upgraded(name):
    night = Night()
    night.game = GAME_FORMAT.read(json.dumps(CASES[name]["stored"]))
    return night


def figures(game):
    each = list(results(game))
    return {
        "pool": game.pool,
        "prizes": list(game.prizes),
        "chips": game.chips_in_play,
        "players": game.buy_ins,
        "costs": [one.cost for one in each],
        "owed": [one.owed for one in each],
        "bounties": [one.bounties for one in each],
    }


@pytest.mark.parametrize("name", CASES)
def test_every_figure_is_the_same_however_the_game_arrives(name):
    case, night = CASES[name], upgraded(name)
    point = json.dumps({"before": case["stored"], "clockAfter": case["stored"]["clock"]})
    night.points.append(UNDO_POINT_FORMAT.read(point))

    assert figures(night.game) == case["figures"]
    assert figures(read_code(case["code"])) == case["figures"]
    assert figures(read_code(handoff_code(night.game))) == case["figures"]
    assert figures(night.do("start").game) == case["figures"]
    assert figures(night.do("undo").game) == case["figures"]


def test_prizes_that_were_typed_stay_and_calculated_ones_follow_the_pool():
    assert upgraded("typed prizes").do("register").game.prizes == (3500, 1000)
    game = upgraded("re-entries at their own price").do("register").game
    assert sum(game.prizes) == game.pool


def test_a_typed_pool_stays_below_the_guarantee_until_either_is_set():
    night = upgraded("a typed pool below the guarantee").do("register")
    assert night.game.pool == 5000
    assert night.do("configure", settings={"guarantee": 20_000}).game.pool == 20_000
