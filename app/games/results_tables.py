"""A game's results and money, as tables for a spreadsheet. Amounts are in whole units."""

from decimal import Decimal

from elements import reward_in_words
from sheets.writing import Table
from tournament import Entry, Game, Sale, Summary, results, summary


def workbook(game: Game) -> dict[str, Table]:
    closing = summary(game, list(results(game)))
    return {
        "Results": results_table(game),
        "Summary": _summary(game, closing),
        "Sales": _sales(game),
        "Payouts": _payouts(game, closing),
    }


def results_table(game: Game) -> Table:
    """Hosts' own spreadsheets read these columns by position, so a new one goes at the end."""
    settings, labels = game.settings, {e.id: e.label for e in game.entries}
    yield (
        *("Place", "Name", "Entry", "Rebuys", "Add-ons", "Cost", "Still owed", "Prize"),
        *("Knockouts", "Bounties", "Net", "Points", "Also wins", "Knocked out by"),
        *("Paid in cash", "Paid by card", "Paid out", "Date", "Venue"),
    )
    for one in sorted(results(game), key=lambda one: one.place or 0):
        entry, reward = one.entry, one.reward
        card = sum(sale.total for sale in entry.sales if sale.payment == "card")
        yield (
            *(one.place, entry.label, _bought(entry, entry.sales[0]), entry.rebuys, entry.add_ons),
            *_units(game, one.cost, one.owed, one.prize),
            one.knockouts,
            *_units(game, one.bounties, one.prize + one.bounties - one.cost),
            reward.points if reward and reward.points else None,
            reward_in_words(reward.but(points=0) if reward else None, settings.locale),
            labels.get(entry.out_by or ""),
            *_units(game, one.cost - one.owed - card, card, entry.paid_out),
            *(settings.date, settings.venue or None),
        )


def _summary(game: Game, closing: Summary) -> Table:
    settings = game.settings
    yield game.name, f"In ({settings.currency})", f"Out ({settings.currency})"
    yield from ((str(detail),) for detail in (settings.date, settings.venue) if detail)
    yield "Paid in cash", *_units(game, closing.cash)
    yield "Paid by card", *_units(game, closing.card)
    _paid_in, *other_money_in = closing.money_in
    for line in other_money_in:
        yield line.name, *_units(game, line.amount)
    for line in closing.money_out:
        yield line.name, None, *_units(game, line.amount)
    sides = closing.money_in, closing.money_out
    yield "Total", *_units(game, *(sum(line.amount for line in side) for side in sides))


def _sales(game: Game) -> Table:
    yield (
        *("Name", "Bought", f"Time ({game.settings.time_zone or 'UTC'})", "Price", "Chips"),
        *("Payment", "To the pool", "Fee", "Bounty", "Jackpot"),
    )
    sales = [(entry, sale) for entry in game.entries for sale in entry.sales]
    for entry, sale in sorted(sales, key=lambda pair: pair[1].at_ms or 0):
        yield (
            *(entry.label, _bought(entry, sale)),
            game.settings.local_time(sale.at_ms) if sale.at_ms else None,
            *_units(game, sale.total),
            *(sale.chips + sale.bonus_chips, sale.payment.capitalize()),
            *_units(game, sale.prize, sale.fee, sale.bounty, sale.jackpot),
        )


def _payouts(game: Game, closing: Summary) -> Table:
    yield "Place", "Name", "Prize", "Bounties", "Won", "Paid out", "Left to pay", "Still owes"
    for one in closing.payouts:
        won = one.prize + one.bounties
        amounts = one.prize, one.bounties, won, one.paid_out, won - one.paid_out, one.owes
        yield one.place, one.name, *_units(game, *amounts)


def _bought(entry: Entry, sale: Sale) -> str:
    if sale.purchase == "entry":
        return "Re-entry" if entry.re_entry else "Buy-in"
    return "Rebuy" if sale.purchase == "rebuy" else "Add-on"


def _units(game: Game, *amounts: int) -> list[Decimal]:
    return [amount / Decimal(game.settings.minor_units) for amount in amounts]
