"""A game at one reading of its clock: what elements and conditions look at."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from tournament.clock import Clock
from tournament.club import NO_CLUB, Club
from tournament.entry import Entry
from tournament.game import Game
from tournament.money import winnings
from tournament.move_notice import shown_moves
from tournament.structure import Break, Level, Row, round_at

Status = Literal["Ready", "Running", "Break", "Paused", "Finished"]


class Scope(Enum):
    """What a reading of a `Moment` depends on, which decides how it reaches a screen."""

    GAME = auto()  # anything but the clock
    PRIZES = auto()  # like GAME, but possibly long, so sent only when it changes
    ROW = auto()  # the row, the structure and the settings
    ROW_AND_PLAYERS = auto()
    SCREEN = auto()  # the passing second or the device, so each screen works it out


@dataclass(frozen=True)
class Moment:
    game: Game
    clock: Clock
    average_stack: int  # held here because it is the same for every row and slow to count
    club: Club = NO_CLUB
    knockout: int = -1  # which of several on one hand is meant, as an index
    spoken: bool = False  # its values are for a voice

    @classmethod
    def of(cls, game: Game, club: Club = NO_CLUB) -> "Moment":
        """With the clock as it was last read."""
        return cls(game, game.clock, game.average_stack, club)

    @classmethod
    def at(cls, game: Game, now: int, club: Club = NO_CLUB) -> "Moment":
        return cls.of(game.at(now), club)

    @classmethod
    def for_each_row(cls, game: Game, club: Club) -> list["Moment"]:
        average = game.average_stack
        return [
            cls(game, Clock(row=index, left_ms=row.ms), average, club)
            for index, row in enumerate(game.rows)
        ]

    @property
    def last_out(self) -> Entry | None:
        knockouts = self.game.knockouts
        return self.game.entry(knockouts[self.knockout]) if knockouts else None

    @property
    def last_out_by(self) -> Entry | None:
        out = self.last_out
        return self.game.entry(out.out_by) if out and out.out_by else None

    @property
    def last_out_won(self) -> bool:
        """Whether the screens may say that they won money or a named prize."""
        game, out = self.game, self.last_out
        if out is None or not game.settings.show_payouts:
            return False
        named = any(r.prize and r.place == game.places[out.id] for r in game.settings.rewards)
        return named or bool(winnings(game).get(out.id))

    @property
    def message(self) -> str:
        """The host's message, and under it the moves."""
        return "\n".join(one.text for one in (self.game.message, shown_moves(self.game)) if one)

    @property
    def row(self) -> Row:
        return self.game.rows[self.clock.row]

    @property
    def on_break(self) -> bool:
        return isinstance(self.row, Break)

    @property
    def status(self) -> Status:
        if self.game.over or self.clock.ran_out:
            return "Finished"
        if not self.clock.started:
            return "Ready"
        if not self.clock.going:
            return "Paused"
        return "Break" if self.on_break else "Running"

    @property
    def round(self) -> int:
        return round_at(self.game.rows, self.clock.row)

    @cached_property
    def level(self) -> Level:
        """The blinds in force. On a break, the next level's, or the last if none follows."""
        rows, at = self.game.rows, self.clock.row
        return next(row for row in rows[at:] + rows[:at][::-1] if isinstance(row, Level))

    def game_of(self, level: Level) -> str:
        return level.game or self.game.settings.game_name

    @property
    def average_big_blinds(self) -> int:
        return int(self.average_stack / self.level.big + 0.5) if self.level.big else 0

    @property
    def registration_open(self) -> bool:
        return self.round <= (self.game.settings.registration_until_level or len(self.game.rows))

    def ahead(self, steps: int) -> Row | None:
        index = self.clock.row + steps
        return self.game.rows[index] if index < len(self.game.rows) else None

    @cached_property
    def levels_before_break(self) -> tuple[Row, ...] | None:
        """The rows between this one and the next break, if there is a break to come."""
        later = self.game.rows[self.clock.row + 1 :]
        return next((later[:at] for at, row in enumerate(later) if isinstance(row, Break)), None)
