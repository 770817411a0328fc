"""Making sales and taking them back, and the house rules that limit them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from common.values import HouseRuleError, RuleError
from languages import _, ngettext
from tournament import seating
from tournament.entry import Entry
from tournament.game import Game
from tournament.invariants import MAX_ENTRIES, MAX_REBUYS
from tournament.sales import Payment, Sale
from tournament.settings import Offer, Price, Purchase

OfferName = Literal["reEntry", "rebuy", "addOn"]


class Terms(NamedTuple):
    """How a sale is made. What is left out follows the settings."""

    now: int
    payment: Payment | None = None
    price: Price | None = None
    bonus_chips: int = 0


class Newcomer(NamedTuple):
    name: str | None = None
    photo: str | None = None
    person: str | None = None  # given for a re-entry
    listed_as: str | None = None


def admit(game: Game, newcomers: Sequence[Newcomer], terms: Terms, seed: int) -> Game:
    """Sell an entry to each, and seat them if there are tables."""
    if len(game.entries) + len(newcomers) > MAX_ENTRIES:
        raise RuleError(
            ngettext(
                "A game holds at most {count} entry.",
                "A game holds at most {count} entries.",
                MAX_ENTRIES,
            )
        )
    last_number = max((entry.number for entry in game.entries), default=0)
    added = []
    for n, (name, photo, person, listed_as) in enumerate(newcomers, start=1):
        id_, again = f"p{game.entries_issued + n}", person is not None
        sale = _sale(game, n, "entry", terms, again)
        entry = Entry(id=id_, person=person or id_, number=last_number + n, sales=(sale,))
        added.append(entry.but(name=name, photo=photo, re_entry=again, listed_as=listed_as))
    game = game.but(
        entries=(*game.entries, *added),
        entries_issued=game.entries_issued + len(added),
        ids_issued=game.ids_issued + len(added),
        over=False,
    )
    return seating.seat_newcomers(game, seed)


def sell(game: Game, purchase: Purchase, counts: Mapping[str, int], terms: Terms) -> Game:
    """Sell rebuys or add-ons. `counts` is by entry id."""
    if game.rebuys + game.add_ons + sum(counts.values()) > 2 * MAX_REBUYS:
        raise RuleError(
            ngettext(
                "A game holds at most {count} rebuy or add-on.",
                "A game holds at most {count} rebuys and add-ons.",
                2 * MAX_REBUYS,
            )
        )
    entries, sold = [], 0
    for entry in game.entries:
        numbers = range(sold + 1, sold + 1 + counts.get(entry.id, 0))
        new = [_sale(game, n, purchase, terms) for n in numbers]
        entries.append(entry.but(sales=(*entry.sales, *new)) if new else entry)
        sold += len(new)
    return game.but(entries=tuple(entries), ids_issued=game.ids_issued + sold)


def at_own_price(sale: Sale, price: Price | None) -> Sale:
    """Takes only the parts that `price` was given."""
    given = price.model_dump(exclude_unset=True) if price else {}
    return sale.but(**given, own_price=True) if given else sale


def find_sale(game: Game, id_: str) -> tuple[Entry, Sale]:
    for entry in game.entries:
        for sale in entry.sales:
            if sale.id == id_:
                return entry, sale
    raise RuleError(f"This game has no sale with the id “{id_}”. It may have been refunded.")


def with_sales(game: Game, change: Callable[[Entry, Sale], Sale]) -> Game:
    entries = (e.but(sales=tuple(change(e, sale) for sale in e.sales)) for e in game.entries)
    return game.but(entries=tuple(entries))


def without_sales(game: Game, sales: Iterable[Sale]) -> Game:
    gone = {sale.id for sale in sales}
    entries = (e.but(sales=tuple(s for s in e.sales if s.id not in gone)) for e in game.entries)
    return game.but(entries=tuple(entries))


def without_entries(game: Game, gone: set[str]) -> Game:
    """What a removed entry won, and was handed, passes to the same player's other entry."""
    kept = [entry for entry in game.entries if entry.id not in gone]
    if kept and not any(entry.id not in gone for entry in game.still_in):
        raise RuleError(_("That would remove the last player still in."))
    latest = {entry.person: entry.id for entry in kept}
    heirs = {entry.id: latest.get(entry.person) for entry in game.entries if entry.id in gone}
    handed = dict.fromkeys(latest.values(), 0)
    for entry in game.entries:
        if heir := heirs.get(entry.id):
            handed[heir] += entry.paid_out
        elif entry.id in gone and entry.paid_out:
            raise RuleError(
                _(
                    "{name} has been paid out. Take that money back, and untick them first.",
                    name=entry.label,
                )
            )
    entries = (
        e.but(out_by=heirs.get(e.out_by or "", e.out_by), paid_out=e.paid_out + handed.get(e.id, 0))
        for e in kept
    )
    knockouts = tuple(id_ for id_ in game.knockouts if id_ not in gone)
    return game.with_entries(entries).but(knockouts=knockouts)


