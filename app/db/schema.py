"""The version of a database's tables, and bringing it up to date."""

from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

_FOLDER = str(Path(__file__).with_name("migrations"))
_upgrading = Lock()  # Alembic keeps its connection in globals, and requests check backups


def revision_of(connection: Connection) -> str | None:
    """The migration that a database is at, or None if it is empty."""
    return MigrationContext.configure(connection).get_current_revision()


def revisions() -> list[str]:
    """The migrations that this version knows, newest first."""
    return [script.revision for script in ScriptDirectory(_FOLDER).walk_revisions()]


def upgrade(connection: Connection, to: str = "head") -> None:
    alembic = AlembicConfig(attributes={"connection": connection})
    alembic.set_main_option("script_location", _FOLDER.replace("%", "%%"))
    with _upgrading:
        command.upgrade(alembic, to)


def why_unknown(revision: str) -> str:
    if revision.isdecimal() and int(revision) < int(revisions()[-1]):
        return "is from before the first release. Open it once with Feltcast 0.1.0."
    return "is from a newer Feltcast. Update."
