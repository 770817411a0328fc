"""The files in backups/: their names, which is newest, and which automatic ones are kept.

Automatic backups are numbered, and only the numbers decide which are deleted. Dates can be wrong.
"""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Literal, get_args

from app.core.config import Config
from app.core.errors import StartError
from app.db import backups, sqlite_files

Reason = Literal["automatic", "backup", "before-update", "before-restore", "brought-in", "damaged"]

BY_HAND = "backup"
BEFORE_RESTORE = "before-restore"
BROUGHT_IN = "brought-in"

_AUTOMATIC = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-automatic-(\d+)\.sqlite3")
_NAMED = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-(\D+)(-\d+)*\.sqlite3")
_NEWEST_KEPT = 5
_SPACING = 4  # further back, every 4th is kept, then every 16th, and so on
_KEPT_AT_EACH_SPACING = 2
_MOST_BYTES = 2 * 10**9  # each holds every picture
_KEPT_AT_ANY_SIZE = 3


def files(config: Config) -> list[Path]:
    with suppress(OSError):  # on PostgreSQL, Feltcast can serve without a data folder
        return [file for file in config.backup_folder.glob("*.sqlite3") if file.is_file()]
    return []


def automatic(config: Config) -> dict[int, Path]:
    """By number, the newest first."""
    matches = ((_AUTOMATIC.fullmatch(file.name), file) for file in files(config))
    return dict(sorted(((int(match[1]), file) for match, file in matches if match), reverse=True))


def reason_for(file: Path) -> Reason | None:
    match = _NAMED.fullmatch(file.name)
    return next((reason for reason in get_args(Reason) if match and match[1] == reason), None)


def unused_name(config: Config, reason: str) -> Path:
    folder = config.backup_folder
    try:
        config.data.mkdir(parents=True, exist_ok=True, mode=0o700)
        folder.mkdir(exist_ok=True, mode=0o700)
    except OSError as error:
        raise StartError(f"The folder {folder} cannot be used: {error.strerror}.") from None
    stem = f"{datetime.fromtimestamp(config.now() / 1000):%Y-%m-%d-%H%M%S}-{reason}"
    names = (folder / f"{stem}{f'-{n}' if n else ''}.sqlite3" for n in count())
    return next(name for name in names if not name.exists())


def next_automatic_name(config: Config) -> Path:
    return unused_name(config, f"automatic-{max(automatic(config), default=0) + 1}")


def newest_good(config: Config) -> Path | None:
    """What a restore replaced comes last, since someone chose to be rid of it."""
    numbered = list(automatic(config).values())
    others = sorted(set(files(config)) - set(numbered), key=_preference, reverse=True)
    best = (next(filter(backups.is_good, group), None) for group in (numbered, others))
    return max(filter(None, best), key=_preference, default=None)


def thin(config: Config) -> None:
    found = automatic(config)
    wanted, size = numbers_to_keep(found), 0
    for place, (number, file) in enumerate(found.items()):
        if number in wanted:
            size += file.stat().st_size
        if number not in wanted or (size > _MOST_BYTES and place >= _KEPT_AT_ANY_SIZE):
            with suppress(PermissionError):  # Windows keeps one that is being downloaded
                file.unlink()


def numbers_to_keep(numbers: Collection[int]) -> set[int]:
    newest_first = sorted(numbers, reverse=True)
    kept = set(newest_first[:_NEWEST_KEPT])
    spacing = _SPACING
    while spacing <= max(numbers, default=0):
        kept.update([n for n in newest_first if n % spacing == 0][:_KEPT_AT_EACH_SPACING])
        spacing *= _SPACING
    return kept


def make_private(config: Config) -> None:
    for file in files(config):
        sqlite_files.make_private(file)


def _preference(file: Path) -> tuple[bool, float]:
    return BEFORE_RESTORE not in file.name, file.stat().st_mtime
