"""The club that this Feltcast belongs to."""

from app.accounts.models import User
from app.club import labels, sponsors
from app.club.brand import Brand
from app.core.errors import RefusalError
from app.core.runtime import skew
from app.db.connection import set_setting, setting
from app.uploads import service as uploads
from tournament import Club, ClubDetails


def current() -> Club:
    return Club(
        **dict(details()), sponsors=sponsors.current(), labels=labels.current(), skew_ms=skew()
    )


def details() -> ClubDetails:
    return ClubDetails.model_validate_json(setting("club") or "{}")


def change(user: User, club: ClubDetails) -> None:
    uploads.hold(user, [club.logo] if club.logo else [], "Club logo")
    set_setting("club", club.model_dump_json())


def brand() -> Brand | None:
    """The club's brand kit. It is stored apart, so that replacing the club leaves it alone."""
    stored = setting("brand")
    return Brand.model_validate_json(stored) if stored else None


def change_brand(user: User, kit: Brand | None) -> None:
    fonts = kit.uploaded_fonts if kit else []
    if not all(map(uploads.exists, fonts)):
        message = "That font is not in the library. It may have been deleted."
        raise RefusalError(400, message, "fonts")
    uploads.hold(user, fonts, "Club font")
    set_setting("brand", kit.model_dump_json() if kit else "")
