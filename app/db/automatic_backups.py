"""When the server backs up by itself: daily while anything changes, and after a finished game."""

import logging
import os
import shutil
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from flask import Flask
from sqlalchemy import func, select

from app.accounts.models import User
from app.core.config import Config
from app.core.errors import StartError
from app.core.runtime import BackupStatus
from app.db import backup_folder, backups, drafts
from app.db.connection import db, make_data_folder
from app.games.models import StoredGame

Reason = Literal["daily", "game", "failure"]

_DAY_MS = 86_400_000
_PAUSE_MS = 600_000  # between two tries for one reason, since each reads the whole database
_SPARE_BYTES = 100 * 10**6  # a backup must not take the room that tonight's game needs
_FAILED = "The automatic backup failed, and will be tried again in ten minutes."

logger = logging.getLogger("feltcast")


class AutomaticBackups:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._config: Config = app.extensions["feltcast"].config
        self._status: BackupStatus = app.extensions["feltcast"].backup_status
        self._tried_ms: dict[Reason, int] = {}

    def take_if_due(self) -> None:
        """Never raises, so that serving and later backups go on."""
        drafts.clear_abandoned(self._config.data)
        if self._is_paused("failure"):
            return
        try:
            make_data_folder(self._config)
            # On PostgreSQL, several processes can share the folder.
            with FileLock(self._config.data / "backups.lock", timeout=0), self._app.app_context():
                self._back_up()
            self._status.failure = ""
        except Timeout:
            pass
        except Exception as error:
            self._tried_ms["failure"] = self._config.now()
            foreseen = isinstance(error, (StartError, *backups.FILE_ERRORS))
            self._status.failure = f"{_FAILED} {backups.cause(error)}."
            logger.warning(self._status.failure, exc_info=not foreseen)

    def _back_up(self) -> None:
        now = self._config.now()
        last = next(iter(backup_folder.automatic(self._config).values()), None)
        reason = self._reason(last, now)
        if reason is None:
            return
        self._tried_ms[reason] = now
        if last and backups.is_current(last, db.session.connection()):
            return
        file = backup_folder.next_automatic_name(self._config)
        _require_room(file.parent)
        db.session.close()
        backups.write(db.engine, file, self._config.data)
        os.utime(file, ns=(now * 10**6,) * 2)  # a game that ended meanwhile may not be in it
        backup_folder.thin(self._config)

    def _reason(self, last: Path | None, now: int) -> Reason | None:
        if db.session.scalar(select(User.id).limit(1)) is None:
            return None  # a new install has nothing to lose
        last_ms = last.stat().st_mtime_ns // 10**6 if last else 0
        # A backup from the future was made under a wrong date, and must not put off the next.
        if abs(now - last_ms) >= _DAY_MS and not self._is_paused("daily"):
            return "daily"
        if not self._is_paused("game") and _any_game_finished(last_ms, now):
            return "game"
        return None

    def _is_paused(self, reason: Reason) -> bool:
        tried = self._tried_ms.get(reason)
        return tried is not None and abs(self._config.now() - tried) < _PAUSE_MS


def _any_game_finished(after_ms: int, until_ms: int) -> bool:
    """A correction to a finished game counts too."""
    query = select(StoredGame.id).where(
        StoredGame.awake_until_ms == 0,
        StoredGame.changed_ms > after_ms,
        StoredGame.changed_ms <= until_ms,
        StoredGame.over,
    )
    return db.session.scalar(query.limit(1)) is not None


def _require_room(folder: Path) -> None:
    if db.engine.dialect.name == "sqlite":
        size = Path(db.engine.url.database or "").stat().st_size
    else:
        size = db.session.scalars(select(func.pg_database_size(func.current_database()))).one()
    if shutil.disk_usage(folder).free < size + _SPARE_BYTES:
        raise StartError(f"The disk that holds {folder} is nearly full. Free some space.")
