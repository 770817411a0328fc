"""A stored layout as GameNight can open it."""

from app.accounts.models import User
from app.club import service as club
from app.designs import service as designs
from app.uploads import service as uploads
from layouts import LayoutFile
from layouts.gamenight import for_gamenight


def file_of(user: User, layout_id: str) -> tuple[LayoutFile, list[str]]:
    """The file without its pictures and sounds, and a sentence on each change."""
    file = designs.file_of(user, layout_id)
    layout, changes = for_gamenight(file.layout, club.current(), uploads.sizes)
    return LayoutFile(file.name, layout), changes
