"""What `feltcast backup` and `feltcast restore` do."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from flask import Flask
from sqlalchemy import func, select

from app.core.config import Config
from app.core.errors import StartError
from app.db import backup_folder, backups, connection, locks, sqlite_files
from app.db.connection import db, transaction
from app.games.models import StoredGame
from common.words import counted


def back_up(config: Config, file: Path | None) -> None:
    if not (config.database_url or config.database_file.exists() or backup_folder.files(config)):
        raise StartError(f"There is nothing to back up in {config.data}. Name the folder: --data")
    with _connected(config):
        file = file or backup_folder.unused_name(config, "backup")
        backups.write(db.engine, file, config.data)
    click.echo(f"Backed up to {file}")


def restore(config: Config, file: Path) -> None:
    connection.make_data_folder(config)
    with (
        locks.for_restoring(config),
        backups.opened(file, config.data) as backup,
        connection.explaining_failure(connection.url_of(config), "replaced"),
    ):
        kept = _set_aside_if_unusable(config)
        with _connected(config, restoring=True), transaction():
            if not backups.is_empty(db.session.connection()):
                kept = backup_folder.unused_name(config, backup_folder.BEFORE_RESTORE)
                backups.write(db.engine, kept, config.data)
            backups.copy(backup, db.session.connection())
            games = db.session.scalars(select(func.count(StoredGame.id))).one()
    click.echo(f"Restored, with {counted(games, 'tournament', 'tournaments')}.")
    if kept:
        click.echo(f"What was here before is kept as {kept}")


@contextmanager
def _connected(config: Config, *, restoring: bool = False) -> Iterator[None]:
    app = Flask("app")
    connection.open_database(app, config, restoring=restoring)
    try:
        with app.app_context():
            yield
    finally:
        connection.close_database(app)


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
