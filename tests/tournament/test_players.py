from collections import Counter

import pytest

from common.values import RuleError
from tests.support.games import Night


def test_a_command_that_names_nobody_never_picks_a_named_player():
    night = Night(players=1, names=["Ana", "Bo"]).do("rebuy").do("add_on").do("bust")
    assert [(e.name, e.rebuys, e.add_ons) for e in night.game.still_in] == [
        ("Ana", 0, 0),
        ("Bo", 0, 0),
    ]
    for command in ("bust", "rebuy", "add_on"):
        with pytest.raises(RuleError, match="choose the player"):
            night.do(command)


def test_the_knockout_that_leaves_one_ends_the_game_and_stops_the_clock():
    night = Night(names=["Ana", "Bo", "Cy"]).do("start").bust("Bo").at(50).bust("Ana")
    assert night.said == "Ana out in 2nd"
    assert night.game.places == {night.id_of(n): p for p, n in enumerate(["Cy", "Ana", "Bo"], 1)}
    assert (night.game.winner.name, night.at(500).face) == ("Cy", ("a", 550, "Finished"))


def test_the_last_player_cannot_bust():
    with pytest.raises(RuleError, match="last player"):
        Night(players=1).do("bust")


def test_a_new_entry_reopens_the_game_paused():
    night = Night(players=2).do("start").do("bust").do("register")
    assert (night.game.over, night.game.left, night.face[2]) == (False, 2, "Paused")


def test_places_stay_right_as_late_entries_arrive():
    night = Night(players=4, names=["Ana"]).bust("Ana").do("register")
    assert night.game.places[night.id_of("Ana")] == 6


def test_a_busted_name_re_enters():
    night = Night(players=9, names=["Ana"]).bust("Ana").do("register", name="ana")
    facts = night.facts
    assert night.said == "Ana re-entered"
    assert [facts[f"players.{k}"] for k in ("entries", "left", "buyIns")] == [11, 10, 10]


def test_nobody_is_in_twice():
    night = Night(players=3, names=["Ana"])
    with pytest.raises(RuleError, match="already in"):
        night.do("register", name=" ANA ")
    first = night.id_of("Ana")
    with pytest.raises(RuleError, match="re-entered"):
        night.bust("Ana").do("register", name="Ana").do("reinstate", player=first)


def test_any_earlier_knockout_can_be_taken_back():
    night = Night(names=["Ana", "Bo", "Cy"]).bust("Ana").bust("Bo")
    night.do("reinstate", player=night.id_of("Ana"))
    assert (night.game.over, night.game.places) == (False, {night.id_of("Bo"): 3})


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({"type": "bust", "player": "nobody"}, "no player with the id"),
        ({"type": "bust", "player": "p4"}, "already out"),
        ({"type": "rebuy", "player": "p4"}, "already out"),
        ({"type": "reinstate", "player": "p1"}, "still in"),
        ({"type": "add_on"}, "no add-ons"),
    ],
)
def test_refusals_give_the_reason(command, reason):
    with pytest.raises(RuleError, match=reason):
        Night(players=4, addOn={"allowed": False}).do("bust").do(**command)


def test_typing_a_count_adds_and_removes_only_unnamed_entries():
    night = Night(names=["Ana", "Bo"]).do("set_entries", count=10).do("set_entries", count=3)
    assert [entry.name for entry in night.game.entries] == ["Ana", "Bo", None]
    with pytest.raises(RuleError, match="2 entries have a name"):
        night.do("set_entries", count=1)


def test_lowering_the_count_keeps_the_rebuys_or_says_that_they_went():
    night = Night(names=["Ana", "Bo"]).do("set_entries", count=25).do("set_rebuys", count=6)
    assert night.do("set_entries", count=5).game.rebuys == 6
    assert night.said == "Entries set to 5"
    assert night.do("set_entries", count=2).said == "Entries set to 2, taking back 6 rebuys"


def test_the_field_has_a_limit():
    with pytest.raises(RuleError, match="5,000"):
        Night(players=5000).do("register")


def test_restart_keeps_named_players_and_clears_the_rest():
    night = Night(players=3, names=["Ana", "Bo"]).do("start").do("rebuy", player="p4").bust("Bo")
    game = night.do("register", name="Bo").do("restart").game
    assert [entry.name for entry in game.still_in] == ["Ana", "Bo"]
    assert (game.rebuys, game.knockouts, night.face) == (0, (), ("a", 600, "Ready"))


def test_restart_keeps_one_entry_when_nobody_is_named():
    assert Night(players=7).do("bust").do("restart").game.left == 1


def test_chips_count_buy_ins_rebuys_and_add_ons():
    night = Night(players=3, buyIn={"chips": 1000}, addOn={"chips": 501})
    night.do("rebuy").do("add_on").do("bust")
    assert (night.game.chips_in_play, night.game.average_stack) == (4501, 2251)


def test_a_draw_fills_as_few_tables_as_will_do_evenly():
    game = Night(players=19).do("draw_seats", seed=7).game
    assert sorted(Counter(entry.table for entry in game.entries).values()) == [6, 6, 7]
    assert game == Night(players=19).do("draw_seats", seed=7).game
    assert game != Night(players=19).do("draw_seats", seed=8).game


def test_a_latecomer_sits_at_the_shortest_table_or_opens_one():
    assert Night(players=11).do("draw_seats").do("register").game.entries[-1].table == 2
    assert Night(players=9).do("draw_seats").do("register").game.tables == 2


def test_configure_changes_only_the_keys_given():
    night = Night(buyIn={"prize": 5000, "chips": 300}, currency="EUR")
    settings = night.do("configure", settings={"buyIn": {"fee": 500}}).game.settings
    assert (settings.buy_in.total, settings.buy_in.chips, settings.currency) == (5500, 300, "EUR")
    assert settings.rebuy_price.total == 5500
