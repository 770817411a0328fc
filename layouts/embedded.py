"""The pictures and sounds inside a layout file, as data URIs."""

import binascii
import re
from collections.abc import Callable, Iterator, Mapping
from urllib.parse import unquote

from layouts.problems import Json, Problem, TooLargeError, quote
from layouts.references import ARTWORK, kind_of, reference_to, references, relinked
from media import Media, MediaError, OversizeError, read_image, read_sound

MAX_EMBEDDED = 200
SECTIONS = {"image": "images", "sound": "sounds"}

_NOUNS = {"image": "picture", "sound": "sound"}
_READERS = {"image": read_image, "sound": read_sound}
_DATA_URI = re.compile(r"data:[^,]{0,200};base64,", re.IGNORECASE)


def unpack(
    layout: Json, envelope: Json, have: Callable[[str], bool]
) -> tuple[dict[str, Media], list[Problem]]:
    """The media by the file's own references. `have` knows those that need no embedding."""
    used = references(layout)
    given = {kind: _section(envelope, kind) for kind in SECTIONS}
    if (count := sum(map(len, given.values()))) > MAX_EMBEDDED:
        raise TooLargeError(
            f"The file holds {count:,} pictures and sounds; the limit is {MAX_EMBEDDED}."
        )

    media, warnings = {}, list(_unused(envelope, used))
    for reference, path in used.items():
        kind = kind_of(reference)
        if reference in given[kind] and not reference.startswith(ARTWORK):
            try:
                media[reference] = _READERS[kind](_decoded(given[kind][reference]))
            except OversizeError as error:
                raise TooLargeError(f"{_called(reference)} is too large. {error}", path) from None
            except MediaError as error:
                warnings.append(Problem(f"{_called(reference)} was left out. {error}", path))
        elif not have(reference):
            warnings.append(Problem(f"{_called(reference)} is missing. Choose another.", path))
    return media, warnings


def pack(layout: Json, media: Mapping[str, Media]) -> Json:
    """A file's `layout`, `images` and `sounds`.

    Other programs do not have our artwork and read only uploads, so it goes as an upload too.
    """
    packed = {"layout": relinked(layout, {old: reference_to(item) for old, item in media.items()})}
    for item in media.values():
        encoded = binascii.b2a_base64(item.data, newline=False).decode()
        section = packed.setdefault(SECTIONS[item.kind], {})
        section[reference_to(item)] = f"data:{item.type};base64,{encoded}"
    return packed


def _section(envelope: Json, kind: str) -> Json:
    section = envelope.get(SECTIONS[kind])
    return section if isinstance(section, dict) else {}


def _unused(envelope: Json, used: Mapping[str, object]) -> Iterator[Problem]:
    for kind, key in SECTIONS.items():
        if envelope.get(key) and not _section(envelope, kind):
            yield Problem(f"“{key}” must be an object, so it was left out.")
        for reference in _section(envelope, kind):
            if reference.startswith(ARTWORK):
                yield Problem(f"{_called(reference)} is built in, so the file’s copy was left out.")
            elif reference not in used or kind_of(reference) != kind:
                yield Problem(f"{_called(reference)} is not used, so it was left out.")


def _called(reference: str) -> str:
    return f"The {_NOUNS[kind_of(reference)]} {quote(reference.rpartition('/')[2])}"


def _decoded(uri: object) -> bytes:
    """The type that it claims is ignored: the bytes decide."""
    if not isinstance(uri, str) or not (head := _DATA_URI.match(uri)):
        raise MediaError("It is not a base64 data URI.")
    try:
        text = unquote(uri[head.end() :]).replace("-", "+").replace("_", "/")
        return binascii.a2b_base64(text + "==")  # line breaks and missing padding are harmless
    except ValueError:
        raise MediaError("Its base64 text is damaged.") from None
