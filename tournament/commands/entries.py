"""Commands that bring people into the game, or put them on its list."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from common.names import name_key
from common.values import Flag, Id, Line, Name, Picture, RuleError
from common.words import counted
from languages import _
from languages.phrases import Phrase, phrase
from tournament import seating, selling
from tournament.commands.base import Command, Override, Reopen, Seed
from tournament.commands.players import arrived, find
from tournament.commands.sales import Sells
from tournament.entry import Entry, Expected
from tournament.game import Game
from tournament.invariants import MAX_ENTRIES
from tournament.selling import Newcomer, Terms

_Names = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MAX_ENTRIES)]
_Ids = Annotated[tuple[Id, ...], Field(min_length=1, max_length=MAX_ENTRIES)]


class Register(Sells):
    """Add an entry, with or without a name.

    The name of someone expected takes them off the list. That of a knocked-out player re-enters
    them.
    """

    type: Literal["register"] = "register"
    name: Line | None = None
    photo: Picture | None = None
    expected: Id | None = Field(default=None, description="Instead of a name: who has arrived.")
    player: Id | None = Field(default=None, description="Instead of a name: the entry to re-enter.")
    someone_else: Flag = Field(
        default=False, description="This is a new player, even if another has the same name."
    )
    draw_seat: Flag = Field(
        default=False, description="If no table is open, open enough for everyone expected."
    )
    reopen: Reopen = True
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        arrival = self._arrival(game)
        earlier = [] if arrival else self._earlier_entries(game)
        if not self.override:
            if not self.reopen:
                selling.require_unfinished(game)
            offer = game.settings.re_entry
            if earlier:
                selling.require_offer(game, offer, "reEntry")
                selling.require_below_limit(offer, "reEntry", earlier[-1], len(earlier) - 1)
            if not (earlier and offer.until_level):
                selling.require_registration(game)
        newcomer = Newcomer(self.name or None, self.photo)
        if earlier:
            newcomer = Newcomer(earlier[-1].name, earlier[-1].photo, earlier[-1].person)
        if arrival:
            newcomer = Newcomer(arrival.name, self.photo or arrival.photo, listed_as=arrival.id)
            game = game.but(expected=tuple(one for one in game.expected if one != arrival))
        if self.draw_seat and not seating.SeatingPlan(game).tables:
            players = game.left + len(game.expected) + 1
            game = seating.with_tables(game, -(-players // game.settings.seats_per_table))
        return selling.admit(game, [newcomer], self.terms(now), self.seed)

    def describe(self, before: Game, after: Game) -> Phrase:
        entry = after.entries[-1]
        where = {"name": entry.label_phrase, "table": entry.table, "seat": entry.seat}
        if entry.re_entry and entry.seat:
            return phrase("{name} re-entered: table {table}, seat {seat}", **where)
        if entry.seat:
            return phrase("{name} bought in: table {table}, seat {seat}", **where)
        return (
            phrase("{name} re-entered", **where)
            if entry.re_entry
            else phrase("{name} bought in", **where)
        )

    def _arrival(self, game: Game) -> Expected | None:
        if self.expected:
            return _find_expected(game, self.expected)
        if self.player or self.someone_else or not self.name:
            return None
        return next((e for e in game.expected if name_key(e.name) == name_key(self.name)), None)

    def _earlier_entries(self, game: Game) -> list[Entry]:
        if self.player:
            people = {find(game, self.player).person}
        elif self.name and not self.someone_else:
            key = name_key(self.name)
            people = {e.person for e in game.entries if e.name and name_key(e.name) == key}
        else:
            return []
        out = people - {entry.person for entry in game.still_in}
        if people and not out:
            who = find(game, self.player).label if self.player else self.name
            raise RuleError(_("{name} is already in.", name=who))
        if len(out) > 1:
            raise RuleError(
                _("Several players called {name} are out. Choose the player.", name=self.name)
            )
        return [entry for entry in game.entries if entry.person in out]


class RegisterMany(Command):
    """Add an entry for each name that is not in the game yet."""

    type: Literal["register_many"] = "register_many"
    names: _Names
    naming: Flag = Field(default=False, description="First give names to entries that have none.")
    override: Override = False
    reopen: Reopen = True
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        known = {name_key(entry.name) for entry in game.entries if entry.name}
        names: dict[str, str] = {}
        for name in self.names:
            if name_key(name) not in known:
                names.setdefault(name_key(name), name)
        if not names:
            raise RuleError("Everyone on that list is in the game already.")
        game, newcomers = arrived(game, list(names.values()))
        unnamed = [entry.person for entry in game.still_in if self.naming and not entry.name]
        given = dict(zip(unnamed, newcomers, strict=False))
        game = game.with_entries(
            e.but(name=one.name, photo=e.photo or one.photo, listed_as=one.listed_as)
            if (one := given.get(e.person))
            else e
            for e in game.entries
        )
        if not (newcomers := newcomers[len(given) :]):
            return game
        if not self.override:
            selling.require_registration(game, reopen=self.reopen)
        return selling.admit(game, newcomers, Terms(now), self.seed)

    def describe(self, before: Game, after: Game) -> str:
        added = len(after.entries) - len(before.entries)
        return f"{counted(added, 'player', 'players')} bought in" if added else "Entries named"


class RegisterExpected(Sells):
    """Sell an entry to each of these expected players. Any who have left the list are skipped."""

    type: Literal["register_expected"] = "register_expected"
    expected: _Ids
    reopen: Reopen = True
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        ids = set(self.expected)
        newcomers = [
            Newcomer(e.name, e.photo, listed_as=e.id) for e in game.expected if e.id in ids
        ]
        if not newcomers:
            raise RuleError("They are no longer expected. Another host may have let them in.")
        if not self.override:
            selling.require_registration(game, reopen=self.reopen)
        game = game.but(expected=tuple(one for one in game.expected if one.id not in ids))
        return selling.admit(game, newcomers, self.terms(now), self.seed)

    def describe(self, before: Game, after: Game) -> str:
        return f"{counted(len(after.entries) - len(before.entries), 'player', 'players')} bought in"


class Expect(Command):
    """List people who have not paid yet. Those who are listed or entered already are skipped.

    A name that is given twice stands for two people.
    """

    type: Literal["expect"] = "expect"
    names: _Names

    def run(self, game: Game, now: int) -> Game:
        known = Counter(name_key(e.name) for e in game.entries if e.name and not e.re_entry)
        known.update(name_key(one.name) for one in game.expected)
        added: list[Expected] = []
        for name in self.names:
            known[name_key(name)] -= 1
            if known[name_key(name)] < 0:
                added.append(Expected(id=f"e{game.ids_issued + len(added) + 1}", name=name))
        if len(game.expected) + len(added) > MAX_ENTRIES:
            raise RuleError(f"At most {MAX_ENTRIES:,} players can be expected.")
        return game.but(expected=(*game.expected, *added), ids_issued=game.ids_issued + len(added))

    def describe(self, before: Game, after: Game) -> str:
        added = after.expected[len(before.expected) :]
        return f"{_who(added)} expected"


class RemoveExpected(Command):
    """Take people who are not coming off the list."""

    type: Literal["remove_expected"] = "remove_expected"
    expected: _Ids

    def run(self, game: Game, now: int) -> Game:
        gone = set(self.expected)
        kept = tuple(one for one in game.expected if one.id not in gone)
        if kept == game.expected:
            raise RuleError(_NOT_EXPECTED)
        return game.but(expected=kept)

    def describe(self, before: Game, after: Game) -> str:
        gone = set(self.expected)
        return f"{_who(tuple(e for e in before.expected if e.id in gone))} no longer expected"


_NOT_EXPECTED = "That player is no longer expected. Another host may have let them in."


def _find_expected(game: Game, id_: str) -> Expected:
    if found := next((one for one in game.expected if one.id == id_), None):
        return found
    raise RuleError(_NOT_EXPECTED)


def _who(people: tuple[Expected, ...]) -> str:
    return people[0].name if len(people) == 1 else counted(len(people), "player", "players")
