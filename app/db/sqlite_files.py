"""An SQLite database as files on a disk: checking them, moving them and keeping them private."""

import secrets
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

# Recent changes are in the -wal or -journal file, so a database is whole only together with them.
_SUFFIXES = ("", "-wal", "-shm", "-journal")
_SPARE_BYTES = 64 * 1024  # random, so that a disk which compresses still holds the room
_JSON_COLUMNS = ("state", "document", "rest_of_file", "fired")
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def connect(file: Path, *, read_only: bool = False) -> sqlite3.Connection:
    """Never creates the file. With `read_only`, it creates nothing beside the file either."""
    address = f"{file.resolve().as_uri()}?{'immutable=1' if read_only else 'mode=rw'}"
    # SQLite takes a Windows share's server for a host, unless it is part of the path.
    address = address if address.startswith("file:///") else address.replace("//", "////", 1)
    return sqlite3.connect(address, uri=True, timeout=10)


def is_blank(file: Path) -> bool:
    return not file.exists() or file.stat().st_size == 0


def is_damaged(file: Path, *, read_only: bool = False) -> bool:
    """Reads the whole file. Raises `sqlite3.Error` for other trouble, such as no permission."""
    if is_blank(file):  # opening it would make SQLite delete the -wal file
        return file.exists() and not is_blank(_part(file, "-wal"))
    try:
        with closing(connect(file, read_only=read_only)) as database:
            verdict = database.execute("PRAGMA integrity_check(1)").fetchone()
            return verdict != ("ok",) or _has_zeroed_json(database)
    except UnicodeDecodeError:
        return True
    except sqlite3.Error as error:
        if reports_damage(error):
            return True
        raise


def reports_damage(error: object) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def create_private(file: Path) -> None:
    """SQLite gives the files that it adds the same permissions."""
    if not file.exists():
        file.touch(mode=0o600)


def make_private(file: Path) -> None:
    for suffix in _SUFFIXES:
        with suppress(OSError):  # it is not there, or is on a disk without permissions
            _part(file, suffix).chmod(0o600)


def keep_room(file: Path) -> None:
    """Even to read, SQLite must write a -shm file. This holds its place on a disk that fills."""
    with suppress(OSError):
        file.with_suffix(".spare").write_bytes(secrets.token_bytes(_SPARE_BYTES))


def free_room(file: Path) -> None:
    with suppress(OSError):
        file.with_suffix(".spare").unlink()


def copy(source: Path, target: Path) -> None:
    """The source is only read. Opening it with SQLite could change it."""
    create_private(target)
    shutil.copyfile(source, target)
    for suffix in ("-wal", "-journal"):
        if (part := _part(source.resolve(), suffix)).exists():
            create_private(_part(target, suffix))
            shutil.copyfile(part, _part(target, suffix))


def move(source: Path, target: Path) -> None:
    for suffix in _SUFFIXES:
        if (part := _part(source, suffix)).exists():
            shutil.move(part, _part(target, suffix))
    make_private(target)


def _part(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def _has_zeroed_json(database: sqlite3.Connection) -> bool:
    """SQLite's own check passes a long value whose last page is wiped. JSON holds no zero byte."""
    columns = database.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table'"
    ).fetchall()
    return any(
        database.execute(
            f'SELECT 1 FROM "{table}" WHERE instr(CAST("{column}" AS BLOB), zeroblob(1)) LIMIT 1'
        ).fetchall()
        for table, column in columns
        if column in _JSON_COLUMNS
    )
