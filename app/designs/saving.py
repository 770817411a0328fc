"""Storing layouts, and keeping their earlier revisions."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from sqlalchemy import delete, select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.core.runtime import now
from app.db.connection import db, transaction
from app.designs import service as designs
from app.designs.models import LayoutSave, StoredLayout
from app.uploads import service as uploads
from app.uploads.models import StoredMedia
from layouts import MAX_NAME, UNTITLED, Json, LayoutFile, references, relinked

SAVES_KEPT = 50


@dataclass(frozen=True)
class ReceivedLayout:
    """A layout file with its references rewritten for this install, and its new media."""

    file: LayoutFile
    media: list[StoredMedia]


def receive(user: User, file: LayoutFile) -> ReceivedLayout:
    ours = {theirs: uploads.ref_for(item) for theirs, item in file.media.items()}
    prepared = uploads.prepare(user, file.media.values())
    return ReceivedLayout(replace(file, layout=relinked(file.layout, ours), media={}), prepared)


def add(user: User, received: ReceivedLayout, copied_from: str | None = None) -> str:
    """Store a new layout. A copy keeps the unknown keys of the file that it was copied from."""
    rest = {}
    with suppress(RefusalError):  # the original may have been withdrawn meanwhile
        rest = designs.file_of(user, copied_from).rest if copied_from else {}
    layout_id = secrets.token_hex(8)
    with transaction():
        create(user, layout_id, received, rest)
    return layout_id


def create(user: User, layout_id: str, received: ReceivedLayout, rest: Json) -> None:
    """Store a new layout under a given id. Call it in a transaction."""
    row = StoredLayout(
        id=layout_id,
        owner_id=user.id,
        name="",
        revision=0,
        document="",
        rest_of_file=json.dumps(rest),
        shared=False,
    )
    db.session.add(row)
    save(user, row, received)


def save(user: User, row: StoredLayout, received: ReceivedLayout) -> None:
    """Store a new revision. Unknown keys of the file are kept, since the editor sends none."""
    file = received.file
    if file.name != UNTITLED or not row.name:
        rivals = (entry for entry in designs.listing(user) if entry.mine or entry.builtin)
        row.name = _free_name(file.name, {entry.name for entry in rivals if entry.id != row.id})
    used = enumerate(references(file.layout), start=1)
    uploads.store(user, received.media, {ref: f"{row.name[:70]} {n}" for n, ref in used})
    row.rest_of_file = json.dumps(json.loads(row.rest_of_file) | file.rest)
    row.document = json.dumps(file.layout, allow_nan=False)
    row.revision += 1
    db.session.add(
        LayoutSave(layout_id=row.id, revision=row.revision, saved_ms=now(), document=row.document)
    )
    too_old = LayoutSave.revision <= row.revision - SAVES_KEPT
    db.session.execute(delete(LayoutSave).where(LayoutSave.layout_id == row.id, too_old))


def saves(user: User, layout_id: str) -> list[LayoutSave]:
    """A layout's revisions, newest first. Only its owner sees them."""
    if not designs.summary(user, layout_id).mine:
        return []
    query = select(LayoutSave).filter_by(layout_id=layout_id)
    return list(db.session.scalars(query.order_by(LayoutSave.revision.desc())))


def _free_name(name: str, taken: set[str]) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)
