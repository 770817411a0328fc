"""The folder of backups, as the administrator uses it from a browser."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import IO

from pydantic import Field
from sqlalchemy import func, select

from app.accounts.models import User
from app.core.errors import RefusalError, StartError
from app.core.runtime import runtime
from app.db import backup_folder, backups, drafts, sqlite_files
from app.db.connection import db
from common.values import Frozen

_naming = Lock()  # two backups in one second would choose the same name


class Backup(Frozen):
    name: str
    reason: backup_folder.Reason | None = Field(description="Null for a file that was renamed.")
    written_at: int = Field(description="In milliseconds since 1970.")
    bytes: int


def listed() -> list[Backup]:
    """The newest first."""
    found = []
    for file in backup_folder.files(runtime().config):
        with suppress(OSError):  # an automatic one may just have been thinned out
            found.append(_described(file))
    return sorted(found, key=lambda one: (one.written_at, one.name), reverse=True)


def named(name: str) -> Path:
    for file in backup_folder.files(runtime().config):
        if file.name == name:
            return file
    raise RefusalError(404, "There is no backup with that name. It may have been deleted.")


def make() -> Backup:
    config = runtime().config
    db.session.close()
    with _naming, _refusing(503):
        file = backup_folder.unused_name(config, backup_folder.BY_HAND)
        backups.write(db.engine, file, config.data)
        return _described(file)


def bring_in(stream: IO[bytes]) -> Backup:
    """Add a file to the folder, if it could be restored."""
    config = runtime().config
    with _refusing(503), drafts.folder(config.data, config.data) as folder:
        draft = folder / "backup"
        sqlite_files.create_private(draft)
        with draft.open("wb") as copy:
            shutil.copyfileobj(stream, copy)
            copy.flush()
            os.fsync(copy.fileno())
        check(draft, "That file")
        with _naming:
            file = backup_folder.unused_name(config, backup_folder.BROUGHT_IN)
            shutil.move(draft, file)
        return _described(file)


def check(file: Path, called: str) -> None:
    """Refuse a file that cannot be restored."""
    with _refusing(400), backups.opened(file, runtime().config.data, called) as backup:
        if not backup.scalar(select(func.count(User.id)).where(User.admin)):
            raise RefusalError(400, f"{called} has no administrator, so nobody could sign in.")


def _described(file: Path) -> Backup:
    facts, reason = file.stat(), backup_folder.reason_for(file)
    written_at = facts.st_mtime_ns // 10**6
    return Backup(name=file.name, reason=reason, written_at=written_at, bytes=facts.st_size)


@contextmanager
def _refusing(status: int) -> Iterator[None]:
    try:
        yield
    except StartError as error:
        raise RefusalError(status, str(error)) from None
    except backups.FILE_ERRORS as error:
        raise RefusalError(status, f"The backup cannot be used: {backups.cause(error)}.") from None
