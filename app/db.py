"""The database connection, its transactions and its migrations."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection as SQLiteConnection

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from app import backups, schema
from app.config import Config
from app.errors import StartError
from app.models import Base, Setting

db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})

_WRITERS = 0x46454C54  # names our advisory lock in PostgreSQL
_POSTGRES_OPTIONS = {
    "pool_pre_ping": True,  # so that service resumes when the database does
    "connect_args": {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000},
}


def open_database(app: Flask, config: Config) -> None:
    """Connect, and bring the tables up to date. Raises `StartError`."""
    try:
        url = _url(config)
        app.config["SQLALCHEMY_DATABASE_URI"] = url
        app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
            "max_overflow": 30,  # one for every thread
            "hide_parameters": True,  # errors are logged, and parameters hold codes
            **(_POSTGRES_OPTIONS if url.get_backend_name() == "postgresql" else {}),
        }
        db.init_app(app)
    except ImportError as error:
        remedy = "For PostgreSQL, install Feltcast's `postgres` extra."
        raise StartError(f"FELTCAST_DATABASE_URL cannot be used: {error}. {remedy}") from None
    except (ArgumentError, TypeError, ValueError) as error:
        raise StartError(f"FELTCAST_DATABASE_URL cannot be used: {error}.") from None
    with app.app_context():
        if db.engine.dialect.name == "sqlite":
            event.listen(db.engine, "connect", _prepare_sqlite)
            event.listen(db.engine, "begin", _begin_sqlite)
        try:
            _migrate(config)
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0].rstrip(".")
            raise StartError(f"The database {url.database} cannot be opened: {cause}.") from None
        finally:
            db.session.close()
            db.engine.dispose()  # a database that was refused is not left open


@contextmanager
def transaction(*, of_one_game: bool = False) -> Iterator[None]:
    """Everything that writes does so in here, and reads what it changes in here too.

    Writers take turns. On PostgreSQL those `of_one_game`, which lock its row, run side by side.
    """
    db.session.commit()  # ends the request's reading, which SQLite could not turn into writing
    db.session.info.clear()
    connection = db.session.connection(execution_options={"writing": True})
    try:
        if connection.dialect.name == "postgresql":
            lock = func.pg_advisory_xact_lock_shared if of_one_game else func.pg_advisory_xact_lock
            connection.execute(select(lock(_WRITERS)))
        yield
        db.session.commit()
    except BaseException:
        db.session.rollback()
        db.session.info.clear()
        raise


@contextmanager
def unless_unwritable() -> Iterator[None]:
    """Around a write that a page can do without, so that it still opens on a full disk."""
    try:
        yield
    except OperationalError as error:
        logging.getLogger("feltcast").warning("The database cannot be written: %s", error.orig)


def setting(key: str) -> str | None:
    """Read once for a request, and again for each of its transactions."""
    known: dict[str, str | None] = db.session.info.setdefault("settings", {})
    if key not in known:
        known[key] = db.session.scalar(select(Setting.value).filter_by(key=key))
    return known[key]


def set_setting(key: str, value: str) -> None:
    db.session.info.clear()
    db.session.merge(Setting(key=key, value=value))


def _url(config: Config) -> URL:
    if config.database_url:
        url = make_url(config.database_url)
        plain = url.drivername in ("postgres", "postgresql")
        return url.set(drivername="postgresql+psycopg") if plain else url
    try:
        config.data.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        reason = error.strerror
        raise StartError(f"The data folder {config.data} cannot be used: {reason}.") from None
    return URL.create("sqlite", database=str(config.database_file.resolve()))


def _prepare_sqlite(connection: SQLiteConnection, _: object) -> None:
    connection.isolation_level = None  # the driver would begin too late; `_begin_sqlite` does it
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


def _migrate(config: Config) -> None:
    known = schema.revisions()
    with transaction():
        connection = db.session.connection()
        revision = schema.revision_of(connection)
        if revision == known[0]:
            return
        if revision in known:
            backups.write(db.engine, backups.unused_name(config.backup_folder, "before-update"))
        elif revision:
            where = db.engine.url.database
            raise StartError(f"The database {where} is from a newer Feltcast. Update.")
        schema.upgrade(connection)
