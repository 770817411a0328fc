"""The database connection, its transactions and its migrations."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Engine, NullPool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, OperationalError

from app.core.config import Config
from app.core.errors import StartError
from app.db import backup_folder, backups, drafts, recovery, schema, sqlite_files
from app.db.models import Base, Setting
from app.db.sqlite_transactions import PATIENCE_SECONDS, Transactions

db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})

_POSTGRES_OPTIONS: dict[str, Any] = {
    "pool_pre_ping": True,  # so that service resumes when the database does
    "connect_args": {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000},
}
_PRAGMAS = (
    f"busy_timeout={PATIENCE_SECONDS * 1000}",  # for other processes; threads queue in `Turns`
    *("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"),
    # Pages. A last resort: the server checkpoints in the background, so that no command has to.
    "wal_autocheckpoint=10000",
)
_WRITERS = 0x46454C54  # names our advisory lock in PostgreSQL

logger = logging.getLogger("feltcast")


def open_database(app: Flask, config: Config, *, restoring: bool = False) -> None:
    """Connect, check the database, and bring its tables up to date. Raises `StartError`."""
    url, file = url_of(config), sqlite_file(config)
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "max_overflow": 50,  # one for every thread
        "hide_parameters": True,  # errors are logged, and parameters hold codes
        **(_POSTGRES_OPTIONS if url.get_backend_name() == "postgresql" else {}),
    }
    with _explaining_url():
        db.init_app(app)
    drafts.clear_abandoned(config.data)
    backup_folder.make_private(config)
    with app.app_context(), explaining_failure(url):
        try:
            if file:
                sqlite_files.free_room(file)
                if not restoring:
                    recovery.check_file(config, file)
                sqlite_files.create_private(file)
                sqlite_files.make_private(file)
                event.listen(db.engine, "connect", _prepare_sqlite)
                transactions = app.extensions["sqlite_transactions"] = Transactions()
                event.listen(db.engine, "begin", transactions.begin)
            if not restoring and backups.is_empty(db.session.connection()):
                recovery.check_new_install(config, url.database)
            _migrate(config)
        finally:
            db.session.close()
            db.engine.dispose()  # a database that was refused is not left open


@contextmanager
def without_serving(config: Config, *, restoring: bool = False) -> Iterator[None]:
    """Makes `db` usable where there is no application."""
    app = Flask("app")
    open_database(app, config, restoring=restoring)
    try:
        with app.app_context():
            yield
    finally:
        close_database(app)


def autocommit_engine(url: URL) -> Engine:
    """For a PostgreSQL connection that is apart from the app's pool and from any transaction."""
    with _explaining_url():
        return create_engine(
            url, poolclass=NullPool, isolation_level="AUTOCOMMIT", **_POSTGRES_OPTIONS
        )


def cut_off_requests(app: Flask) -> None:
    """End the transactions of requests still running. The app cannot be used afterwards."""
    if transactions := app.extensions.get("sqlite_transactions"):
        transactions.stop()


def close_database(app: Flask, *, wait: bool = False) -> None:
    """Leave everything in SQLite's main file. To `wait` for other connections holds up writers."""
    if not checkpoint(app, wait=wait) and wait:
        logger.warning("Recent changes are in the -wal file. Keep it together with the database.")
    with app.app_context():
        db.engine.dispose()  # the last connection to close deletes the -wal file
        if db.engine.dialect.name == "sqlite":
            sqlite_files.keep_room(Path(db.engine.url.database or ""))


def checkpoint(app: Flask, *, wait: bool = False) -> bool:
    """Copy recent changes from SQLite's -wal file to its main file. Says whether all fitted."""
    with app.app_context(), suppress(*backups.FILE_ERRORS):
        if db.engine.dialect.name != "sqlite":
            return True
        with closing(db.engine.raw_connection()) as connection:  # outside any transaction
            cursor = connection.cursor()
            cursor.execute(f"PRAGMA wal_checkpoint({'TRUNCATE' if wait else 'PASSIVE'})")
            ((busy, written, copied),) = cursor.fetchall()
            return not busy and written == copied
    return False


