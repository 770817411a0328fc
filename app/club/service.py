"""The club that this Feltcast belongs to."""

from app.accounts.models import User
from app.db.connection import set_setting, setting
from app.uploads import service as uploads
from tournament import Club


def current() -> Club:
    return Club.model_validate_json(setting("club") or "{}")


def change(user: User, club: Club) -> None:
    uploads.hold(user, [club.logo] if club.logo else [], "Club logo")
    set_setting("club", club.model_dump_json())
