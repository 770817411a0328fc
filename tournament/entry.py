"""Those who have bought in, and those who are still expected."""

from common.values import Frozen
from languages.phrases import Phrase, phrase
from tournament.sales import Sale, Totals
from tournament.settings import Purchase


class Entry(Frozen):
    id: str
    person: str  # the same for all of one player's entries, which also share a name
    number: int  # stands in for a name. Unlike the id, it starts again after a restart
    sales: tuple[Sale, ...]  # the entry itself, and then its rebuys and add-ons
    name: str | None = None
    re_entry: bool = False
    listed_as: str | None = None  # the id that they had while they were expected
    table: int | None = None
    seat: int | None = None
    photo: str | None = None
    out_by: str | None = None
    out_ms: int | None = None  # when they were knocked out
    locked: bool = False  # stays in their seat through draws and balancing
    tie: str | None = None  # the same for entries that share a place
    deal: int | None = None  # the amount they agreed to take in a deal
    paid_out: int = 0  # prizes and bounties that have been handed over
    stack: int | None = None  # as last counted
    counted_ms: int | None = None

    @property
    def label(self) -> str:
        return self.name or str(self.label_phrase)

    @property
    def label_phrase(self) -> str | Phrase:
        return self.name or phrase("Player {number}", number=self.number)

    def bought(self, purchase: Purchase) -> list[Sale]:
        return [sale for sale in self.sales if sale.purchase == purchase]

    @property
    def rebuys(self) -> int:
        return len(self.bought("rebuy"))

    @property
    def add_ons(self) -> int:
        return len(self.bought("addOn"))

    @property
    def chips(self) -> int | None:
        """The last count, and the add-ons bought since. A rebuy since shows it to be wrong."""
        if self.stack is None or self.counted_ms is None:
            return None
        since = Totals.of(sale for sale in self.sales if (sale.at_ms or 0) > self.counted_ms)
        return None if since.rebuys else self.stack + since.chips


class Expected(Frozen):
    """Someone who has not paid, and counts in no figure."""

    id: str
    name: str
    photo: str | None = None
