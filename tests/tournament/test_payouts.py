import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.values import RuleError
from tests.support.games import Night
from tournament.payouts import divide, spread, usual_places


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


def test_a_third_of_the_field_is_paid_or_by_the_standard_table_fewer():
    assert [usual_places(n, "third") for n in (2, 6, 8, 9, 22)] == [1, 2, 2, 3, 7]
    assert [usual_places(n, "standard") for n in (5, 8, 19, 22, 100, 300)] == [1, 2, 3, 5, 9, 30]


def test_no_more_places_are_paid_than_there_are_entries():
    assert len(Night(players=3, paidPlaces=10).game.prizes) == 3


def test_fees_and_bounties_stay_outside_the_pool():
    night = Night(players=4, buyIn={"prize": 2000, "fee": 300, "bounty": 500}).do("rebuy")
    assert (night.game.pool, night.game.prizes) == (10_000, (10_000,))


def edited(**settings):
    night = Night(players=9, **settings).do("configure", settings={"poolOverride": 50_000})
    assert sum(night.game.prizes) == 50_000
    return night.do("set_prizes", prizes=[30_000, 100])


def configure(**settings):
    return {"type": "configure", "settings": settings}


TAKINGS = [
    {"type": "register"},
    {"type": "rebuy"},
    {"type": "add_on"},
    {"type": "set_entries", "count": 5},
    configure(buyIn={"prize": 100}),
]


@pytest.mark.parametrize(
    "command",
    [
        *TAKINGS,
        configure(guarantee=40_000),
        configure(deductions=[{"percent": 10}]),
        configure(lockPayouts=True),
        {"type": "restart"},
    ],
)
def test_typed_prizes_and_a_typed_pool_stay(command):
    game = edited().do(**command).do(**configure(lockPayouts=False)).game
    assert (game.pool, game.prizes) == (50_000, (30_000, 100))


@pytest.mark.parametrize("command", TAKINGS)
def test_the_classic_timer_regenerates_but_keeps_the_typed_amounts_a_tap_away(command):
    night = edited(timer="classic").do(**command).do("rebuy")
    assert night.game.settings.pool_override is None
    assert sum(night.game.prizes) == night.game.collected
    game = night.do("restore_typed").game
    assert (game.pool, game.prizes, game.set_aside) == (50_000, (30_000, 100), None)


def test_a_new_pool_regenerates_only_on_the_classic_timer():
    assert edited().do(**configure(poolOverride=1000)).game.prizes == (30_000, 100)
    night = edited(timer="classic").do(**configure(poolOverride=1000))
    assert sum(night.game.prizes) == 1000
    assert night.do("restore_typed").game.prizes == (30_000, 100)


def test_a_change_of_places_regenerates_but_keeps_the_typed_pool():
    night = edited().do(**configure(paidPlaces=2))
    assert night.game.prizes == (32_500, 17_500)
    assert night.do("restore_typed").game.prizes == (30_000, 100)


def test_null_returns_to_calculated_prizes_which_then_follow_the_pool():
    night = Night(players=6).do("set_prize", place=2, amount=1000).do("register")
    assert night.game.prizes == (8000, 1000)
    assert night.do("set_prizes", prizes=None).game.prizes == (9000, 5000)
    assert night.do("register").game.prizes == (10_500, 5500)


def test_the_difference_is_spread_in_proportion_and_the_result_stays():
    night = Night(players=10).do("set_prizes", prizes=[12_000, 5000, 3000]).do("register")
    assert night.do("spread_difference").game.prizes == (13_200, 5500, 3300)
    assert night.do("register").game.prizes == (13_200, 5500, 3300)


@given(
    st.lists(st.integers(0, 500).map(lambda n: 50 * n), max_size=8).filter(any),
    st.integers(0, 10**5),
)
def test_spreading_reaches_the_pool_and_keeps_equal_neighbours_equal(prizes, pool):
    after = spread(prizes, pool, 100)
    assert sum(after) == pool
    assert min(after) >= 0
    for at in range(1, len(prizes)):
        assert prizes[at] != prizes[at - 1] or abs(after[at] - after[at - 1]) <= 1


@pytest.mark.parametrize("rounding", ["home", "venue"])
@pytest.mark.parametrize(
    ("pool", "shares", "prizes"),
    [
        (13_400, [50, 50], (6700, 6700)),
        (13_500, [50, 50], (6750, 6750)),
        (13_400, [25, 25, 25, 25], (3350, 3350, 3350, 3350)),
        (10_000, [33.33, 33.33, 33.33], (3334, 3333, 3333)),
    ],
)
def test_equal_shares_pay_equally(pool, shares, prizes, rounding):
    assert divide(pool, len(shares), rounding, 100, shares) == prizes


@given(st.integers(0, 10**6), st.sampled_from(["home", "venue"]))
def test_equal_shares_below_first_place_are_exactly_equal(pool, rounding):
    prizes = divide(pool, 4, rounding, 100, [40, 20, 20, 20])
    assert (sum(prizes), list(prizes)) == (pool, sorted(prizes, reverse=True))
    assert len(set(prizes[1:])) <= 1


def test_the_places_paid_are_chosen_apart_from_the_rounding():
    assert len(Night(players=45).game.prizes) == 15
    night = Night(players=45, paidPlaces=2).do(**configure(placesRule="standard"))
    assert len(night.game.prizes) == 6
    assert len(night.do(**configure(placesRule="third", rounding="venue")).game.prizes) == 15


def test_a_guarantee_lifts_a_typed_pool_without_replacing_it():
    night = Night(players=3, poolOverride=10_000).do(**configure(guarantee=25_000))
    assert (night.game.pool, night.game.prizes) == (25_000, (25_000,))
    assert night.do(**configure(guarantee=0)).game.pool == 10_000


def test_percentages_typed_while_locked_are_applied():
    night = Night(players=10).do(**configure(lockPayouts=True)).do(**configure(shares=[70, 30]))
    assert night.do("register").game.prizes == (14_000, 6000)


@pytest.mark.parametrize("timer", ["layouts", "classic"])
@pytest.mark.parametrize(
    "holding", [configure(lockPayouts=True), {"type": "set_prize", "place": 1, "amount": 6000}]
)
def test_recorded_amounts_follow_the_prices_into_a_currency_without_cents(holding, timer):
    night = Night(players=3, timer=timer).do("start").do(**holding)
    game = night.do(**configure(currency="JPY", buyIn={"prize": 20})).game
    assert (game.pool, game.prizes) == (60, (60,))


def test_a_new_currency_keeps_the_value_of_locked_prizes_that_the_pool_has_left_behind():
    night = Night(players=3).do("start").do(**configure(lockPayouts=True)).do("rebuy")
    game = night.do(**configure(currency="JPY", buyIn={"prize": 20})).game
    assert (game.pool, game.prizes, night.said) == (80, (60,), "Currency changed")


def test_a_new_currency_does_not_apply_a_waived_guarantee():
    night = Night(players=3, poolOverride=5000, guarantee=10_000)
    night.game = night.game.but(guarantee_waived=True, prizes=(5000,))
    assert night.do(**configure(currency="JPY", buyIn={"prize": 20}, guarantee=100)).game.pool == 50
    in_dollars = {"currency": "USD", "buyIn": {"prize": 2000}, "guarantee": 10_000}
    assert night.do(**configure(**in_dollars, poolOverride=None)).game.pool == 10_000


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
