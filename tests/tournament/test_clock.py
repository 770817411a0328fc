import pytest

from common.values import RuleError
from tests.support.games import CLOCK_CASES, ROWS, Night, level, rest


@pytest.mark.parametrize("case", CLOCK_CASES["cases"], ids=lambda case: case["name"])
def test_the_published_cases(case):
    night = Night()
    for step in case["steps"]:
        night.at(step["at"])
        if "do" in step:
            night.do(**step["do"])
        else:
            row, seconds, status = night.face
            seen = {"row": row, "secondsLeft": seconds, "status": status}
            assert seen | {"round": night.moment.round} == step["expect"]


def test_a_part_of_a_second_shows_as_a_whole_one():
    night = Night().do("start")
    assert night.at(0.999).face == ("a", 600, "Running")
    assert night.at(599.6).face == ("a", 1, "Running")


def test_a_phone_locked_for_45_minutes_wakes_on_level_three():
    night = Night([level(20)] * 5).do("start").at(45 * 60)
    assert (night.values["round.num"], night.values["clock"]) == ("3", "15:00")


def test_a_clock_set_back_does_not_lengthen_the_level():
    night = Night().at(100).do("start")
    assert night.at(40).face == ("a", 600, "Running")
    assert night.at(100).do("next").at(40).face == ("b", 600, "Running")


def test_the_last_blinds_stay_up_and_the_game_goes_on():
    night = Night(players=3).do("start").at(9000)
    assert night.values["blinds.now"] == "100 / 200"
    assert (night.facts["clockFinished"], night.facts["gameOver"]) == (True, False)
    with pytest.raises(RuleError, match="Add a level"):
        night.do("start")


def test_time_given_back_to_a_finished_clock_waits():
    night = Night().do("start").at(9000).do("nudge", seconds=60)
    assert night.at(9500).face == ("d", 60, "Paused")


def test_setting_no_time_left_begins_the_next_row():
    assert Night().do("start").do("set_time", seconds=0).face == ("b", 600, "Running")


def test_rows_without_ids_keep_the_clocks_place_by_position():
    night = Night([level(10), level(10)]).do("start").at(700)
    night.do("set_structure", rows=[level(10), level(20), rest()])
    assert (night.moment.clock.row, night.values["clock"]) == (1, "18:20")
    assert len({row.id for row in night.game.rows}) == 3


def test_before_the_start_a_new_first_row_is_where_the_game_begins():
    night = Night().do("set_structure", rows=[level(15, id="new"), *ROWS])
    assert night.face == ("new", 900, "Ready")


def test_deleting_the_last_row_while_on_it_leaves_a_minute():
    night = Night().do("start").at(1600).do("set_structure", rows=ROWS[:2])
    assert night.face == ("b", 60, "Running")


def test_a_game_that_is_over_refuses_to_move_its_clock():
    night = Night(players=3).do("start").at(30).do("finish").at(90)
    assert night.face == ("a", 570, "Finished")
    for command in ("start", "next", "previous"):
        with pytest.raises(RuleError, match="game is over"):
            night.do(command)
