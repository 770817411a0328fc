"""A code that Feltcast makes is one that it opens, by every way in."""

import pytest

from common.packing import MAX_LENGTH
from common.values import MAX_AMOUNT, MAX_CHIPS, RuleError
from homegame import handoff as cash_handoff
from homegame.cash import MAX_LINES, MAX_PLAYERS, CashGame, checked
from tests.support.games import Night, level
from tests.support.long_names import ADLAM, CHINESE, CYRILLIC, long_names, register_long_names
from tests.support.serving import Visitor
from tournament import handoff_code, read_code
from tournament.structure import MAX_ROWS


def as_emailed(code):
    return "\r\n".join(code[at : at + 64] for at in range(0, len(code), 64))


@pytest.mark.slow
def test_the_longest_code_opens_every_way_and_a_longer_one_is_not_made(app, host):
    game = host.new_game()
    names = register_long_names(host, game, 2450, CHINESE)
    made = host.call("GET", f"/games/{game['id']}/handoff")
    assert 0.95 * MAX_LENGTH < len(made["code"]) < MAX_LENGTH + 3
    for code in (made["url"], as_emailed(made["backup"])):
        copy = host.call("POST", "/games/restore", {"code": code}, 201)
        assert [player["name"] for player in copy["players"]][-len(names) :] == names
        assert Visitor(app).load(code).startswith("/d/")

    host.do(game, "expect", names=long_names(200, CHINESE, seed=1))
    refusal = host.call("GET", f"/games/{game['id']}/handoff", status=409)["error"]["message"]
    assert "more than a handoff link or a backup code can carry. Use its Edit Code" in refusal


@pytest.mark.slow
def test_the_most_entries_rebuys_and_rows_open_with_long_names():
    night = Night([level(small=n, big=3 * n) for n in range(1, MAX_ROWS + 1)])
    night.do("set_entries", count=5000).do("set_rebuys", count=50_000).do("draw_seats")
    game = night.do("register_many", names=long_names(5000, CYRILLIC), naming=True).game
    copy = read_code(handoff_code(game))
    assert [(e.name, e.table) for e in copy.entries] == [(e.name, e.table) for e in game.entries]
    assert (copy.sold, len(copy.rows)) == (game.sold, MAX_ROWS)


@pytest.mark.parametrize(
    "name",
    [pytest.param(chr(ADLAM[0]) * 116, id="bytes"), pytest.param("," * 116, id="values")],
)
def test_a_code_that_would_be_short_but_unpack_past_the_limits_is_not_made(name):
    night = Night().do("expect", names=[f"{name}{number}" for number in range(5000)])
    with pytest.raises(RuleError, match="can carry"):
        handoff_code(night.game)


def test_a_code_is_not_made_of_amounts_that_it_would_be_refused_for():
    with pytest.raises(RuleError, match="can carry"):
        handoff_code(Night(players=2).game.but(prizes=(2**53,)))


def test_the_largest_cash_game_opens():
    players = long_names(MAX_PLAYERS, range(0x20000, 0x2A6D0))
    values = [MAX_AMOUNT // 10**7 - 7 * n for n in range(MAX_CHIPS)]
    lines = []
    for n in range(MAX_LINES):
        chips = [{"value": v, "count": (n + 1) * v % 99_991} for v in values]
        amount = sum(chip["value"] * chip["count"] for chip in chips)
        line = {"id": n + 1, "player": players[n % MAX_PLAYERS], "out": False, "atSeconds": n**3}
        lines.append(line | {"amount": amount, "chips": chips})
    chips = [{"value": value, "colour": "#ffffff"} for value in values]
    game = CashGame(name=players[0], players=players, chips=chips, lines=lines, lines_issued=n + 1)
    code = cash_handoff.handoff_code(checked(game))
    assert len(code) < MAX_LENGTH / 4
    assert cash_handoff.read_code(code) == game
