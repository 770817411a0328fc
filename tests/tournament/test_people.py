"""A person has an id, a name is a label, and someone who is expected has not paid."""

import pytest

from common.values import HouseRuleError, RuleError
from tests.support.games import Night
from tournament import results


def names(people):
    return [one.name for one in people]


def tim_and_tom():
    return Night(names=["Tom", "Tim", "Ana", "Bo"], reEntry={"prize": 500}).bust("Tom")


def test_renaming_joins_nobody():
    night = tim_and_tom().do("name_player", player="p2", name="Tom")
    assert (night.game.buy_ins, night.game.pool) == (4, 8000)
    game = night.do("name_player", player="p2", name="Timothy").game
    assert names(game.entries) == ["Tom", "Timothy", "Ana", "Bo"]


def test_merging_changes_no_sale_and_can_be_taken_back_later():
    night = tim_and_tom().do("merge_players", player="p2", into="p1")
    assert (night.game.buy_ins, night.game.pool) == (3, 8000)
    game = night.bust("Bo").do("split_player", player="p2", name="Tim").game
    assert (game.buy_ins, names(game.entries)) == (4, ["Tom", "Tim", "Ana", "Bo"])


def test_the_first_of_two_entries_can_be_split_off():
    night = tim_and_tom().do("register", name="Tom").do("split_player", player="p1", name="Tam")
    assert (night.game.buy_ins, night.game.entry("p5").name) == (5, "Tom")


def test_two_who_cannot_be_one_person_are_not_merged():
    night = tim_and_tom().do("set_bounty", player="p1", by="p2")
    for into, reason in (("p3", "both still in"), ("p1", "knocked the other out")):
        with pytest.raises(RuleError, match=reason):
            night.do("merge_players", player="p2", into=into)


def test_two_players_may_share_a_name_and_each_re_enters_as_themselves():
    night = Night(players=2, names=["Tom"]).do("register", name="Tom", someoneElse=True)
    night.do("bust", player="p3").do("bust", player="p4")
    with pytest.raises(RuleError, match="Several players called Tom"):
        night.do("register", name="Tom")
    game = night.do("register", player="p3").game
    assert (game.entries[-1].person, game.buy_ins) == ("p3", 4)
    with pytest.raises(RuleError, match="Tom is already in"):
        night.do("register", player="p3")


def test_the_expected_count_in_no_figure_until_they_arrive():
    night = Night(players=2)
    figures = night.values, night.facts
    night.do("expect", names=["Zoë", "Tom", "Tom"]).do("expect", names=["zoe", "Tom", "Bo"])
    assert names(night.game.expected) == ["Zoë", "Tom", "Tom", "Bo"]
    assert (night.values, night.facts) == figures

    night.do("register", name="zoe").do("register", name="Tom").do("register", name="Tom")
    assert (names(night.game.entries[2:]), night.game.buy_ins) == (["Zoë", "Tom", "Tom"], 5)
    assert names(night.do("expect", names=["Zoë"]).do("restart").game.expected) == ["Bo"]


@pytest.mark.parametrize(
    "arrival",
    [
        {"type": "register", "expected": "e2"},
        {"type": "register_many", "names": ["Ana"]},
        {"type": "register_many", "names": ["Ana"], "naming": True},
        {"type": "name_player", "name": "Ana"},
        {"type": "remove_expected", "expected": ["e2"]},
    ],
)
def test_nobody_arrives_twice(arrival):
    night = Night(players=1).do("expect", names=["Ana", "Bo"]).do(**arrival)
    assert names(night.game.expected) == ["Bo"]
    with pytest.raises(RuleError, match="no longer expected"):
        night.do("register", expected="e2")


def test_tables_open_before_the_first_buy_in_fill_evenly():
    night = Night().do("open_tables", count=3)
    for _ in range(4):
        night.do("register")
    assert [entry.table for entry in night.game.entries] == [1, 2, 3, 1]
    with pytest.raises(RuleError, match="seated at 3 tables"):
        night.do("open_tables", count=2)


def test_the_door_opens_enough_tables_for_everyone_expected():
    night = Night().do("expect", names=[f"Guest {n}" for n in range(10)])
    night.do("register", expected="e1", payment="card", drawSeat=True)
    assert night.said.startswith("Guest 0 bought in: table 1, seat ")
    assert night.game.tables == 2


def test_several_out_at_once_can_name_who_did_it():
    night = Night(players=5).do("bust_together", players=["p1", "p2"], by="p3")
    assert [one.knockouts for one in results(night.game)] == [0, 0, 2, 0, 0]
    with pytest.raises(RuleError, match="cannot knock themselves out"):
        night.do("bust_together", players=["p3", "p4"], by="p3")


def test_repairing_a_knockout_keeps_the_bounties_won_after_re_entering():
    night = Night(names=["Ana", "Bo", "Cy"], buyIn={"bounty": 500}).bust("Ana")
    night.do("register", name="Ana").do("bust", player="p2", by="p4").do("pay_out", player="p4")
    game = night.do("refund", player="p4").do("reinstate", player="p1").game
    ana = next(results(game))
    assert (ana.bounties, ana.entry.paid_out) == (500, 500)


def test_unnamed_entries_count_from_one_again_after_a_restart_but_get_new_ids():
    game = Night(players=7).do("restart").do("register").game
    assert [(entry.id, entry.label) for entry in game.entries] == [
        ("p1", "Player 1"),
        ("p8", "Player 2"),
    ]


@pytest.mark.parametrize("date", ["14/01/2027", "2027-02-30", 20270114, "1800000000"])
def test_a_date_is_a_real_day(date):
    assert str(Night(date="2027-01-14").game.settings.date) == "2027-01-14"
    with pytest.raises(ValueError, match="date"):
        Night(date=date)


def test_a_second_player_of_one_name_is_listed_with_a_number():
    night = tim_and_tom().do("register", name="tom", someoneElse=True).do("register", player="p1")
    labels = [night.game.label_of(entry) for entry in night.game.entries]
    assert labels == ["Tom", "Tim", "Ana", "Bo", "tom (2)", "Tom"]


@pytest.mark.parametrize("out_again", [False, True])
def test_taking_back_a_knockout_refunds_only_the_re_entry(out_again):
    night = Night(names=["Ana", "Bo", "Cy", "Di"], buyIn={"bounty": 500}, reEntry={"prize": 100})
    night.do("draw_seats").do("rebuy", player="p1").do("bust", player="p1", by="p2")
    night.do("register", player="p1").do("add_on", player="p5").do("bust", player="p3", by="p5")
    if out_again:
        night.do("bust", player="p5")
    seat = night.game.entry("p5").seat

    ana, bo, *_ = results(night.do("reinstate", player="p1", refundReEntry=True).game)

    assert [sale.purchase for sale in ana.entry.sales] == ["entry", "rebuy", "addOn"]
    assert (ana.place, ana.entry.seat) == (3 if out_again else None, seat)
    assert (ana.bounties, bo.bounties, night.game.pool) == (500, 0, 12_000)
    with pytest.raises(RuleError, match="Cy has not re-entered"):
        night.do("reinstate", player="p3", refundReEntry=True)


@pytest.mark.parametrize(
    ("command", "given"),
    [("register", {}), ("register_many", {"names": ["Cy"]}), ("set_entries", {"count": 3})],
)
def test_a_finished_game_can_be_kept_from_reopening(command, given):
    night = Night(names=["Ana", "Bo"]).bust("Ana")
    with pytest.raises(HouseRuleError, match="game is over"):
        night.do(command, reopen=False, **given)
    assert not night.do(command, reopen=False, override=True, **given).game.over
