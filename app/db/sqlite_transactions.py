"""Begins SQLite's transactions, and ends those that would keep a stop from leaving one file."""

import sqlite3
from contextlib import suppress
from threading import Lock
from weakref import WeakSet

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from app.core.errors import RefusalError
from app.db.turns import Turns

PATIENCE_SECONDS = 10


class Transactions:
    def __init__(self) -> None:
        self.turns = Turns(PATIENCE_SECONDS)
        self._readers: WeakSet[Connection] = WeakSet()
        self._lock = Lock()
        self._stopped = False

    def begin(self, connection: Connection) -> None:
        if self._stopped:
            raise RefusalError(503, "Feltcast is stopping. Try again once it is back.")
        writing = connection.get_execution_options().get("writing")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
        if not writing:
            with self._lock:
                self._readers.add(connection)

    def stop(self) -> None:
        """Let writers finish, end every read, and begin nothing more.

        A request that is decoding pictures can read for longer than a stop should take, and
        whatever was written since it began cannot leave the -wal file until it ends.
        """
        self._stopped = True
        with self._lock:
            readers = list(self._readers)
        for reader in readers:
            with suppress(SQLAlchemyError, sqlite3.Error):  # it has ended by itself
                if not reader.closed and (driver := reader.connection.dbapi_connection):
                    driver.rollback()
