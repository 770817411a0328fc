"""A restore asked for while serving: the server pauses for it, and then says how it went."""

import logging
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Literal

from flask import current_app
from pydantic import Field
from sqlalchemy import select

from app.core.errors import RefusalError, StartError
from app.core.runtime import Runtime, now, runtime
from app.db import backups as backup_files
from app.db import locks, restoring
from app.db.connection import db
from app.games.models import StoredGame
from app.upkeep import backups, voices
from common.values import Frozen

logger = logging.getLogger("feltcast")


class Restore(Frozen):
    state: Literal["restoring", "restored", "failed"]
    tournaments: int | None = Field(default=None, description="How many there are now.")
    kept: str | None = Field(default=None, description="The backup that holds what was replaced.")
    failure: str | None = None


# Neither the application nor the database outlives a restore, so the process remembers them.
_by_key: dict[str, Restore] = {}
_starting = Lock()
PAUSING = "pausing_for_restore"


def games_under_way() -> list[str]:
    query = select(StoredGame).where(StoredGame.awake_until_ms > now()).order_by(StoredGame.id)
    return [stored.name for stored in db.session.scalars(query)]


def find(key: str) -> Restore | None:
    return _by_key.get(key)


def start(name: str, key: str) -> Restore:
    """A key that has been used starts nothing, so a request can safely arrive twice."""
    with _starting:
        if key not in _by_key:
            shared, file = runtime(), backups.named(name)
            if shared.pause_for is None:
                raise RefusalError(409, "This server cannot pause. Use: feltcast restore FILE")
            _require_quiet()
            _by_key[key] = Restore(state="restoring")  # a page that is cut off asks meanwhile
            try:
                backups.check(file, name)
            except Exception:
                del _by_key[key]
                raise
            current_app.extensions[PAUSING] = True
            shared.pause_for(partial(_restore, shared, file, key))
        return _by_key[key]


def _require_quiet() -> None:
    if PAUSING in current_app.extensions:
        raise RefusalError(409, "A backup is being restored already.")
    if voices.is_installing():
        raise RefusalError(409, "A voice is being installed. Restore when that has finished.")
    if others := " and ".join(locks.other_servers()):
        raise RefusalError(
            409, f"Another Feltcast is using this database, {others}. Stop it, and try again."
        )


def _restore(shared: Runtime, file: Path, key: str) -> None:
    """Never raises, so that the server comes back."""
    try:
        shared.voice.close()  # the next application starts its own Piper
        games, kept = restoring.restore(shared.config, file)
        _by_key[key] = Restore(
            state="restored", tournaments=games, kept=kept.name if kept else None
        )
    except Exception as error:
        cause = backup_files.cause(error)
        logger.error("The restore failed: %s.", cause, exc_info=not isinstance(error, StartError))
        _by_key[key] = Restore(state="failed", failure=f"{cause}.")
