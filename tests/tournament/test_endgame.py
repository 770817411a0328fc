import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.values import RuleError
from elements import shown_prizes
from tests.support.games import Night
from tests.support.nights import seated
from tournament import Moment, deals, handoff_code, read_code, winnings


def down_to(stacks, prizes=(50_000, 30_000, 20_000)):
    night = Night(players=len(stacks) + 1).do("start").do("bust")
    night.do("configure", settings={"poolOverride": sum(prizes)}).do("set_prizes", prizes=prizes)
    return night, {f"p{number}": stack for number, stack in enumerate(stacks, 1)}


@pytest.mark.parametrize(
    ("method", "stacks", "amounts"),
    [
        ("icm", [50_000, 30_000, 20_000], [38_393, 32_750, 28_857]),
        ("icm", [5000, 3000, 1500, 500], [37_778, 31_289, 22_560, 8373]),
        ("chips", [50_000, 30_000, 20_000], [40_000, 32_000, 28_000]),
        ("chips", [9000, 500, 500], [56_000, 22_000, 22_000]),
        ("even", [1, 2, 3], [33_334, 33_333, 33_333]),
    ],
)
def test_the_published_deals(method, stacks, amounts):
    night, stacks = down_to(stacks)
    game = night.do("accept_deal", method=method, stacks=stacks).game
    assert (list(game.prizes), game.over) == (amounts, True)
    assert game.winner.id == max(stacks, key=stacks.get)


@given(
    st.lists(st.integers(1, 10**7), min_size=2, max_size=10),
    st.lists(st.integers(1, 10**6), min_size=1, max_size=12),
    st.sampled_from(list(deals.METHODS)),
    st.floats(0, 1),
    st.booleans(),
)
def test_a_deal_totals_the_pool_and_each_keeps_their_amount(stacks, prizes, method, share, whole):
    night, stacks = down_to(stacks, sorted(prizes, reverse=True))
    left_over = int(max(prizes) * share)
    agreed = deals.offer(night.game, method, stacks, left_over, whole)
    night.do("accept_deal", method=method, stacks=stacks, leftToPlayFor=left_over, whole=whole)
    while not night.game.over:
        night.do("bust")
        assert sum(night.game.prizes) == night.game.pool
    if left_over:
        agreed[night.game.winner.id] += left_over
    assert agreed.items() <= winnings(night.game).items()
    assert sum(night.game.prizes) == night.game.pool


@pytest.mark.parametrize(
    "command",
    [
        {"type": "register"},
        {"type": "reinstate", "player": "p4"},
        {"type": "refund", "player": "p3"},
        {"type": "set_prizes", "prizes": [1]},
    ],
)
def test_nothing_may_upset_a_deal(command):
    night, stacks = down_to([3, 2, 1])
    night.do("accept_deal", method="icm", stacks=stacks, leftToPlayFor=5000)
    with pytest.raises(RuleError, match="upset the deal"):
        night.do(**command)
    assert sum(night.do("restart").game.prizes) == night.game.pool


def test_a_deal_waits_until_the_prizes_total_the_pool():
    night, stacks = down_to([3, 2, 1])
    with pytest.raises(RuleError, match="do not total the pool"):
        night.do("set_prizes", prizes=[500, 300]).do("accept_deal", method="icm", stacks=stacks)


def test_hand_for_hand_takes_two_minutes_a_hand_across_levels():
    night = Night(players=9).do("start").at(400).do("hand_for_hand").at(900)
    assert night.do("hand_played").do("hand_played").face == ("b", 560, "Paused")
    assert (night.do("start").facts["handForHand"], night.face[2]) == (False, "Running")


def test_undo_does_not_turn_hand_for_hand_back_on():
    night = Night(players=9).do("start").do("hand_for_hand").do("bust")
    night.do("hand_for_hand", on=False).at(30).do("undo")
    assert (night.facts["handForHand"], night.face) == (False, ("a", 570, "Running"))


def test_undoing_an_earlier_knockout_does_not_end_hand_for_hand():
    night = Night(players=9).do("start").do("bust").at(30).do("hand_for_hand").at(60).do("undo")
    assert (night.facts["handForHand"], night.face) == (True, ("a", 570, "Paused"))


@pytest.mark.parametrize("end", ["bust", "finish", "restart"])
def test_undoing_the_end_of_the_game_goes_back_to_hand_for_hand(end):
    night = Night(players=2).do("start").at(30).do("hand_for_hand").do(end).at(60).do("undo")
    assert (night.facts["handForHand"], night.face) == (True, ("a", 570, "Paused"))


