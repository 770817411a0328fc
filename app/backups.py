"""A backup is one SQLite file, whichever database it came from."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, MetaData, Table, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from app import schema
from app.errors import StartError

_ROWS_AT_ONCE = 20  # a row can hold a photograph


def unused_name(folder: Path, reason: str) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise StartError(f"The folder {folder} cannot be used: {error.strerror}.") from None
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{reason}"
    names = (folder / f"{stem}{f'-{n}' if n else ''}.sqlite3" for n in count())
    return next(name for name in names if not name.exists())


def write(engine: Engine, file: Path) -> None:
    """As it was at one instant, even while serving. The file appears whole or not at all."""
    if file.exists():
        raise StartError(f"{file} is there already. Choose another name.")
    try:
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)  # it holds what signs people in
            (_clone if engine.dialect.name == "sqlite" else _transcribe)(engine, draft)
            draft.replace(file)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise StartError(f"The backup {file} cannot be written: {_cause(error)}.") from None


@contextmanager
def opened(file: Path) -> Iterator[Connection]:
    """A checked and up-to-date copy of a backup. The file itself is only read."""
    try:
        with (
            TemporaryDirectory() as folder,
            _sqlite(shutil.copyfile(file, Path(folder, "backup"))) as backup,
        ):
            revision = schema.revision_of(backup)
            if revision is None:
                raise StartError(f"{file} is not a Feltcast backup.")
            if revision not in schema.revisions():
                raise StartError(f"{file} is from a newer Feltcast. Update.")
            if backup.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok":
                raise StartError(f"{file} is damaged. Use an earlier backup.")
            schema.upgrade(backup)
            yield backup
    except (OSError, DBAPIError) as error:
        raise StartError(f"{file} cannot be restored: {_cause(error)}.") from None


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


def _tables(connection: Connection) -> dict[str, Table]:
    """Those that others refer to come first."""
    found = MetaData()
    found.reflect(connection)
    return {table.name: table for table in found.sorted_tables}


def _clone(engine: Engine, file: Path) -> None:
    with (
        closing(sqlite3.connect(engine.url.database or "")) as source,
        closing(sqlite3.connect(file)) as target,
    ):
        source.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")  # one file, which opens on a read-only disk


def _transcribe(engine: Engine, file: Path) -> None:
    steady = engine.execution_options(isolation_level="REPEATABLE READ")
    with steady.connect() as source, _sqlite(file) as target:
        schema.upgrade(target, schema.revision_of(source) or "head")
        copy(source, target)


@contextmanager
def _sqlite(file: Path) -> Iterator[Connection]:
    engine = create_engine(URL.create("sqlite", database=str(file)))
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _cause(error: Exception) -> object:
    return getattr(error, "strerror", None) or getattr(error, "orig", error)
