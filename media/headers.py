"""Asks Pillow what a picture file holds, without decoding a pixel.

The budgets are checked against the answer. Metadata that Pillow reports is cut out, which costs no
quality. A clean file keeps its bytes.
"""

import io
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import prod
from typing import IO

from PIL import Image
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import ChunkStream, PngImageFile, putchunk
from PIL.WebPImagePlugin import WebPImageFile

from languages import _
from media.budgets import MAX_MEGAPIXELS
from media.formats import GIF, JPEG, PNG, WEBP, Format
from media.model import CutOffError, DamagedError, OversizeError

FILE_CLASSES: dict[Format, type[PngImageFile | JpegImageFile | GifImageFile | WebPImageFile]] = {
    PNG: PngImageFile,
    JPEG: JpegImageFile,
    GIF: GifImageFile,
    WEBP: WebPImageFile,
}
PILLOW_ERRORS = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error)
PNG_COLOUR_CHUNKS = {b"gAMA", b"cHRM", b"sRGB", b"cICP"}

_PNG_DRAWING_CHUNKS = PNG_COLOUR_CHUNKS | set(
    b"IHDR PLTE IDAT IEND tRNS iCCP sBIT mDCV cLLI pHYs acTL fcTL fdAT".split()
)
_MAX_JPEG_SCANS = 100  # encoders write about ten, and each costs a pass over the whole picture
# Pillow skips these without reporting them, so a picture whose bytes match is saved anew.
_JPEG_LATE_METADATA = re.compile(rb"\xff[\xe0-\xef\xfe]")
_GIF_METADATA = re.compile(rb"!(?:\xff\x0b(?!NETSCAPE2|ANIMEXTS1)|(?<=\0!)\xfe.)[ -~]{11}", re.S)
_WEBP_METADATA = re.compile(rb"(?:EXIF|XMP |C2PA|PSAI)...\0", re.S)


@dataclass(frozen=True)
class Picture:
    form: Format
    data: bytes  # without whatever followed the picture, or any metadata that could be cut out
    size: tuple[int, int]
    frames: int = 1
    exif: bytes = b""  # says which way is up
    is_clean: bool = True  # false if `data` must be saved anew to lose its metadata
    is_cmyk: bool = False
    buffer_bytes: int = 0  # what the decoder holds besides the pixels


def inspect(data: bytes, form: Format) -> Picture:
    """Raises `MediaError`."""
    with pillow_errors():
        return {PNG: _png, JPEG: _jpeg, GIF: _gif, WEBP: _webp}[form](data)


@contextmanager
def pillow_errors() -> Iterator[None]:
    """Turns what Pillow raises into a `MediaError`."""
    try:
        yield
    except Image.DecompressionBombError:
        raise OversizeError(
            _(
                "This picture is over the limit of {most} megapixels. Export it smaller.",
                most=MAX_MEGAPIXELS,
            )
        ) from None
    except PILLOW_ERRORS:
        raise DamagedError from None


class _WatchedFile(io.BytesIO):
    """Notices a file that ends early, or has millions of empty parts. Pillow allows both."""

    def __init__(self, data: bytes, max_reads: int = 300_000) -> None:
        super().__init__(data)
        self._reads_left = max_reads
        self.furthest = 0

    def read(self, size: int | None = -1) -> bytes:
        self._reads_left -= 1
        if self._reads_left < 0:
            raise DamagedError
        data = super().read(size)
        if len(data) < (size or 0):
            raise CutOffError
        self.furthest = max(self.furthest, self.tell())
        return data


def png_chunks(file: IO[bytes]) -> Iterator[tuple[bytes, bytes]]:
    file.seek(8)
    stream, name = ChunkStream(file), b""
    while name != b"IEND":
        name, _, length = stream.read()
        body = file.read(length)
        (stream.crc if name in _PNG_DRAWING_CHUNKS else stream.crc_skip)(name, body)
        yield name, body


