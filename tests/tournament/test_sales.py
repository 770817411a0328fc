"""Each sale is a record, and the night's figures are their sums."""

import pytest

from common.values import HouseRuleError, RuleError
from tests.support.games import Night
from tournament import results, summary


def closing(night):
    return summary(night.game, list(results(night.game)))


def raise_price(night, **more):
    return night.do("configure", settings={"buyIn": {"prize": 3000, "chips": 500}}, **more)


def test_a_sale_records_when_how_and_at_what_price():
    night = Night(buyIn={"fee": 300}).at(61.5).do("register", name="Ana", payment="card")
    night.at(90).do("rebuy", player="p1", price={"prize": 500}, bonusChips=250)
    sold = [(s.purchase, s.at_ms, s.total, s.payment) for s in night.game.entries[0].sales]
    assert sold == [("entry", 61_000, 2300, "card"), ("rebuy", 90_000, 800, "cash")]
    assert (night.game.pool, night.game.chips_in_play) == (2500, 20_250)
    assert (closing(night).cash, closing(night).card) == (800, 2300)


@pytest.mark.parametrize(
    ("started", "timer", "answer", "pool"),
    [
        (False, "layouts", None, 12_000),
        (True, "layouts", None, 9000),
        (True, "classic", None, 12_000),
        (False, "layouts", False, 9000),
        (True, "layouts", True, 12_000),
    ],
)
def test_a_new_price_corrects_what_is_sold_or_applies_from_now_on(started, timer, answer, pool):
    night = Night(players=2, timer=timer).do("rebuy").do("start" if started else "pause")
    raise_price(night, repriceSold=answer)
    assert night.said.endswith("from now on") == (pool == 9000)
    game = night.do("register").game
    assert (game.pool, game.chips_in_play) == (pool, 30_500 if pool == 9000 else 2000)


def test_a_correction_leaves_own_prices_bonus_chips_and_other_parts_alone():
    night = Night(players=1).do("register", price={"prize": 0}).do("register", bonusChips=7)
    raise_price(night, repriceSold=False).do("configure", settings={"buyIn": {"fee": 100}})
    sold = [(e.sales[0].prize, e.sales[0].fee, e.sales[0].bonus_chips) for e in night.game.entries]
    assert sold == [(2000, 100, 0), (0, 0, 0), (2000, 100, 7)]
    assert raise_price(night, repriceSold=True).game.pool == 6000


@pytest.mark.parametrize(
    ("started", "timer", "pool"),
    [(False, "layouts", 9000), (True, "classic", 9000), (True, "layouts", 60)],
)
def test_a_new_price_in_a_new_currency_corrects_what_is_sold_like_any_other(started, timer, pool):
    night = Night(players=2, timer=timer).do("rebuy").do("start" if started else "pause")
    night.do("configure", settings={"currency": "JPY", "buyIn": {"prize": 3000}})
    assert night.game.pool == pool


def test_a_later_correction_reaches_the_sales_that_follow_the_buy_in():
    night = Night(players=1, addOn={"prize": 100}).do("rebuy").do("add_on")
    night.do("configure", settings={"addOn": {"prize": 700}}, repriceSold=False)
    raise_price(raise_price(night, repriceSold=False), repriceSold=True)
    assert [sale.prize for sale in night.game.entries[0].sales] == [3000, 3000, 100]


def test_a_bounty_is_worth_what_was_paid_for_it():
    night = Night(names=["Ana", "Bo"], buyIn={"bounty": 500}).do("start")
    night.do("configure", settings={"buyIn": {"bounty": 1000}}).do("register", name="Cy")
    assert night.values["money.bounty"] == "$20"
    night.do("bust", player="p3", by="p2").do("bust", player="p2", by="p1")
    won = [(one.name, one.prize, one.bounties) for one in closing(night).payouts]
    assert won == [("Ana", 6000, 1000), ("Bo", 0, 1000)]


