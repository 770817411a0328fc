from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conditions.facts import FACTS, find_fact
from conditions.forms import parse
from conditions.lexer import ConditionError
from conditions.tree import holds
from tests.support.games import Night, level, rest
from tests.support.truths import FACTS_NOW, TRUTHS


@pytest.mark.parametrize(("condition", "truth"), TRUTHS, ids=repr)
def test_meaning(condition, truth):
    assert holds(parse(condition), FACTS_NOW) is truth


@pytest.mark.parametrize(
    ("condition", "column", "words"),
    [
        ("round > 3 and playres.left < 5", 15, "Did you mean “players.left”?"),
        ("not on_break", 5, "Did you mean “onBreak”?"),
        ("ON_BREAK", 1, "Did you mean “onBreak”?"),
        ("pot > 5", 1, "“pot” is not a variable"),
        ("round >", 8, "A number or a variable"),
        ("round > and", 9, "not “and”"),
        ("1 < round < 5", 11, "Join two comparisons"),
        ("(round > 3", 1, "never closed"),
        ("round > 3)", 10, "closes nothing"),
        ("running paused", 9, "must come before “paused”"),
        ("round + 1 > 2", 7, "no arithmetic"),
        ("round > -1", 9, "no negative"),
        ("chips.avg > 10,000", 15, "without separators"),
        ("round = 'x'", 9, "not text"),
        ("running & paused", 9, "“and” or “or”"),
        ("round = ٣", 9, "cannot be used"),
        ("9" * 400, 1, "too large"),
        ("(" * 21 + "1" + ")" * 21, 21, "at most 20 deep"),
        ("!" * 21 + "1", 21, "at most 20 deep"),
        ("1" + " " * 500, 501, "at most 500 characters"),
        ({"round": 3}, None, "must be text"),
        ({"state": "onBreak"}, None, "on_break"),
        ({"hasAnte": "yes"}, None, "true or false"),
        ({"colour": "red"}, None, "not a clause"),
        (["running"], None, "text or an object"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_error_gives_its_column_and_its_cause(condition, column, words):
    with pytest.raises(ConditionError) as raised:
        parse(condition)
    assert raised.value.column == column
    assert words in raised.value.message


def test_the_limits_themselves_are_allowed():
    assert holds(parse("(" * 20 + "1" + ")" * 20), {})
    assert holds(parse("1" + " " * 499), {})


ALIASES = """level round  smallBlind blinds.small  bigBlind blinds.big  ante blinds.ante
playersLeft players.left  playersTotal players.total  entries players.entries  buyIns players.buyIns
rebuys players.rebuys  addOns players.addOns  eliminated players.out  chipCount chips.total
avgStack chips.avg  prizePool money.pot  tables table.count  seats table.seats
secondsLeft clock.seconds  minutesLeft clock.minutes  levelUp levelChange
playerOut playerEliminated  pc desktop"""


def test_every_alias_of_the_format():
    words = ALIASES.split()
    assert [find_fact(alias).name for alias in words[::2]] == words[1::2]


PIECES = [*(fact.name for fact in FACTS), *"()<>=!&|.1 ", "and", "or", "not", "2.5"]


@given(st.lists(st.sampled_from(PIECES)).map(" ".join) | st.text())
def test_any_text_is_a_tree_or_a_condition_error(text):
    with suppress(ConditionError):
        assert holds(parse(text), FACTS_NOW) in (True, False)


def true_now(night):
    return {name for name, value in night.facts.items() if value is True}


def test_the_states_through_a_night():
    night = Night(players=3)
    is_open, early = "registrationOpen", {"registrationOpen", "breakAhead", "thenIsBreak"}
    assert true_now(night) == {"preGame", "paused", *early}
    assert true_now(night.do("start")) == {"running", *early}
    assert true_now(night.at(30).do("pause")) == {"paused", *early}
    assert true_now(night.do("start").do("next").do("rebuy")) == {
        *("running", "breakAhead", "nextIsBreak", "hasRebuys", is_open)
    }
    assert true_now(night.do("undo").do("next")) == {"onBreak", "hasAnte", is_open}
    assert true_now(night.do("pause")) == {"onBreak", "paused", "hasAnte", is_open}
    assert true_now(night.do("next").do("finish")) == {"gameOver", "hasAnte", "lastLevel"}


def test_the_numbers():
    night = Night(players=12, buyIn={"prize": 2099, "chips": 1000}).do("start").at(1230)
    night.do("rebuy").do("add_on").do("bust").do("bust")
    assert {name: value for name, value in night.facts.items() if not isinstance(value, bool)} == {
        "round": 2,  # on a break: the level just played, but the next one's blinds
        "blinds.small": 100,
        "blinds.big": 200,
        "blinds.ante": 200,
        "players.left": 10,
        "players.total": 12,
        "players.entries": 12,
        "players.buyIns": 12,
        "players.rebuys": 1,
        "players.addOns": 1,
        "players.out": 2,
        "chips.total": 14_000,
        "chips.avg": 1400,
        "chips.avgBB": 7,
        "money.pot": 293,
        "prizes.places": 4,
        "table.count": 2,
        "table.seats": 9,
        "clock.seconds": 270,
        "clock.minutes": 4,
    }


def test_a_closing_break_keeps_the_last_blinds():
    assert Night([level(big=80), rest()]).do("next").facts["blinds.big"] == 80


def test_the_final_table_the_bubble_and_the_money():
    night = Night(players=10, paidPlaces=8).do("start")
    throughout = {"running", "breakAhead", "thenIsBreak", "registrationOpen"}
    seen = [true_now(night.do(step)) - throughout for step in ("start", "bust", "bust")]
    assert seen == [set(), {"finalTable", "bubble"}, {"finalTable", "inTheMoney"}]
    assert not Night(players=8).do("start").facts["finalTable"]
