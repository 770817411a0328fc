"""Cards take turns, each with its own player."""

import json

import pytest

import triggers
from app.core import builtin
from tests.support.games import level, rest
from tests.triggers.test_firing import Room

CARDS = [screen for screen in builtin.screens() if screen.get("overlay")]
KNOCKOUT, BLINDS_UP, BUBBLE, WINNER = builtin.card_triggers()
NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")


def started(*given, unnamed=0, paid=3, rows=None):
    room = Room(
        rows=rows or [level(minutes=1)] * 3,
        names=NAMES,
        paidPlaces=paid,
        buyIn={"prize": 2000, "chips": 100},
    )
    room.script = triggers.script_of("id", {"screens": CARDS, "triggers": list(given)})
    return room.do("set_entries", count=len(NAMES) + unnamed).do("start")


def bust(room, name, by=None):
    return room.do("bust", player=room.id_of(name), by=by and room.id_of(by))


def shown(room):
    return [(cue["at"], one["takeover"]) for cue in room.cues for one in cue["do"] if one]


def turns(room):
    """Whom or what each card is about, and from which second to which."""
    return [
        (
            card["player"]["values"]["players.lastOut"] if "player" in card else card["screen"],
            at / 1000,
            card["untilMs"] / 1000,
        )
        for at, card in shown(room)
    ]


def test_a_card_alone_has_all_its_time_and_then_is_no_longer_sent():
    room = bust(started(KNOCKOUT).at(5), "Ana")
    assert turns(room) == turns(room.at(12).do("pause")) == [("Ana", 5, 13)]
    assert turns(room.at(13).do("start")) == []


def test_players_who_take_a_deal_are_not_shown_as_knocked_out():
    room = started(KNOCKOUT)
    stacks = {room.id_of(name): 65 + 10 * at for at, name in enumerate(NAMES)}
    room.do("accept_deal", method="icm", stacks=stacks)
    assert (room.game.over, turns(room)) == (True, [])


def test_knockouts_seconds_apart_take_turns_with_their_own_values():
    room = bust(bust(started(KNOCKOUT, paid=7), "Ana", by="Hal").at(1), "Ben")
    assert turns(room) == [("Ana", 0, 4), ("Ben", 4, 12)]
    ana, ben = (card["player"] for _, card in shown(room))
    assert [one["values"]["players.lastOutPlace"] for one in (ana, ben)] == ["8th", "7th"]
    assert ana["faces"] == {"lastOut": {"name": "Ana"}, "lastOutBy": {"name": "Hal"}}
    assert ana["facts"] == {"lastOutWon": False, "hasKnocker": True}
    assert ben["facts"] == {"lastOutWon": True, "hasKnocker": False}


def test_a_card_that_has_been_read_makes_way_at_once():
    room = bust(bust(started(KNOCKOUT), "Ana").at(6), "Ben")
    assert turns(room)[-1] == ("Ben", 6, 14)


def test_of_thirty_at_once_the_last_few_show_and_a_new_level_soon_gets_its_turn():
    room = started(KNOCKOUT, BLINDS_UP, unnamed=30).at(59).do("set_remaining", count=8)
    assert turns(room)[:8] == [
        *(("Player 15", 59, 63), ("Player 14", 63, 67), ("Player 13", 67, 71)),
        ("Blinds up", 71, 79),
        *(("Player 12", 79, 83), ("Player 11", 83, 87), ("Player 10", 87, 91)),
        ("Player 9", 91, 99),
    ]
    assert turns(room.at(72).do("pause"))[0] == ("Blinds up", 71, 79)


def test_of_thirty_in_a_row_the_earliest_that_wait_are_skipped():
    room = started(KNOCKOUT, unnamed=30)
    for _ in range(30):
        room.do("bust")
    assert len(turns(room)) == 7
    assert turns(room)[-1] == (room.game.entry(room.game.knockouts[-1]).label, 24, 32)


def test_the_bubble_and_the_winner_follow_the_knockout_that_made_them():
    room = started(KNOCKOUT, BUBBLE, WINNER, paid=6)
    assert turns(bust(room, "Ana")) == [("Ana", 0, 4), ("Bubble", 4, 14)]
    for name in NAMES[1:6]:
        bust(room, name)
    assert turns(bust(room.at(100), "Gus")) == [("Gus", 100, 104), ("Winner", 104, 124)]


@pytest.mark.parametrize("second", [1, 6], ids=["waiting", "on show"])
def test_the_bubbles_card_goes_when_the_bubble_bursts(second):
    room = bust(bust(started(KNOCKOUT, BUBBLE, paid=6), "Ana").at(second), "Ben")
    assert "Bubble" not in [who for who, *_ in turns(room)]
    assert turns(room)[-1][:2] == ("Ben", max(4, second))


def test_the_bubbles_card_goes_when_the_payouts_are_hidden():
    room = bust(started(BUBBLE, paid=6), "Ana")
    assert turns(room.do("configure", settings=room.game.settings.but(show_payouts=False))) == []


def test_no_blinds_go_up_on_a_break():
    room = started(BLINDS_UP, rows=[level(), level(), rest(), level()]).do("next")
    assert turns(room)[0] == ("Blinds up", 0, 8)
    assert all(start > 60 for _, start, _ in turns(room.at(2).do("next")))


def test_a_card_of_the_clock_outlasts_its_second():
    room = started({"when": "clock.seconds = 30", "do": [{"takeover": "Bubble"}]})
    assert turns(room.at(32).do("pause")) == [("Bubble", 30, 38)]


@pytest.mark.parametrize(("second", "until"), [(1, 8), (7, 12)])
def test_a_knocker_who_is_named_late_reaches_the_card_in_time_to_be_read(second, until):
    room = bust(started(KNOCKOUT), "Ana").at(second)
    room.do("set_bounty", player=room.id_of("Ana"), by=room.id_of("Hal"))
    assert turns(room) == [("Ana", 0, until)]
    assert shown(room)[0][1]["player"]["values"]["players.lastOutBy"] == "Hal"


def test_skipping_through_levels_shows_one_card():
    room = started(BLINDS_UP).do("next").at(2).do("next")
    assert turns(room) == [("Blinds up", 0, 10)]


@pytest.mark.parametrize("how", ["undo", "reinstate"])
def test_taking_a_knockout_back_takes_its_cards_and_leaves_the_others(how):
    room = bust(bust(started(KNOCKOUT, BUBBLE, paid=5), "Ana").at(1), "Ben")
    assert [who for who, *_ in turns(room)] == ["Ana", "Ben", "Bubble"]
    room.at(2).do(how, **({"player": room.id_of("Ben")} if how == "reinstate" else {}))
    assert turns(room) == [("Ana", 0, 8)]


def test_a_waiting_card_shows_no_prize_once_the_payouts_are_hidden():
    room = bust(bust(started(KNOCKOUT, paid=8), "Ana"), "Ben")
    assert "$" in json.dumps(room.cues)
    room.do("configure", settings=room.game.settings.but(show_payouts=False))
    assert "$" not in json.dumps(room.cues)
    assert [card["player"]["facts"]["lastOutWon"] for _, card in shown(room)] == [False, False]


def test_a_card_for_one_kind_of_device_holds_up_no_other():
    on_phones = {"when": "playerEliminated and mobile", "do": [{"takeover": "Bubble"}]}
    room = bust(started(on_phones, KNOCKOUT), "Ana")
    starts = [(cue["device"], cue["at"]) for cue in room.cues if cue["id"].startswith("card")]
    assert sorted(starts) == [("desktop", 0), ("mobile", 0), ("mobile", 8000), ("tablet", 0)]
