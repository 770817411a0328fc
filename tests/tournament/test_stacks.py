import pytest

from common.values import RuleError
from elements import spoken
from tests.support.games import Night, level
from tournament import Moment, handoff_code, read_code


@pytest.fixture
def night():
    night = Night(names=("Ana", "Bo", "Cy"), addOn={"allowed": True, "chips": 5000}).do("start")
    return night.at(60).do("set_stacks", stacks={"p1": 4000, "p2": 17_000, "p3": 9000})


def leaders(game):
    return [(entry.name, entry.chips) for entry in game.leaders]


def test_the_leaders_are_those_still_in_by_their_chips(night):
    assert leaders(night.game) == [("Bo", 17_000), ("Cy", 9000), ("Ana", 4000)]
    assert leaders(night.bust("Cy").game) == [("Bo", 17_000), ("Ana", 4000)]


def test_a_count_of_one_table_leaves_the_others_and_their_age(night):
    before = night.game.entry("p2")
    night.at(600).do("set_stacks", stacks={"p1": 20_000, "p3": None})
    assert leaders(night.game) == [("Ana", 20_000), ("Bo", 17_000)]
    assert night.game.entry("p1").counted_ms - before.counted_ms == 540_000
    assert night.game.entry("p2") == before


def test_an_add_on_after_the_count_adds_to_it_and_a_rebuy_voids_it(night):
    night.at(90).do("add_on", player="p3").do("rebuy", player="p1")
    assert leaders(night.game) == [("Bo", 17_000), ("Cy", 14_000)]
    night.at(120).do("set_stacks", stacks={"p1": 10_000, "p3": 13_000})
    assert leaders(night.game) == [("Bo", 17_000), ("Cy", 13_000), ("Ana", 10_000)]


@pytest.mark.parametrize(("player", "words"), [("p3", "Cy is out"), ("p9", "no player")])
def test_only_those_still_in_can_be_counted(night, player, words):
    with pytest.raises(RuleError, match=words):
        night.bust("Cy").do("set_stacks", stacks={"p1": 1, player: 100})


def test_counts_travel_in_a_handoff_and_go_with_a_restart(night):
    assert leaders(read_code(handoff_code(night.game))) == leaders(night.game)
    assert night.facts["hasCounts"]
    assert not night.do("restart").facts["hasCounts"]


def test_an_average_of_under_half_a_big_blind_is_not_zero():
    night = Night([level(10, 25_000, 50_000)], players=3)
    assert night.values["chips.avgBB"] == "<1 BB"
    assert spoken("<chips.avgBB>", {}, Moment.at(night.game, 0), 0) == "under one big blind"
