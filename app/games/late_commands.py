"""A command may arrive long after it was pressed, and is then applied as of that instant.

A clock can be read backwards only as far as the last command that set it, so each game notes when
that was. It also notes the `at` of its newest commands. Screens are told those, so that a browser
knows which of its waiting commands a snapshot already holds.
"""

from pydantic import Field
from sqlalchemy import select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db
from app.db.store import Undo
from app.games.models import LogEntry, StoredGame
from common.values import Id
from languages import _
from tournament import At, Command, Pause, Start

_FARTHEST_MS = 365 * 86_400_000
_TOGETHER_MS = 1000  # two hosts who press within this are both obeyed
_WORTH_ANNOUNCING_MS = 30_000
_PRESSES_NOTED = 5


class GameUndo(Undo):
    """Take back the newest action, passing over start and pause."""

    at: At = None
    command: Id | None = Field(
        default=None, description="Refuse unless the command with this id is the next to undo."
    )


def instant_of(command: Command | GameUndo, stored: StoredGame, now: int) -> int:
    if command.at is None:
        return now
    if abs(command.at - now) > _FARTHEST_MS:
        raise RefusalError(400, "`at` must be within a year of now, in milliseconds.", "at")
    set_ms = stored.clock_set_ms or 0
    if set_ms > now:  # the server's time has been put back
        return now
    if isinstance(command, Command) and command.sets_clock and command.at < set_ms - _TOGETHER_MS:
        raise RefusalError(409, _newer_change_stands(stored), "at")
    return min(now, max(command.at, set_ms))


def announced_at(command: Command | GameUndo, instant: int, now: int) -> int:
    """When a command's triggers fire. Screens play nothing old, so a backlog is silent.

    The time since a start or a pause has been played out, with its sounds, where it was pressed.
    """
    is_news = now - instant < _WORTH_ANNOUNCING_MS and not isinstance(command, Start | Pause)
    return now if is_news else instant


def note(command: Command | GameUndo, stored: StoredGame, instant: int, set_clock: bool) -> None:
    if command.at is not None:
        stored.pressed = [*(stored.pressed or ()), command.at][-_PRESSES_NOTED:]
    if set_clock:
        stored.clock_set_ms = instant


def _newer_change_stands(stored: StoredGame) -> str:
    query = (
        select(LogEntry, User.name, User.guest)
        .outerjoin(User)
        .where(LogEntry.game_id == stored.id, LogEntry.at_ms == stored.clock_set_ms)
        .where(LogEntry.summary.is_not(None))
    )
    for step, name, guest in db.session.execute(query.order_by(LogEntry.id).limit(1)):
        if name and not guest:
            return _(
                "A newer change of the clock stands: “{action}”, by {name}.",
                action=step.words,
                name=name,
            )
        return _("A newer change of the clock stands: “{action}”.", action=step.words)
    return _("A newer change of the clock stands.")
