"""What `feltcast backup` and `feltcast restore` do."""

from pathlib import Path

import click
from flask import Flask

from app import backups
from app.config import Config
from app.db import db, open_database, transaction
from app.errors import StartError


def back_up(config: Config, file: Path | None) -> None:
    if not config.database_url and not config.database_file.exists():
        raise StartError(f"There is nothing to back up in {config.data}. Name the folder: --data")
    with _connected(config).app_context():
        file = file or backups.unused_name(config.backup_folder, "backup")
        backups.write(db.engine, file)
        db.engine.dispose()
    click.echo(f"Backed up to {file}")


def restore(config: Config, file: Path) -> None:
    with backups.opened(file) as backup:
        kept = backups.unused_name(config.backup_folder, "before-restore")
        try:
            app = _connected(config)
        except StartError:
            if config.database_url:
                raise
            _set_aside(config.database_file, kept)
            app = _connected(config)
        with app.app_context():
            with transaction():
                if not kept.exists():
                    backups.write(db.engine, kept)
                backups.copy(backup, db.session.connection())
            db.engine.dispose()
    click.echo(f"Restored. What was here before is kept as {kept}")
    click.echo("If Feltcast is running, restart it now.")


def _connected(config: Config) -> Flask:
    app = Flask("app")
    open_database(app, config)
    return app


def _set_aside(database: Path, kept: Path) -> None:
    """One that is damaged, or from a newer version, is the usual reason to restore."""
    for part in database.parent.glob(f"{database.name}*"):
        part.rename(kept.with_name(kept.name + part.name.removeprefix(database.name)))
