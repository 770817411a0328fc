"""Commands that sell more chips, and that settle, correct or refund a sale."""

from collections import Counter
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from common.values import Amount, Flag, HouseRuleError, Id, RuleError, Whole
from common.words import counted
from languages import _
from languages.phrases import Phrase, phrase
from tournament import selling
from tournament.commands.base import Command, Override
from tournament.commands.players import ForPlayer, find
from tournament.entry import Entry, Expected
from tournament.game import Game
from tournament.invariants import MAX_ENTRIES
from tournament.sales import Payment, Sale
from tournament.selling import Terms
from tournament.settings import Price, Purchase

_OwnPrice = Annotated[
    Price | None, Field(description="This sale's own price. Parts that are left out do not change.")
]
_WORDS: dict[Purchase, str] = {"entry": "entry", "rebuy": "rebuy", "addOn": "add-on"}


class Sells(Command):
    payment: Payment | None = Field(
        default=None, description="If absent, cash, or owed where the game collects later."
    )
    price: _OwnPrice = None
    bonus_chips: Amount = 0
    override: Override = False

    def terms(self, now: int) -> Terms:
        return Terms(now, self.payment, self.price, self.bonus_chips)


class _SellsChips(ForPlayer, Sells):
    was: Whole | None = Field(
        default=None, description="Refuse if the entry has bought more than this many."
    )
    purchase: ClassVar[Literal["rebuy", "addOn"]]

    def run(self, game: Game, now: int) -> Game:
        entry = self.chosen(game, lambda entry: len(entry.bought(self.purchase)))
        if not self.override:
            if self.was is not None and len(entry.bought(self.purchase)) > self.was:
                raise HouseRuleError(
                    _(
                        "Someone else has just sold {name}’s rebuy. This would be another.",
                        name=entry.label,
                    )
                    if self.purchase == "rebuy"
                    else _(
                        "Someone else has just sold {name}’s add-on. This would be another.",
                        name=entry.label,
                    )
                )
            offer = game.settings.rebuy if self.purchase == "rebuy" else game.settings.add_on
            had = sum(len(one.bought(self.purchase)) for one in game.entries_of(entry))
            selling.require_offer(game, offer, self.purchase)
            selling.require_below_limit(offer, self.purchase, entry, had)
        return selling.sell(game, self.purchase, {entry.id: 1}, self.terms(now))


class Rebuy(_SellsChips):
    """More chips for an entry that is still in."""

    type: Literal["rebuy"] = "rebuy"
    purchase = "rebuy"

    def describe(self, before: Game, after: Game) -> Phrase:
        name = self.chosen(before).name
        return phrase("{name} rebought", name=name) if name else phrase("Rebuy taken")


class AddOn(_SellsChips):
    """An add-on for an entry that is still in."""

    type: Literal["add_on"] = "add_on"
    purchase = "addOn"

    def describe(self, before: Game, after: Game) -> Phrase:
        name = self.chosen(before).name
        return phrase("{name} added on", name=name) if name else phrase("Add-on taken")


class Refund(Command):
    """Take back a mistaken entry, with all that it bought, or one rebuy or add-on."""

    type: Literal["refund"] = "refund"
    player: Id
    purchase: Purchase = "entry"
    sale: Id | None = Field(
        default=None, description="Instead of `purchase`: which of the entry's sales."
    )
    expect_again: Flag = Field(
        default=False, description="List the player as expected, if this was their only entry."
    )

    def run(self, game: Game, now: int) -> Game:
        entry = find(game, self.player)
        sale = self._sale(entry)
        if sale.purchase == "entry":
            if self.expect_again and entry.name and len(game.entries_of(entry)) == 1:
                issued = game.ids_issued + 1
                again = Expected(
                    id=entry.listed_as or f"e{issued}", name=entry.name, photo=entry.photo
                )
                game = game.but(expected=(*game.expected, again), ids_issued=issued)
            return selling.without_entries(game, {entry.id})
        return selling.without_sales(game, [sale])

    def describe(self, before: Game, after: Game) -> str:
        entry = find(before, self.player)
        return f"{_called(entry, self._sale(entry))} refunded"

    def _sale(self, entry: Entry) -> Sale:
        """Without an id it is the newest of its kind, and one that is owed before any other."""
        sales = [s for s in entry.sales if s.id == self.sale]
        if not (sales := sales if self.sale else entry.bought(self.purchase)):
            called = "such sale" if self.sale else _WORDS[self.purchase]
            raise RuleError(f"{entry.label} has no {called} to refund.")
        return max(reversed(sales), key=lambda sale: sale.payment == "owed")


