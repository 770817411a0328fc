"""Undo puts the game back as it was, but keeps the time that has been played since."""

from common.values import Frozen
from tournament import clock as clocks
from tournament.clock import Clock
from tournament.commands.base import Command
from tournament.game import Game


class UndoPoint(Frozen):
    before: Game
    clock_after: Clock


def undo_point(before: Game, command: Command, after: Game, now: int) -> UndoPoint | None:
    """What to keep in order to undo a command, or None if undo should pass over it."""
    before = before.at(now)
    if not command.undoable or after == before:
        return None
    # Not validated, because a stored game can be undone even if it is past a limit.
    return UndoPoint.model_construct(before=before, clock_after=after.clock)


def undo(game: Game, point: UndoPoint, now: int) -> Game:
    """Take back a command. `point` must belong to the newest one that is not yet undone."""
    game = game.at(now)
    earlier = point.before.at(now).message
    # The host's own message stays. Moves go back to those that were showing before.
    message = game.without_moves().message or (earlier if earlier and earlier.of_moves else None)
    # An id is never issued twice, so a tap on a stale list cannot hit someone else.
    issued = {"entries_issued": game.entries_issued, "ids_issued": game.ids_issued}
    return point.before.but(clock=_clock(game, point, now), message=message, **issued)


def _clock(game: Game, point: UndoPoint, now: int) -> Clock:
    before, after = point.before, point.clock_after
    clock = game.clock.but(started=game.clock.started or before.clock.started)
    same_row = before.rows[before.clock.row].id == game.rows[after.row].id
    if same_row and before.clock.left_ms == after.left_ms:
        clock = clocks.restructure(clock, game.rows, before.rows)
    else:
        played = clocks.position(clock, game.rows) - clocks.position(after, game.rows)
        clock = clocks.seek(clock, before.rows, clocks.position(before.clock, before.rows) + played)

    if before.over or game.over:
        return clocks.stop(clock)
    stopped_by_the_command = before.clock.going and game.clock == after
    return clocks.start(clock, now) if stopped_by_the_command else clock
