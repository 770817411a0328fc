"""Replaces the database with a backup, while nothing serves it."""

from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from app.core.config import Config
from app.db import backup_folder, backups, caches, connection, locks, sqlite_files
from app.db.connection import db, transaction
from app.games.models import StoredGame


class Restored(NamedTuple):
    tournaments: int
    kept: Path | None  # what was there before, if anything was


def restore(config: Config, file: Path) -> Restored:
    """All or nothing. Raises `StartError`."""
    connection.make_data_folder(config)
    with (
        locks.for_restoring(config),
        backups.opened(file, config.data) as backup,
        connection.explaining_failure(connection.url_of(config), "replaced"),
    ):
        kept = _set_aside_if_unusable(config)
        with connection.without_serving(config, restoring=True), transaction():
            if not backups.is_empty(db.session.connection()):
                kept = backup_folder.unused_name(config, backup_folder.BEFORE_RESTORE)
                backups.write(db.engine, kept, config.data)
            backups.copy(backup, db.session.connection())
            games = db.session.scalars(select(func.count(StoredGame.id))).one()
    caches.clear()
    return Restored(games, kept)


def _set_aside_if_unusable(config: Config) -> Path | None:
    """A database that is damaged, or from a newer version, is the usual reason to restore."""
    file = connection.sqlite_file(config)
    if file is None or not file.exists():
        return None
    if sqlite_files.is_damaged(file):
        kept = backup_folder.unused_name(config, "damaged")
    elif backups.is_from_newer_version(file):
        kept = backup_folder.unused_name(config, backup_folder.BEFORE_RESTORE)
    else:
        return None
    sqlite_files.move(file, kept)
    return kept