def _png(data: bytes) -> Picture:
    if not data.startswith(b"\x89PNG\r\n\x1a\n"):
        raise DamagedError
    kept, exif = io.BytesIO(), b""
    kept.write(data[:8])
    for name, body in png_chunks(_WatchedFile(data)):
        if name in _PNG_DRAWING_CHUNKS:
            putchunk(kept, name, body)
        elif name == b"eXIf":
            exif = body
    kept.seek(0)
    image = PngImageFile(kept)
    if image.mode == "P" and not (image.palette and image.palette.palette):
        raise DamagedError
    return Picture(PNG, kept.getvalue(), image.size, image.n_frames, exif)


def _jpeg(data: bytes) -> Picture:
    file = _WatchedFile(data, max_reads=4_000)  # Pillow takes quadratic time over EXIF segments
    try:
        image = JpegImageFile(file)
    except CutOffError:
        raise (DamagedError if data.endswith(b"\xff\xd9") else CutOffError) from None
    end = data.find(b"\xff\xd9", file.furthest)  # further pictures or a video may follow
    if end < 0:
        raise CutOffError
    header, pixels = data[: file.furthest], data[file.furthest : end + 2]
    if pixels.count(b"\xff\xda") >= _MAX_JPEG_SCANS:
        raise DamagedError
    for name, body in image.applist:
        header = header.replace(_segment(name, body), _without_metadata(name, body), 1)
    return Picture(
        JPEG,
        header + pixels,
        image.size,
        exif=image.info.get("exif", b""),
        is_clean=not _JPEG_LATE_METADATA.search(pixels),
        is_cmyk=image.mode == "CMYK",
        buffer_bytes=_buffer_bytes(image, header),
    )


def _buffer_bytes(image: JpegImageFile, header: bytes) -> int:
    """To decode a JPEG of several scans takes two bytes a sample, at whatever size it is drawn."""
    length = 6 + 2 * image.layers  # of a first scan's header, if that scan has every colour
    has_all = header[-length - 2 :].startswith(struct.pack(">HHB", 0xFFDA, length, image.layers))
    if has_all and not image.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in image.layer]
    return 2 * prod(image.size) * sum(samples) // max([1, *samples])


def _segment(name: str, body: bytes) -> bytes:
    marker = 0xFFFE if name == "COM" else 0xFFE0 + int(name.removeprefix("APP"))
    return struct.pack(">HH", marker, len(body) + 2) + body


def _without_metadata(name: str, body: bytes) -> bytes:
    """As much of a JPEG's segment as says how the colours are coded."""
    if name == "APP0" and body.startswith(b"JFIF\0"):
        return _segment(name, body[:12] + b"\0\0")  # a thumbnail may show what was cropped away
    if name == "APP14" and body.startswith(b"Adobe"):
        return _segment(name, body[:12])
    return _segment(name, body) if name == "APP2" and body.startswith(b"ICC_PROFILE\0") else b""


def _gif(data: bytes) -> Picture:
    file = _WatchedFile(data)
    image = GifImageFile(file)
    frames = image.n_frames  # counting them reads to the picture's end
    # Pillow grows the canvas to hold the first frame, and not every browser does.
    data = data[:6] + struct.pack("<HH", *image.size) + data[10 : file.furthest]
    comment = image.info.get("comment", b"")
    block = b"!\xfe" + bytes([len(comment) % 256]) + comment + b"\0"
    if comment and block in data:
        data, comment = data.replace(block, b"", 1), b""
    return Picture(GIF, data, image.size, frames, b"", not (comment or _GIF_METADATA.search(data)))


def _webp(data: bytes) -> Picture:
    data = _WatchedFile(data).read(8 + int.from_bytes(data[4:8], "little"))
    image = WebPImageFile(io.BytesIO(data))
    exif, xmp = image.info.get("exif", b""), image.info.get("xmp", b"")
    if exif or xmp:
        # Byte 20 has a flag for each of the two.
        rest = data[8:20] + bytes([data[20] & ~0b1100]) + data[21:]
        rest = rest.replace(_chunk(b"EXIF", exif), b"").replace(_chunk(b"XMP ", xmp), b"")
        data = _chunk(b"RIFF", rest)
    return Picture(WEBP, data, image.size, image.n_frames, exif, not _WEBP_METADATA.search(data))


def _chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack("<4sI", name, len(body)) + body + bytes(len(body) % 2)
