"""Commands that set how many entries or rebuys there are. They change only unnamed entries."""

from collections import Counter
from heapq import heapify, heapreplace
from itertools import cycle
from typing import Annotated, Literal

from pydantic import Field

from common.values import HouseRuleError, RuleError, Whole
from languages import N_, _, format_number, ngettext
from languages.phrases import Phrase, nphrase, phrase
from tournament import selling
from tournament.commands.base import (
    Command,
    CountWas,
    Override,
    Reopen,
    Seed,
    require_count,
)
from tournament.entry import Entry
from tournament.game import Game
from tournament.invariants import MAX_ENTRIES, MAX_REBUYS
from tournament.sales import Sale
from tournament.selling import Newcomer, Terms

_ONLY_UNNAMED = N_("A count changes only unnamed entries. Choose the player instead.")


class SetEntries(Command):
    """Add or remove unnamed entries until there are `count` in all. Those who are out go first."""

    type: Literal["set_entries"] = "set_entries"
    count: Annotated[Whole, Field(ge=0, le=MAX_ENTRIES)]
    was: CountWas = None
    override: Override = False
    reopen: Reopen = True
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        require_count(
            self.was,
            len(game.entries),
            N_("Someone else has just changed the entries from {was} to {now}."),
        )
        surplus = len(game.entries) - self.count
        if surplus < 0:
            if not self.override:
                selling.require_registration(game, reopen=self.reopen)
            return selling.admit(game, [Newcomer()] * -surplus, Terms(now), self.seed)
        unnamed = {entry.id for entry in game.entries if not entry.name}
        in_order = [*game.knockouts, *(entry.id for entry in reversed(game.still_in))]
        gone = set([id_ for id_ in in_order if id_ in unnamed][:surplus])
        if len(gone) < surplus:
            raise RuleError(
                ngettext(
                    "{count} entry has a name, and a count removes only unnamed ones.",
                    "{count} entries have a name, and a count removes only unnamed ones.",
                    len(game.entries) - len(unnamed),
                )
            )
        # Nobody chose these entries, so the rebuys and add-ons that happened to be theirs stay.
        extras = [sale for entry in game.entries if entry.id in gone for sale in entry.sales[1:]]
        return _handed_on(selling.without_entries(game, gone), extras)

    def describe(self, before: Game, after: Game) -> Phrase:
        rebuys, add_ons = before.rebuys - after.rebuys, before.add_ons - after.add_ons
        if rebuys and add_ons:
            # A message has one count, so the second is a message of its own, in the same case.
            more = nphrase("and {count} add-on", "and {count} add-ons", add_ons)
            return nphrase(
                "Entries set to {number}, taking back {count} rebuy {and_add_ons}",
                "Entries set to {number}, taking back {count} rebuys {and_add_ons}",
                rebuys,
                number=self.count,
                and_add_ons=more,
            )
        if rebuys:
            return nphrase(
                "Entries set to {number}, taking back {count} rebuy",
                "Entries set to {number}, taking back {count} rebuys",
                rebuys,
                number=self.count,
            )
        if add_ons:
            return nphrase(
                "Entries set to {number}, taking back {count} add-on",
                "Entries set to {number}, taking back {count} add-ons",
                add_ons,
                number=self.count,
            )
        return phrase("Entries set to {number}", number=self.count)


class SetRebuys(Command):
    """Sell or take back unnamed entries' rebuys until there are `count` in all."""

    type: Literal["set_rebuys"] = "set_rebuys"
    count: Annotated[Whole, Field(ge=0, le=MAX_REBUYS)]
    was: CountWas = None
    override: Override = False

    def run(self, game: Game, now: int) -> Game:
        require_count(
            self.was,
            game.rebuys,
            N_("Someone else has just changed the rebuys from {was} to {now}."),
        )
        unnamed, more = [e for e in game.entries if not e.name], self.count - game.rebuys
        if more <= 0:
            sold = [sale for entry in unnamed for sale in entry.bought("rebuy")]
            if len(sold) < -more:
                raise RuleError(_(_ONLY_UNNAMED))
            sold.sort(key=lambda sale: -(sale.at_ms or 0))
            return selling.without_sales(game, sold[:-more])
        if not unnamed:
            raise RuleError(_(_ONLY_UNNAMED))
        had = _rebuys_by_player(game, unnamed)
        counts = _shared_evenly(game, had, more)
        if not self.override:
            self._require_allowed(game, had, counts)
        return selling.sell(game, "rebuy", counts, Terms(now))

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Rebuys set to {number}", number=self.count)

    def _require_allowed(self, game: Game, had: Counter[str], counts: Counter[str]) -> None:
        offer = game.settings.rebuy
        if game.over:
            raise HouseRuleError(_("The game is over."))
        selling.require_offer(game, offer, "rebuy")
        if offer.limit and any(had[id_] + more > offer.limit for id_, more in counts.items()):
            most = game.rebuys + sum(max(0, offer.limit - rebuys) for rebuys in had.values())
            raise HouseRuleError(
                ngettext(
                    "The limit of {count} rebuy each allows {most} in all.",
                    "The limit of {count} rebuys each allows {most} in all.",
                    offer.limit,
                    most=format_number(most),
                )
            )


def _rebuys_by_player(game: Game, entries: list[Entry]) -> Counter[str]:
    """By the id of each player's current entry, since a limit covers their re-entries too."""
    had: Counter[str] = Counter()
    for entry in entries:
        had[game.current_entries[entry.person].id] += entry.rebuys
    return had


def _shared_evenly(game: Game, had: Counter[str], rebuys: int) -> Counter[str]:
    """Each rebuy goes to an entry with the fewest, and to one that is still in if they tie."""
    out = set(game.knockouts)
    queue = [(count, id_ in out, at, id_) for at, (id_, count) in enumerate(had.items())]
    heapify(queue)
    counts: Counter[str] = Counter()
    for _rebuy in range(rebuys):
        count, is_out, at, id_ = queue[0]
        heapreplace(queue, (count + 1, is_out, at, id_))
        counts[id_] += 1
    return counts


def _handed_on(game: Game, sales: list[Sale]) -> Game:
    unnamed = sorted((e for e in game.entries if not e.name), key=lambda entry: len(entry.sales))
    held = {entry.id: list(entry.sales) for entry in unnamed}
    for sale, theirs in zip(sales, cycle(held.values())):
        theirs.append(sale)
    entries = (e.but(sales=tuple(held[e.id])) if e.id in held else e for e in game.entries)
    return game.but(entries=tuple(entries))
