from abc import abstractmethod
from secrets import randbits
from typing import Annotated, ClassVar

from pydantic import Field

from common.values import Flag, Frozen, Id, RuleError, StaleError, Whole
from languages import _, format_number
from languages.phrases import Phrase
from tournament import clock as clocks
from tournament.game import Game

# Drawn when the command is made, so that applying it is repeatable.
Seed = Annotated[Whole, Field(default_factory=lambda: randbits(32))]
Override = Annotated[Flag, Field(description="Ignore limits and closing levels.")]
At = Annotated[
    Whole | None,
    Field(description="When it was pressed, in epoch milliseconds. It is applied as of then."),
]
CountWas = Annotated[Whole | None, Field(description="Refuse unless this is the count now.")]
Reopen = Annotated[
    Flag, Field(description="If false, a finished game refuses new entries without `override`.")
]


class Command(Frozen):
    """Something a host does. Each kind holds its own rule and its own words for the log."""

    id: Id | None = Field(default=None, description="A command with a repeated id is applied once.")

    version: Whole | None = Field(
        default=None, description="Refuse the command unless the game is at this version."
    )

    at: At = None

    undoable: ClassVar[bool] = True
    sets_clock: ClassVar[bool] = False  # and so gives way to a newer change of the clock

    @abstractmethod
    def run(self, game: Game, now: int) -> Game:
        """`game` arrives with its clock read at `now`."""

    @abstractmethod
    def describe(self, before: Game, after: Game) -> str | Phrase: ...


def require_open(game: Game) -> None:
    if game.over:
        raise RuleError(_("The game is over. Undo, or add an entry, to reopen it."))


def require_count(was: int | None, count: int, refusal: str) -> None:
    """`refusal` is a marked message with `{was}` and `{now}` in it."""
    if was is not None and was != count:
        raise StaleError(_(refusal, was=format_number(was), now=format_number(count)))


def ended(game: Game) -> Game:
    return game.but(over=True, hand_for_hand=False, move_notice=None, clock=clocks.stop(game.clock))
