import json

import pytest

from layouts import read_file


def hidden(*screens, **layout):
    """The numbers of the screens that are said never to show."""
    listed = [s if isinstance(s, dict) else {"when": s} for s in screens]
    layout["screens"] = [screen | {"root": {"cell": {}}} for screen in listed]
    warnings = read_file(json.dumps(layout).encode())[1]
    return [warning.path[1] + 1 for warning in warnings if "never shows" in warning.message]


@pytest.mark.parametrize(
    ("conditions", "never"),
    [
        (["onBreak", None], []),
        ([None, "onBreak", None], [2, 3]),
        (["on_break", "onBreak and hasAnte", None], [2]),
        (["onBreak and hasAnte", "onBreak", None], []),
        (["paused", "preGame", None], [2]),
        (["players.left <= 10", "players.left = 2", "players.left < 11.5", None], [2]),
        (["mobile", "tablet", "not desktop", None], [3]),
        (["round > 3", "round <= 3", None], [3]),
        (["running", "running"], []),  # the last also shows when nothing matches
        (["players.left < rebuys", "players.left < 5", "players.left < rebuys", None], [3]),
        ([{"cycle": 5}, {"cycle": 5}, None], [3]),
        ([None, {"cycle": 5}], [2]),
    ],
    ids=str,
)
def test_a_screen_that_an_earlier_one_always_hides(conditions, never):
    assert hidden(*conditions) == never


def test_a_screen_that_a_trigger_shows_is_not_hidden():
    triggers = [{"when": "levelChange", "do": [{"takeover": "Splash"}]}]
    assert hidden(None, {"name": "Splash"}, triggers=triggers) == []
