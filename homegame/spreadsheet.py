"""A cash game as tables for a spreadsheet: the results, the payments, and every entry."""

from datetime import UTC, datetime
from decimal import Decimal

from homegame.cash import CashGame, kinds_of_lines
from homegame.standings import payments, standings
from sheets.writing import Cell, Money, Table


def ledger_workbook(game: CashGame) -> dict[str, Table]:
    return {"Results": _results(game), "Payments": _payments(game), "Entries": _entries(game)}


def ledger_table(game: CashGame) -> Table:
    """The three tables one below another, since a CSV file has no sheets."""
    yield from _results(game)
    if payments(game):
        yield from ((), *_payments(game))
    yield from ((), *_entries(game))


def _results(game: CashGame) -> Table:
    yield "Player", "Money in", "Chips out", "Share of difference", f"Result ({game.currency})"
    for one in standings(game):
        yield one.name, *_money(game, one.money_in, one.chips_out, one.share, one.result)
    yield "Total", *_money(game, game.money_in, game.chips_out)
    left = game.money_in - game.chips_out
    yield "Difference" if game.over else "On the table", *_money(game, left)


def _payments(game: CashGame) -> Table:
    yield "From", "To", f"Amount ({game.currency})"
    for one in payments(game) or ():
        yield one.payer, one.to, *_money(game, one.amount)


def _entries(game: CashGame) -> Table:
    yield "Player", "Entry", f"Amount ({game.currency})", "Time (UTC)"
    for line, kind in kinds_of_lines(game):
        at = datetime.fromtimestamp(line.at_seconds, UTC).replace(tzinfo=None)
        yield line.player, kind, *_money(game, line.amount), at


def _money(game: CashGame, *amounts: int | None) -> list[Cell]:
    decimals = len(str(game.minor_units)) - 1
    return [
        None if one is None else Money(Decimal(one).scaleb(-decimals), game.currency)
        for one in amounts
    ]
