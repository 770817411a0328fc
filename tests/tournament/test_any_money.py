"""The rules about money that hold whatever a host does, in whatever order."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from common.values import RuleError
from tests.support.games import Night
from tests.support.nights import money_nights, play
from tournament import results, summary

timers = st.sampled_from(["layouts", "classic"])
# Each is a host's own word on the typed prizes.
RETYPES = ("set_prizes", "set_prize", "spread_difference", "restore_typed")


def changes(steps, **settings):
    """Each command that was accepted, with the game before and after it."""
    night = Night(players=5, **settings).do("set_prizes", prizes=[7000, 2500])
    for wait, step in steps:
        before = night.at(night.now / 1000 + wait).game
        with suppress(RuleError):
            yield before, step, night.do(**step).game


def sales_of(game):
    return {sale.id: sale for entry in game.entries for sale in entry.sales}


def named_by(step, game):
    """The sales that a command may change or remove."""
    entry = game.entry(step.get("player") or "")
    unnamed = [sale for one in game.entries if not one.name for sale in one.sales]
    match step["type"]:
        case "set_payment":
            return set(step["sales"])
        case "edit_sale":
            return {step["sale"]}
        case "refund" | "set_owing":
            return {sale.id for sale in entry.sales}
        case "reinstate" if step["refundReEntry"]:
            return {one.sales[0].id for one in game.entries_of(entry) if one != entry}
        case "set_entries":
            return {sale.id for sale in unnamed}
        case "set_rebuys":
            return {sale.id for sale in unnamed if sale.purchase == "rebuy"}
        case "configure" if step.get("repriceSold", not game.clock.started):
            return {id_ for id_, sale in sales_of(game).items() if not sale.own_price}
        case "restart":
            first = {e.sales[0].id for e in game.entries if e.name and not e.re_entry}
            return set(sales_of(game)) - first
    return set()


@given(money_nights, timers)
def test_money_in_equals_money_out_and_both_are_sums_of_sales(steps, timer):
    for night in play(steps, timer=timer):
        game, sales = night.game, sales_of(night.game).values()
        closing = summary(game, list(results(game)))
        money_in, money_out = (
            sum(line.amount for line in side) for side in (closing.money_in, closing.money_out)
        )
        assert money_in == money_out
        for payment in ("cash", "card", "owed"):
            assert getattr(closing, payment) == sum(s.total for s in sales if s.payment == payment)
        assert game.collected == sum(sale.prize for sale in sales)
        assert game.chips_in_play == sum(sale.chips + sale.bonus_chips for sale in sales)
        assert game.pool >= game.settings.guarantee
        assert sum(one.bounties for one in closing.payouts) <= closing.bounties
        assert sum(one.prize for one in closing.payouts) <= closing.prizes


@given(money_nights)
def test_no_command_changes_a_sale_that_it_does_not_name(steps):
    for before, step, after in changes(steps):
        now = sales_of(after)
        changed = {id_ for id_, sale in sales_of(before).items() if now.get(id_) != sale}
        assert changed <= named_by(step, before)


@given(money_nights)
def test_no_typed_figure_changes_by_itself(steps):
    for before, step, after in changes(steps):
        given_settings = step.get("settings", {})
        if "poolOverride" not in given_settings:
            assert after.settings.pool_override == before.settings.pool_override
        if before.typed_prizes is not None and step["type"] not in RETYPES:
            kept = after.prizes
            if given_settings.get("shares", []) != list(before.settings.shares):
                kept = after.typed_prizes if after.set_aside is None else after.set_aside.prizes
            assert kept == before.prizes


@given(money_nights)
def test_the_classic_timer_never_loses_a_typed_figure(steps):
    for before, step, after in changes(steps, timer="classic"):
        aside = after.set_aside
        if before.typed_prizes is not None and step["type"] not in RETYPES:
            assert before.prizes in (after.typed_prizes, aside and aside.prizes)
        given_up = step["type"] == "restore_typed" or "poolOverride" in step.get("settings", {})
        if before.settings.pool_override is not None and not given_up:
            typed = before.settings.pool_override
            assert typed in (after.settings.pool_override, aside and aside.pool)