def test_the_screens_say_break_and_then_hand_for_hand_again():
    night = Night(players=9).do("start").at(1150).do("hand_for_hand").do("hand_played")
    assert (night.facts["handForHand"], night.said) == (False, "A hand played, and the break begun")
    assert night.at(1450).facts["handForHand"]


def test_resuming_a_break_keeps_hand_for_hand_and_resuming_a_level_says_that_it_ends():
    night = Night(players=9).do("start").at(1150).do("hand_for_hand").do("hand_played")
    night.at(1200).do("pause").at(1300).do("start")
    assert (night.said, night.at(1310).face) == ("Clock resumed", ("c", 240, "Break"))
    assert (night.at(2000).facts["handForHand"], night.face) == (True, ("d", 600, "Paused"))
    assert night.do("start").said == "Clock resumed, and hand for hand ended"


def test_the_larger_stack_finishes_higher_and_a_tie_splits_the_prizes():
    night = seated(range(1, 7), range(1, 6), paidPlaces=9).do(
        "set_prizes", prizes=[900] * 8 + [101]
    )
    night.do("bust_together", players=["p1", "p2", "p7"], stacks={"p1": 50, "p2": 10, "p7": 50})
    assert night.game.places == {"p1": 9, "p7": 9, "p2": 11}
    assert sorted(winnings(night.game).values()) == [50, 51]


def test_hand_for_hand_tables_tie_whatever_the_stacks():
    night = seated(range(1, 7), range(1, 6)).do("hand_for_hand")
    night.do("bust_together", players=["p1", "p2", "p7"], stacks={"p1": 50, "p2": 10, "p7": 1})
    assert night.game.places == {"p1": 9, "p7": 9, "p2": 11}


def test_hand_for_hand_needs_no_stack_of_the_only_player_out_at_a_table():
    night, going = seated(range(1, 7), range(1, 6)).do("hand_for_hand"), ["p1", "p2", "p7"]
    with pytest.raises(RuleError, match="Give a stack for each"):
        night.do("bust_together", players=going, stacks={"p1": 50, "p7": 1})
    night.do("bust_together", players=going, stacks={"p1": 10, "p2": 50})
    assert night.game.places == {"p2": 9, "p7": 9, "p1": 11}


def table(night):
    return [
        (line.label, line.names, line.reward) for line in shown_prizes(Moment.at(night.game, 0))
    ]


def test_the_screens_give_a_ties_share_and_not_the_whole_prize():
    night = Night(names=["Ana", "Bo", "Cy", "Di"]).do("start")
    night.do("set_prizes", prizes=[4000, 3000, 1000]).do("bust_together", players=["p3", "p4"])
    assert table(night) == [("1st", "", "$40"), ("2nd", "", "$30"), ("3rd", "", "$5 each")]
    assert table(night.bust("Bo"))[1:] == [("2nd", "Bo", "$30"), ("3rd", "Cy & Di", "$5 each")]


def test_a_deal_with_money_left_shows_each_amount_and_an_early_end_shares_the_rest():
    night, stacks = down_to([5, 3, 2])
    night.do("accept_deal", method="chips", stacks=stacks, leftToPlayFor=20_000)
    amounts = [("Player 1", "$300"), ("Player 2", "$260"), ("Player 3", "$240")]
    rest = ("Plus", "", "$200 to play for")
    assert table(night) == [*(("Deal", *one) for one in amounts), rest]
    assert "Player 2: $260" in night.values["prizes.line"]
    shared = [("Player 1", "$366.67"), ("Player 2", "$326.67"), ("Player 3", "$306.66")]
    assert table(night.do("finish")) == [("1st", *one) for one in shared]
    assert sum(winnings(night.game).values()) == night.game.pool
    night.do("undo").do("bust", player="p1").do("bust", player="p2")
    assert table(night) == [("1st", "Player 3", "$440"), ("2nd", *amounts[1]), ("3rd", *amounts[0])]


@pytest.mark.parametrize(
    ("stacks", "places"), [([5, 2, 2], [1, 2, 2]), ([5, 5, 2], [1, 1, 3]), ([4, 4, 4], [1, 1, 1])]
)
def test_equal_stacks_tie_in_a_deal(stacks, places):
    night, stacks = down_to(stacks)
    game = night.do("accept_deal", method="icm", stacks=stacks).game
    assert ([game.places[id_] for id_ in stacks], game.over) == (places, True)
    assert sum(winnings(game).values()) == game.pool
    assert read_code(handoff_code(game)).places == game.places


def test_a_deal_can_be_rounded_to_whole_units():
    night, stacks = down_to([50_000, 30_000, 20_000])
    game = night.do("accept_deal", method="icm", stacks=stacks, whole=True).game
    assert game.prizes == (38_400, 32_700, 28_900)
