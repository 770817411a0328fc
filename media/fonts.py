"""Reads a font. Its bytes are kept as they are, since a licence may forbid any change."""

import struct

from media.formats import WOFF, WOFF2, identify
from media.isolated import MAX_SECONDS, read_isolated
from media.model import MIB, CutOffError, Media, OversizeError

MAX_FONT_BYTES = 8 * MIB
MAX_UNPACKED_BYTES = 24 * MIB  # older TVs refuse a font of over 30

_ADVICE = "Choose a version of it with fewer alphabets."


def read_font(data: bytes) -> Media:
    """The font, with its own name as its title. Raises `MediaError`."""
    form = identify(data, "font")
    if len(data) > MAX_FONT_BYTES:
        raise OversizeError(
            f"This font is over the limit of {MAX_FONT_BYTES // MIB} MiB. "
            "Choose its WOFF2 file, or a version with fewer alphabets."
        )
    if form in (WOFF, WOFF2):
        _check_packing(data)
    too_costly = f"This font takes over {MAX_SECONDS} seconds or too much memory to read. {_ADVICE}"
    name = read_isolated("media.font_reader", data, too_costly).decode()
    return Media("font", form.type, form.extension, data, title=name)


def _check_packing(data: bytes) -> None:
    length, unpacked = struct.unpack_from(">I4xI", data.ljust(20, b"\xff"), 8)
    if len(data) < max(length, 20):
        raise CutOffError
    if unpacked > MAX_UNPACKED_BYTES:
        raise OversizeError(
            f"Unpacked, this font is over the limit of {MAX_UNPACKED_BYTES // MIB} MiB. {_ADVICE}"
        )
