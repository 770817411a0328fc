"""Everything a host can do to a game."""

from common.values import RuleError
from tournament.commands import (
    configure,
    counts,
    endgame,
    entries,
    knockouts,
    players,
    prizes,
    sales,
    seats,
    stacks,
    timing,
    whole_game,
)
from tournament.commands.base import Command
from tournament.finishing_order import with_knockouts_timed
from tournament.game import Game, blank_game
from tournament.invariants import contradiction
from tournament.payouts import reprice
from tournament.selling import with_sales_skewed
from tournament.settings import Settings
from tournament.structure import Rows

AnyCommand = (
    timing.Start
    | timing.Pause
    | timing.Next
    | timing.Previous
    | timing.Nudge
    | timing.SetTime
    | timing.SetStructure
    | entries.Register
    | entries.RegisterMany
    | entries.RegisterExpected
    | entries.Expect
    | entries.RemoveExpected
    | counts.SetEntries
    | counts.SetRebuys
    | knockouts.SetRemaining
    | sales.Rebuy
    | sales.AddOn
    | sales.Refund
    | sales.EditSale
    | sales.SetPayment
    | sales.SetOwing
    | knockouts.Bust
    | knockouts.Reinstate
    | knockouts.SetPlace
    | knockouts.SetBounty
    | players.NamePlayer
    | players.MergePlayers
    | players.SplitPlayer
    | players.SetPhoto
    | seats.DrawSeats
    | seats.MovePlayer
    | seats.BalanceTables
    | seats.BreakTable
    | seats.FinalTable
    | seats.OpenTables
    | seats.AddTable
    | seats.BlockSeat
    | seats.LockPlayer
    | stacks.SetStacks
    | endgame.HandForHand
    | endgame.HandPlayed
    | endgame.BustTogether
    | endgame.AcceptDeal
    | whole_game.Restart
    | whole_game.Finish
    | configure.Configure
    | prizes.SetPrizes
    | prizes.SetPrize
    | prizes.SpreadDifference
    | prizes.RestoreTyped
    | prizes.PayOut
    | whole_game.Rename
    | whole_game.UseLayout
    | whole_game.SendMessage
)


def apply(game: Game, command: Command, now: int, skew_ms: int = 0) -> Game:
    """The game after a command at `now`, in epoch milliseconds. Raises `RuleError`.

    The time of day is `skew_ms` ahead of `now`.
    """
    game = game.at(now)
    pressed = min(now, command.at or now)  # a newer change of the clock can make `now` later
    after = with_sales_skewed(game, command.run(game, now), skew_ms)
    after = reprice(game, with_knockouts_timed(game, after, pressed))
    if after.hand_for_hand:
        after = after.at(now)  # the command may have taken a running break into a level
    # A game that was stored with a fault can still be played.
    if (part := contradiction(after)) and not contradiction(game):
        raise RuleError(f"That would leave the game’s {part} inconsistent, so it was not done.")
    return after


def new_game(name: str, rows: Rows, settings: Settings | None = None) -> Game:
    game = blank_game(name, rows)
    return apply(game, configure.Configure(settings=settings), 0) if settings else game
