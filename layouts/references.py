"""The paths by which a layout names its uploads and artwork. Each is also served there."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from layouts.problems import Json, Path
from media.model import Kind, Media

FOLDERS: dict[Kind, str] = {
    "image": "/uploads/timer_layouts/",
    "sound": "/uploads/timer_sounds/",
    "video": "/uploads/timer_videos/",
    "font": "/uploads/timer_fonts/",
}
ARTWORK = "/img/timer_beta/"

_REFERENCE = re.compile(f"({'|'.join([*FOLDERS.values(), ARTWORK])})[A-Za-z0-9._-]{{1,160}}")
# Any other key is searched, since a newer program may keep a picture under one unknown to us.
_TEXT_KEYS = {"text", "announce", "name", "part", "takeover", "customElements"}


def reference_to(media: Media) -> str:
    return FOLDERS[media.kind] + media.name


def kind_of(reference: str) -> Kind:
    return next((kind for kind in FOLDERS if reference.startswith(FOLDERS[kind])), "image")


def references(layout: Json) -> dict[str, Path]:
    """The path of each upload and built-in picture, and where the layout first uses it."""
    found: dict[str, Path] = {}
    for path, reference in _search(layout, ()):
        found.setdefault(reference, path)
    return found


def relinked(value: Any, replacements: Mapping[str, str], path: Path = ()) -> Any:
    if isinstance(value, dict):
        return {
            key: item if _is_text(path, key) else relinked(item, replacements, (*path, key))
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [relinked(item, replacements) for item in value]
    return replacements.get(value, value) if isinstance(value, str) else value


def _is_text(path: Path, key: str | int) -> bool:
    """The host names a theme's fonts and the shared styles, and may well call one `text`."""
    return key in _TEXT_KEYS and path[-1:] not in (("fonts",), ("styles",))


def _search(value: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str) and _REFERENCE.fullmatch(value):
        yield path, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if not _is_text(path, key):
                yield from _search(item, (*path, key))
