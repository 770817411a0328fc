"""Undo puts the game back as it was, but keeps the time that has been played since."""

from common.values import Frozen
from tournament import clock as clocks
from tournament.clock import Clock
from tournament.commands.base import Command
from tournament.game import Game
from tournament.message import MoveNotice
from tournament.move_notice import taken_back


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
    game, before = game.at(now), point.before
    # Undo passes over these, as it does a pause, unless the command ended or restarted the game.
    latest = before if game.over or not game.clock.started else game
    by_hands = latest.hand_for_hand and not before.over
    restored = before.but(
        clock=_clock(game, point, now, by_hands),
        hand_for_hand=by_hands,
        message=game.message,
        move_notice=_move_notice(latest, before),
        # An id is never issued twice, so a tap on a stale list cannot hit someone else.
        entries_issued=game.entries_issued,
        ids_issued=game.ids_issued,
    )
    return taken_back(game, restored.at(now), now)


def _move_notice(latest: Game, before: Game) -> MoveNotice | None:
    """The moves stay up, and are not spoken again. A button goes with the draw that placed it."""
    if not latest.move_notice or before.over:
        return None
    button = before.move_notice.button if before.move_notice else None
    return latest.move_notice.but(button=latest.move_notice.button and button, speech=None)


def _clock(game: Game, point: UndoPoint, now: int, by_hands: bool) -> Clock:
    before, after = point.before, point.clock_after
    if by_hands and after.going and not before.clock.going:
        rested = clocks.read(after, game.rows, now, breaks_only=True)
        if clocks.position(game.clock, game.rows) <= clocks.position(rested, game.rows):
            return before.clock  # the hand began a break, whose time must not come off the level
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
