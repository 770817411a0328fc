"""Refuses to start on a damaged or vanished database, and says how to get the games back."""

import shlex
import subprocess
import sys
from pathlib import Path

from app.core.config import Config
from app.core.errors import StartError
from app.db import backup_folder, sqlite_files


class UnusableDatabaseError(StartError):
    def __init__(self, config: Config, fault: str, folder: Path, note: str = "") -> None:
        self.fault = fault
        self.afresh = f"To start afresh instead, rename the folder {folder}"
        self.backup = backup_folder.newest_good(config)
        super().__init__(f"{fault}\n{_how_to_restore(config, self.backup)}\n{note}{self.afresh}")


def check_file(config: Config, file: Path) -> None:
    if sqlite_files.is_damaged(file):
        raise UnusableDatabaseError(
            config,
            f"The database {file} is damaged, and cannot be opened.",
            file.parent,
            "Restoring keeps the damaged file. ",
        )
    if sqlite_files.is_blank(file):
        check_new_install(config, file)


def check_new_install(config: Config, database: object) -> None:
    """Moving the backups away also keeps the new install from thinning them."""
    if backup_folder.files(config):
        raise UnusableDatabaseError(
            config,
            f"The database {database} is missing or empty, but there are backups.",
            config.backup_folder.absolute(),
        )


def _how_to_restore(config: Config, backup: Path | None) -> str:
    words = ["feltcast", "restore", str(backup.absolute()) if backup else "FILE"]
    words += ["--data", str(config.data.absolute())]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    advice = (
        f"The newest good backup is {backup.name}. To restore it, run:"
        if backup
        else f"There is no good backup in {config.backup_folder}. If you have one elsewhere, run:"
    )
    return f"{advice}\n\n  {command}\n"
