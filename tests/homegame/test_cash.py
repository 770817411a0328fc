import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from common.packing import CodeError, pack
from common.values import RuleError
from homegame.cash import CashGame
from homegame.cash_commands import AnyCashCommand, apply
from homegame.handoff import _DICTIONARY, handoff_code, read_code
from homegame.standings import payments, standings

COMMAND = TypeAdapter(AnyCashCommand)


def do(game, type, **fields):
    return apply(game, COMMAND.validate_python({"type": type, **fields}), 1_800_039_600_000)


def night(**in_and_out):
    game = CashGame(name="Friday")
    for player, (put, took) in in_and_out.items():
        game = do(game, "buy_in", player=player, amount=put)
        game = game if took is None else do(game, "cash_out", player=player, amount=took)
    return game


def results(game):
    return {one.name: one.result for one in standings(game)}


def test_a_result_is_chips_out_less_everything_put_in():
    game = do(night(Zoë=(2000, None), Bo=(2000, None)), "top_up", player="zoe", amount=1000)
    chips = [{"value": 25, "count": 2}, {"value": 500, "count": 9}]
    game = do(game, "cash_out", player="Zoë", chips=chips)
    assert (results(game), payments(game)) == ({"Zoë": 1550, "Bo": None}, None)

    (payment,) = payments(do(game, "cash_out", player="Bo", amount=450))
    assert (payment.payer, payment.to, payment.amount) == ("Bo", "Zoë", 1550)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({"type": "cash_out", "player": "Ana", "amount": 1}, "Ana has no chips"),
        ({"type": "top_up", "player": "Cy", "amount": 1}, "Nobody called Cy"),
        ({"type": "buy_in", "player": "Cy", "amount": 0}, "more than zero"),
        ({"type": "remove_line", "line": 1}, "no buy-in before it"),
        ({"type": "correct", "line": 9, "amount": 1}, "no longer in the ledger"),
        ({"type": "rename_player", "player": "Ana", "name": "BO"}, "has that name"),
        ({"type": "share_difference"}, "Cash everyone out"),
        ({"type": "seat", "names": list(map(str, range(59)))}, "at most 60 players"),
    ],
)
def test_what_would_spoil_the_ledger_is_refused(command, reason):
    with pytest.raises(RuleError, match=reason):
        do(night(Ana=(2000, 0), Bo=(2000, None)), **command)


def test_a_difference_is_shared_in_proportion_until_the_ledger_changes():
    game = night(Ana=(2000, 4000), Bo=(2000, 1000), Cy=(2000, 0))
    assert payments(game) is None
    game = do(game, "share_difference")
    assert results(game) == {"Ana": 2800, "Bo": -800, "Cy": -2000}
    assert payments(do(game, "correct", line=4, amount=1500)) is None


@given(st.lists(st.tuples(st.integers(1, 9999), st.integers(0, 9999)), min_size=1, max_size=9))
def test_any_shared_difference_balances_and_survives_a_handover(sums):
    game = do(night(**{f"p{n}": pair for n, pair in enumerate(sums)}), "share_difference")
    assert sum(results(game).values()) == 0
    assert read_code(f"http://feltcast.test/cash/take#{handoff_code(game)}\n") == game


def test_a_code_that_is_cut_short_or_newer_says_so():
    code = handoff_code(night(Ana=(2000, None)))
    with pytest.raises(CodeError, match="damaged or incomplete"):
        read_code(code[:-3])
    with pytest.raises(CodeError, match="newer"):
        read_code(f"C2{code[2:]}")


@pytest.mark.parametrize(
    "rows",
    [
        [[-1, False, 100, [], 0]],
        [[0, True, 100, [], 0]],
        [[0, False, -100, [], 0]],
        [[0, False, 100, [[25, 1]], 0]],
        [[0, False, 100, [], 10**15]],
        [[0, False, 100, [], 0]] * 601,
        {"a": 1},
        None,
    ],
)
def test_a_code_must_hold_a_ledger_that_commands_could_have_made(rows):
    with pytest.raises(CodeError, match="does not hold a cash game"):
        read_code("C1" + pack([{"name": "Friday", "players": ["Ana"]}, rows], _DICTIONARY))
