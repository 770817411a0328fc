from datetime import datetime

import pytest

from elements import find_element, formats, nearest_element, split
from tests.support.games import Night, level
from tests.support.truths import COUNTDOWNS

FRIDAY = {
    "buyIn": {"prize": 2500, "fee": 250, "bounty": 500, "jackpot": 100, "chips": 10_000},
    "addOn": {"prize": 1050, "chips": 5000},
    "paidPlaces": 2,
    "startTime": "19:00",
    "timeZone": "UTC",
}


def test_every_element_during_a_level():
    night = Night(players=12, names=["Dana"], **FRIDAY).do("start").at(353)
    assert night.do("rebuy").do("add_on").bust("Dana").values == {
        "clock": "04:07",
        "clock.status": "Running",
        "event.name": "Friday",
        "game.name": "No Limit Texas Hold 'Em",
        "game.next": "No Limit Texas Hold 'Em",
        "round.num": "1",
        "round.orBreak": "Level 1",
        "round.total": "3",
        "round.toBreak": "1",
        "time.now": "12:05 AM",
        "time.start": "7:00 PM",
        "time.toStart": "-",
        "time.elapsed": "05:53",
        "time.nextBreak": "14:07",
        "time.breakLength": "05:00",
        "time.laterBreak": "14:07",
        "time.laterBreakLength": "05:00",
        "blinds.small": "25",
        "blinds.big": "50",
        "blinds.ante": "-",
        "blinds.now": "25 / 50",
        "blinds.next": "50 / 100",
        "blinds.nextSmall": "50",
        "blinds.nextBig": "100",
        "blinds.nextAnte": "-",
        "blinds.then": "Break",
        "players.line": "12/13",
        "players.left": "12",
        "players.total": "13",
        "players.entries": "13",
        "players.buyIns": "13",
        "players.rebuys": "1",
        "players.addOns": "1",
        "players.out": "1",
        "players.cashed": "0",
        "players.lastOut": "Dana",
        "players.lastOutPlace": "13th",
        "players.lastOutBy": "-",
        "players.lastOutPrize": "-",
        "players.winner": "",
        "chips.total": "145,000",
        "chips.avg": "12,083",
        "chips.avgBB": "242 BB",
        "chips.start": "10,000",
        "chips.addOn": "5,000",
        "money.pot": "$360.50",
        "money.bounty": "$65",
        "money.jackpot": "$13",
        "money.buyIn": "$33.50",
        "money.rebuy": "$27.50",
        "money.addOn": "$13",
        "money.line": "$33.50 Buy-in  ·  $27.50 Rebuys",
        "prizes.line": "1st: $235.50    2nd: $125",
        "prizes.stacked": "1st: $235.50\n2nd: $125",
        "prizes.list": "Prizes\n1st: $235.50\n2nd: $125",
        "prizes.withPoints": "1st: $235.50\n2nd: $125",
        "prizes.next": "2nd: $125",
        "table.count": "2",
        "table.seats": "9",
        "club.name": "",
        "club.link": "",
        "club.sponsor": "",
        "league.name": "",
        "season.name": "",
        "message": "",
        "event.link": "",
        "time.registration": "-",
        "chips.colourUp": "",
    }


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        (
            700,  # a break is next
            {
                "game.next": "Break",
                "round.toBreak": "0",
                "blinds.next": "Break",
                "blinds.nextBig": "Break",
                "blinds.nextAnte": "-",
                "time.nextBreak": "08:20",
            },
        ),
        (
            1260,  # on it
            {
                "game.name": "BREAK",
                "round.num": "Break",
                "round.orBreak": "Break",
                "round.toBreak": "now",
                "time.nextBreak": "now",
                "time.elapsed": "21:00",
                "blinds.now": "On Break",
                "blinds.big": "200",
                "blinds.next": "100 / 200  Ante 200",
                "blinds.nextAnte": "200",
                "chips.avgBB": "50 BB",
            },
        ),
        (
            1500,  # the last level
            {
                "round.num": "3",
                "round.toBreak": "-",
                "time.nextBreak": "-",
                "blinds.now": "100 / 200",
                "blinds.next": "-",
                "blinds.nextSmall": "-",
            },
        ),
    ],
)
def test_around_a_break(seconds, expected):
    values = Night(players=2).do("start").at(seconds).values
    assert {name: values[name] for name in expected} == expected


