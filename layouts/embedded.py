"""The pictures, sounds, videos and fonts inside a layout file, as data URIs."""

import binascii
import io
import json
import re
import string
from collections.abc import Callable, Iterator, Mapping

from layouts.media_names import NAMES_KEY
from layouts.outline import Outline
from layouts.problems import Json, Path, Problem, TooLargeError, quote
from layouts.references import ARTWORK, kind_of, reference_to, relinked
from media.images import count_pixels, is_svg
from media.model import MIB, NOUNS, Media, MediaError, OversizeError
from media.uploads import MAX_BYTES, read_media

MAX_EMBEDDED = 200
MAX_SVGS = 10  # each may take seconds to draw
SECTIONS = {"image": "images", "sound": "sounds", "video": "videos", "font": "fonts"}

_DATA_URI = re.compile(rb"data:[^,]{0,200};base64,", re.IGNORECASE)
# Never ends inside an escape, whether JSON's or a URL's.
_PIECE = re.compile(rb"(?:[^\\%]{1,256}+|\\u.{4}|\\.|%\w\w|.){1,1024}+", re.DOTALL)
_FROM_URL_SAFE = bytes.maketrans(b"-_%", b"+/=")
_NOT_DIGITS = bytes(set(range(256)) - set(f"{string.ascii_letters}{string.digits}+/".encode()))

# A file's bytes, or why there are none.
Decoded = bytes | MediaError


def decode_used(used: Mapping[str, Path], sections: Json, outline: Outline) -> dict[str, Decoded]:
    """The files in `sections` that the layout uses, by reference. They are not yet checked."""
    given = {kind: _section(sections, kind) for kind in SECTIONS}
    if (count := sum(map(len, given.values()))) > MAX_EMBEDDED:
        raise TooLargeError(
            f"The file holds {count:,} pictures, sounds and fonts; the limit is {MAX_EMBEDDED}."
        )
    files: dict[str, Decoded] = {}
    for reference in used:
        kind = kind_of(reference)
        if reference in given[kind] and not reference.startswith(ARTWORK):
            uri = given[kind][reference]
            spelling = outline.spelling(uri if isinstance(uri, str) else "")
            files[reference] = _decoded(spelling, MAX_BYTES[kind])
    count = sum(isinstance(file, bytes) and is_svg(file) for file in files.values())
    if count > MAX_SVGS:
        raise TooLargeError(
            f"The file holds {count} SVGs; the limit is {MAX_SVGS}. Use PNGs instead."
        )
    return files


def pixels_in(file: Decoded) -> int:
    return count_pixels(file) if isinstance(file, bytes) else 0


def bytes_in(file: Decoded) -> int:
    return len(file) if isinstance(file, bytes) else 0


def unpack(
    used: Mapping[str, Path], sections: Json, files: dict[str, Decoded], have: Callable[[str], bool]
) -> tuple[dict[str, Media], list[Problem]]:
    """The media by the file's own references. `have` says which are already stored.

    Empties `files` as it goes, so that no picture is held twice.
    """
    media, warnings = {}, list(_unused(sections, used))
    for reference, path in used.items():
        if reference in files:
            try:
                media[reference] = _read(reference, files.pop(reference))
            except OversizeError as error:
                raise TooLargeError(f"{_describe(reference)} is too large. {error}", path) from None
            except MediaError as error:
                warnings.append(Problem(f"{_describe(reference)} was left out. {error}", path))
        elif not have(reference):
            warnings.append(Problem(f"{_describe(reference)} is missing. Choose another.", path))
    return media, warnings


def pack(layout: Json, media: Mapping[str, Media], names: Mapping[str, str]) -> Json:
    """A file's `layout`, its sections of media, and their names.

    Other programs do not have our artwork and read only uploads, so artwork is written as one.
    """
    packed = {"layout": relinked(layout, {old: reference_to(item) for old, item in media.items()})}
    if named := {reference_to(media[old]): names[old] for old in media if old in names}:
        packed[NAMES_KEY] = named
    for item in media.values():
        encoded = binascii.b2a_base64(item.data, newline=False).decode()
        section = packed.setdefault(SECTIONS[item.kind], {})
        section[reference_to(item)] = f"data:{item.type};base64,{encoded}"
    return packed


def _read(reference: str, file: Decoded) -> Media:
    if isinstance(file, MediaError):
        raise file
    return read_media(file, kind_of(reference))


def _section(sections: Json, kind: str) -> Json:
    section = sections.get(SECTIONS[kind])
    return section if isinstance(section, dict) else {}


def _unused(sections: Json, used: Mapping[str, object]) -> Iterator[Problem]:
    for kind, key in SECTIONS.items():
        if sections.get(key) and not _section(sections, kind):
            yield Problem(f"“{key}” must be an object, so it was left out.")
        for reference in _section(sections, kind):
            if reference.startswith(ARTWORK):
                yield Problem(
                    f"{_describe(reference)} is built in, so the file’s copy was left out."
                )
            elif reference not in used or kind_of(reference) != kind:
                yield Problem(f"{_describe(reference)} is not used, so it was left out.")


def _describe(reference: str) -> str:
    return f"The {NOUNS[kind_of(reference)]} {quote(reference.rpartition('/')[2])}"


def _decoded(uri: memoryview, max_bytes: int) -> Decoded:
    """`uri` still has its JSON escapes. Its declared type is ignored, because the bytes decide."""
    if not (head := _DATA_URI.match(uri)):
        return MediaError("It is not a base64 data URI.")
    if len(uri) > 2 * max_bytes:  # base64 adds a third, and escapes a little more
        return OversizeError(f"It is over the limit of {max_bytes // MIB} MiB. Export it smaller.")
    data, text = io.BytesIO(), b""
    try:
        for piece in _PIECE.finditer(uri, head.end()):
            unescaped = json.loads(b'"%b"' % piece[0]).encode("ascii")
            # With = for %, a URL's escapes are quoted-printable, which is far quicker to decode.
            text += binascii.a2b_qp(unescaped.translate(_FROM_URL_SAFE, delete=b"="))
            text = text.translate(None, delete=_NOT_DIGITS)  # such as line breaks
            # A piece at a time, because decoding holds the GIL.
            end = len(text) - len(text) % 4
            data.write(binascii.a2b_base64(text[:end]))
            text = text[end:]
        data.write(binascii.a2b_base64(text + b"=="))  # missing padding is harmless
        return data.getvalue()
    except ValueError:
        return MediaError("Its base64 text is damaged.")
