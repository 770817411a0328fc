"""The rules that hold whatever a host does, in whatever order."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from common.values import RuleError
from tests.support.games import Night, level, rest
from tournament import Game, results, summary
from tournament.clock import position


def command(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields})


players = st.none() | st.integers(1, 9).map("p{}".format)
row_ids = st.lists(st.sampled_from("abcdef"), unique=True, max_size=5)
structures = st.tuples(row_ids, st.integers(1, 12)).map(
    lambda drawn: [
        *((rest if id_ == "c" else level)(drawn[1], id=id_) for id_ in drawn[0]),
        level(id="z"),
    ]
)
ids = st.integers(1, 9).map("p{}".format)
purchases = st.sampled_from(["entry", "rebuy", "addOn"])
cents = st.integers(0, 5000)
offers = st.fixed_dictionaries({}, optional={"prize": cents, "fee": cents})
terms = st.fixed_dictionaries(
    {},
    optional={
        "buyIn": st.dictionaries(st.sampled_from(["prize", "fee", "bounty", "jackpot"]), cents),
        **dict.fromkeys(["rebuy", "reEntry", "addOn"], offers),
        "guarantee": st.integers(0, 30_000),
        "poolOverride": st.none() | st.integers(0, 30_000),
        "deductions": st.lists(
            st.fixed_dictionaries({"amount": cents, "percent": st.floats(0, 100)}), max_size=2
        ),
        "shares": st.sampled_from([[], [70, 30], [33.4, 33.3, 33.3]]),
        "collectLater": st.booleans(),
    },
)
of_players = st.one_of(
    command("register", name=st.sampled_from([None, "Ana", "Bo", "Cy"])),
    command("set_entries", count=st.integers(0, 12)),
    *(command(type, player=players) for type in ("bust", "rebuy", "add_on")),
    command("reinstate", player=ids),
    command("draw_seats"),
    command("bust", player=players, by=players),
    command("refund", player=ids, purchase=purchases),
    command("set_owing", player=ids, owing=st.lists(purchases, max_size=2)),
    command("set_place", player=ids, place=st.integers(1, 9)),
    command("name_player", player=players, name=st.sampled_from(["Ana", "Di"])),
    command("configure", settings=terms),
    command("configure", settings=st.fixed_dictionaries({"seatsPerTable": st.integers(2, 9)})),
)
of_time = st.one_of(
    *(command(type) for type in ("start", "start", "pause", "next", "previous")),
    command("nudge", seconds=st.integers(-900, 900)),
    command("set_time", seconds=st.integers(0, 900)),
    command("set_structure", rows=structures),
)
commands = of_players | of_time | command("restart") | command("finish")
waits = st.integers(0, 400_000).map(lambda ms: ms / 1000)
nights = st.lists(st.tuples(waits, commands | command("undo")), max_size=30)


def play(steps):
    night = Night(players=5)
    for wait, step in steps:
        night.at(night.now / 1000 + wait)
        if step["type"] != "undo" or night.points:
            with suppress(RuleError):
                night.do(**step)
        yield night


def played(steps):
    return [Night(players=5), *play(steps)][-1]


@given(nights)
def test_the_game_always_makes_sense(steps):
    for night in play(steps):
        game, clock = night.game, night.moment.clock
        assert 0 <= clock.left_ms <= game.rows[clock.row].ms
        assert clock.left_ms or clock.row == len(game.rows) - 1
        assert clock.started or not clock.going
        assert not (game.over and clock.going)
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
        assert after.but(clock=before.clock, entries_issued=before.entries_issued) == before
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
