"""The database connection, its transactions and its migrations."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection

from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.util import CommandError
from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.config import Config
from app.errors import StartError
from app.models import Base, Setting

db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


def open_database(app: Flask, config: Config) -> None:
    """Connect, and bring the tables up to date. Raises `StartError`."""
    app.config["SQLALCHEMY_DATABASE_URI"] = config.database_url or _sqlite_url(config.data)
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"max_overflow": 30}  # one for every thread
    try:
        db.init_app(app)
    except (ArgumentError, ImportError, TypeError) as error:
        raise StartError(f"FELTCAST_DATABASE_URL cannot be used: {error}.") from None
    with app.app_context():
        if db.engine.dialect.name == "sqlite":
            event.listen(db.engine, "connect", _prepare_sqlite)
            event.listen(db.engine, "begin", _begin_sqlite)
        where = db.engine.url.database
        try:
            _migrate()
        except DBAPIError as error:
            raise StartError(f"The database {where} cannot be opened: {error.orig}.") from None
        except CommandError:
            raise StartError(f"The database {where} is from a newer Feltcast. Update.") from None


@contextmanager
def transaction() -> Iterator[None]:
    """Everything that writes does so in here, and reads what it changes in here too."""
    db.session.commit()  # ends the request's reading, which SQLite could not turn into writing
    db.session.connection(execution_options={"writing": True})
    try:
        yield
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise


def setting(key: str) -> str | None:
    row = db.session.get(Setting, key)
    return row.value if row else None


def set_setting(key: str, value: str) -> None:
    db.session.merge(Setting(key=key, value=value))


def _sqlite_url(folder: Path) -> URL:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise StartError(f"The data folder {folder} cannot be used: {error.strerror}.") from None
    return URL.create("sqlite", database=str(folder.resolve() / "feltcast.sqlite3"))


def _prepare_sqlite(connection: SQLiteConnection, _: object) -> None:
    connection.isolation_level = None  # the driver would begin too late; `_begin_sqlite` does it
    for pragma in ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")


def _migrate() -> None:
    alembic = AlembicConfig()
    folder = str(Path(__file__).with_name("migrations"))
    alembic.set_main_option("script_location", folder.replace("%", "%%"))
    with transaction():
        alembic.attributes["connection"] = db.session.connection()
        command.upgrade(alembic, "head")
