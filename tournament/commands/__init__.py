"""Everything a host can do to a game."""

from common.values import RuleError
from tournament.commands.base import Command
from tournament.commands.endgame import AcceptDeal, BustTogether, HandForHand, HandPlayed
from tournament.commands.entries import (
    AddOn,
    Rebuy,
    Refund,
    Register,
    RegisterMany,
    SetEntries,
    SetRebuys,
)
from tournament.commands.knockouts import Bust, Reinstate, SetBounty, SetPlace, SetRemaining
from tournament.commands.players import NamePlayer, SetOwing, SetPhoto
from tournament.commands.seats import (
    AddTable,
    BalanceTables,
    BlockSeat,
    BreakTable,
    DrawSeats,
    FinalTable,
    LockPlayer,
    MovePlayer,
)
from tournament.commands.timing import Next, Nudge, Pause, Previous, SetStructure, SetTime, Start
from tournament.commands.whole_game import (
    Configure,
    Finish,
    Rename,
    Restart,
    SendMessage,
    SetPrizes,
    UseLayout,
)
from tournament.game import Game, blank_game
from tournament.invariants import contradiction
from tournament.payouts import reprice
from tournament.settings import Settings
from tournament.structure import Rows

__all__ = [
    "AnyCommand",
    "Command",
    "Register",
    "RegisterMany",
    "Restart",
    "SetEntries",
    "UseLayout",
    "apply",
    "new_game",
]

AnyCommand = (
    Start
    | Pause
    | Next
    | Previous
    | Nudge
    | SetTime
    | SetStructure
    | Register
    | RegisterMany
    | SetEntries
    | SetRebuys
    | SetRemaining
    | Refund
    | Rebuy
    | AddOn
    | Bust
    | Reinstate
    | SetPlace
    | SetBounty
    | NamePlayer
    | SetOwing
    | SetPhoto
    | DrawSeats
    | MovePlayer
    | BalanceTables
    | BreakTable
    | FinalTable
    | AddTable
    | BlockSeat
    | LockPlayer
    | HandForHand
    | HandPlayed
    | BustTogether
    | AcceptDeal
    | Restart
    | Finish
    | Configure
    | SetPrizes
    | Rename
    | UseLayout
    | SendMessage
)


def apply(game: Game, command: Command, now: int) -> Game:
    """The game after a command at `now`, in epoch milliseconds. Raises `RuleError`."""
    game = game.at(now)
    after = reprice(game, command.run(game, now))
    # A game that was stored with a fault can still be played.
    if (part := contradiction(after)) and not contradiction(game):
        raise RuleError(f"That would leave the game’s {part} inconsistent, so it was not done.")
    return after


def new_game(name: str, rows: Rows, settings: Settings | None = None) -> Game:
    game = blank_game(name, rows)
    return apply(game, Configure(settings=settings), 0) if settings else game
