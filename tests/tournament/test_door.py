"""Letting people in, and the tables that were opened for them."""

import pytest

from common.values import HouseRuleError, RuleError
from tests.support.games import Night
from tournament import moves, proposal


def arriving(expected, came, **settings):
    night = Night(**settings).do("expect", names=[f"Guest {n}" for n in range(expected)])
    for one in night.game.expected[:came]:
        night.do("register", expected=one.id, drawSeat=True)
    return night


def test_everyone_expected_buys_in_at_once_even_two_of_one_name():
    night = Night().do("expect", names=["Tom", "Tom", "Ana"]).do("register", expected="e3")
    night.do("expect", names=["Late"])

    night.do("register_expected", expected=["e1", "e2", "e3"], payment="card")

    assert night.said == "2 players bought in"
    sold = [(entry.name, entry.sales[0].payment) for entry in night.game.entries]
    assert sold == [("Ana", "cash"), ("Tom", "card"), ("Tom", "card")]
    assert [one.name for one in night.game.expected] == ["Late"]
    with pytest.raises(RuleError, match="no longer expected"):
        night.do("register_expected", expected=["e1"])


def test_buying_everyone_in_obeys_the_closing_level():
    night = arriving(3, 0, registrationUntilLevel=1).do("start").do("next")
    with pytest.raises(HouseRuleError, match="closed after level 1"):
        night.do("register_expected", expected=["e1"])


def test_an_arrival_is_taken_back_after_another_has_come():
    night = arriving(3, 2).do("refund", player="p1", expectAgain=True)
    assert [entry.name for entry in night.game.entries] == ["Guest 1"]
    assert [one.name for one in night.game.expected] == ["Guest 2", "Guest 0"]


def test_a_refunded_re_entry_is_not_expected_again():
    night = Night(names=["Ana", "Bo", "Cy"]).bust("Ana").do("register", name="Ana")
    assert not night.do("refund", player="p4", expectAgain=True).game.expected


def test_nothing_is_proposed_while_people_arrive():
    night = arriving(45, 12)
    assert proposal(night.game) is None
    assert proposal(night.do("open_tables", count=6).game) is None


def test_the_start_proposes_to_break_every_spare_table_in_one_draw():
    night = arriving(45, 12).do("start")
    before, offer = night.game, proposal(night.game)
    assert offer.words == (
        "Everyone fits on 2 tables. Break tables 3, 4 and 5. 33 players are still expected."
    )

    night.do("break_table", table=offer.table, also=offer.also)

    assert len(moves(before, night.game)) == 6
    assert sorted(entry.table for entry in night.game.entries) == [1] * 6 + [2] * 6
    assert (night.game.tables, proposal(night.game)) == (2, None)


def test_a_small_turnout_is_not_called_a_final_table():
    night = Night().do("open_tables", count=2).do("set_entries", count=7).do("start")
    assert proposal(night.game).words == "Everyone fits on 1 table. Break table 2."


def test_there_is_no_final_table_while_nobody_is_out_and_players_are_expected():
    night = arriving(14, 7).do("start").do("draw_seats").do("add_table")
    night.do("move_player", player="p1", table=3, seat=1)
    night.game = night.game.but(added_tables=())
    assert proposal(night.game).words.endswith("7 players are still expected.")
    assert proposal(night.do("bust", player="p2").game).command == "final_table"


def test_a_table_opened_during_play_is_filled_and_not_broken():
    for command, fields in (("add_table", {}), ("open_tables", {"count": 3})):
        night = arriving(18, 18).do("start").do(command, **fields)
        assert proposal(night.game).words.startswith("Table 3 is empty")


def test_thousands_of_spare_tables_are_found_and_broken():
    night = Night(players=500).do("open_tables", count=2500).do("start")

    offer = proposal(night.game)
    night.do("break_table", table=offer.table, also=offer.also)

    assert night.game.tables == 56


def test_an_entry_remembers_its_place_on_the_list_and_a_refund_gives_it_back():
    night = Night(players=1).do("expect", names=["Ana", "Bo", "Cy", "Di"])
    listed = [one.id for one in night.game.expected]
    night.do("name_player", name="Ana").do("register", name="Bo")
    night.do("register_many", names=["Cy"]).do("register_expected", expected=listed[3:])
    assert [entry.listed_as for entry in night.game.entries] == listed
    assert night.do("refund", player="p2", expectAgain=True).game.expected[0].id == listed[1]
