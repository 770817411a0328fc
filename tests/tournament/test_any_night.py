"""The rules that hold whatever a host does, in whatever order."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.games import Night, level, rest
from tournament import Game, RuleError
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
of_players = st.one_of(
    command("register", name=st.sampled_from([None, "Ana", "Bo", "Cy"])),
    command("set_entries", count=st.integers(0, 12)),
    *(command(type, player=players) for type in ("bust", "rebuy", "add_on")),
    command("reinstate", player=st.integers(1, 9).map("p{}".format)),
    command("draw_seats"),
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
