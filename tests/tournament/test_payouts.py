import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.values import RuleError
from tests.support.games import Night
from tournament.payouts import divide, usual_places


@given(
    pool=st.integers(0, 2000) | st.integers(0, 10**13),
    places=st.integers(1, 25) | st.integers(1, 1000),
    rounding=st.sampled_from(["home", "venue"]),
    minor_units=st.sampled_from([1, 100, 1000]),
)
def test_prizes_total_the_pool_never_rise_and_are_positive(pool, places, rounding, minor_units):
    prizes = divide(pool, places, rounding, minor_units)
    assert sum(prizes) == pool
    assert list(prizes) == sorted(prizes, reverse=True)
    assert all(prize > 0 for prize in prizes)
    assert len(prizes) == min(places, pool)


@pytest.mark.parametrize(
    ("pool", "places", "rounding", "prizes"),
    [
        (160, 2, "home", [105, 55]),
        (1000, 3, "home", [500, 300, 200]),
        (183, 3, "home", [93, 55, 35]),  # first place takes the remainder
        (183, 3, "venue", [90, 55, 38]),  # last place does
        (10, 3, "home", [5, 3, 2]),  # fives would leave third place nothing
    ],
)
def test_rounding(pool, places, rounding, prizes):
    assert divide(pool * 100, places, rounding, 100) == tuple(100 * prize for prize in prizes)


def test_a_home_game_pays_its_top_third_and_a_venue_fewer():
    assert [usual_places(n, "home") for n in (2, 6, 8, 9, 22)] == [1, 2, 2, 3, 7]
    assert [usual_places(n, "venue") for n in (5, 8, 19, 22, 100, 300)] == [1, 2, 3, 5, 9, 30]


def test_no_more_places_are_paid_than_there_are_entries():
    assert len(Night(players=3, paidPlaces=10).game.prizes) == 3


def test_fees_and_bounties_stay_outside_the_pool():
    night = Night(players=4, buyIn={"prize": 2000, "fee": 300, "bounty": 500}).do("rebuy")
    assert (night.game.pool, night.game.prizes) == (10_000, (10_000,))


def edited():
    night = Night(players=9).do("configure", settings={"poolOverride": 50_000})
    assert sum(night.game.prizes) == 50_000
    return night.do("set_prizes", prizes=[30_000, 100])


@pytest.mark.parametrize(
    "command",
    [
        {"type": "register"},
        {"type": "rebuy"},
        {"type": "add_on"},
        {"type": "configure", "settings": {"buyIn": {"prize": 100}}},
    ],
)
def test_a_change_of_takings_drops_the_override_and_the_edits(command):
    game = edited().do(**command).game
    assert game.settings.pool_override is None
    assert sum(game.prizes) == game.collected


def test_a_change_of_places_regenerates_but_keeps_the_override():
    game = edited().do("configure", settings={"paidPlaces": 2}).game
    assert game.prizes == (32_500, 17_500)


@pytest.mark.parametrize(
    "command", [{"type": "bust"}, {"type": "configure", "settings": {"buyIn": {"fee": 500}}}]
)
def test_a_knockout_or_a_fee_changes_nothing(command):
    game = edited().do(**command).game
    assert (game.pool, game.prizes) == (50_000, (30_000, 100))


def test_locked_payouts_hold_until_they_are_unlocked():
    night = Night(players=9).do("configure", settings={"lockPayouts": True}).do("rebuy")
    assert sum(night.game.prizes) == 18_000
    with pytest.raises(RuleError, match="locked"):
        night.do("set_prizes", prizes=[1])
    assert sum(night.do("configure", settings={"lockPayouts": False}).game.prizes) == 20_000