class EditSale(Command):
    """Give one sale its own price or bonus chips."""

    type: Literal["edit_sale"] = "edit_sale"
    sale: Id
    price: _OwnPrice = None
    bonus_chips: Amount | None = None

    def run(self, game: Game, now: int) -> Game:
        entry, sale = selling.find_sale(game, self.sale)
        edited = selling.at_own_price(sale, self.price)
        if self.bonus_chips is not None:
            edited = edited.but(bonus_chips=self.bonus_chips)
        sales = tuple(edited if one is sale else one for one in entry.sales)
        return game.with_entry(entry.but(sales=sales))

    def describe(self, before: Game, after: Game) -> str:
        return f"{_called(*selling.find_sale(after, self.sale))} corrected"


class SetPayment(Command):
    """Mark sales as paid by cash or card, or as owed."""

    type: Literal["set_payment"] = "set_payment"
    sales: Annotated[tuple[Id, ...], Field(min_length=1, max_length=MAX_ENTRIES)]
    payment: Payment

    def run(self, game: Game, now: int) -> Game:
        named = set(self.sales)
        for unknown in named - {sale.id for entry in game.entries for sale in entry.sales}:
            selling.find_sale(game, unknown)  # raises
        return selling.with_sales(
            game, lambda _entry, sale: sale.but(payment=self.payment) if sale.id in named else sale
        )

    def describe(self, before: Game, after: Game) -> str:
        named = set(self.sales)
        payers = {e.person: e.label for e in after.entries for s in e.sales if s.id in named}
        if len(payers) > 1:
            how = "as owed" if self.payment == "owed" else f"as paid by {self.payment}"
            return f"{counted(len(named), 'sale', 'sales')} marked {how}"
        (payer,) = payers.values()
        return f"{payer} {'owes' if self.payment == 'owed' else f'paid by {self.payment}'}"


class SetOwing(Command):
    """Say which of an entry's purchases have not been paid for. The others are settled in cash."""

    type: Literal["set_owing"] = "set_owing"
    player: Id
    owing: Annotated[tuple[Purchase, ...], Field(max_length=2001)]

    def run(self, game: Game, now: int) -> Game:
        entry, owed = find(game, self.player), set[str]()
        for purchase, count in Counter(self.owing).items():
            sales = sorted(entry.bought(purchase), key=lambda sale: sale.payment == "owed")
            if count > len(sales):
                raise RuleError(f"{entry.label} cannot owe for more than they have bought.")
            owed.update(sale.id for sale in sales[-count:])

        def settled(sale: Sale) -> Sale:
            paid = "cash" if sale.payment == "owed" else sale.payment
            return sale.but(payment="owed" if sale.id in owed else paid)

        return game.with_entry(entry.but(sales=tuple(map(settled, entry.sales))))

    def describe(self, before: Game, after: Game) -> str:
        entry = find(before, self.player)
        owed = sum(sale.payment == "owed" for sale in entry.sales)
        return f"{entry.label} {'paid' if len(self.owing) < owed else 'owes'}"


def _called(entry: Entry, sale: Sale) -> str:
    return f"{entry.label}’s {_WORDS[sale.purchase]}"
