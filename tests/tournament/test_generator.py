import random
from decimal import Decimal
from itertools import pairwise

import pytest
from pydantic import TypeAdapter

from common.values import RuleError
from tournament import Break, Level, Plan, Rows, change_of_pace, generate, next_level

HOME = Plan(players=8, hours=4, stack=2000, big_blind=20, chips=(5,))
STEPS = {Decimal(step) for step in ("1", "1.5", "2", "3", "4", "5", "6", "8")}
CHIP_SETS = [(0.05, 0.25, 1, 5), (1, 5, 25, 100), (5, 25, 100, 500), (10, 50), (25, 100, 1000)]


def levels(rows):
    return [row for row in rows if isinstance(row, Level)]


def test_the_home_game_has_eleven_levels_and_two_breaks_and_ends_at_400_800():
    rows = generate(HOME)
    assert [level.big for level in levels(rows)] == [
        20,
        30,
        50,
        60,
        80,
        150,
        200,
        300,
        400,
        600,
        800,
    ]
    assert [at for at, row in enumerate(rows) if isinstance(row, Break)] == [4, 9]
    assert sum(row.minutes for row in rows) == 240
    assert (rows[4].note, rows[9].note) == (None, "Colour up the 5s and 25s")
    assert rows[4].model_dump(exclude_none=True) == {"kind": "break", "minutes": 10}


def test_a_long_night_has_longer_levels_rather_than_repeated_blinds():
    played = levels(generate(HOME.but(hours=8)))
    assert len({level.big for level in played}) == len(played) == 14
    assert {level.minutes for level in played} == {32}


def test_a_short_night_has_shorter_levels_rather_than_tripled_blinds():
    plan = Plan(players=8, hours=2, stack=5000, chips=(25,))
    rows = generate(plan)
    assert [level.big for level in levels(rows)] == [50, 100, 200, 400, 600, 1000, 2000]
    assert change_of_pace(plan, rows).startswith("Levels last 16 minutes, not 20, so that")
    assert change_of_pace(HOME, generate(HOME)) is None


def test_shorter_levels_do_not_fill_the_night_with_breaks():
    plan = Plan(players=20, hours=1, stack=10_000, chips=(25,), break_every=2)
    rows = generate(plan)
    assert sum(row.minutes for row in rows if isinstance(row, Break)) == 10
    assert "fewer breaks" in change_of_pace(plan, rows)


@pytest.mark.parametrize("seed", range(10))
def test_blinds_never_more_than_double(seed):
    pick = random.Random(seed)
    for _ in range(60):
        chips = pick.choice([*CHIP_SETS, (2,), (3,), (20,), (20, 500)])
        plan = Plan(
            players=pick.randint(2, 200),
            hours=pick.randint(4, 24) / 4,
            stack=round(chips[0] * pick.randint(200, 20_000)),
            chips=chips,
            level_minutes=pick.randint(5, 30),
            break_every=pick.randint(0, 6),
            spare_levels=pick.randint(0, 3),
        )
        rows = generate(plan)
        assert all(a.big < b.big <= 2 * a.big for a, b in pairwise(levels(rows))), plan
        assert bool(change_of_pace(plan, rows)) == (rows[0].minutes != plan.level_minutes)


def test_rebuys_raise_the_last_level():
    assert generate(HOME.but(rebuys=7))[-1].big == 1500


def test_spare_levels_follow_the_finish_and_antes_start_where_asked():
    played = levels(generate(HOME.but(spare_levels=2, ante_from=11)))
    assert [(one.big, one.ante) for one in played[9:]] == [
        (600, 0),
        (800, 800),
        (1000, 1000),
        (1500, 1500),
    ]


def test_stacks_start_at_about_100_big_blinds():
    assert generate(Plan(players=9, hours=4, stack=10_000))[0].big == 100


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"chips": (25,)}, "Start with a big blind of 50"),
        ({"big_blind": 70}, "60 or 80"),
        ({"big_blind": 1000}, "no room to rise"),
        ({"big_blind": 2000}, "a whole stack"),
        ({"hours": 0.25}, "shorten the levels"),
        ({"ante_from": 12}, "only 11 levels"),
        ({"chips": (7,)}, "Add a chip"),
        ({"hours": 100, "big_blind": 600}, "over a day"),
    ],
)
def test_an_impossible_request_says_what_to_change(changes, advice):
    with pytest.raises(RuleError, match=advice):
        generate(HOME.but(**changes))


def test_the_next_level_is_the_next_payable_step():
    rows = (Level(id="a", minutes=15, small=50, big=100, ante=100), Break(minutes=5))
    assert next_level(rows, [25]) == Level(minutes=15, small=75, big=150, ante=150)
    assert next_level(rows, [50]) == Level(minutes=15, small=100, big=200, ante=200)


def test_the_next_level_needs_no_chip_that_was_coloured_up():
    rows = generate(HOME)
    rows += (next_level(rows, [5]),)
    assert (rows[-1].big, next_level(rows, [5]).big) == (1000, 2000)


@pytest.mark.parametrize("seed", range(10))
def test_the_rules_hold_for_any_game(seed):
    pick = random.Random(seed)
    for _ in range(60):
        chips = pick.choice(CHIP_SETS)
        plan = Plan(
            players=pick.choice([pick.randint(2, 30), pick.randint(2, 5000)]),
            hours=pick.randint(4, 32) / 2,
            stack=round(chips[0] * pick.randint(200, 20_000)),
            chips=chips,
            rebuys=pick.randint(0, 20),
            level_minutes=pick.randint(5, 45),
            break_every=pick.randint(0, 6),
            ante_from=pick.choice([None, 1, 2]),
        )
        rows = TypeAdapter(Rows).validate_python(generate(plan))
        played = levels(rows)
        aim = (plan.players + plan.rebuys) * plan.stack / 20
        assert aim / 1.5 < played[-1].big < aim * 1.5
        assert all(earlier.big < later.big for earlier, later in pairwise(played))
        assert isinstance(rows[-1], Level)
        missed = abs(sum(row.minutes for row in rows) - plan.hours * 60)
        assert missed <= max(plan.level_minutes + plan.break_minutes, len(played)) / 2
        in_play = [Decimal(str(chip)) for chip in chips]
        for row in (*rows, next_level(rows, chips)):
            if isinstance(row, Break):
                in_play = [chip for chip in in_play if f" {chip:,}s" not in (row.note or "")]
                continue
            small, big = Decimal(str(row.small)), Decimal(str(row.big))
            assert big == 2 * small
            assert big.scaleb(-big.adjusted()) in STEPS
            assert small % in_play[0] == 0
