"""Commands that sell something, or take a sale back."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from common.names import name_key
from common.values import Flag, HouseRuleError, Id, Line, Name, Picture, RuleError, Whole
from common.words import counted
from tournament import seating
from tournament.commands.base import Command, Seed
from tournament.commands.players import ForPlayer, find
from tournament.game import Entry, Game
from tournament.invariants import MAX_ENTRIES, MAX_REBUYS
from tournament.settings import Offer, Purchase

Override = Annotated[Flag, Field(description="Ignore limits and closing levels.")]


class Register(Command):
    """Add an entry, with or without a name. The name of a knocked-out player re-enters them."""

    type: Literal["register"] = "register"
    name: Line | None = None
    photo: Picture | None = None
    override: Override = False
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        entry = Entry(id="", name=self.name or None, photo=self.photo)
        earlier = _entries_of(game, entry)
        if any(one.id not in game.knockouts for one in earlier):
            raise RuleError(f"{self.name} is already in. If this is someone else, add an initial.")
        if earlier:
            entry = Entry(id="", name=earlier[-1].name, photo=earlier[-1].photo, re_entry=True)
        if not self.override:
            offer = game.settings.re_entry
            if earlier:
                _require_offer(game, offer, entry, len(earlier) - 1, "re-entry", "re-entries")
            if not (earlier and offer.until_level):
                _require_registration(game)
        return _admit(game, [entry], self.seed)

    def describe(self, before: Game, after: Game) -> str:
        entry = after.entries[-1]
        seat = f": table {entry.table}, seat {entry.seat}" if entry.seat else ""
        return f"{entry.label} {'re-entered' if entry.re_entry else 'bought in'}{seat}"


class RegisterMany(Command):
    """Add an entry for each name that is not in the game yet."""

    type: Literal["register_many"] = "register_many"
    names: Annotated[tuple[Name, ...], Field(min_length=1, max_length=MAX_ENTRIES)]
    naming: Flag = Field(default=False, description="First give names to entries that have none.")
    override: Override = False
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        known, newcomers = {entry.person for entry in game.entries}, []
        for name in self.names:
            if name_key(name) not in known:
                known.add(name_key(name))
                newcomers.append(Entry(id="", name=name))
        if not newcomers:
            raise RuleError("Everyone on that list is in the game already.")
        unnamed = [entry.id for entry in game.still_in if self.naming and not entry.name]
        given = {id_: one.name for id_, one in zip(unnamed, newcomers, strict=False)}
        game = game.with_entries(e.but(name=given.get(e.id, e.name)) for e in game.entries)
        if not (newcomers := newcomers[len(given) :]):
            return game
        if not self.override:
            _require_registration(game)
        return _admit(game, newcomers, self.seed)

    def describe(self, before: Game, after: Game) -> str:
        added = len(after.entries) - len(before.entries)
        return f"{counted(added, 'player', 'players')} bought in" if added else "Entries named"


class SetEntries(Command):
    """Add or remove unnamed entries until there are `count` in all."""

    type: Literal["set_entries"] = "set_entries"
    count: Annotated[Whole, Field(ge=0, le=MAX_ENTRIES)]
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        surplus = len(game.entries) - self.count
        if surplus < 0:
            return _admit(game, [Entry(id="")] * -surplus, self.seed)
        # The newest go first, but two stay in for as long as knocked-out entries can go instead.
        playing = [entry.id for entry in reversed(game.still_in) if not entry.name]
        unnamed = {entry.id for entry in game.entries if not entry.name}
        spare = max(0, game.left - 2)
        out = [id_ for id_ in game.knockouts if id_ in unnamed]
        gone = set((playing[:spare] + out + playing[spare:])[:surplus])
        if len(gone) < surplus:
            named = counted(len(game.entries) - len(unnamed), "entry has", "entries have")
            raise RuleError(f"{named} a name, and a count removes only unnamed ones.")
        kept = _without(game, gone)
        if unnamed == gone or kept.rebuys == game.rebuys:
            return kept
        # Nobody chose these entries, so the rebuys that happened to be theirs stay in the game.
        return _with_rebuys_in_all(kept, game.rebuys)

    def describe(self, before: Game, after: Game) -> str:
        lost = before.rebuys - after.rebuys
        also = f", taking back {counted(lost, 'rebuy', 'rebuys')}" if lost else ""
        return f"Entries set to {self.count}{also}"


class Rebuy(ForPlayer):
    """More chips for an entry that is still in."""

    type: Literal["rebuy"] = "rebuy"
    override: Override = False

    def run(self, game: Game, now: int) -> Game:
        entry = self.chosen(game, lambda entry: entry.rebuys)
        if not self.override:
            had = sum(one.rebuys for one in _entries_of(game, entry))
            _require_offer(game, game.settings.rebuy, entry, had, "rebuy", "rebuys")
        return game.with_entry(_charged(game, entry.but(rebuys=entry.rebuys + 1), "rebuy"))

    def describe(self, before: Game, after: Game) -> str:
        name = self.chosen(before).name
        return f"{name} rebought" if name else "Rebuy taken"


class AddOn(ForPlayer):
    """An add-on for an entry that is still in."""

    type: Literal["add_on"] = "add_on"
    override: Override = False

    def run(self, game: Game, now: int) -> Game:
        entry = self.chosen(game, lambda entry: entry.add_ons)
        if not self.override:
            had = sum(one.add_ons for one in _entries_of(game, entry))
            _require_offer(game, game.settings.add_on, entry, had, "add-on", "add-ons")
        return game.with_entry(_charged(game, entry.but(add_ons=entry.add_ons + 1), "addOn"))

    def describe(self, before: Game, after: Game) -> str:
        name = self.chosen(before).name
        return f"{name} added on" if name else "Add-on taken"


class SetRebuys(Command):
    """Give or take unnamed entries' rebuys until there are `count` in all."""

    type: Literal["set_rebuys"] = "set_rebuys"
    count: Annotated[Whole, Field(ge=0, le=MAX_REBUYS)]

    def run(self, game: Game, now: int) -> Game:
        return _with_rebuys_in_all(game, self.count)

    def describe(self, before: Game, after: Game) -> str:
        return f"Rebuys set to {self.count}"


