"""The pictures of the club's sponsors, in the order in which they take turns.

They are stored apart from the club's details, so that replacing those leaves them alone. Each
change names one picture, so that it cannot undo another administrator's.
"""

import json

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import set_setting, setting
from app.uploads import service as uploads
from layouts.schema import MAX_SLIDES


def current() -> tuple[str, ...]:
    return tuple(json.loads(setting("sponsors") or "[]"))


def add(user: User, picture: str, position: int | None) -> None:
    """A picture that is there already stays where it is, so a retry is harmless."""
    if picture in current():
        return
    if len(current()) >= MAX_SLIDES:
        raise RefusalError(409, f"The club can have {MAX_SLIDES} sponsors. Remove one first.")
    uploads.hold(user, [picture], "Sponsor")
    _put(picture, MAX_SLIDES if position is None else position)


def move(name: str, position: int) -> None:
    if (picture := _named(name)) is None:
        raise RefusalError(404, "That sponsor is not in the list. It may have been removed.")
    _put(picture, position)


def remove(name: str) -> None:
    gone = _named(name)
    set_setting("sponsors", json.dumps([one for one in current() if one != gone]))


def _named(name: str) -> str | None:
    return next((picture for picture in current() if picture.endswith(f"/{name}")), None)


def _put(picture: str, position: int) -> None:
    others = [one for one in current() if one != picture]
    set_setting("sponsors", json.dumps([*others[:position], picture, *others[position:]]))