def require_offer(game: Game, offer: Offer, which: OfferName) -> None:
    if not offer.allowed:
        refusals = {
            "reEntry": _("This game has no re-entries."),
            "rebuy": _("This game has no rebuys."),
            "addOn": _("This game has no add-ons."),
        }
        raise HouseRuleError(refusals[which])
    if (last := offer.until_level) and game.round > last:
        refusals = {
            "reEntry": _("Re-entries closed after level {level}.", level=last),
            "rebuy": _("Rebuys closed after level {level}.", level=last),
            "addOn": _("Add-ons closed after level {level}.", level=last),
        }
        raise HouseRuleError(refusals[which])


def require_below_limit(offer: Offer, which: OfferName, entry: Entry, had: int) -> None:
    if offer.limit and had >= offer.limit:
        refusals = {
            "reEntry": ngettext(
                "{name} has had the limit of {count} re-entry.",
                "{name} has had the limit of {count} re-entries.",
                offer.limit,
                name=entry.label,
            ),
            "rebuy": ngettext(
                "{name} has had the limit of {count} rebuy.",
                "{name} has had the limit of {count} rebuys.",
                offer.limit,
                name=entry.label,
            ),
            "addOn": ngettext(
                "{name} has had the limit of {count} add-on.",
                "{name} has had the limit of {count} add-ons.",
                offer.limit,
                name=entry.label,
            ),
        }
        raise HouseRuleError(refusals[which])


def require_unfinished(game: Game) -> None:
    if game.over:
        raise HouseRuleError(
            _("The game is over. A new entry reopens it, and changes the places and the prizes.")
        )


def require_registration(game: Game, *, reopen: bool = True) -> None:
    if not reopen:
        require_unfinished(game)
    last = game.settings.registration_until_level
    if last and game.round > last:
        raise HouseRuleError(_("Registration closed after level {level}.", level=last))


def with_sales_skewed(before: Game, after: Game, skew_ms: int) -> Game:
    """Notes on each new sale how far the time of day was ahead of the game's own time."""
    if not skew_ms:
        return after
    old = {sale.id for entry in before.entries for sale in entry.sales}
    return with_sales(
        after, lambda _entry, sale: sale if sale.id in old else sale.but(skew_ms=skew_ms)
    )


def _sale(game: Game, n: int, purchase: Purchase, terms: Terms, re_entry: bool = False) -> Sale:
    """The `n`th sale that one command makes."""
    sale = Sale(
        **dict(game.settings.price_of(purchase, re_entry)),
        id=f"s{game.ids_issued + n}",
        purchase=purchase,
        at_ms=terms.now // 1000 * 1000,  # whole seconds keep a handoff code short
        payment=terms.payment or ("owed" if game.settings.collect_later else "cash"),
        bonus_chips=terms.bonus_chips,
    )
    return at_own_price(sale, terms.price)
