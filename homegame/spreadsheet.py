"""A cash game as one table: the results, the payments, and then every entry."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from decimal import Decimal

from homegame.cash import CashGame, kinds_of_lines
from homegame.standings import payments, standings
from sheets.writing import Cell


def ledger_table(game: CashGame) -> Iterator[Sequence[Cell]]:
    decimals = len(str(game.minor_units)) - 1

    def major(*amounts: int | None) -> list[Cell]:
        return [None if one is None else Decimal(one).scaleb(-decimals) for one in amounts]

    amount = f"Amount ({game.currency})"
    yield "Player", "Money in", "Chips out", "Share of difference", f"Result ({game.currency})"
    for one in standings(game):
        yield one.name, *major(one.money_in, one.chips_out, one.share, one.result)
    yield "Total", *major(game.money_in, game.chips_out)
    yield "Difference" if game.over else "On the table", *major(game.money_in - game.chips_out)
    if owed := payments(game):
        yield from ((), ("From", "To", amount))
        yield from ((one.payer, one.to, *major(one.amount)) for one in owed)
    yield from ((), ("Player", "Entry", amount, "Time (UTC)"))
    for line, kind in kinds_of_lines(game):
        at = datetime.fromtimestamp(line.at_seconds, UTC)
        yield line.player, kind, *major(line.amount), f"{at:%Y-%m-%d %H:%M}"
