"""What the commands about one player have in common, and those that change only their details."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from common.names import name_key
from common.values import Id, Name, Picture, RuleError, Whole
from tournament.commands.base import Command, require_open
from tournament.game import Entry, Game
from tournament.settings import Purchase


def find(game: Game, id_: str) -> Entry:
    if entry := game.entry(id_):
        return entry
    raise RuleError(f"This game has no player with the id “{id_}”.")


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
                raise RuleError(f"{entry.label} is already out.")
            return entry
        if not game.entries:
            raise RuleError("Nobody has bought in yet.")
        if self.table is not None or self.seat is not None:
            return self._seated(game)
        unnamed = [entry for entry in reversed(game.still_in) if not entry.name]
        if not unnamed:
            raise RuleError("Everyone still in has a name, so choose the player.")
        return min(unnamed, key=rank)

    def _seated(self, game: Game) -> Entry:
        if self.table is None or self.seat is None:
            raise RuleError("Give both the table and the seat.")
        for entry in game.still_in:
            if (entry.table, entry.seat) == (self.table, self.seat):
                return entry
        raise RuleError(f"Nobody is in seat {self.seat} at table {self.table}.")


class NamePlayer(ForPlayer):
    """Name an entry, or correct a name. A knocked-out player's name makes it a re-entry."""

    type: Literal["name_player"] = "name_player"
    name: Name

    def run(self, game: Game, now: int) -> Game:
        both = (self._named(game).person, name_key(self.name))
        if sum(entry.person in both for entry in game.still_in) > 1:
            raise RuleError(f"There is a {self.name} already. Add an initial.")
        return game.with_entries(
            e.but(name=self.name) if e.person in both else e for e in game.entries
        )

    def describe(self, before: Game, after: Game) -> str:
        return f"{self._named(before).label} is now {self.name}"

    def _named(self, game: Game) -> Entry:
        return find(game, self.player) if self.player else self.chosen(game)


class SetOwing(Command):
    """Say which of an entry's purchases have not been paid for. An empty list settles up."""

    type: Literal["set_owing"] = "set_owing"
    player: Id
    owing: Annotated[tuple[Purchase, ...], Field(max_length=2001)]

    def run(self, game: Game, now: int) -> Game:
        entry = find(game, self.player)
        if not Counter(self.owing) <= Counter(entry.purchases):
            raise RuleError(f"{entry.label} cannot owe for more than they have bought.")
        return game.with_entry(entry.but(owing=self.owing))

    def describe(self, before: Game, after: Game) -> str:
        entry = find(before, self.player)
        return f"{entry.label} {'paid' if len(self.owing) < len(entry.owing) else 'owes'}"


class SetPhoto(Command):
    """Give a player a picture from the library; null takes it away."""

    type: Literal["set_photo"] = "set_photo"
    player: Id
    photo: Picture | None

    def run(self, game: Game, now: int) -> Game:
        return game.with_entry(find(game, self.player).but(photo=self.photo))

    def describe(self, before: Game, after: Game) -> str:
        return f"{find(after, self.player).label}’s photo {'set' if self.photo else 'removed'}"
