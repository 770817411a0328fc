"""What the commands about one player have in common, and those that say who a player is."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from common.names import name_key
from common.values import Id, Name, Picture, RuleError, Whole
from languages import _
from tournament.commands.base import Command, require_open
from tournament.entry import Entry
from tournament.game import Game
from tournament.selling import Newcomer


def find(game: Game, id_: str) -> Entry:
    if entry := game.entry(id_):
        return entry
    raise RuleError(_("This game has no player with the id “{id}”.", id=id_))


def arrived(game: Game, names: list[str]) -> tuple[Game, list[Newcomer]]:
    """A newcomer for each name. Each takes one expected player of that name off the list."""
    given = {name_key(name): name for name in names}
    kept, listed = [], {}
    for one in game.expected:
        if name := given.pop(name_key(one.name), None):
            listed[name] = Newcomer(name, one.photo, listed_as=one.id)
        else:
            kept.append(one)
    return game.but(expected=tuple(kept)), [listed.get(name, Newcomer(name)) for name in names]


class ForPlayer(Command):
    player: Id | None = Field(
        default=None, description="The entry's id. If absent, an unnamed entry is chosen."
    )
    table: Whole | None = Field(
        default=None, description="Give `table` and `seat` instead of `player`."
    )
    seat: Whole | None = None

    def chosen(self, game: Game, rank: Callable[[Entry], int] = lambda _: 0) -> Entry:
        require_open(game)
        if self.player is not None:
            entry = find(game, self.player)
            if entry.id in game.knockouts:
                raise RuleError(_("{name} is already out.", name=entry.label))
            return entry
        if not game.entries:
            raise RuleError(_("Nobody has bought in yet."))
        if self.table is not None or self.seat is not None:
            return self._seated(game)
        unnamed = [entry for entry in reversed(game.still_in) if not entry.name]
        if not unnamed:
            raise RuleError(_("Everyone still in has a name, so choose the player."))
        return min(unnamed, key=rank)

    def _seated(self, game: Game) -> Entry:
        if self.table is None or self.seat is None:
            raise RuleError("Give both the table and the seat.")
        for entry in game.still_in:
            if (entry.table, entry.seat) == (self.table, self.seat):
                return entry
        raise RuleError(f"Nobody is in seat {self.seat} at table {self.table}.")


class NamePlayer(ForPlayer):
    """Name a player, or correct their name. Two players may have the same name."""

    type: Literal["name_player"] = "name_player"
    name: Name

    def run(self, game: Game, now: int) -> Game:
        entry = self._named(game)
        if entry.name:
            return _with_details(game, entry, name=self.name)
        game, (one,) = arrived(game, [self.name])
        game = game.with_entries(
            e.but(listed_as=one.listed_as) if e.id == entry.id else e for e in game.entries
        )
        return _with_details(game, entry, name=self.name, photo=entry.photo or one.photo)

    def describe(self, before: Game, after: Game) -> str:
        return f"{self._named(before).label} is now {self.name}"

    def _named(self, game: Game) -> Entry:
        return find(game, self.player) if self.player else self.chosen(game)


class MergePlayers(Command):
    """Say that two players are one person, whose later entries are re-entries. No sale changes."""

    type: Literal["merge_players"] = "merge_players"
    player: Id
    into: Id = Field(description="An entry of the player whose name is kept.")

    def run(self, game: Game, now: int) -> Game:
        one, other = find(game, self.player), find(game, self.into)
        if one.person == other.person:
            return game
        theirs = {e.id: e for e in game.entries if e.person in (one.person, other.person)}
        both = f"{one.label} and {other.label}"
        if sum(entry.id in theirs for entry in game.still_in) > 1:
            raise RuleError(f"{both} are both still in, so they cannot be one person.")
        if any(entry.out_by in theirs for entry in theirs.values()):
            raise RuleError(f"{both} cannot be one person, since one knocked the other out.")
        game = _with_details(game, one, person=other.person)
        name, photo = other.name or one.name, other.photo or one.photo
        return _with_details(game, other, name=name, photo=photo)

    def describe(self, before: Game, after: Game) -> str:
        one, other = find(before, self.player), find(before, self.into)
        return f"{one.label} and {other.label} are one person"


class SplitPlayer(Command):
    """Say that one of a player's entries was someone else's. No sale changes."""

    type: Literal["split_player"] = "split_player"
    player: Id
    name: Name | None = Field(default=None, description="The other person's name, if it differs.")

    def run(self, game: Game, now: int) -> Game:
        entry = find(game, self.player)
        rest = [one for one in game.entries_of(entry) if one.id != entry.id]
        if not rest:
            raise RuleError(f"{entry.label} has only one entry.")
        if entry.person == entry.id:
            game = _with_details(game, entry, person=rest[0].id)
        apart = entry.but(person=entry.id, name=self.name or entry.name)
        return game.with_entries(apart if one.id == entry.id else one for one in game.entries)

    def describe(self, before: Game, after: Game) -> str:
        was, other = find(before, self.player), find(after, self.player)
        return f"One of {was.label}’s entries is now another player’s: {other.label}"


class SetPhoto(Command):
    """Give a player a picture from the library; null takes it away."""

    type: Literal["set_photo"] = "set_photo"
    player: Id
    photo: Picture | None

    def run(self, game: Game, now: int) -> Game:
        return _with_details(game, find(game, self.player), photo=self.photo)

    def describe(self, before: Game, after: Game) -> str:
        return f"{find(after, self.player).label}’s photo {'set' if self.photo else 'removed'}"


def _with_details(game: Game, entry: Entry, **details: str | None) -> Game:
    """Change every entry of the player who has this one."""
    return game.with_entries(
        e.but(**details) if e.person == entry.person else e for e in game.entries
    )