def test_a_game_with_nobody_in_it():
    values = Night().values
    dashes = ("chips.total", "chips.avg", "chips.avgBB", "players.lastOut", "time.start")
    assert {values[name] for name in dashes} == {"-"}
    assert (values["prizes.line"], values["prizes.list"], values["money.pot"]) == ("", "", "$0")


def test_the_winner_and_those_paid():
    values = Night(names=["Ana", "Bo", "Cy"], paidPlaces=2).bust("Ana").bust("Bo").values
    assert (values["players.winner"], values["players.cashed"]) == ("Cy", "2")


def test_hidden_payouts_are_in_no_element():
    values = Night(players=9, showPayouts=False).values
    assert not [text for name, text in values.items() if name.startswith("prizes") and "$" in text]


@pytest.mark.parametrize(
    ("minor", "currency", "locale", "text"),
    [
        (105_000, "USD", "en_US", "$1,050"),
        (105_050, "USD", "en_US", "$1,050.50"),
        (105_050, "EUR", "de_DE", "1.050,50\xa0€"),
        (105_000, "EUR", "fr_FR", "1\xa0050\xa0€"),
        (5000, "JPY", "en_US", "¥5,000"),
        (15_000_000, "INR", "en_IN", "₹1,50,000"),
    ],
)
def test_money(minor, currency, locale, text):
    assert formats.money(minor, currency, locale) == text


def test_amounts_are_never_abbreviated():
    assert Night([level(small=0.5, big=2_000_000)]).values["blinds.now"] == "0.50 / 2,000,000"


def test_durations():
    texts = [formats.duration(seconds) for seconds in (-5, 247, 3599, 4710, 86_400)]
    assert texts == ["00:00", "04:07", "59:59", "1:18:30", "24:00:00"]


@pytest.mark.parametrize(
    ("start", "time_of_day"),
    [("2027-01-15T23:50-05:00", "12:05 AM"), ("2027-03-14T01:50-05:00", "3:05 AM")],
    ids=["midnight", "daylight saving"],
)
def test_a_level_runs_true_across(start, time_of_day):
    began = datetime.fromisoformat(start).timestamp()
    night = Night([level(20)], timeZone="America/New_York").at(began).do("start").at(began + 900)
    assert (night.values["clock"], night.values["time.now"]) == ("05:00", time_of_day)


@pytest.mark.parametrize(("settings", "now", "expected"), COUNTDOWNS)
def test_the_time_to_the_start(settings, now, expected):
    night = Night(**settings).at(datetime.fromisoformat(now).timestamp())
    assert night.values["time.toStart"] == expected
    assert night.do("start").values["time.toStart"] == "-"


ALIASES = """eventName event.name  gameName game.name  nextGameName game.next  level round.num
levelOrBreak round.orBreak  roundsTotal round.total  roundsToBreak round.toBreak
currentTime time.now  startTime time.start  elapsedTime time.elapsed  nextBreak time.nextBreak
smallBlind blinds.small  bigBlind blinds.big  ante blinds.ante  blinds blinds.now
nextBlinds blinds.next  nextSmallBlind blinds.nextSmall  nextBigBlind blinds.nextBig
nextAnte blinds.nextAnte  players players.line  playersLeft players.left
playersTotal players.total  entries players.entries  buyIns players.buyIns  rebuys players.rebuys
addOns players.addOns  eliminated players.out  cashedOut players.cashed
lastEliminated players.lastOut  lastEliminatedPlace players.lastOutPlace  chipCount chips.total
avgStack chips.avg  avgStackBB chips.avgBB  startChips chips.start  addOnChips chips.addOn
prizePool money.pot  pot money.pot  bountyPool money.bounty  jackpotPool money.jackpot
buyInFee money.buyIn  rebuyFee money.rebuy  addOnFee money.addOn  buyinLine money.line
prizes prizes.line  prizesStacked prizes.stacked  prizeList prizes.list  tables table.count
seats table.seats"""


def test_every_alias_of_the_format_in_any_case():
    words = ALIASES.split()
    assert [find_element(alias.upper()).name for alias in words[::2]] == words[1::2]


def test_the_nearest_name():
    assert (nearest_element("blinds.nxet"), nearest_element("zzz")) == ("blinds.next", None)


def test_only_a_name_in_angle_brackets_is_an_element():
    assert split("a <b.c1> < d> <1> </e><f>") == ["a ", "b.c1", " < d> <1> </e>", "f", ""]
