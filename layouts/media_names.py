"""What a file calls its pictures, sounds and fonts. Their references are usually only hashes."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from layouts.references import ARTWORK
from media.model import Media

NAMES_KEY = "mediaNames"

_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_GENERATED = re.compile(rf"{_UUID}|(?<![a-z0-9])(?=[a-f]*\d)[0-9a-f]{{8,}}(?![a-z0-9])", re.I)
_FILLERS = {"img", "image", "snd", "sound", "font", "file", "upload", "timer", "layout", "alarm"}


def read_names(given: Any, used: Iterable[str], media: Mapping[str, Media]) -> dict[str, str]:
    """By reference: the name that the file gives, or a font's own, or the one in the reference."""
    stated = given if isinstance(given, dict) else {}
    names = {}
    for reference in used:
        own = media[reference].title if reference in media else ""
        choices = (stated.get(reference), own, _name_in(reference))
        name = next((one for one in choices if isinstance(one, str) and one.strip()), None)
        if name and not reference.startswith(ARTWORK):
            names[reference] = name
    return names


def _name_in(reference: str) -> str:
    """The file's name without the parts that a program made up, if that leaves a word."""
    file = reference.rpartition("/")[2]
    stem = file.rpartition(".")[0] or file
    rest, generated = _GENERATED.subn("", stem)
    words = set(re.findall("[a-z]{3,}", rest.lower())) - (_FILLERS if generated else set())
    return rest.strip("._-") if words else ""
