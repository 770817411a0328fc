"""Prices, limits and closing levels, and putting mistakes right."""

import pytest

from common.values import HouseRuleError, RuleError
from elements import shown_prizes
from tests.support.games import Night, level, rest
from tournament import Moment, Preset, results, summary

LEVELS = [*[level()] * 4, rest(), level(), level()]


def by_name(night):
    return {one.entry.label: one for one in results(night.game)}


def lines(night):
    closing = summary(night.game, list(results(night.game)))
    return [
        {line.name: line.amount for line in side} for side in (closing.money_in, closing.money_out)
    ]


def test_registration_runs_through_its_level_and_the_break_after():
    night = Night(LEVELS, players=9, names=["Ana"], registrationUntilLevel=4).do("start")
    night.at(700).bust("Ana").do("register", name="Ana")
    assert night.values["time.registration"] == "33:20"
    assert night.at(2699).facts["registrationOpen"]
    with pytest.raises(HouseRuleError, match="Registration closed after level 4"):
        night.at(2700).do("register", name="Late")
    assert (night.facts["players.entries"], night.facts["players.left"]) == (11, 10)
    assert night.values["time.registration"] == "Closed"
    assert night.do("register", name="Late", override=True).game.left == 11


@pytest.mark.parametrize(
    ("offer", "reason"),
    [
        ({"limit": 1}, "Ana has had the limit of 1"),
        ({"untilLevel": 1}, "closed after level 1"),
    ],
)
@pytest.mark.parametrize("kind", ["rebuy", "addOn", "reEntry"])
def test_each_offer_has_its_own_price_limit_and_closing_level(kind, offer, reason):
    night = Night(
        players=3, names=["Ana"], **{kind: {"prize": 700, "fee": 50, "chips": 9, **offer}}
    )

    def buy(**more):
        if kind != "reEntry":
            return night.do(kind.replace("On", "_on"), player=night.id_of("Ana"), **more)
        if night.game.left == 4:
            night.bust("Ana")
        return night.do("register", name="Ana", **more)

    buy().do("next")
    with pytest.raises(HouseRuleError, match=reason):
        buy()
    game = buy(override=True).game
    assert (game.pool, game.chips_in_play, lines(night)[1]["Fees"]) == (9400, 40_018, 100)


def test_a_limit_follows_the_player_through_a_re_entry():
    night = Night(players=3, names=["Ana"], rebuy={"limit": 1}).do("rebuy", player="p4")
    with pytest.raises(HouseRuleError, match="limit"):
        night.bust("Ana").do("register", name="Ana").do("rebuy", player="p5")


def test_a_refund_is_no_knockout():
    night = (
        Night(names=["Ana", "Bo", "Cy"]).do("rebuy", player="p2").do("bust", player="p1", by="p2")
    )
    game = night.do("refund", player="p2").game
    assert (game.pool, game.places, game.entry("p1").out_by) == (4000, {"p1": 2}, None)
    with pytest.raises(RuleError, match="no add-on to refund"):
        night.do("refund", player="p3", purchase="addOn")


def test_a_list_skips_those_who_are_in():
    night = Night(names=["Zoë"]).do("register_many", names=["Zoe\u0308", "Bo", "bo", "Cy"])
    assert (night.said, night.game.left) == ("2 players bought in", 3)


def test_a_seat_can_be_busted_and_a_knockout_reordered():
    night = Night(players=5).do("draw_seats")
    entry = night.game.entry("p2")
    night.do("bust", table=entry.table, seat=entry.seat).do("bust").do("bust")
    assert night.do("set_place", player="p2", place=3).game.places == {"p5": 5, "p4": 4, "p2": 3}
    with pytest.raises(RuleError, match="places 3 to 5"):
        night.do("set_place", player="p2", place=2)
    with pytest.raises(RuleError, match=f"Nobody is in seat {entry.seat}"):
        night.do("bust", table=entry.table, seat=entry.seat)