def test_marking_a_sale_paid_leaves_a_newer_debt_alone():
    night = Night(names=["Ana", "Bo"], collectLater=True).do("rebuy", player="p1")
    night.do("set_payment", sales=["s1"], payment="card")
    assert night.said == "Ana paid by card"
    assert (closing(night).card, closing(night).owed) == (2000, 4000)
    night.do("refund", player="p1", sale="s3")
    with pytest.raises(RuleError, match="may have been refunded"):
        night.do("set_payment", sales=["s2", "s3"], payment="cash")


def test_a_sale_can_be_corrected_and_its_id_is_never_used_again():
    night = Night(names=["Ana"]).do("edit_sale", sale="s1", price={"prize": 1500}, bonusChips=5)
    assert (night.game.pool, night.game.chips_in_play) == (1500, 10_005)
    night.do("rebuy", player="p1").do("undo").do("rebuy", player="p1")
    assert [sale.id for sale in night.game.entries[0].sales] == ["s1", "s3"]


def test_paying_out_records_the_amount_so_later_winnings_are_still_due():
    night = Night(names=["Ana", "Bo", "Cy"], buyIn={"bounty": 500})
    night.do("bust", player="p3", by="p1").do("pay_out", player="p1", amount=500)
    night.do("bust", player="p2", by="p1")
    (ana,) = closing(night).payouts
    assert (ana.prize + ana.bounties, ana.paid_out) == (7500, 500)
    with pytest.raises(RuleError, match="has changed"):
        night.do("pay_out", player="p1", amount=500)
    assert closing(night.do("pay_out", player="p1")).payouts[0].paid_out == 7500
    assert closing(night.do("pay_out", player="p1", paid=False)).payouts[0].paid_out == 0


@pytest.mark.parametrize(
    "removal", [{"type": "refund", "player": "p2"}, {"type": "set_entries", "count": 2}]
)
def test_money_that_was_handed_over_does_not_vanish_with_its_entry(removal):
    night = Night(players=4, buyIn={"bounty": 500}).do("bust", player="p4", by="p2")
    night.do("pay_out", player="p2").do("bust", player="p2")
    with pytest.raises(RuleError, match="Player 2 has been paid out"):
        night.do(**removal)
    assert night.do("pay_out", player="p2", paid=False).do(**removal).game.entry("p2") is None


def test_a_typed_count_of_rebuys_counts_those_from_before_a_re_entry():
    night = Night(players=3, rebuy={"limit": 1}).do("rebuy", player="p3").do("bust", player="p3")
    night.do("register", player="p3")
    with pytest.raises(HouseRuleError, match="allows 3 in all"):
        night.do("set_rebuys", count=4)
    assert [entry.rebuys for entry in night.do("set_rebuys", count=3).game.entries] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("settings", "command", "reason"),
    [
        ({"rebuy": {"limit": 2}}, "set_rebuys", "limit of 2 rebuys each allows 6 in all"),
        ({"rebuy": {"allowed": False}}, "set_rebuys", "no rebuys"),
        ({"rebuy": {"untilLevel": 1}}, "set_rebuys", "closed after level 1"),
        ({"registrationUntilLevel": 1}, "set_entries", "closed after level 1"),
    ],
)
def test_a_typed_count_obeys_the_same_limits_as_a_tap(settings, command, reason):
    night = Night(players=3, **settings).do("start").do("next")
    with pytest.raises(HouseRuleError, match=reason):
        night.do(command, count=7)
    assert night.do(command, count=7, override=True).game.pool > 6000
    night.do(command, count=5)


def test_lowering_entries_removes_those_who_are_out_first_and_keeps_what_they_bought():
    night = Night(players=10).do("add_on").do("rebuy").do("set_remaining", count=7)
    game = night.do("set_entries", count=8).game
    assert (game.left, game.rebuys, game.add_ons) == (7, 1, 1)
    assert night.do("set_entries", count=5).game.left == 5
