"""A stored game's triggers: keeping their history, and what its screens should play.

A paired screen may have a layout of its own, so there is a history for each layout.
"""

from functools import lru_cache

from pydantic import RootModel
from sqlalchemy import select

import triggers
from app.db.caches import until_restore
from app.db.connection import db
from app.designs import service as designs
from app.designs.service import ShownLayout
from app.games.models import StoredGame
from app.scoring.seasons import club_for
from app.screens.messages import Cues
from app.screens.models import Screen
from common.documents import Format
from layouts import Json
from tournament import Club, Command, Game, Restart
from triggers import History, Script

_Histories = RootModel[dict[str, History]]  # by the id of the layout
_FORMAT = Format("game", _Histories)


def catch_up(stored: StoredGame, game: Game, now: int) -> None:
    """Record what came due in the stored `game`. Call before its triggers or screens change."""
    _keep(stored, _caught_up(stored, game, now))


def record(stored: StoredGame, game: Game, command: Command | None, after: Game, now: int) -> None:
    """Call this before `after` is stored. The command is None for an undo."""
    now = max(now, _settled(stored, _read(stored)))
    histories, ours = _caught_up(stored, game, now), club_for(stored, after)
    if isinstance(command, Restart):
        stored.fired = None  # layouts that are not on show start afresh too
    both = game.at(now).in_public, after.at(now).in_public
    for shown, history in histories.items():
        histories[shown] = triggers.after_command(history, _script(shown), command, *both, ours)
    _keep(stored, histories)


def carry_over(stored: StoredGame, old_id: str, new_id: str, layout: Json) -> None:
    """Copy a layout's history to its new id, so that `once` triggers do not fire again."""
    known = _read(stored)
    if history := known.get(old_id):
        old, new = (triggers.script_of(id_, layout).rules for id_ in (old_id, new_id))
        keys = {was.key: rule.key for was, rule in zip(old, new, strict=True)}
        last = {keys[key]: at for key, at in history.last.items() if key in keys}
        _write(stored, known | {new_id: history.but(last=last)})


def rewind(stored: StoredGame, back_to: int) -> None:
    """Move the history back with the server's time, so that triggers keep firing."""
    rewound = {
        id_: History(
            settled_ms=back_to, last={key: min(at, back_to) for key, at in one.last.items()}
        )
        for id_, one in _read(stored).items()
    }
    _write(stored, rewound)


def cues(stored: StoredGame, game: Game, shown: ShownLayout, now: int, club: Club) -> Cues:
    given = _history(stored, shown), _script(shown), game, now, club
    spoken_in = game.settings.language
    message: Cues = {"type": "cues", "language": spoken_in, "cues": triggers.cues_at(*given)}
    if resumed := triggers.cues_once_resumed(*given):
        message["resumed"] = resumed
    return message


def _caught_up(stored: StoredGame, game: Game, now: int) -> dict[ShownLayout, History]:
    own = select(Screen.layout_id).where(Screen.game_id == stored.id, Screen.layout_id.is_not(None))
    in_use = {designs.on_screens(stored, game, id_) for id_ in (None, *db.session.scalars(own))}
    ours, seen = club_for(stored, game), game.in_public
    return {
        shown: triggers.caught_up(_history(stored, shown), _script(shown), seen, now, ours)
        for shown in in_use
    }


def _read(stored: StoredGame) -> dict[str, History]:
    return _FORMAT.read(stored.fired).root if stored.fired else {}


def _write(stored: StoredGame, histories: dict[str, History]) -> None:
    stored.fired = _FORMAT.write(_Histories(histories))


def _history(stored: StoredGame, shown: ShownLayout) -> History:
    """A layout that has just come into use is not caught up with what it missed."""
    known = _read(stored)
    settled = _settled(stored, known)
    return known.get(shown.original_id, History(settled_ms=settled)).but(settled_ms=settled)


def _settled(stored: StoredGame, known: dict[str, History]) -> int:
    return next((history.settled_ms for history in reversed(known.values())), stored.changed_ms)


def _keep(stored: StoredGame, histories: dict[ShownLayout, History]) -> None:
    """Store the histories of the layouts in use, after those of layouts no longer shown."""
    newest = {shown.original_id: history for shown, history in histories.items()}
    known = _read(stored)
    others = {
        id_: one.but(recent=(), cards={})
        for id_, one in known.items()
        if one.last and id_ not in newest
    }
    _write(stored, others | newest)


@until_restore
@lru_cache(maxsize=256)
def _script(shown: ShownLayout) -> Script:
    return triggers.script_of(shown.original_id, designs.document(shown))
