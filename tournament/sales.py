"""A sale: one buy-in, re-entry, rebuy or add-on, at the price at which it was made."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import Field

from common.values import Amount
from tournament.settings import Price, Purchase

Payment = Literal["cash", "card", "owed"]


class Sale(Price):
    """Money is in minor units."""

    id: str
    purchase: Purchase = "entry"
    at_ms: int | None = Field(default=None, description="When it was sold, if that is known.")
    skew_ms: int = Field(
        default=0, description="How far the computer's clock had been set ahead of `atMs`."
    )
    payment: Payment = "cash"
    bonus_chips: Amount = 0
    own_price: bool = Field(default=False, description="If true, no change of prices corrects it.")

    @property
    def time_of_day_ms(self) -> int | None:
        """What the computer's clock said. Setting that clock during play does not move `at_ms`."""
        return self.at_ms + self.skew_ms if self.at_ms else None


class Totals(NamedTuple):
    """The sums of some sales."""

    rebuys: int = 0
    add_ons: int = 0
    prize: int = 0
    fee: int = 0
    bounty: int = 0
    jackpot: int = 0
    chips: int = 0

    @classmethod
    def of(cls, sales: Iterable[Sale]) -> "Totals":
        rebuys = add_ons = prize = fee = bounty = jackpot = chips = 0
        for sale in sales:
            rebuys += sale.purchase == "rebuy"
            add_ons += sale.purchase == "addOn"
            prize += sale.prize
            fee += sale.fee
            bounty += sale.bounty
            jackpot += sale.jackpot
            chips += sale.chips + sale.bonus_chips
        return cls(rebuys, add_ons, prize, fee, bounty, jackpot, chips)
