"""A stored game's triggers: keeping their history, and what its screens should play."""

from functools import lru_cache

import triggers
from app import club, library
from app.models import StoredGame
from tournament import Command, Game
from triggers import Cue, History, Script


def catch_up(stored: StoredGame, game: Game, now: int) -> None:
    """`game` is as it was stored. Call this before its triggers change."""
    _keep(
        stored,
        triggers.caught_up(_history(stored), _script(stored, game), game, now, club.current()),
    )


def record(stored: StoredGame, game: Game, command: Command | None, after: Game, now: int) -> None:
    """Call this before `after` is stored. The command is None for an undo."""
    script, ours = _script(stored, game), club.current()
    history = triggers.caught_up(_history(stored), script, game, now, ours)
    _keep(stored, triggers.after_command(history, script, command, game.at(now), after, ours))


def cues(stored: StoredGame, game: Game, now: int) -> list[Cue]:
    return triggers.cues_at(_history(stored), _script(stored, game), game, now, club.current())


def _history(stored: StoredGame) -> History:
    if stored.fired is None:
        return History(settled_ms=stored.changed_ms)
    return History.model_validate_json(stored.fired)


def _keep(stored: StoredGame, history: History) -> None:
    stored.fired = history.model_dump_json()


def _script(stored: StoredGame, game: Game) -> Script:
    return _script_of(library.on_screens(stored, game))


@lru_cache(maxsize=64)
def _script_of(shown: library.Shown) -> Script:
    return triggers.script_of(shown.id, library.document(shown))
