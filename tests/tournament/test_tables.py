from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.values import RuleError
from tests.support.games import Night
from tests.support.nights import seated
from tournament import moves, proposal


def sizes(night):
    return sorted(Counter(entry.table for entry in night.game.still_in).values(), reverse=True)


def confirm(night, random):
    """Carry out what is proposed, and give the moves."""
    before, offer = night.game, proposal(night.game)
    fields = {
        "balance_tables": {
            "button": random.randint(1, before.seats),
            "toButton": random.randint(1, before.seats),
        },
        "break_table": {"table": offer.table, "seed": random.getrandbits(16)},
        "final_table": {"seed": random.getrandbits(16)},
    }
    return offer, moves(before, night.do(offer.command, **fields[offer.command]).game)


@settings(max_examples=40)
@given(st.integers(2, 200), st.integers(2, 12), st.integers(0, 10**6))
def test_any_night_stays_seated_and_even_and_nobody_moves_without_need(players, seats, seed):
    random = Random(seed)
    night = Night(players=players, seatsPerTable=seats).do("draw_seats", seed=seed).do("start")
    assert proposal(night.game) is None or proposal(night.game).command == "final_table"
    while not night.game.over:
        was = night.game
        if random.random() < 0.1:
            night.do("register", seed=seed)
        else:
            night.do("bust", player=random.choice(was.still_in).id)
        assert moves(was, night.game) == []
        while proposal(night.game):
            before = sizes(night)
            offer, moved = confirm(night, random)
            if offer.command == "balance_tables":
                assert (len(moved), before[0] - before[-1] > 1, len(before)) == (
                    1,
                    True,
                    -(-sum(before) // seats),
                )
            elif offer.command == "break_table":
                assert {move.from_table for move in moved} == {offer.table}
                assert len(sizes(night)) == len(before) - 1
        spots = [(entry.table, entry.seat) for entry in night.game.still_in]
        assert len(set(spots)) == len(spots)
        assert all(1 <= seat <= night.game.seats for _, seat in spots)
        assert sizes(night)[0] - sizes(night)[-1] <= 1
        assert len(sizes(night)) <= -(-night.game.left // seats)


def test_the_next_big_blind_takes_the_worst_seat():
    night = seated(range(1, 10), [1, 2, 3, 4, 5, 7, 8])
    before = night.game
    (move,) = moves(before, night.do("balance_tables", button=8, toButton=1).game)
    assert (move.from_seat, move.table, move.seat) == (2, 2, 6)
    assert night.values["message"] == "Table 1, seat 2 to table 2, seat 6"


def test_a_locked_big_blind_is_passed_over():
    night = seated(range(1, 10), range(1, 8)).do("lock_player", player="p4")
    before = night.game
    (move,) = moves(before, night.do("balance_tables", button=1, toButton=1).game)
    assert (move.from_table, move.from_seat) == (1, 5)


def test_seven_six_and_six_become_nine_and_nine():
    night = seated(range(1, 8), range(1, 7), range(1, 7)).do("bust", player="p1")
    offer, moved = confirm(night, Random(1))
    assert (offer.table, len(moved), sizes(night)) == (3, 6, [9, 9])


def test_a_locked_player_stays_and_another_table_breaks_first():
    night = seated(range(1, 8), range(1, 7), range(1, 7)).do("lock_player", player="p19")
    assert confirm(night.do("bust", player="p1"), Random(1))[0].table == 2
    entry = night.do("draw_seats").game.entry("p19")
    assert (entry.table, entry.seat) == (3, 6)


@pytest.mark.parametrize(("seats", "final"), [(9, 9), (8, 9), (7, 7), (6, 7), (10, 10)])
def test_the_final_table_forms_at_the_usual_number(seats, final):
    night = Night(players=final + 1, seatsPerTable=seats).do("draw_seats").do("start")
    assert proposal(night.game) is None
    confirm(night.do("bust"), Random(1))
    assert (sizes(night), night.facts["finalTable"], night.facts["table.seats"]) == (
        [final],
        True,
        final,
    )


def test_undoing_a_knockout_and_the_redraw_brings_everything_back():
    night = Night(players=10, buyIn={"bounty": 500}).do("draw_seats").do("start")
    before = night.game
    night.do("bust", player="p3", by="p4").do("final_table")
    assert night.do("undo").do("undo").game == before


def test_added_tables_are_filled_and_blocked_seats_stay_empty():
    night = seated(range(1, 7)).do("add_table").do("block_seat", table=2, seat=1)
    assert proposal(night.game).words.startswith("Table 2 is empty")
    while proposal(night.game):
        confirm(night, Random(1))
    assert sizes(night) == [3, 3]
    for seed in range(20):
        assert (2, 1) not in {
            (e.table, e.seat) for e in night.do("draw_seats", seed=seed).game.entries
        }
    with pytest.raises(RuleError, match="no seat 1 in use"):
        night.do("move_player", player="p1", table=2, seat=1)
    assert proposal(night.do("bust").game).command == "final_table"


def test_the_host_is_told_a_latecomers_seat():
    night = seated(range(1, 10), range(2, 10)).do("register", name="Ana")
    assert night.said == "Ana bought in: table 2, seat 1"


def test_moving_onto_someone_swaps_the_two():
    game = seated([1, 2], [5]).do("move_player", player="p1", table=2, seat=5).game
    assert [(entry.table, entry.seat) for entry in game.entries] == [(2, 5), (1, 2), (1, 1)]
