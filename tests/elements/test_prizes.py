"""What the screens say about prizes and prices."""

from elements.registry import read_values
from tests.support.games import Night
from tournament import Moment

REWARDS = [
    {"place": 1, "points": 10, "ticket": True, "prize": "Trophy"},
    {"place": 2, "points": 5},
    {"place": 4, "points": 1, "prize": "Spoon"},
]


def test_points_and_tickets_show_only_when_asked_for_and_a_trophy_always():
    values = Night(players=3, rewards=REWARDS).values
    assert values["prizes.line"] == values["prizes.next"] == "1st: $60 + Trophy"
    assert values["prizes.withPoints"] == "1st: $60 + 10 pts + Ticket + Trophy\n2nd: 5 pts"


def test_typed_prizes_beyond_the_field_do_not_show():
    night = Night(players=2).do("set_prizes", prizes=[2000, 1500, 500])
    assert night.values["prizes.stacked"] == "1st: $20\n2nd: $15"


def test_a_freeroll_has_no_price():
    night = Night(players=3, buyIn={"prize": 0})
    assert (night.values["money.buyIn"], night.values["money.line"]) == ("Free", "Freeroll")
    night.do("configure", settings={"rebuy": {"prize": 500}})
    assert night.values["money.line"] == "Freeroll  ·  $5 Rebuys"


def test_who_made_the_last_knockout_and_what_it_paid_can_be_hidden():
    night = Night(shares=[50, 30, 20], rewards=[{"place": 3, "prize": "Spoon", "points": 2}])
    night.do("register_many", names=["Ana", "Bo", "Cy"]).do("bust", player="p3", by="p1")
    assert night.values["players.lastOutBy"] == "Ana"
    assert night.values["players.lastOutPrize"] == "$10 + Spoon"

    night.do("configure", settings={"showNames": False, "showPayouts": False})
    public = read_values(Moment.at(night.game.in_public, 0), 0)
    assert (public["players.lastOutBy"], public["players.lastOutPrize"]) == ("Player 1", "-")
