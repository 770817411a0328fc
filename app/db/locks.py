"""Who may use the database: one server on SQLite or several on PostgreSQL, or else one restore.

The system frees both kinds of lock when their process dies, so a kill leaves no refusal behind.
"""

import os
import re
import socket
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from flask import Flask
from sqlalchemy import URL, event
from sqlalchemy.exc import DBAPIError

from app.core.config import Config
from app.core.errors import StartError
from app.db.connection import autocommit_engine, db, explaining_failure, sqlite_file, url_of

_RESTORING = "restoring a backup"
_USERS = 0x46454C55  # names this advisory lock in PostgreSQL
_HOLDERS = f"""
    SELECT DISTINCT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND objid = {_USERS} AND granted AND datname = current_database()
    ORDER BY 1
"""
# Without keepalives, PostgreSQL takes two hours to notice that a computer has lost power.
_INTRODUCE = """
    SELECT set_config('application_name', %s, false),
        set_config('tcp_keepalives_idle', '10', false),
        set_config('tcp_keepalives_interval', '5', false)
"""


class AlreadyRunningError(StartError):
    def __init__(self, message: str) -> None:
        super().__init__(message)
        found = re.search(r"running at (\S+)", message)
        self.address = found[1] if found else None  # None while it starts or restores


class FolderLock:
    def __init__(self, database: Path) -> None:
        self._lock = FileLock(database.with_suffix(".lock"), timeout=0.5)
        self._note = database.with_suffix(".running")  # Windows cannot read a locked file

    def acquire(self) -> bool:
        try:
            self._lock.acquire()
        except Timeout:
            return False
        return True

    def holders(self) -> list[str]:
        with suppress(OSError):
            return self._note.read_text("utf-8", "replace").splitlines()
        return []

    def describe(self, activity: str) -> None:
        with suppress(OSError):  # a full disk must not stop the start
            self._note.write_text(f"{activity} (process {os.getpid()})", "utf-8")

    def extend_to(self, app: Flask) -> None:
        """Nothing to do: a lock on a file cannot be lost."""

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._note.unlink()
            self._lock.release()


class PostgresLock:
    def __init__(self, url: URL, *, shared: bool) -> None:
        self._connection = autocommit_engine(url).connect()
        self._url = url
        self._function = "pg_try_advisory_lock_shared" if shared else "pg_try_advisory_lock"
        self._description = ""

    def acquire(self) -> bool:
        return bool(self._connection.exec_driver_sql(f"SELECT {self._function}({_USERS})").scalar())

    def holders(self) -> list[str]:
        return list(self._connection.exec_driver_sql(_HOLDERS).scalars())

    def describe(self, activity: str) -> None:
        self._description = f"{activity} (process {os.getpid()} on {socket.gethostname()})"
        with explaining_failure(self._url):
            self._connection.exec_driver_sql(_INTRODUCE, (self._description,))

    def extend_to(self, app: Flask) -> None:
        """Each of a server's connections holds the lock too, so it outlasts a database restart."""

        def hold(connection: Any, _: object) -> None:
            connection.execute(_INTRODUCE, (self._description,))
            connection.execute(f"SELECT pg_advisory_lock_shared({_USERS})")
            connection.commit()

        with app.app_context():
            event.listen(db.engine, "connect", hold)
            db.engine.dispose()

    def close(self) -> None:
        with self._connection, suppress(DBAPIError):  # it may have been cut
            self._connection.exec_driver_sql("SELECT pg_advisory_unlock_all()")


Lock = FolderLock | PostgresLock


def for_serving(config: Config) -> AbstractContextManager[Lock]:
    advice = "Use that one, or stop it first."
    return _held(config, "starting", advice, shared=True)


def for_restoring(config: Config) -> AbstractContextManager[Lock]:
    return _held(config, _RESTORING, "Nothing was restored. Stop it first.", shared=False)


def other_servers() -> list[str]:
    """Asked by a server: what the others on its database are, such as "running at …"."""
    if db.engine.dialect.name != "postgresql":
        return []
    connection = db.session.connection()
    ours = connection.exec_driver_sql("SHOW application_name").scalar()
    return [name for name in connection.exec_driver_sql(_HOLDERS).scalars() if name != ours]


@contextmanager
def _held(config: Config, activity: str, advice: str, *, shared: bool) -> Iterator[Lock]:
    url, file = url_of(config), sqlite_file(config)
    with ExitStack() as stack:
        with explaining_failure(url):
            lock: Lock = FolderLock(file) if file else PostgresLock(url, shared=shared)
            stack.callback(lock.close)
            if not lock.acquire():
                holders = " and ".join(filter(None, lock.holders())) or "running"
                if holders.startswith(_RESTORING):
                    advice = "Wait until that has finished."
                message = f"Feltcast is already {holders}, using {url.database}. {advice}"
                raise AlreadyRunningError(message)
        lock.describe(activity)
        yield lock
