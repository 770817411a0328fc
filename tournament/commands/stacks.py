"""Counting the players' chips."""

from typing import Annotated, Literal

from pydantic import Field

from common.values import MAX_AMOUNT, Id, RuleError, Whole
from common.words import counted
from tournament.commands.base import Command, require_open
from tournament.commands.players import find
from tournament.entry import Entry
from tournament.game import Game
from tournament.invariants import MAX_ENTRIES

Stack = Annotated[Whole, Field(ge=1, le=MAX_AMOUNT)]


class SetStacks(Command):
    """Record the chips of some players, and leave the others' counts as they are."""

    type: Literal["set_stacks"] = "set_stacks"
    stacks: dict[Id, Stack | None] = Field(
        min_length=1, max_length=MAX_ENTRIES, description="By player id. Null removes a count."
    )

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        playing = {entry.id for entry in game.still_in}
        if gone := next((id_ for id_ in self.stacks if id_ not in playing), None):
            raise RuleError(f"{find(game, gone).label} is out, and so has no stack.")
        return game.but(entries=tuple(self._counted(entry, now) for entry in game.entries))

    def describe(self, before: Game, after: Game) -> str:
        if not any(self.stacks.values()):
            return f"{counted(len(self.stacks), 'chip count', 'chip counts')} removed"
        return f"{counted(len(self.stacks), 'stack', 'stacks')} counted"

    def _counted(self, entry: Entry, now: int) -> Entry:
        if entry.id not in self.stacks:
            return entry
        stack = self.stacks[entry.id]
        return entry.but(stack=stack, counted_ms=None if stack is None else now)
