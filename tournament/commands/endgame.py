"""Commands for the bubble and the last few players."""

from collections import defaultdict
from itertools import groupby
from typing import Annotated, Literal

from pydantic import Field

from common.values import Amount, Flag, Id, RuleError, StaleError, Whole
from languages.phrases import Ordinal
from tournament import clock as clocks
from tournament import deals
from tournament.commands.base import Command, ended, require_open
from tournament.commands.knockouts import knock_out, require_able_to_knock_out
from tournament.commands.players import find
from tournament.commands.stacks import Stack
from tournament.entry import Entry
from tournament.game import Game
from tournament.structure import Break

HAND_MS = 120_000
_MOST_AT_ONCE = 20

Stacks = Annotated[dict[Id, Stack], Field(max_length=100)]


class HandForHand(Command):
    """Levels go by hands played, and only breaks by the clock. Starting a level ends that."""

    type: Literal["hand_for_hand"] = "hand_for_hand"
    on: Flag = True
    undoable = False

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        if not game.clock.started:
            raise RuleError("The game has not started.")
        if self.on == game.hand_for_hand:
            return game
        clock = game.clock if self.on else clocks.start(game.clock, now)
        return game.but(hand_for_hand=self.on, clock=clock).at(now)

    def describe(self, before: Game, after: Game) -> str:
        return "Hand for hand" if self.on else "Hand for hand ended"


class HandPlayed(Command):
    """Take two minutes off the level for a hand. A break that is due then begins, whole."""

    type: Literal["hand_played"] = "hand_played"
    was: Whole | None = Field(default=None, description="Refuse unless this many seconds are left.")

    def run(self, game: Game, now: int) -> Game:
        if not game.hand_for_hand:
            raise RuleError("Play is not hand for hand.")
        clock, rows = game.clock, game.rows
        if self.was not in (None, clock.seconds_left):
            raise StaleError("A hand has just been counted, or the clock changed. Check the time.")
        later = clocks.seek(clock, rows, clocks.position(clock, rows) + HAND_MS)
        on_break = clocks.first_of(Break, rows, clock, later)
        return game.but(clock=clocks.start(on_break, now) if on_break else later)

    def describe(self, before: Game, after: Game) -> str:
        if after.clock.going:
            return "A hand played, and the break begun"
        return "A hand played, and 2:00 taken off"


class BustTogether(Command):
    """Knock out several on one hand. The larger stack finishes higher, and equal ones tie.

    Hand for hand, stacks are compared only within a table, and the tables tie.
    """

    type: Literal["bust_together"] = "bust_together"
    players: Annotated[tuple[Id, ...], Field(min_length=2, max_length=_MOST_AT_ONCE)]
    stacks: Stacks = Field(
        default={},
        description="Chips as the hand began. Give them for all who are compared, or for none.",
    )
    by: Id | None = Field(default=None, description="The entry that knocked them out.")
    hand_for_hand: Flag | None = Field(
        default=None, description="Refuse unless play is, or is not, hand for hand."
    )

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        going = [find(game, id_) for id_ in dict.fromkeys(self.players)]
        if out := next((entry for entry in going if entry.id in game.knockouts), None):
            raise RuleError(f"{out.label} is already out.")
        if len(going) >= game.left:
            raise RuleError("Someone must have won the hand.")
        if self.hand_for_hand not in (None, game.hand_for_hand):
            change = "begun" if game.hand_for_hand else "ended"
            raise RuleError(f"Hand for hand has {change}, which changes who ties. Check again.")
        compared = {entry.id for entry in going if len(_rivals(game, entry, going)) > 1}
        if self.stacks and not compared <= set(self.stacks) <= set(self.players):
            raise RuleError("Give a stack for each of them, or for none.")
        require_able_to_knock_out(game, self.by)
        if self.by in self.players:
            raise RuleError(f"{find(game, self.by).label} cannot knock themselves out.")
        levels = defaultdict(list)
        for entry in going:
            levels[self._count_larger_stacks(game, entry, going)].append(entry.but(out_by=self.by))
        for _, level in sorted(levels.items(), reverse=True):
            game = _knock_out_tied(game, level)
        return game

    def describe(self, before: Game, after: Game) -> str:
        places = after.places
        out = [
            f"{find(after, id_).label} out in {Ordinal(number=places[id_])}" for id_ in self.players
        ]
        return ", ".join([*out, f"by {find(after, self.by).label}"] if self.by else out)

    def _count_larger_stacks(self, game: Game, entry: Entry, going: list[Entry]) -> int:
        stacks = {self.stacks.get(one.id, 0) for one in _rivals(game, entry, going)}
        return sum(stack > self.stacks.get(entry.id, 0) for stack in stacks)


class AcceptDeal(Command):
    """Set the prizes by a deal. With nothing left to play for, the game ends in order of stacks.

    Equal stacks tie, for first place too.
    """

    type: Literal["accept_deal"] = "accept_deal"
    method: deals.Method
    stacks: Stacks
    left_to_play_for: Amount = 0
    whole: Flag = Field(default=False, description="Round to whole units of the currency.")

    def run(self, game: Game, now: int) -> Game:
        if game.left_to_play_for:
            raise RuleError("There is a deal already. Undo it to make another.")
        amounts = deals.offer(game, self.method, self.stacks, self.left_to_play_for, self.whole)
        entries = tuple(entry.but(deal=amounts.get(entry.id)) for entry in game.entries)
        game = game.but(entries=entries, left_to_play_for=self.left_to_play_for)
        if self.left_to_play_for:
            return game
        shortest_first = [find(game, id_) for id_ in reversed(amounts)]
        levels = [list(level) for _, level in groupby(shortest_first, lambda e: self.stacks[e.id])]
        for level in levels[:-1]:
            game = _knock_out_tied(game, level)
        return ended(game)

    def describe(self, before: Game, after: Game) -> str:
        return f"Deal agreed among {before.left}"


def _rivals(game: Game, entry: Entry, going: list[Entry]) -> list[Entry]:
    """Those whose stacks are compared with each other, this entry's among them."""
    return [one for one in going if not game.hand_for_hand or one.table == entry.table]


def _knock_out_tied(game: Game, level: list[Entry]) -> Game:
    """Knock out those who share a place."""
    tie = f"{level[0].id} {len(game.knockouts)}" if len(level) > 1 else None
    for entry in level:
        game = knock_out(game, entry.but(tie=tie))
    return game
