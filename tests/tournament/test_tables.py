from collections import Counter
from copy import deepcopy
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
    assert night.do("undo").do("undo").game.but(move_notice=None) == before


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


def spots(night):
    return {entry.id: (entry.table, entry.seat) for entry in night.game.still_in}


def test_smaller_tables_move_only_those_whose_seats_go():
    night = seated([1, 2, 3, 4, 5, 6, 9], [2, 8]).do("lock_player", player="p7")
    before = spots(night)
    after = spots(night.do("configure", settings={"seatsPerTable": 6}))
    assert {id_ for id_ in before if before[id_] != after[id_]} == {"p7", "p9"}
    assert (after["p7"][0], after["p9"]) == (2, (2, 1))
    assert "Table 2, seat 8 to table 2, seat 1" in night.values["message"]
    assert spots(night.do("undo")) == before


def test_smaller_tables_open_as_many_more_as_are_needed():
    night = seated(range(1, 10), range(1, 10)).do("configure", settings={"seatsPerTable": 5})
    assert sizes(night) == [5, 5, 4, 4]


def shown(night, type, **fields):
    """The command that a host's page holds, once it has shown who would move."""
    would = moves(night.game, deepcopy(night).do(type, **fields).game)
    return {"type": type, **fields, "moves": [move.model_dump() for move in would]}


def test_balancing_keeps_to_the_table_whose_button_was_given():
    night = seated(range(1, 10), range(1, 10), range(1, 7))
    meant = {"table": 2, "button": 4, "toTable": 3, "toButton": 1}
    night.do("bust", table=2, seat=1)
    with pytest.raises(RuleError, match="Table 2 has 8 players, and table 1 has 9"):
        night.do("balance_tables", **meant)
    night.do("bust", table=1, seat=1)
    before = night.game
    (move,) = moves(before, night.do("balance_tables", **meant | {"table": 1}).game)
    assert (proposal(before).table, move.from_table, move.from_seat) == (2, 1, 7)


@pytest.mark.parametrize(
    ("meant", "words"),
    [({"toTable": 2}, "Table 2 has 7 players, and table 3 has 6"), ({"table": 4}, "no table 4")],
)
def test_balancing_names_the_table_that_has_changed(meant, words):
    with pytest.raises(RuleError, match=words):
        seated(range(1, 10), range(1, 8), range(1, 7)).do(
            "balance_tables", button=1, toButton=1, **meant
        )


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("balance_tables", {"table": 1, "button": 1, "toTable": 2, "toButton": 1}),
        ("break_table", {"table": 2, "seed": 1}),
        ("final_table", {"seed": 1}),
        ("move_player", {"player": "p1", "table": 2, "seat": 9}),
    ],
)
def test_the_moves_shown_are_made_or_refused_with_what_changed(type, fields):
    night = seated(range(1, 7), range(1, 3))
    command = shown(night, type, **fields)
    mover = night.game.entry(command["moves"][0]["player"])
    night.do("rebuy", player=mover.id).do(**command).do("undo")
    night.do("move_player", player=mover.id, table=mover.table, seat=8)
    with pytest.raises(RuleError, match=f"{mover.label} is now at table {mover.table}, seat 8"):
        night.do(**command)
    with pytest.raises(RuleError, match=f"{mover.label} is out"):
        night.do("bust", player=mover.id).do(**command)


def test_a_seat_that_looked_free_swaps_nobody():
    night = seated([1, 2], [5])
    command = shown(night, "move_player", player="p1", table=2, seat=1)
    with pytest.raises(RuleError, match="Player 2, at table 2, seat 1, would now have to move"):
        night.do("move_player", player="p2", table=2, seat=1).do(**command)


def test_two_hosts_draw_one_final_table():
    night = seated(range(1, 6), range(1, 5)).do("final_table", again=False)
    with pytest.raises(RuleError, match="at the final table already"):
        night.do("final_table", again=False)
    night.do("final_table")