@contextmanager
def transaction(*, of_one_game: bool = False) -> Iterator[None]:
    """A write transaction. Read whatever it changes inside it too.

    Writers take turns. On PostgreSQL those `of_one_game`, which lock its row, run side by side.
    """
    db.session.commit()  # SQLite cannot upgrade a read transaction to a write
    db.session.info.clear()
    sqlite = current_app.extensions.get("sqlite_transactions")
    with sqlite.turns.take() if sqlite else nullcontext():
        connection = db.session.connection(execution_options={"writing": True})
        try:
            if connection.dialect.name == "postgresql":
                lock = (
                    func.pg_advisory_xact_lock_shared if of_one_game else func.pg_advisory_xact_lock
                )
                connection.execute(select(lock(_WRITERS)))
            yield
            db.session.commit()
        except BaseException:
            db.session.rollback()
            db.session.info.clear()
            raise


@contextmanager
def unless_unwritable() -> Iterator[None]:
    """Skip a write that fails, so that a page which can do without it opens on a full disk."""
    try:
        yield
    except OperationalError as error:
        logger.warning("The database cannot be written: %s", error.orig)


def setting(key: str) -> str | None:
    """All are read at once, and cached until the request or the transaction ends."""
    if "settings" not in db.session.info:
        rows = db.session.execute(select(Setting.key, Setting.value))
        db.session.info["settings"] = {row.key: row.value for row in rows}
    value: str | None = db.session.info["settings"].get(key)
    return value


def set_setting(key: str, value: str) -> None:
    db.session.info.clear()
    db.session.merge(Setting(key=key, value=value))


def url_of(config: Config) -> URL:
    if not config.database_url:
        make_data_folder(config)
        return URL.create("sqlite", database=str(config.database_file.resolve()))
    with _explaining_url():
        url = make_url(config.database_url)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_absolute():
        raise StartError("FELTCAST_DATABASE_URL cannot be used: give the SQLite file's full path.")
    plain = url.drivername in ("postgres", "postgresql")
    return url.set(drivername="postgresql+psycopg") if plain else url


def sqlite_file(config: Config) -> Path | None:
    """The path of the SQLite database, or None on PostgreSQL."""
    url = url_of(config)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def make_data_folder(config: Config) -> None:
    try:
        config.data.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        reason = error.strerror
        raise StartError(f"The data folder {config.data} cannot be used: {reason}.") from None


@contextmanager
def _explaining_url() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        remedy = "For PostgreSQL, install Feltcast's `postgres` extra."
        raise StartError(f"FELTCAST_DATABASE_URL cannot be used: {error}. {remedy}") from None
    except (ArgumentError, TypeError, ValueError) as error:
        raise StartError(f"FELTCAST_DATABASE_URL cannot be used: {error}.") from None


@contextmanager
def explaining_failure(url: URL, action: str = "opened") -> Iterator[None]:
    try:
        yield
    except backups.FILE_ERRORS as error:
        cause = backups.cause(error)
        if file := getattr(error, "filename", None):  # such as a lock file that root made
            cause += f" ({file})"
        raise StartError(f"The database {url.database} cannot be {action}: {cause}.") from None


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver would begin too late; `Transactions` does it
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _migrate(config: Config) -> None:
    known = schema.revisions()
    with transaction():
        connection = db.session.connection()
        revision = schema.revision_of(connection)
        if revision == known[0]:
            return
        if revision in known:
            file = backup_folder.unused_name(config, "before-update")
            backups.write(db.engine, file, config.data)
        elif revision:
            where = db.engine.url.database
            raise StartError(f"The database {where} {schema.why_unknown(revision)}")
        schema.upgrade(connection)
