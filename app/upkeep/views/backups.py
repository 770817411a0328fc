"""Backups and restoring them, for the administrator."""

from typing import Annotated

from flask import Blueprint, Response, request
from pydantic import Field

from app.core.errors import RefusalError
from app.core.runtime import runtime
from app.http.access import administrator, find_by_code
from app.http.attachments import large_attachment
from app.http.bodies import ANY_FILE, file_view, json_view
from app.http.body_limits import MAX_BACKUP_BYTES
from app.upkeep import backups, restores
from app.upkeep.backups import Backup
from app.upkeep.restores import Restore
from common.values import Frozen

blueprint = Blueprint("backups", __name__, url_prefix="/api/v1")

_SQLITE = "application/vnd.sqlite3"


class Backups(Frozen):
    backups: list[Backup] = Field(description="The newest first.")
    under_way: list[str] = Field(description="The games that a restore would interrupt.")
    failure: str = Field(description="Why the last automatic backup failed, or empty.")
    limit_mib: int = Field(description="The largest file that can be brought in.")


class RestoreRequest(Frozen):
    backup: str = Field(description="Its name.")
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16,64}$")] = Field(
        description="A random secret that you make up. Sending it again restores nothing more."
    )


@blueprint.get("/backups")
@json_view()
def list_backups() -> Backups:
    """List the backups. Administrators only."""
    administrator()
    return Backups(
        backups=backups.listed(),
        under_way=restores.games_under_way(),
        failure=runtime().backup_status.failure,
        limit_mib=MAX_BACKUP_BYTES // 2**20,
    )


@blueprint.post("/backups")
@json_view(201)
def make_backup() -> Backup:
    """Back everything up now. Administrators only."""
    administrator()
    return backups.make()


@blueprint.post("/backups/import")
@json_view(201, upload=ANY_FILE)
def import_backup() -> Backup:
    """Check a backup file, and add it to the list without restoring it. Administrators only."""
    administrator()
    return backups.bring_in(request.stream)


@blueprint.get("/backups/<name>")
@file_view(_SQLITE)
def download_backup(name: str) -> Response:
    """Download a backup. Administrators only."""
    administrator()
    try:
        return large_attachment(backups.named(name), _SQLITE)
    except OSError as error:
        raise RefusalError(503, f"That backup cannot be read: {error.strerror}.") from None


@blueprint.post("/restores")
@json_view(201, statuses=[404, 409])
def restore_backup(body: RestoreRequest) -> Restore:
    """Start to replace everything with a listed backup. Administrators only.

    The server stops answering meanwhile. What it held is kept as another backup.
    """
    administrator()
    return restores.start(body.backup, body.key)


@blueprint.get("/restores/<secret>")
@json_view(public=True, statuses=[429])
def read_restore(secret: str) -> Restore:
    """Get how a restore went, by its key. It needs no sign-in, since a restore can end one."""
    return find_by_code(lambda: restores.find(secret), "No restore has that key.")
