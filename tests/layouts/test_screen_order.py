import json

import pytest

from conditions.forms import parse
from conditions.text import as_text
from layouts import read_file
from layouts.screen_order import placed

TEN = "players.left <= 10 and players.left > 1"
BUILT_IN = ["mobile", "gameOver", "preGame", "onBreak", "finalTable", None]


def problems(*conditions):
    screens = [{"when": when, "root": {"cell": {}}} for when in conditions]
    warnings = read_file(json.dumps({"screens": screens}).encode())[1]
    return {warning.path[1]: warning.message for warning in warnings}


def order(*conditions):
    """Once the last has found its place."""
    return [screen.when for screen in placed(list(conditions), len(conditions) - 1)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([None, TEN], [TEN, None]),
        ([TEN, None, "onBreak"], ["onBreak", TEN, None]),
        (["onBreak", TEN, None, "pre_game"], ["pre_game", "onBreak", TEN, None]),
        (
            ["mobile", TEN + " and not mobile", None, "gameOver"],
            ["mobile", "gameOver", TEN + " and not mobile", None],
        ),
        (["players.left = 2", None, TEN], ["players.left = 2", TEN, None]),
        (["finalTable", None, "players.left = 2"], ["players.left = 2", "finalTable", None]),
        (["round > 5", None, TEN], ["round > 5", TEN, None]),
        (["onBreak", TEN, None, "mobile"], ["mobile", "onBreak", TEN + " and not mobile", None]),
        (
            ["mobile", {"round": "even", "state": "on_break"}, None, "preGame"],
            ["mobile", "preGame", {"round": "even", "state": "on_break"}, None],
        ),
    ],
    ids=str,
)
def test_a_screen_goes_where_it_shows_and_hides_nothing_by_surprise(before, after):
    assert order(*before) == after
    assert problems(*after) == {}


@pytest.mark.parametrize("when", [None, "", "players.left <", "false"])
def test_a_screen_with_no_usable_condition_stays(when):
    assert order("onBreak", None, when) == ["onBreak", None, when]


def test_a_screen_moves_down_when_its_new_condition_would_hide_a_break():
    assert [screen.was for screen in placed([TEN, "onBreak", None], 0)] == [1, 0, 2]


def test_the_guides_final_table_reaches_phones_on_a_copy_of_a_built_in():
    states = [f"{state} and not mobile" for state in ("gameOver", "preGame", "onBreak")]
    after = order(*BUILT_IN, TEN)

    assert after == [*states, TEN, "mobile", "finalTable", None]
    assert list(problems(*after)) == [5]
    assert "same part of the night as screen 4" in problems(*after)[5]


@pytest.mark.parametrize(
    ("conditions", "words"),
    [
        (["mobile", TEN], "Some devices never switch to it"),
        (["finalTable", TEN], "same part of the night"),
        ([TEN, "onBreak"], "hidden whenever screen 1 matches"),
        ([TEN, "pre_game"], "hidden whenever screen 1 matches"),
        (["players.left < 12 and players.left > 6", "players.left < 9"], "same part of the night"),
    ],
    ids=str,
)
def test_a_screen_that_loses_part_of_its_condition_by_surprise_is_a_problem(conditions, words):
    found = problems(*conditions, None)
    assert list(found) == [1]
    assert words in found[1]


def test_the_order_of_the_built_ins_is_no_surprise():
    assert problems(*BUILT_IN) == {}


@pytest.mark.parametrize(
    "text",
    ["not (onBreak or paused) and round >= 2.5", "(round > 1) = hasAnte or not not false", TEN],
)
def test_a_condition_is_written_as_it_was_read(text):
    assert as_text(parse(text)) == text
