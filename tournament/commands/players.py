"""Commands that change the list of entries."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from tournament import clock as clocks
from tournament import seating
from tournament.base import Id, Line, Picture, RuleError, Whole
from tournament.commands.base import Command, Seed, require_open
from tournament.game import Entry, Game
from tournament.words import counted, ordinal

MAX_ENTRIES = 5000


class Register(Command):
    """Add an entry, with or without a name. The name of a knocked-out player re-enters them."""

    type: Literal["register"] = "register"
    name: Line | None = None
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        if not self.name:
            return _admit(game, [Entry(id="")], self.seed)
        key = self.name.casefold()
        earlier = [entry for entry in game.entries if (entry.name or "").casefold() == key]
        if any(entry.id not in game.knockouts for entry in earlier):
            raise RuleError(f"{self.name} is already in. If this is someone else, add an initial.")
        last = earlier[-1] if earlier else Entry(id="", name=self.name)
        entry = Entry(id="", name=last.name, photo=last.photo, re_entry=bool(earlier))
        return _admit(game, [entry], self.seed)

    def describe(self, before: Game, after: Game) -> str:
        entry = after.entries[-1]
        return f"{entry.label} {'re-entered' if entry.re_entry else 'bought in'}"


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
        game = game.but(
            entries=tuple(entry for entry in game.entries if entry.id not in gone),
            knockouts=tuple(id_ for id_ in game.knockouts if id_ not in gone),
        )
        if game.entries and not game.left:
            raise RuleError("That would remove the last player still in.")
        return game

    def describe(self, before: Game, after: Game) -> str:
        return f"Entries set to {self.count}"


class _ForPlayer(Command):
    player: Id | None = Field(default=None, description="Without one, an unnamed entry is chosen.")

    def chosen(self, game: Game, rank: Callable[[Entry], int] = lambda _: 0) -> Entry:
        require_open(game)
        if self.player is not None:
            entry = _find(game, self.player)
            if entry.id in game.knockouts:
                raise RuleError(f"{entry.label} is already out.")
            return entry
        if not game.entries:
            raise RuleError("Nobody has bought in yet.")
        unnamed = [entry for entry in reversed(game.still_in) if not entry.name]
        if not unnamed:
            raise RuleError("Everyone still in has a name, so choose the player.")
        return min(unnamed, key=rank)


class Rebuy(_ForPlayer):
    """More chips for an entry that is still in."""

    type: Literal["rebuy"] = "rebuy"

    def run(self, game: Game, now: int) -> Game:
        if not game.settings.rebuy.allowed:
            raise RuleError("This game has no rebuys.")
        entry = self.chosen(game, lambda entry: entry.rebuys)
        return game.with_entry(entry.but(rebuys=entry.rebuys + 1))

    def describe(self, before: Game, after: Game) -> str:
        name = self.chosen(before).name
        return f"{name} rebought" if name else "Rebuy taken"


class AddOn(_ForPlayer):
    """An add-on for an entry that is still in."""

    type: Literal["add_on"] = "add_on"

    def run(self, game: Game, now: int) -> Game:
        if not game.settings.add_on.allowed:
            raise RuleError("This game has no add-ons.")
        entry = self.chosen(game, lambda entry: entry.add_ons)
        return game.with_entry(entry.but(add_ons=entry.add_ons + 1))

    def describe(self, before: Game, after: Game) -> str:
        name = self.chosen(before).name
        return f"{name} added on" if name else "Add-on taken"


class Bust(_ForPlayer):
    """Knock a player out. Leaving one ends the game."""

    type: Literal["bust"] = "bust"

    def run(self, game: Game, now: int) -> Game:
        if game.left == 1:
            raise RuleError("The last player cannot bust.")
        entry = self.chosen(game)
        game = game.with_entry(entry.but(table=None, seat=None))
        game = game.but(knockouts=(*game.knockouts, entry.id))
        return game.but(over=True, clock=clocks.stop(game.clock)) if game.left == 1 else game

    def describe(self, before: Game, after: Game) -> str:
        return f"{self.chosen(before).label} out in {ordinal(before.left)}"


class Reinstate(Command):
    """Take back any earlier knockout."""

    type: Literal["reinstate"] = "reinstate"
    player: Id
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        entry = _find(game, self.player)
        if entry.id not in game.knockouts:
            raise RuleError(f"{entry.label} is still in.")
        key = entry.label.casefold()
        if entry.name and any((other.name or "").casefold() == key for other in game.still_in):
            raise RuleError(f"{entry.name} has re-entered, and cannot be in twice.")
        knockouts = tuple(id_ for id_ in game.knockouts if id_ != entry.id)
        return seating.seat_newcomers(game.but(knockouts=knockouts, over=False), self.seed)

    def describe(self, before: Game, after: Game) -> str:
        return f"{_find(after, self.player).label} back in"


class SetPhoto(Command):
    """Give a player a picture from the library; null takes it away."""

    type: Literal["set_photo"] = "set_photo"
    player: Id
    photo: Picture | None

    def run(self, game: Game, now: int) -> Game:
        return game.with_entry(_find(game, self.player).but(photo=self.photo))

    def describe(self, before: Game, after: Game) -> str:
        return f"{_find(after, self.player).label}’s photo {'set' if self.photo else 'removed'}"


class DrawSeats(Command):
    """Seat everyone still in at random."""

    type: Literal["draw_seats"] = "draw_seats"
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        if not game.entries:
            raise RuleError("Nobody has bought in yet.")
        return seating.draw(game, self.seed)

    def describe(self, before: Game, after: Game) -> str:
        return "Seats drawn"


def _find(game: Game, id_: str) -> Entry:
    entry = game.entry(id_)
    if entry is None:
        raise RuleError(f"This game has no player with the id “{id_}”.")
    return entry


def _admit(game: Game, newcomers: list[Entry], seed: int) -> Game:
    if len(game.entries) + len(newcomers) > MAX_ENTRIES:
        raise RuleError(f"A game holds at most {MAX_ENTRIES:,} entries.")
    numbered = enumerate(newcomers, start=game.entries_issued + 1)
    game = game.but(
        entries=(*game.entries, *(entry.but(id=f"p{number}") for number, entry in numbered)),
        entries_issued=game.entries_issued + len(newcomers),
        over=False,
    )
    return seating.seat_newcomers(game, seed)
