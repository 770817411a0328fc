"""The layouts that a host can choose from: the built-in ones and their own."""

import json
import secrets
from itertools import count

from sqlalchemy import select

from app import builtin
from app.db import db, transaction
from app.errors import RefusalError
from app.models import StoredLayout, User
from layouts import MAX_NAME, Json, LayoutFile
from tournament import Frozen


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


def add(user: User, file: LayoutFile) -> str:
    row = StoredLayout(id=secrets.token_hex(8), owner_id=user.id, revision=0)
    fill(row, file)
    with transaction():
        row.name = _free_name(file.name, {layout.name for layout in listing(user)})
        db.session.add(row)
    return row.id


def fill(row: StoredLayout, file: LayoutFile) -> None:
    row.document = json.dumps(file.layout, allow_nan=False)
    row.rest_of_file = json.dumps(file.rest, allow_nan=False)
    row.revision += 1


def _free_name(name: str, taken: set[str]) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)
