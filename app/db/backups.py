"""A backup is one SQLite file, whichever database it came from."""

import hashlib
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import Connection, Engine, Table, func, select
from sqlalchemy.exc import DBAPIError

from app.core.errors import StartError
from app.db import drafts, schema, sqlite_files
from app.db.models import Base

FILE_ERRORS = (OSError, sqlite3.Error, DBAPIError)

_ROWS_AT_ONCE = 20  # a row can hold a photograph
_SOURCE_DAMAGED = "the database is damaged. Restart Feltcast, and it will say what to do"


def write(engine: Engine, file: Path, data: Path) -> None:
    """As it was at one instant, even while serving. The file appears verified or not at all."""
    if file.exists():
        raise StartError(f"{file} is there already. Choose another name.")
    try:
        with drafts.folder(file.parent, data) as folder:
            draft = folder / "backup"
            sqlite_files.create_private(draft)  # it holds what signs people in
            (_clone if engine.dialect.name == "sqlite" else _transcribe)(engine, draft)
            with draft.open("r+b") as stream:
                os.fsync(stream.fileno())
            if sqlite_files.is_damaged(draft, read_only=True):
                raise StartError(f"The backup {file} cannot be written: {_SOURCE_DAMAGED}.")
            draft.replace(file)
    except FILE_ERRORS as error:
        reason = _SOURCE_DAMAGED if sqlite_files.reports_damage(error) else cause(error)
        raise StartError(f"The backup {file} cannot be written: {reason}.") from None


@contextmanager
def opened(file: Path, data: Path, called: str = "") -> Iterator[Connection]:
    """A checked and up-to-date copy of a backup. The file itself is only read."""
    called = called or str(file)
    with ExitStack() as stack:
        try:
            draft = stack.enter_context(drafts.folder(data, data)) / "backup"
            sqlite_files.copy(file, draft)
            backup = stack.enter_context(_sqlite(draft))
            revision = schema.revision_of(backup)
            if revision is None:
                raise StartError(f"{called} is not a Feltcast backup.")
            if revision not in schema.revisions():
                raise StartError(f"{called} {schema.why_unknown(revision)}")
            if sqlite_files.is_damaged(draft):
                raise StartError(f"{called} is damaged. Use an earlier backup.")
            schema.upgrade(backup)
            if missing := Base.metadata.tables.keys() - sa.inspect(backup).get_table_names():
                raise StartError(f"{called} is damaged: it lacks the table {min(missing)}.")
        except FILE_ERRORS as error:
            raise StartError(f"{called} cannot be restored: {cause(error)}.") from None
        yield backup  # outside the `try`, so that the target's faults are not blamed on the file


def is_from_newer_version(file: Path) -> bool:
    with _sqlite(file) as database:
        return schema.revision_of(database) not in (None, *schema.revisions())


def is_good(file: Path) -> bool:
    """Whether this version could restore the file, and would get anything from it."""
    try:
        if sqlite_files.is_damaged(file, read_only=True):
            return False
        with _sqlite(file, read_only=True) as backup:
            return schema.revision_of(backup) in schema.revisions() and not is_empty(backup)
    except FILE_ERRORS:
        return False


def is_empty(database: Connection) -> bool:
    """Whether Feltcast has never run on it. The first start stores a setting."""
    return schema.revision_of(database) is None or not any(
        database.exec_driver_sql(f"SELECT 1 FROM {table} LIMIT 1").first()
        for table in ("settings", "users")
    )


def is_current(file: Path, database: Connection) -> bool:
    """Whether the backup holds just what the database does."""
    current = _fingerprint(database)
    try:
        with _sqlite(file, read_only=True) as backup:
            return _fingerprint(backup) == current
    except FILE_ERRORS:
        return False


def copy(source: Connection, target: Connection) -> None:
    """Replace every row of a database that is at the same revision."""
    originals, copies = _tables(source), _tables(target)
    for table in reversed(copies.values()):
        target.execute(table.delete())
    for name, table in copies.items():
        rows = source.execute(select(originals[name]).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in some])
        if target.dialect.name == "postgresql" and (key := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(name, key.name)
            target.execute(select(func.setval(sequence, func.max(key))))


def cause(error: Exception) -> str:
    reason = getattr(error, "strerror", None) or getattr(error, "orig", error)
    return str(reason).partition("\n")[0].rstrip(".")


def _tables(connection: Connection) -> dict[str, Table]:
    """Those that others refer to come first."""
    found = sa.MetaData()
    found.reflect(connection)
    return {table.name: table for table in found.sorted_tables}


def _fingerprint(database: Connection) -> int:
    """A sum, since databases sort differently. Bytes are skipped: other columns identify them."""
    total = 0
    for name, table in _tables(database).items():
        columns = [column for column in table.c if not isinstance(column.type, sa.LargeBinary)]
        query = select(*sorted(columns, key=str)).execution_options(yield_per=500)
        for row in database.execute(query):
            total += int.from_bytes(hashlib.sha256(repr((name, *row)).encode()).digest())
    return total


def _clone(engine: Engine, file: Path) -> None:
    """One file with no -wal, and without the free pages that deleted pictures leave."""
    with closing(sqlite_files.connect(Path(engine.url.database or ""))) as source:
        source.execute("VACUUM INTO ?", (str(file),))


def _transcribe(engine: Engine, file: Path) -> None:
    steady = engine.execution_options(isolation_level="REPEATABLE READ")
    with steady.connect() as source, _sqlite(file) as target:
        schema.upgrade(target, schema.revision_of(source) or "head")
        copy(source, target)


@contextmanager
def _sqlite(file: Path, *, read_only: bool = False) -> Iterator[Connection]:
    connect = partial(sqlite_files.connect, file, read_only=read_only)
    engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool)
    with engine.begin() as connection:
        yield connection
