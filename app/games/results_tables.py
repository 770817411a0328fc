"""A game's results and money, as tables for a spreadsheet. Amounts are in whole units."""

from decimal import Decimal

from elements import reward_in_words
from sheets.writing import Money, Table
from tournament import Entry, Game, Sale, Summary, results, summary


def workbook(game: Game) -> dict[str, Table]:
    closing = summary(game, list(results(game)))
    tables = {
        "Results": _results(game),
        "Summary": _summary(game, closing),
        "Sales": _sales(game),
        "Payouts": _payouts(game, closing),
    }
    return {name: _stackable(game, table) for name, table in tables.items()}


def results_table(game: Game) -> Table:
    """Hosts' own spreadsheets read these columns by position, so a new one goes at the end."""
    return _stackable(game, _results(game))


def _stackable(game: Game, table: Table) -> Table:
    """Every row says which night it is from, so that many nights can share a sheet."""
    headings, *rows = table
    night = game.date, game.settings.venue or None, game.name, game.settings.game_name
    yield *headings, "Date", "Venue", "Game", "Kind of poker"
    for row in rows:
        yield *row, *[None] * (len(headings) - len(row)), *night


def _results(game: Game) -> Table:
    settings, labels = game.settings, {e.id: e.label for e in game.entries}
    yield (
        *("Place", "Name", "Entry", "Rebuys", "Add-ons", "Cost", "Still owed", "Prize"),
        *("Knockouts", "Bounties", "Net", "Points", "Also wins", "Knocked out by"),
        *("Paid in cash", "Paid by card", "Paid out"),
    )
    for one in sorted(results(game), key=lambda one: one.place or 0):
        entry, reward = one.entry, one.reward
        card = sum(sale.total for sale in entry.sales if sale.payment == "card")
        yield (
            *(one.place, entry.label, _bought(entry, entry.sales[0]), entry.rebuys, entry.add_ons),
            *_money(game, one.cost, one.owed, one.prize),
            one.knockouts,
            *_money(game, one.bounties, one.prize + one.bounties - one.cost),
            reward.points if reward and reward.points else None,
            reward_in_words(reward.but(points=0) if reward else None, settings.locale),
            labels.get(entry.out_by or ""),
            *_money(game, one.cost - one.owed - card, card, entry.paid_out),
        )


def _summary(game: Game, closing: Summary) -> Table:
    settings = game.settings
    yield game.name, f"In ({settings.currency})", f"Out ({settings.currency})"
    yield "Paid in cash", *_money(game, closing.cash)
    yield "Paid by card", *_money(game, closing.card)
    _paid_in, *other_money_in = closing.money_in
    for line in other_money_in:
        yield line.name, *_money(game, line.amount)
    for line in closing.money_out:
        yield line.name, None, *_money(game, line.amount)
    sides = closing.money_in, closing.money_out
    yield "Total", *_money(game, *(sum(line.amount for line in side) for side in sides))


def _sales(game: Game) -> Table:
    yield (
        *("Name", "Bought", f"Time ({game.settings.time_zone or 'UTC'})", "Price", "Chips"),
        *("Payment", "To the pool", "Fee", "Bounty", "Jackpot"),
    )
    sales = [(entry, sale) for entry in game.entries for sale in entry.sales]
    for entry, sale in sorted(sales, key=lambda pair: pair[1].at_ms or 0):
        yield (
            *(entry.label, _bought(entry, sale)),
            game.settings.local_time(at) if (at := sale.time_of_day_ms) else None,
            *_money(game, sale.total),
            *(sale.chips + sale.bonus_chips, sale.payment.capitalize()),
            *_money(game, sale.prize, sale.fee, sale.bounty, sale.jackpot),
        )


def _payouts(game: Game, closing: Summary) -> Table:
    yield "Place", "Name", "Prize", "Bounties", "Won", "Paid out", "Left to pay", "Still owes"
    for one in closing.payouts:
        won = one.prize + one.bounties
        amounts = one.prize, one.bounties, won, one.paid_out, won - one.paid_out, one.owes
        yield one.place, one.name, *_money(game, *amounts)


def _bought(entry: Entry, sale: Sale) -> str:
    if sale.purchase == "entry":
        return "Re-entry" if entry.re_entry else "Buy-in"
    return "Rebuy" if sale.purchase == "rebuy" else "Add-on"


def _money(game: Game, *amounts: int) -> list[Money]:
    unit = Decimal(game.settings.minor_units)
    return [Money(amount / unit, game.settings.currency) for amount in amounts]
