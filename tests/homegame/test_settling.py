from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.values import RuleError
from homegame.settling import settle


def tables(most, amounts):
    def balanced(won):
        return {f"p{n}": one for n, one in enumerate([*won, -sum(won)])}

    sizes = st.integers(0, most - 1)
    return sizes.flatmap(lambda n: st.lists(amounts, min_size=n, max_size=n)).map(balanced)


def fewest_by_trying_everything(balances):
    """The first person who is not level clears their balance with someone, in every way."""
    first, *rest = [won for won in balances if won] or [0]
    ways = ([*rest[:n], won + first, *rest[n + 1 :]] for n, won in enumerate(rest))
    return min((1 + fewest_by_trying_everything(way) for way in ways), default=0)


@settings(max_examples=200)
@given(tables(40, st.integers(-12, 12) | st.integers(-(10**9), 10**9)))
def test_settling_up_brings_everyone_to_zero(balances):
    left, payments = Counter(balances), settle(balances)
    for payment in payments:
        assert payment.amount > 0
        assert balances[payment.payer] < 0 < balances[payment.to]
        left[payment.payer] += payment.amount
        left[payment.to] -= payment.amount
    assert not any(left.values())
    assert len(payments) < max(sum(map(bool, balances.values())), 1)


@settings(max_examples=200)
@given(tables(8, st.integers(-9, 9)))
def test_no_way_of_settling_takes_fewer_payments(balances):
    assert len(settle(balances)) == fewest_by_trying_everything(balances.values())


def test_twelve_players_are_split_into_groups_that_biggest_pays_biggest_would_miss():
    won = [scale * one for scale in (1, 100) for one in (9, 8, -7, -2, -5, -3)]
    assert len(settle({f"p{n}": one for n, one in enumerate(won)})) == 8


def test_a_large_table_finds_its_pairs():
    won = [sign * (n * n + 1) for n in range(100) for sign in (1, -1)]
    assert len(settle({f"p{n}": one for n, one in enumerate(won)})) == 100


def test_books_that_do_not_balance_are_refused():
    with pytest.raises(RuleError, match="add up to 5"):
        settle({"Ana": 10, "Bo": -5})
