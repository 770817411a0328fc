"""Seating a large field."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.seating import tasks
from tests.support.calls import calls_in
from tests.support.games import Night
from tournament import handoff_code, read_code
from tournament.invariants import MAX_TABLES
from tournament.seating import SeatingPlan


def test_ten_times_the_entries_are_ten_times_the_work():
    few, many = tasks(100), tasks(1000)
    growth = {name: calls_in(many[name]) / calls_in(few[name]) for name in few}
    assert max(growth.values()) < 11, growth


@given(st.integers(0, 4), st.sets(st.tuples(st.integers(1, 6), st.integers(1, 3))), st.integers())
def test_each_player_is_dealt_to_the_shortest_table_with_room(tables, blocked, seed):
    game = Night(players=14, seatsPerTable=3).game
    game = game.but(added_tables=tuple(range(2, tables + 2)), blocked=tuple(blocked))
    together, in_turn, random = SeatingPlan(game), SeatingPlan(game), Random(seed)
    together.deal_in(game.entries, Random(seed))
    for entry in game.entries:
        table = in_turn.shortest() or next(in_turn.new_tables())
        in_turn.seat(entry, table, random.choice(in_turn.free(table)))
    assert together.tables == in_turn.tables


@pytest.mark.parametrize("seated_at", [1, 3])
def test_no_table_is_opened_past_the_last_that_a_command_or_a_code_can_name(seated_at):
    night = Night(players=1).do("open_tables", count=3)
    night.do("move_player", player="p1", table=seated_at, seat=1)
    game = night.do("open_tables", count=MAX_TABLES).game
    assert game.added_tables == tuple(range(1, MAX_TABLES + 1))
    assert read_code(handoff_code(game)).tables == MAX_TABLES
