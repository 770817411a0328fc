"""The further sites whose pages a layout may embed as a video. The administrator chooses them."""

import re
from collections.abc import Iterable

from app.core.errors import RefusalError
from app.db.connection import set_setting, setting
from media.video_sites import HOST_NAME

_KEY = "video_sites"
# People paste a whole address as often as a name.
_SITE = re.compile(rf"(?:https?://)?(?:www\.)?({HOST_NAME})(?:[:/]\S*)?")


def approved() -> list[str]:
    return (setting(_KEY) or "").split()


def approve(sites: Iterable[str]) -> None:
    """Replace the list. Call it in a transaction."""
    set_setting(_KEY, " ".join(dict.fromkeys(map(_name_of, sites))))


def _name_of(site: str) -> str:
    if not (found := _SITE.fullmatch(site.strip().lower())):
        raise RefusalError(400, f"“{site}” is not a site’s name, such as example.com.", "sites")
    return found[1]
