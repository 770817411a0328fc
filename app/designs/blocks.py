"""The blocks that a host has saved for use in any of their layouts."""

import json
import re
from typing import Any

from pydantic import Field
from sqlalchemy import delete, select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.designs.models import StoredBlock
from app.uploads import service as uploads
from common.values import Frozen
from layouts import Json, read_file, references

MAX_BLOCKS = 100
MAX_BLOCK_BYTES = 64 * 1024

_ID = re.compile("[A-Za-z0-9-]{1,40}")
_CARRIED = ("theme", "styles", "customElements")


class OwnBlock(Frozen):
    id: str
    name: str
    layout: dict[str, Any] = Field(
        description="A layout of one screen, whose root is the box, with what the box refers to."
    )


def owned_by(user: User) -> list[OwnBlock]:
    """In the order of their names."""
    rows = db.session.scalars(select(StoredBlock).filter_by(owner_id=user.id))
    found = (OwnBlock(id=row.id, name=row.name, layout=json.loads(row.document)) for row in rows)
    return sorted(found, key=lambda block: block.name.casefold())


def save(user: User, block_id: str, name: str, given: Json) -> None:
    """Saving under the same id again replaces the block, so a retry makes no second one."""
    if not _ID.fullmatch(block_id):
        raise RefusalError(400, "A block’s id is up to 40 letters, digits and hyphens.")
    layout = _read(given)
    with transaction():
        others = select(StoredBlock.name).filter_by(owner_id=user.id)
        names = db.session.scalars(others.where(StoredBlock.id != block_id)).all()
        if name.casefold() in (other.casefold() for other in names):
            raise RefusalError(409, f"You already have a block called “{name}”.", "name")
        if len(names) >= MAX_BLOCKS:
            raise RefusalError(409, f"You have {MAX_BLOCKS} blocks, the limit. Delete one first.")
        uploads.store(user, [], dict.fromkeys(references(layout), name))
        document = json.dumps(layout)
        db.session.merge(StoredBlock(owner_id=user.id, id=block_id, name=name, document=document))


@transaction()
def remove(user: User, block_id: str) -> None:
    """Removing a block that has gone already is harmless."""
    db.session.execute(delete(StoredBlock).filter_by(owner_id=user.id, id=block_id))


def _read(given: Json) -> Json:
    file = json.dumps({"gnTimerLayout": 1, "layout": given}, separators=(",", ":")).encode()
    if len(file) > MAX_BLOCK_BYTES:
        limit = f"{MAX_BLOCK_BYTES // 1024} KiB"
        raise RefusalError(413, f"A block is at most {limit}. Save a smaller box.")
    layout = read_file(file, uploads.exists, pixels_of=uploads.pixels)[0].layout
    if len(layout["screens"]) > 1:
        raise RefusalError(400, "A block is a layout of one screen.", "layout")
    carried = {key: layout[key] for key in _CARRIED if key in layout}
    return carried | {"screens": [{"root": layout["screens"][0]["root"]}]}
