"""Picture files to frames and back, by way of Pillow."""

import io
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import prod
from typing import Any

from PIL import ExifTags, Image
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile, PngInfo
from PIL.WebPImagePlugin import WebPImageFile

from media.colour import is_transparent, profile_for
from media.formats import GIF, JPEG, PNG, WEBP, Format
from media.model import MIB, DamagedError
from media.stripping import PNG_COLOUR_CHUNKS, Stripped, png_chunks

_FILES: dict[Format, type[PngImageFile | JpegImageFile | GifImageFile | WebPImageFile]] = {
    PNG: PngImageFile,
    JPEG: JpegImageFile,
    GIF: GifImageFile,
    WEBP: WebPImageFile,
}
_PILLOW_ERRORS = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error)
_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True)
class Drawing:
    frames: list[Image.Image]
    durations_ms: list[float]
    loop: int | None
    profile: bytes | None
    colour_chunks: list[tuple[bytes, bytes]]


def turn_to_upright(exif: bytes) -> Image.Transpose | None:
    tags = Image.Exif()
    try:
        tags.load(exif)
        return _TURNS.get(tags.get(ExifTags.Base.Orientation, 1))
    except _PILLOW_ERRORS:
        return None  # broken metadata is no reason to refuse a whole picture


def is_cmyk(file: Stripped, form: Format) -> bool:
    if form != JPEG:
        return False
    with _opened(file.data, form) as image:
        return image.mode == "CMYK"


def buffer_bytes(file: Stripped, form: Format) -> int:
    """To decode a JPEG of several scans takes two bytes a sample, at whatever size it is drawn."""
    if form != JPEG:
        return 0
    with _opened(file.data, form) as image:
        assert isinstance(image, JpegImageFile)
        samples = [across * down for _, across, down, _ in image.layer]
        if _is_one_scan(image, file.data) or not any(samples):
            return 0
        return 2 * prod(image.size) * sum(samples) // max(samples)


def check_decodes(file: Stripped, form: Format) -> None:
    with _opened(file.data, form) as image:
        for index in range(file.frames):
            _load_frame(image, index, file, (1, 1))


def check_png_rows(file: Stripped) -> None:
    """When the pixels end early but tidily, Pillow leaves the rest black without a word."""
    (_, header), *chunks = png_chunks(file.data)
    width, height, depth, colour_type = struct.unpack_from(">IIBB", header)
    missing = height * (1 + (width * depth * _PNG_CHANNELS.get(colour_type, 0) + 7) // 8)
    packed = b"".join(body for name, body in chunks if name == b"IDAT")
    inflater = zlib.decompressobj()
    with suppress(zlib.error):
        while missing > 0 and (rows := inflater.decompress(packed, min(missing, 4 * MIB))):
            missing, packed = missing - len(rows), inflater.unconsumed_tail
    if missing > 0:
        raise DamagedError


def decode(
    file: Stripped,
    form: Format,
    size: tuple[int, int],
    resize: Callable[[Image.Image, tuple[int, int]], Image.Image],
    *,
    still: bool = False,
) -> Drawing:
    """Each frame is resized as it is read, so only one is ever held at full size."""
    frames, durations_ms = [], []
    data = _flagged_transparent(file.data) if form == WEBP and file.frames > 1 else file.data
    with _opened(data, form) as image:
        if form == PNG:
            _scale_clear_colour(image, data)
        loop, profile = image.info.get("loop"), image.info.get("icc_profile")
        # An APNG may open with a stand-in for viewers that cannot animate.
        first = 1 if image.info.get("default_image") else 0
        for index in range(first, first + 1 if still else file.frames):
            _load_frame(image, index, file, size)
            frames.append(resize(image, size))
            durations_ms.append(image.info.get("duration", 0))
        profile = profile_for(frames[0], profile)
    chunks = png_chunks(file.data) if form == PNG else ()
    colour_chunks = [chunk for chunk in chunks if chunk[0] in PNG_COLOUR_CHUNKS]
    return Drawing(frames, durations_ms, loop, profile, colour_chunks)


def encode(drawing: Drawing, form: Format, quality: int) -> bytes:
    frames = drawing.frames
    options: dict[str, Any] = {"icc_profile": drawing.profile, "quality": quality}
    if form == PNG:
        options["pnginfo"] = PngInfo()
        for name, body in drawing.colour_chunks:
            options["pnginfo"].add(name, body)
    if form == GIF:
        frames = [_all_or_nothing_alpha(frame) for frame in frames]
        options["disposal"] = 2  # clear each frame, or it would show through the next
    if len(frames) > 1:
        options |= {"save_all": True, "append_images": frames[1:], "duration": drawing.durations_ms}
        if drawing.loop is not None:
            options["loop"] = drawing.loop
    out = io.BytesIO()
    frames[0].save(out, _FILES[form].format, **options)
    if form == WEBP and len(frames) > 1 and any(map(is_transparent, frames)):
        return _flagged_transparent(out.getvalue())
    return out.getvalue()


@contextmanager
def _opened(data: bytes, form: Format) -> Iterator[Image.Image]:
    try:
        with _FILES[form](io.BytesIO(data)) as image:
            yield image
    except _PILLOW_ERRORS:
        raise DamagedError from None


def _is_one_scan(image: JpegImageFile, data: bytes) -> bool:
    """Not progressive, and with every colour in its first scan, whose header Pillow just read."""
    assert image.fp
    length = 6 + 2 * image.layers
    header = struct.pack(">HHB", 0xFFDA, length, image.layers)
    start = image.fp.tell() - length - 2
    return not image.info.get("progressive") and data.startswith(header, start)


def _load_frame(image: Image.Image, index: int, file: Stripped, size: tuple[int, int]) -> None:
    image.seek(index)
    if image.size != file.size:  # the size that the limits were checked against
        raise DamagedError
    # A JPEG can be decoded at a half, a quarter or an eighth. An odd side may have been rounded up.
    image.draft(None, (max(size[0] - 1, 1), max(size[1] - 1, 1)))
    image.load()


def _flagged_transparent(webp: bytes) -> bytes:
    """libwebp leaves the flag off when solid frames move over a clear canvas, which turns black."""
    return webp[:20] + bytes([webp[20] | 0x10]) + webp[21:] if webp[12:16] == b"VP8X" else webp


def _scale_clear_colour(image: Image.Image, png: bytes) -> None:
    """Pillow brings a PNG's pixels to 8 bits, but not the colour that stands for transparent."""
    clear, depth = image.info.get("transparency"), png[24]
    if clear and image.mode == "L":
        image.info["transparency"] = clear * 255 // (2**depth - 1)
    elif clear and image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(value >> 8 for value in clear)


def _all_or_nothing_alpha(frame: Image.Image) -> Image.Image:
    """A GIF has one clear colour, and resampling has left soft edges."""
    solid = frame.convert("RGBA").getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    indexed = frame.convert("RGB").quantize(255, Image.Quantize.FASTOCTREE)
    out = Image.new("P", frame.size, 255)
    out.putpalette(bytes(indexed.getpalette() or []).ljust(768, b"\0"))
    out.paste(indexed, mask=solid)
    out.info["transparency"] = 255
    return out
