"""The layouts that a host can choose from: the built-in ones and their own."""

import json
import secrets
from itertools import count

from sqlalchemy import delete, select

from app import builtin
from app.db import db, transaction
from app.errors import RefusalError
from app.models import LayoutSave, StoredLayout, User
from app.runtime import now
from layouts import MAX_NAME, UNTITLED, Json, LayoutFile
from tournament import Frozen

SAVES_KEPT = 50


class LayoutSummary(Frozen):
    id: str
    name: str
    builtin: bool
    revision: int


def listing(user: User) -> list[LayoutSummary]:
    own = db.session.scalars(select(StoredLayout).where(StoredLayout.owner_id == user.id))
    return [
        *(summary(user, id_) for id_ in builtin.layouts()),
        *(summary(user, row.id) for row in sorted(own, key=lambda row: row.name.casefold())),
    ]


def summary(user: User, layout_id: str) -> LayoutSummary:
    if file := builtin.layouts().get(layout_id):
        return LayoutSummary(id=layout_id, name=file.name, builtin=True, revision=1)
    row = owned(user, layout_id)
    return LayoutSummary(id=row.id, name=row.name, builtin=False, revision=row.revision)


def owned(user: User, layout_id: str, *, lock: bool = False) -> StoredLayout:
    if layout_id in builtin.layouts():
        raise RefusalError(403, "A built-in layout cannot be changed. Import a copy of it.")
    row = db.session.get(StoredLayout, layout_id, with_for_update=lock or None)
    if row is None or row.owner_id != user.id:
        raise RefusalError(404, "You have no layout with that id. It may have been deleted.")
    return row


def file_of(user: User, layout_id: str) -> LayoutFile:
    if file := builtin.layouts().get(layout_id):
        return file
    row = owned(user, layout_id)
    return LayoutFile(row.name, json.loads(row.document), json.loads(row.rest_of_file))


def shown_for(layout_id: str | None) -> tuple[str, int]:
    """The id and revision of what a game's screens show. Undo can bring back a deleted choice."""
    if layout_id in builtin.layouts():
        return layout_id, 1
    row = db.session.get(StoredLayout, layout_id) if layout_id else None
    return (row.id, row.revision) if row else (builtin.DEFAULT_LAYOUT, 1)


def document(layout_id: str) -> Json:
    if file := builtin.layouts().get(layout_id):
        return file.layout
    layout: Json = json.loads(db.session.get_one(StoredLayout, layout_id).document)
    return layout


def add(user: User, file: LayoutFile, copied_from: str | None = None) -> str:
    """A copy takes along the media embedded in the layout that it came from."""
    rest = file_of(user, copied_from).rest if copied_from else {}
    with transaction():
        row = StoredLayout(
            id=secrets.token_hex(8),
            owner_id=user.id,
            name="",
            revision=0,
            document="",
            rest_of_file=json.dumps(rest),
        )
        db.session.add(row)
        save(user, row, file)
    return row.id


def save(user: User, row: StoredLayout, file: LayoutFile) -> None:
    """Embedded media stays even if `file` lacks it: the editor sends none, and old saves use it."""
    if file.name != UNTITLED or not row.name:
        taken = {layout.name for layout in listing(user) if layout.id != row.id}
        row.name = _free_name(file.name, taken)
    if file.rest:
        row.rest_of_file = json.dumps(_merged(json.loads(row.rest_of_file), file.rest))
    row.document = json.dumps(file.layout, allow_nan=False)
    row.revision += 1
    db.session.add(
        LayoutSave(layout_id=row.id, revision=row.revision, saved_ms=now(), document=row.document)
    )
    too_old = LayoutSave.revision <= row.revision - SAVES_KEPT
    db.session.execute(delete(LayoutSave).where(LayoutSave.layout_id == row.id, too_old))


def saves(user: User, layout_id: str) -> list[LayoutSave]:
    """Newest first. A built-in has none."""
    query = select(LayoutSave).filter_by(layout_id=summary(user, layout_id).id)
    return list(db.session.scalars(query.order_by(LayoutSave.revision.desc())))


def _merged(old: Json, new: Json) -> Json:
    media = (key for key in ("images", "sounds") if key in old and key in new)
    both = (key for key in media if isinstance(old[key], dict) and isinstance(new[key], dict))
    return old | new | {key: old[key] | new[key] for key in both}


def _free_name(name: str, taken: set[str]) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)
