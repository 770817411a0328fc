"""The rules that hold whatever a host does, in whatever order."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from common.values import RuleError
from tests.support.nights import commands, nights, of_players, play, played, waits
from tournament import Game, results, summary
from tournament.clock import position

# The clock is checked apart, and the screens tell whoever moved to go back.
NOT_PUT_BACK = ("clock", "entries_issued", "ids_issued", "move_notice")


@given(nights)
def test_the_game_always_makes_sense(steps):
    for night in play(steps):
        game, clock = night.game, night.moment.clock
        assert 0 <= clock.left_ms <= game.rows[clock.row].ms
        assert clock.left_ms or clock.row == len(game.rows) - 1
        assert clock.started or not clock.going
        assert not (game.over and clock.going)
        assert not (game.hand_for_hand and clock.going) or night.moment.on_break
        assert game.left == len(game.still_in) >= min(1, len(game.entries))
        assert sum(game.prizes) == game.pool
        places = sorted(game.places.values())
        assert places == list(range(len(game.entries) - len(places) + 1, len(game.entries) + 1))
        seats = [(entry.table, entry.seat) for entry in game.entries if entry.seat]
        assert len(set(seats)) == len(seats)
        assert all(seat <= game.settings.seats_per_table for _, seat in seats)
        assert Game.model_validate_json(game.model_dump_json(exclude_none=True)) == game


@given(st.lists(st.tuples(waits, of_players), max_size=30))
def test_the_money_always_balances(steps):
    for night in play(steps):
        each = list(results(night.game))
        closing = summary(night.game, each)
        money_in, money_out = (
            sum(line.amount for line in side) for side in (closing.money_in, closing.money_out)
        )
        assert money_in == money_out >= closing.taken == sum(one.cost for one in each)
        assert all(0 <= one.owed <= one.cost for one in each)
        assert sum(one.bounties for one in each) <= closing.bounties
        assert list(night.game.prizes) == sorted(night.game.prizes, reverse=True)
        assert night.game.buy_ins == len({entry.person for entry in night.game.entries})


@given(nights, commands)
def test_undo_at_once_gives_back_the_same_game(steps, step):
    night = played(steps)
    before, depth = night.game.at(night.now), len(night.points)
    with suppress(RuleError):
        night.do(**step)
    if len(night.points) > depth:
        ended = night.game.over
        after = night.do("undo").game
        assert after.but(**{key: getattr(before, key) for key in NOT_PUT_BACK}) == before
        assert after.clock == (before.clock.but(since_ms=None) if ended else before.clock)


@given(nights, of_players, waits)
def test_neither_a_player_command_nor_its_undo_moves_the_clock(steps, step, wait):
    night = played(steps)
    before, depth = night.face[:2], len(night.points)
    with suppress(RuleError):
        night.do(**step)
    assert night.face[:2] == before
    if len(night.points) > depth:
        later = night.at(night.now / 1000 + wait).face[:2]
        assert night.do("undo").face[:2] == later


@given(nights, waits)
def test_a_going_clock_uses_exactly_the_time_that_passes(steps, wait):
    night = played(steps)
    rows, clock, began = night.game.rows, night.moment.clock, night.now
    night.at(night.now / 1000 + wait)
    expected = position(clock, rows) + (night.now - began) * clock.going
    assert position(night.moment.clock, rows) == min(expected, sum(row.ms for row in rows))
