"""A host's presets."""

import secrets

from sqlalchemy import select

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.games.models import StoredPreset
from tournament import PRESET_FORMAT, Preset, Row


def owned_by(user: User) -> dict[str, Preset]:
    """By id, in the order of their names."""
    rows = db.session.scalars(select(StoredPreset).filter_by(owner_id=user.id))
    found = {row.id: PRESET_FORMAT.read(row.document) for row in rows}
    return dict(sorted(found.items(), key=lambda item: item[1].name.casefold()))


def rows_of(user: User) -> list[Row]:
    return [row for preset in owned_by(user).values() for row in preset.rows]


def owned(user: User, preset_id: str) -> Preset:
    if preset := owned_by(user).get(preset_id):
        return preset
    raise RefusalError(404, "You have no preset with that id. It may have been deleted.")


@transaction()
def save(user: User, preset: Preset, *, replace: bool) -> None:
    """With `replace`, overwrite a preset of the same name instead of refusing."""
    namesakes = (id_ for id_, one in owned_by(user).items() if one.name == preset.name)
    namesake = next(namesakes, None)
    if namesake and not replace:
        raise RefusalError(409, f"You already have a preset called “{preset.name}”.", "name")
    id_ = namesake or secrets.token_hex(8)
    db.session.merge(StoredPreset(id=id_, owner_id=user.id, document=PRESET_FORMAT.write(preset)))


def replace_layout(user: User, old_id: str, new_id: str) -> None:
    for id_, preset in owned_by(user).items():
        if preset.layout == old_id:
            row = db.session.get_one(StoredPreset, id_)
            row.document = PRESET_FORMAT.write(preset.but(layout=new_id))


@transaction()
def delete(user: User, preset_id: str) -> None:
    owned(user, preset_id)
    db.session.delete(db.session.get_one(StoredPreset, preset_id))
