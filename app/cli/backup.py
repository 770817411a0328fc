"""What `feltcast backup` and `feltcast restore` do."""

from pathlib import Path

import click

from app.core.config import Config
from app.core.errors import StartError
from app.db import backup_folder, backups, connection, restoring
from app.db.connection import db
from common.words import counted


def back_up(config: Config, file: Path | None) -> None:
    if not (config.database_url or config.database_file.exists() or backup_folder.files(config)):
        raise StartError(f"There is nothing to back up in {config.data}. Name the folder: --data")
    with connection.without_serving(config):
        file = file or backup_folder.unused_name(config, backup_folder.BY_HAND)
        backups.write(db.engine, file, config.data)
    click.echo(f"Backed up to {file}")


def restore(config: Config, file: Path) -> None:
    games, kept = restoring.restore(config, file)
    click.echo(f"Restored, with {counted(games, 'tournament', 'tournaments')}.")
    if kept:
        click.echo(f"What was here before is kept as {kept}")