def test_bounties_go_to_whoever_took_them_and_the_winner_keeps_their_own():
    night = Night(names=["Ana", "Bo", "Cy", "Di"], buyIn={"bounty": 500})
    night.do("bust", player="p4", by="p2").do("bust", player="p3").do("bust", player="p2", by="p1")
    assert lines(night)[1]["Bounties not yet claimed"] == 500
    night.do("set_bounty", player="p3", by="p1")
    assert [one.bounties for one in by_name(night).values()] == [1500, 500, 0, 0]
    with pytest.raises(RuleError, match="their own"):
        night.do("set_bounty", player="p3", by="p3")


def test_the_summary_shows_a_guarantee_deductions_and_debts():
    night = Night(
        names=["Ana", "Bo", "Cy"],
        buyIn={"prize": 2000, "fee": 250, "jackpot": 100},
        guarantee=10_000,
        deductions=[{"name": "Dealer", "amount": 300, "percent": 2.5}],
        collectLater=True,
    )
    night.do("set_owing", player="p1", owing=[]).do("rebuy", player="p1")
    night.do("set_owing", player="p2", owing=[])
    assert lines(night) == [
        {"Paid in": 4700, "Still owed": 4600, "The house adds": 2500},
        {"Prizes": 10_000, "Fees": 1000, "Jackpot": 300, "Dealer": 500},
    ]


def test_percentages_by_hand_until_a_number_of_places_is_given():
    night = Night(players=10, shares=[70, 30])
    assert night.game.prizes == (14_000, 6000)
    assert night.do("configure", settings={"paidPlaces": 3}).game.prizes == (10_000, 6000, 4000)


def test_other_rewards_show_beside_the_money_and_hide_with_it():
    rewards = [{"place": 1, "points": 1500, "ticket": True}, {"place": 3, "prize": "Spoon"}]
    night = Night(players=3, rewards=rewards)
    shown = [
        (prize.place, prize.reward)
        for prize in shown_prizes(Moment.at(night.game, 0), with_points=True)
    ]
    assert shown == [(1, "$60 + 1,500 pts + Ticket"), (3, "Spoon")]
    assert (
        shown_prizes(Moment.at(night.do("configure", settings={"showPayouts": False}).game, 0))
        == []
    )


def test_a_preset_leaves_the_nights_own_figures_behind():
    night = Night(players=5, paidPlaces=2).do(
        "configure", settings={"poolOverride": 7, "lockPayouts": True}
    )
    game = Preset.of(night.do("start").game, "Again").game()
    assert (game.rows, game.settings.paid_places) == (night.game.rows, 2)
    assert (game.pool, game.settings.lock_payouts, game.clock.started) == (0, False, False)


def test_restart_forgives_no_buy_in():
    night = Night(names=["Ana", "Bo"], collectLater=True).do("rebuy", player="p1").do("restart")
    assert lines(night)[0] == {"Paid in": 0, "Still owed": 4000}


def test_a_list_can_name_those_who_were_counted_in():
    game = Night(players=2).do("register_many", names=["Ana", "Bo", "Cy"], naming=True).game
    assert [entry.name for entry in game.entries] == ["Ana", "Bo", "Cy"]


def test_a_name_typed_without_accents_or_merged_later_is_a_re_entry():
    night = Night(players=2, names=["Zoë O’Neil", "Bob"]).bust("Zoë O’Neil").bust("Bob")
    night.do("register", name="zoe o'neil").do("register", name="Bobb")
    game = night.do("merge_players", player="p6", into="p4").game
    assert [entry.name for entry in game.entries if entry.re_entry] == ["Zoë O’Neil", "Bob"]


def test_counts_change_only_unnamed_entries():
    night = Night(players=5, names=["Ana"]).do("rebuy", player="p6")
    game = (
        night.do("set_rebuys", count=8)
        .do("set_remaining", count=2)
        .do("set_remaining", count=3)
        .game
    )
    assert (game.rebuys, game.left, game.entry("p6").rebuys, game.pool) == (8, 3, 1, 28_000)
    for command, count in (("set_rebuys", 0), ("set_remaining", 7)):
        with pytest.raises(RuleError):
            night.do(command, count=count)
    assert night.do("set_remaining", count=1).game.winner.name == "Ana"
