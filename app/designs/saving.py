"""Storing layouts, and keeping their earlier revisions."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from sqlalchemy import delete, select

from app.accounts.models import User
from app.core import builtin
from app.core.errors import RefusalError
from app.core.runtime import now
from app.db.connection import db, transaction
from app.designs import service as designs
from app.designs.models import LayoutSave, StoredLayout
from app.uploads import service as uploads
from app.uploads import writing
from layouts import MAX_NAME, UNTITLED, Json, LayoutFile, references, relinked

SAVES_KEPT = 50


@dataclass(frozen=True)
class ReceivedLayout:
    """A layout file with its references rewritten for this install, and its new media."""

    file: LayoutFile
    media: list[writing.NewFile]


def receive(user: User, file: LayoutFile) -> ReceivedLayout:
    builtin.layouts()  # `save` needs their names, and the first reading is slow
    ours = {theirs: uploads.ref_for(item) for theirs, item in file.media.items()}
    prepared = uploads.prepare(user, file.media.values())
    names = {ours.get(ref, ref): name for ref, name in file.names.items()}
    media = {ours[theirs]: item for theirs, item in file.media.items()}
    relinked_file = replace(file, layout=relinked(file.layout, ours), media=media, names=names)
    return ReceivedLayout(relinked_file, prepared)


def add(
    user: User, received: ReceivedLayout, copied_from: str | None = None, key: str | None = None
) -> str:
    """Store a new layout, once for each `key`.

    A copy keeps its original's unknown keys, and the names of its media.
    """
    rest = {}
    with suppress(RefusalError):  # the original may have been withdrawn meanwhile
        if copied_from:
            original = designs.file_of(user, copied_from)
            rest, names = original.rest, {**received.file.names, **original.names}
            received = replace(received, file=replace(received.file, names=names))
    seed = f"new {user.id} {key or secrets.token_hex()}"
    layout_id = hashlib.sha256(seed.encode()).hexdigest()[:16]
    with writing.ahead(received.media), transaction():
        if db.session.get(StoredLayout, layout_id) is None:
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
    row.name = _name_for(user, row, file.name)
    used = enumerate(references(file.layout), start=1)
    titles = {ref: file.names.get(ref) or f"{row.name[:70]} {n}" for n, ref in used}
    uploads.store(user, received.media, titles, file.media)
    row.rest_of_file = json.dumps(json.loads(row.rest_of_file) | file.rest)
    row.document = json.dumps(file.layout, allow_nan=False)
    row.revision += 1
    db.session.add(
        LayoutSave(layout_id=row.id, revision=row.revision, saved_ms=now(), document=row.document)
    )
    too_old = LayoutSave.revision <= row.revision - SAVES_KEPT
    db.session.execute(delete(LayoutSave).where(LayoutSave.layout_id == row.id, too_old))


def is_saved(user: User, row: StoredLayout, received: ReceivedLayout) -> bool:
    """Whether saving would change nothing, as when a save is sent again after a lost answer."""
    file = received.file
    return (file.layout, _name_for(user, row, file.name)) == (json.loads(row.document), row.name)


def saves(user: User, layout_id: str) -> list[LayoutSave]:
    """A layout's revisions, newest first. Only its owner sees them."""
    if not designs.summary(user, layout_id).mine:
        return []
    query = select(LayoutSave).filter_by(layout_id=layout_id)
    return list(db.session.scalars(query.order_by(LayoutSave.revision.desc())))


def _name_for(user: User, row: StoredLayout, name: str) -> str:
    if name == UNTITLED and row.name:
        return row.name
    rivals = (entry for entry in designs.listing(user) if entry.mine or entry.builtin)
    taken = {entry.name for entry in rivals if entry.id != row.id}
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)
