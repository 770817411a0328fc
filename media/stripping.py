"""Takes the metadata out of a picture file without touching its pixels.

Each format has a list of the parts that drawing needs, and everything else is left out. So a clean
file keeps its bytes, and a JPEG loses no quality. The same walk finds the size and the number of
frames, which lets the limits be checked before a decoder allocates anything.
"""

import re
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from zlib import crc32

from media.formats import GIF, JPEG, PNG, WEBP, Format
from media.model import CutOffError, DamagedError, take

PNG_COLOUR_CHUNKS = {b"gAMA", b"cHRM", b"sRGB", b"cICP"}

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = PNG_COLOUR_CHUNKS | set(
    b"IHDR PLTE IDAT IEND tRNS iCCP sBIT mDCV cLLI pHYs acTL fcTL fdAT".split()
)
_PNG_INDEXED = 3
_WEBP_KEPT = {b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF"}
_WEBP_METADATA_FLAGS = 0b1100
_GIF_KEPT_EXTENSIONS = (b"!\xf9", b"!\xff\x0bNETSCAPE2.0", b"!\xff\x0bANIMEXTS1.0")

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
_JPEG_FRAME_HEADERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_END, _SCAN, _APP0, _APP1, _APP2, _APP14 = 0xD9, 0xDA, 0xE0, 0xE1, 0xE2, 0xEE
_MAX_SCANS = 100  # encoders write about ten, and each costs a pass over the whole picture


@dataclass(frozen=True)
class Stripped:
    data: bytes
    size: tuple[int, int]
    frames: int
    exif: bytes = b""  # no longer in `data`, but it says which way is up


def strip(data: bytes, form: Format) -> Stripped:
    try:
        return _STRIPPERS[form](data)
    except (struct.error, LookupError):  # a part is missing, or too short for its fields
        raise DamagedError from None


def png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The name and content of each chunk, up to the one that ends the picture."""
    at, name = len(_PNG_SIGNATURE), b""
    if take(data, 0, at) != _PNG_SIGNATURE:
        raise DamagedError
    while name != b"IEND":
        length, name = struct.unpack(">I4s", take(data, at, 8))
        if not name.isalpha():
            raise DamagedError
        body = take(data, at + 8, length)
        if take(data, at + 8 + length, 4) != _checksum(name, body) and name in _PNG_KEPT:
            raise DamagedError
        yield name, body
        at += length + 12


def _checksum(name: bytes, body: bytes) -> bytes:
    return crc32(name + body).to_bytes(4)


def _strip_png(data: bytes) -> Stripped:
    out = bytearray(_PNG_SIGNATURE)
    first: dict[bytes, bytes] = {}
    frames = 1
    for name, body in png_chunks(data):
        if (name == b"IHDR") == bool(first):  # it comes first, and only once
            raise DamagedError
        if name in _PNG_KEPT or name == b"eXIf":
            first.setdefault(name, body)
        if name in _PNG_KEPT:
            out += len(body).to_bytes(4) + name + body + _checksum(name, body)
        frames += name == b"fcTL" and b"IDAT" in first and b"acTL" in first
    width, height, colour_type = struct.unpack(">IIxB3x", first[b"IHDR"])
    if colour_type == _PNG_INDEXED and not first.get(b"PLTE"):
        raise DamagedError
    return Stripped(bytes(out), (width, height), frames, first.get(b"eXIf", b""))


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each marker, its content, and the bytes up to the next marker: after a scan, the pixels."""
    found = _JPEG_MARKER.search(data, 2)
    while found and (marker := found[0][1]) != _END:
        length = int.from_bytes(take(data, found.end(), 2))
        body = take(data, found.end(), length)[2:]
        end = found.end() + length
        if found := _JPEG_MARKER.search(data, end):
            yield marker, body, data[end : found.start()]
    if not found:
        raise CutOffError


def _strip_jpeg(data: bytes) -> Stripped:
    out = bytearray(data[:2])
    sizes, exif, scans = [], b"", 0
    for marker, body, following in _jpeg_segments(data):
        if marker in _JPEG_FRAME_HEADERS:
            height, width = struct.unpack_from(">xHH", body)
            sizes.append((width, height))
        elif marker == _APP1 and body.startswith(b"Exif\0"):
            exif = exif or body[6:]
        if kept := _needed_for_drawing(marker, body):
            out += struct.pack(">BBH", 0xFF, marker, len(kept) + 2) + kept
        if marker == _SCAN:
            out += following
            scans += 1
    if len(sizes) != 1 or not 0 < scans <= _MAX_SCANS:
        raise DamagedError
    return Stripped(bytes(out) + b"\xff\xd9", sizes[0], 1, exif)


def _needed_for_drawing(marker: int, body: bytes) -> bytes:
    if marker == _APP0 and body.startswith(b"JFIF\0"):
        return body[:12] + b"\0\0"  # without the thumbnail, which may show what was cropped away
    if marker == _APP14 and body.startswith(b"Adobe"):
        return body[:12]  # says how the colours are coded
    if marker == _APP2 and body.startswith(b"ICC_PROFILE\0"):
        return body
    return body if marker < _APP0 else b""


def _strip_gif(data: bytes) -> Stripped:
    width, height, flags = struct.unpack("<HHB", take(data, 6, 5))
    at = 13 + _palette_length(flags)
    out = bytearray(data[:at])
    frames = 0
    while (opener := take(data, at, 1)) != b";":
        if opener == b",":
            left, top, across, down, flags = struct.unpack("<4HB", take(data, at + 1, 9))
            width, height = max(width, left + across), max(height, top + down)
            end = _after_blocks(data, at + 11 + _palette_length(flags))
            frames += 1
        elif opener == b"!":
            end = _after_blocks(data, at + 2)
        elif opener == b"\0":  # some encoders end a block twice
            end = at + 1
        else:
            raise DamagedError
        if opener == b"," or data.startswith(_GIF_KEPT_EXTENSIONS, at):
            out += data[at:end]
        at = end
    # Decoders disagree about a frame that overhangs the canvas, so the canvas is made to fit.
    out[6:10] = struct.pack("<HH", width, height)
    return Stripped(bytes(out) + b";", (width, height), frames)


def _palette_length(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def _after_blocks(data: bytes, at: int) -> int:
    while at < len(data) and data[at]:
        at += data[at] + 1
    return at + 1


def _strip_webp(data: bytes) -> Stripped:
    data = take(data, 0, 8 + int.from_bytes(data[4:8], "little"))
    out = bytearray(b"WEBP")
    at, frames, exif = 12, 0, b""
    while at < len(data):
        name, length = struct.unpack("<4sI", take(data, at, 8))
        body = take(data, at + 8, length)
        if name == b"VP8X":
            body = bytes([body[0] & ~_WEBP_METADATA_FLAGS]) + body[1:]
        elif name == b"EXIF":
            exif = body
        if name in _WEBP_KEPT:
            out += struct.pack("<4sI", name, length) + body + bytes(length % 2)
        frames += name in (b"VP8 ", b"VP8L", b"ANMF")
        at += 8 + length + length % 2
    size = _webp_size(bytes(out[4:8]), bytes(out[12:22]))
    return Stripped(struct.pack("<4sI", b"RIFF", len(out)) + out, size, frames, exif)


def _webp_size(name: bytes, header: bytes) -> tuple[int, int]:
    if name == b"VP8X":
        return int.from_bytes(header[4:7], "little") + 1, int.from_bytes(header[7:], "little") + 1
    if name == b"VP8L" and header.startswith(b"\x2f"):
        (bits,) = struct.unpack_from("<xI", header)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if name == b"VP8 " and header.startswith(b"\x9d\x01\x2a", 3):
        width, height = struct.unpack_from("<6xHH", header)
        return width & 0x3FFF, height & 0x3FFF
    raise DamagedError


_STRIPPERS: dict[Format, Callable[[bytes], Stripped]] = {
    PNG: _strip_png,
    JPEG: _strip_jpeg,
    GIF: _strip_gif,
    WEBP: _strip_webp,
}