class Refund(Command):
    """Take back a mistaken entry, with all that it bought, or one rebuy or add-on."""

    type: Literal["refund"] = "refund"
    player: Id
    purchase: Purchase = "entry"

    def run(self, game: Game, now: int) -> Game:
        entry = find(game, self.player)
        if self.purchase == "entry":
            return _without(game, {entry.id})
        if self.purchase not in entry.purchases:
            raise RuleError(f"{entry.label} has no {self._called} to refund.")
        owing = list(entry.owing)
        if self.purchase in owing:
            owing.remove(self.purchase)
        count = "rebuys" if self.purchase == "rebuy" else "add_ons"
        return game.with_entry(entry.but(owing=tuple(owing), **{count: getattr(entry, count) - 1}))

    def describe(self, before: Game, after: Game) -> str:
        return f"{find(before, self.player).label}’s {self._called} refunded"

    @property
    def _called(self) -> str:
        return self.purchase.replace("addOn", "add-on")


def _with_rebuys_in_all(game: Game, count: int) -> Game:
    unnamed = [entry for entry in game.entries if not entry.name]
    to_share = count - game.rebuys + sum(entry.rebuys for entry in unnamed)
    if to_share < 0 or (to_share and not unnamed):
        raise RuleError("A count changes only unnamed entries. Choose the player instead.")
    shares = {e.id: len(range(at, to_share, len(unnamed))) for at, e in enumerate(unnamed)}
    entries = (_with_rebuys(e, shares[e.id]) if e.id in shares else e for e in game.entries)
    return game.but(entries=tuple(entries))


def _with_rebuys(entry: Entry, count: int) -> Entry:
    entry = entry.but(rebuys=count)
    return entry.but(owing=tuple((Counter(entry.owing) & Counter(entry.purchases)).elements()))


def _entries_of(game: Game, entry: Entry) -> list[Entry]:
    person = entry.person
    return [one for one in game.entries if one.person == person]


def _require_offer(game: Game, offer: Offer, entry: Entry, had: int, one: str, many: str) -> None:
    if not offer.allowed:
        raise HouseRuleError(f"This game has no {many}.")
    if offer.until_level and game.round > offer.until_level:
        raise HouseRuleError(f"{many.capitalize()} closed after level {offer.until_level}.")
    if offer.limit and had >= offer.limit:
        raise HouseRuleError(
            f"{entry.label} has had the limit of {counted(offer.limit, one, many)}."
        )


def _require_registration(game: Game) -> None:
    last = game.settings.registration_until_level
    if last and game.round > last:
        raise HouseRuleError(f"Registration closed after level {last}.")


def _charged(game: Game, entry: Entry, purchase: Purchase) -> Entry:
    return entry.but(owing=(*entry.owing, purchase)) if game.settings.collect_later else entry


def _without(game: Game, gone: set[str]) -> Game:
    kept = (e.but(out_by=None) if e.out_by in gone else e for e in game.entries if e.id not in gone)
    knockouts = tuple(id_ for id_ in game.knockouts if id_ not in gone)
    game = game.with_entries(kept).but(knockouts=knockouts)
    if game.entries and not game.left:
        raise RuleError("That would remove the last player still in.")
    return game


def _admit(game: Game, newcomers: list[Entry], seed: int) -> Game:
    if len(game.entries) + len(newcomers) > MAX_ENTRIES:
        raise RuleError(f"A game holds at most {MAX_ENTRIES:,} entries.")
    numbered = enumerate(newcomers, start=game.entries_issued + 1)
    added = tuple(_charged(game, entry.but(id=f"p{n}"), "entry") for n, entry in numbered)
    issued = game.entries_issued + len(added)
    game = game.but(entries=game.entries + added, entries_issued=issued, over=False)
    return seating.seat_newcomers(game, seed)
