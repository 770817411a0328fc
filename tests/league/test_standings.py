"""A season's table."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league import Adjustment, Member, Night, Outcome, Result, Rules, Season, outcome_of
from league.words import rules_in_words, working
from tests.support.games import Night as Played

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"]
MEMBERS = {id_: Member(id_, name) for id_, name in enumerate(NAMES)}
ANA, BO, CY, DI, ED = MEMBERS


def night(day, *order, venue="", multiplier=1, buy_in=1000, **more):
    """`order` is the winner first. Each is a member, or a whole result."""
    results = [
        one if isinstance(one, Result) else Result(one, place, spent=buy_in)
        for place, one in enumerate(order, 1)
    ]
    outcome = Outcome(field=0, buy_in=buy_in, currency="USD", results=(), **more)
    date = datetime.date(2027, 1, 1) + datetime.timedelta(day)
    return Night(day, f"Night {day}", date, venue, multiplier, outcome.with_results(results))


def season(*nights, adjustments=(), members=MEMBERS, **rules):
    return Season(Rules(**rules), members, nights, adjustments)


def table(of):
    return [(one.rank, one.record.member.name, one.record.points) for one in of.standings]


def points(of):
    return {name: points for _, name, points in table(of)}


THREE = night(1, ANA, BO, CY), night(2, BO, CY, ANA), night(3, CY, BO)


def test_sums_averages_and_best_nights():
    assert table(season(*THREE)) == [(1, "Bo", 6), (2, "Cy", 5), (3, "Ana", 4)]
    assert points(season(*THREE, best_of=1)) == {"Ana": 3, "Bo": 3, "Cy": 2}
    assert points(season(*THREE, total="average")) == {"Ana": 2, "Bo": 2, "Cy": 1.67}
    assert points(season(*THREE, total="average", best_of=2)) == {"Ana": 2, "Bo": 2.5, "Cy": 2}


def test_knockouts_attendance_and_a_multiplier_add_up_as_they_are_explained():
    double = night(1, Result(ANA, 1, knockouts=2), BO, multiplier=2)
    played = season(double, knockout_points=5, attendance_points=1)
    assert points(played) == {"Ana": 26, "Bo": 4}
    assert working(played.scores[ANA][0], played.rules, "{:g}".format) == (
        "(2 for the place + 10 for 2 knockouts + 1 for playing) × 2"
    )


def test_those_short_of_the_minimum_rank_last():
    played = season(*THREE, total="average", minimum_games=3)
    assert table(played) == [(1, "Bo", 2), (2, "Cy", 1.67), (3, "Ana", 2)]
    assert played.standings[-1].record.games_short == 1


@pytest.mark.parametrize(
    ("tie_break", "first"),
    [
        ("wins", "Bo"),
        ("bestPlace", "Bo"),
        ("played", "Ana"),
        ("knockouts", "Ana"),
        ("lastNight", "Bo"),
    ],
)
def test_tie_breaks(tie_break, first):
    nights = night(1, BO, Result(ANA, 2, knockouts=1), CY), night(2, DI, ANA)
    assert table(season(*nights))[:3] == [(1, "Ana", 3), (1, "Bo", 3), (3, "Di", 2)]
    (_, name, _), (rank, _, _) = table(season(*nights, tie_breaks=[tie_break]))[:2]
    assert (name, rank) == (first, 2)


def test_moves_are_since_the_day_of_the_last_night():
    moves = {one.record.member.name: one.move for one in season(*THREE, night(3, DI)).standings}
    assert moves == {"Bo": 0, "Cy": 1, "Ana": -1, "Di": None}


def test_adjustments_and_totals_brought_forward():
    given = [Adjustment(1, ANA, -1.5, "Late"), Adjustment(2, BO, 8, "So far", played=3)]
    first = night(1, ANA, BO)
    assert points(season(first, adjustments=given)) == {"Ana": 0.5, "Bo": 9}
    averaged = season(first, adjustments=given, total="average")
    assert points(averaged) == {"Ana": 0.5, "Bo": 6.25}
    assert averaged.standings[0].record.played == 4


def test_a_division_by_zero_is_named_and_is_no_zero():
    rules = {"formula": "sqrt(n * b * b / e) / (r + 1)", "total": "average"}
    paid, free = night(1, ANA, BO), night(2, BO, ANA, buy_in=0)
    played = season(paid, free, night(3, Result(CY, 1), DI), **rules)
    assert [one.fault for one in played.nights] == [
        None,
        "The formula divides by zero on this night, so it is not counted.",
        "The formula divides by zero for Cy, so this night is not counted for them.",
    ]
    assert points(played) == points(season(paid, **rules)) | {"Di": 1.49}


def test_merged_members_count_once_in_a_night():
    merged = MEMBERS | {CY: MEMBERS[ANA]}
    both = night(1, BO, Result(CY, 2, knockouts=1), Result(ANA, 3, knockouts=2))
    assert points(season(both, members=merged, knockout_points=10)) == {"Ana": 32, "Bo": 3}


def test_venues_and_the_fund():
    deductions = (("season FUND", 500), ("Dealers", 900))
    crown = night(1, ANA, BO, venue="The Crown", fees=1000, deductions=deductions)
    played = season(crown, night(2, BO, ANA, venue="Bell"), fund_fee_percent=20, qualifying=1)
    assert played.venues == ["Bell", "The Crown"]
    assert points(played.at_venue("the crown")) == {"Ana": 2, "Bo": 1}
    assert played.at_venue("Nowhere").standings == []
    assert played.fund == {"USD": 700}
    assert "The leader qualifies." in rules_in_words(played.rules, str)


def scored(played, **rules):
    ids = {e.person: NAMES.index(e.name) for e in played.game.entries if e.name}
    outcome = outcome_of(played.game, ids)
    return points(season(night(1)._replace(outcome=outcome), **rules))


def test_a_player_counts_by_their_last_entry_and_the_unnamed_only_in_the_field():
    played = Played(players=1, names=NAMES[:3]).bust("Ana").do("register", name="Ana")
    played.do("bust").bust("Bo").bust("Ana")
    assert scored(played) == {"Cy": 5, "Ana": 4, "Bo": 3}
    assert scored(played, formula="e / b") == {"Ana": 2, "Bo": 1, "Cy": 1}


def test_those_who_tie_or_are_still_in_share_the_points_of_their_places():
    played = Played(names=NAMES)
    together = [played.id_of(name) for name in ("Di", "Ed")]
    played.do("bust_together", players=together)
    table_by_place = "places(50, 30, 10, 4, 1)"
    expected = {"Ana": 30, "Bo": 30, "Cy": 30, "Di": 2.5, "Ed": 2.5}
    assert scored(played, formula=table_by_place) == expected


_ORDERS = st.lists(st.sampled_from(list(MEMBERS)), unique=True, min_size=1)


@given(st.lists(_ORDERS, min_size=1, max_size=5), st.sampled_from([None, 1, 2]), st.booleans())
def test_the_table_if_tonight_ended_now_is_the_table_once_it_has(orders, best_of, is_average):
    rules = {"best_of": best_of, "total": "average" if is_average else "sum", "minimum_games": 2}
    *earlier, tonight = (night(day, *order) for day, order in enumerate(orders))
    before = season(*earlier, **rules)
    live = before.standings_with([before.score(tonight)])
    assert list(live) == season(*earlier, tonight, **rules).standings


def test_nobody_short_of_the_minimum_qualifies():
    played = season(*THREE, minimum_games=3, qualifying=3)
    assert list(map(played.is_above_the_line, played.standings)) == [True, True, False]
