"""Commands that move the clock."""

from abc import abstractmethod
from typing import Annotated, Literal

from pydantic import Field

from common.values import Flag, RuleError, StaleError, Whole
from languages import _
from languages.phrases import Phrase, phrase
from tournament import clock as clocks
from tournament.clock import Clock
from tournament.commands.base import Command, require_open
from tournament.game import Game
from tournament.structure import MAX_MINUTES, Rows, matched_by_level, require_big_blinds, with_ids

_DAY_SECONDS = MAX_MINUTES * 60


class Start(Command):
    """Start or resume. Two hosts may tap at once, so a repeat is harmless."""

    type: Literal["start"] = "start"
    undoable = False
    sets_clock = True

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        if game.clock.ran_out:
            raise RuleError(_("The last level has run out. Add a level or some time to play on."))
        # A break goes by the clock anyway, so resuming one says nothing about the next level.
        by_hands = game.hand_for_hand and game.rows[game.clock.row].kind == "break"
        return game.but(clock=clocks.start(game.clock, now), hand_for_hand=by_hands)

    def describe(self, before: Game, after: Game) -> Phrase:
        if before.hand_for_hand and not after.hand_for_hand:
            return phrase("Clock resumed, and hand for hand ended")
        return phrase("Clock resumed") if before.clock.started else phrase("Game started")


class Pause(Command):
    """Stop the countdown. A repeat is harmless."""

    type: Literal["pause"] = "pause"
    undoable = False
    sets_clock = True

    def run(self, game: Game, now: int) -> Game:
        return game.but(clock=clocks.stop(game.clock))

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Clock paused")


class _MovesClock(Command):
    sets_clock = True

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        return game.but(clock=self.move(game.clock, game.rows))

    @abstractmethod
    def move(self, clock: Clock, rows: Rows) -> Clock: ...


class Next(_MovesClock):
    """Begin the next row. Does nothing on the last."""

    type: Literal["next"] = "next"

    def move(self, clock: Clock, rows: Rows) -> Clock:
        return clocks.open_row(clock, rows, clock.row + 1) if clock.row + 1 < len(rows) else clock

    def describe(self, before: Game, after: Game) -> Phrase:
        is_level = after.rows[after.clock.row].kind == "level"
        return (
            phrase("Skipped to the next level") if is_level else phrase("Skipped to the next break")
        )


class Previous(_MovesClock):
    """Begin the row before. On the first row, begin it again."""

    type: Literal["previous"] = "previous"

    def move(self, clock: Clock, rows: Rows) -> Clock:
        return clocks.open_row(clock, rows, max(0, clock.row - 1))

    def describe(self, before: Game, after: Game) -> Phrase:
        is_level = after.rows[after.clock.row].kind == "level"
        return phrase("Went back a level") if is_level else phrase("Went back a break")


class Nudge(_MovesClock):
    """Move along the whole timeline, across rows. Positive `seconds` leave more time."""

    type: Literal["nudge"] = "nudge"
    seconds: Annotated[Whole, Field(ge=-_DAY_SECONDS, le=_DAY_SECONDS)]

    def move(self, clock: Clock, rows: Rows) -> Clock:
        return clocks.seek(clock, rows, clocks.position(clock, rows) - self.seconds * 1000)

    def describe(self, before: Game, after: Game) -> Phrase:
        amount = _minutes_and_seconds(abs(self.seconds))
        if self.seconds > 0:
            return phrase("{time} added", time=amount)
        return phrase("{time} taken off", time=amount)


class SetTime(Command):
    """Set the time left in this row, lengthening the row if needed."""

    type: Literal["set_time"] = "set_time"
    seconds: Annotated[Whole, Field(ge=0, le=_DAY_SECONDS)]
    sets_clock = True

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        rows, at = game.rows, game.clock.row
        if self.seconds > rows[at].seconds:
            rows = (*rows[:at], rows[at].but(minutes=-(-self.seconds // 60)), *rows[at + 1 :])
        clock = game.clock.but(left_ms=self.seconds * 1000)
        return game.but(rows=rows, clock=clocks.seek(clock, rows, clocks.position(clock, rows)))

    def describe(self, before: Game, after: Game) -> str:
        return f"Clock set to {_minutes_and_seconds(self.seconds)}"


class SetStructure(Command):
    """Replace the rows. The current one, found by its id, keeps its time played."""

    type: Literal["set_structure"] = "set_structure"
    rows: Rows
    keep_level: Flag = Field(
        default=False, description="Ignore ids, and stay on the level with the same number."
    )
    was: Rows | None = Field(default=None, description="Refuse unless these are the rows now.")

    def run(self, game: Game, now: int) -> Game:
        if self.was and _without_ids(self.was) != _without_ids(game.rows):
            raise StaleError(_("Someone else has changed the structure since."))
        unplayed = game.clock == clocks.ready(game.rows)
        if self.keep_level and not unplayed:
            rows = matched_by_level(self.rows, game.rows, game.clock.row)
        else:
            rows = with_ids(self.rows, replacing=game.rows)
        require_big_blinds(rows, stored=game.rows)
        if unplayed:
            return game.but(rows=rows, clock=clocks.ready(rows))
        return game.but(rows=rows, clock=clocks.restructure(game.clock, game.rows, rows))

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Structure changed")


def _without_ids(rows: Rows) -> Rows:
    return tuple(row.but(id=None) for row in rows)


def _minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
