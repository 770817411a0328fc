"""Decodes and encodes a picture's pixels with Pillow."""

import io
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import prod
from typing import Any

from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo

from media.budgets import check_memory, check_size
from media.colour import is_transparent, profile_for
from media.formats import GIF, PNG, WEBP, Format
from media.headers import (
    FILE_CLASSES,
    PILLOW_ERRORS,
    PNG_COLOUR_CHUNKS,
    Picture,
    pillow_errors,
    png_chunks,
)
from media.model import MIB, DamagedError

_MAX_LOSSLESS_PIXELS = 1_000_000  # the lossless WebP encoder is slow, and takes 45 bytes a pixel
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
    except PILLOW_ERRORS:
        return None  # broken metadata is no reason to refuse a whole picture


def check_decodes(picture: Picture) -> None:
    with _opened(picture) as image:
        for index in range(picture.frames):
            _load_frame(image, index, picture, (1, 1))


def check_png_rows(picture: Picture) -> None:
    """When the pixels end early but tidily, Pillow leaves the rest black without an error."""
    (first, header), *chunks = png_chunks(io.BytesIO(picture.data))
    if first != b"IHDR" or first in dict(chunks):
        raise DamagedError
    width, height, depth, colour_type = struct.unpack_from(">IIBB", header)
    missing = height * (1 + (width * depth * _PNG_CHANNELS.get(colour_type, 0) + 7) // 8)
    packed = b"".join(body for name, body in chunks if name == b"IDAT")
    inflater = zlib.decompressobj()
    with suppress(zlib.error):
        while missing > 0 and (rows := inflater.decompress(packed, min(missing, 4 * MIB))):
            missing, packed = missing - len(rows), inflater.unconsumed_tail
    if missing > 0:
        raise DamagedError


def without_metadata(picture: Picture, quality: int) -> bytes:
    """The same pixels saved anew. Pillow reads frame by frame, so a long animation fits."""
    out, durations_ms, transparent = io.BytesIO(), [], False
    with _opened(picture) as image:
        for index in range(picture.frames):
            _load_frame(image, index, picture, picture.size)
            durations_ms.append(image.info.get("duration", 0))
            transparent = transparent or is_transparent(image)
        if image.size != picture.size:  # Pillow would save a larger canvas than was checked
            raise DamagedError
        image.seek(0)
        options: dict[str, Any] = {"comment": b"", "exif": b"", "xmp": b"", "quality": quality}
        options |= {key: image.info[key] for key in ("loop", "icc_profile") if key in image.info}
        if picture.frames > 1:
            options |= {"save_all": True, "duration": durations_ms, "disposal": 1 + transparent}
        lossless = b"VP8L" in picture.data and prod(picture.size) <= _MAX_LOSSLESS_PIXELS
        image.save(out, image.format, lossless=lossless, method=2, **options)
    return _flagged_transparent(out.getvalue()) if transparent else out.getvalue()


def decode(
    picture: Picture,
    size: tuple[int, int],
    resize: Callable[[Image.Image, tuple[int, int]], Image.Image],
    *,
    still: bool = False,
) -> Drawing:
    """Each frame is resized as it is read, so only one is ever held at full size."""
    frames, durations_ms = [], []
    with _opened(picture) as image:
        if picture.form == PNG:
            _scale_clear_colour(image, picture.data)
        loop, profile = image.info.get("loop"), image.info.get("icc_profile")
        # An APNG may open with a stand-in for viewers that cannot animate.
        first = 1 if image.info.get("default_image") else 0
        for index in range(first, first + 1 if still else picture.frames):
            _load_frame(image, index, picture, size)
            # Browsers clip a GIF's later frame where it overhangs the canvas.
            overhangs = picture.form == GIF and image.size != picture.size
            frame = image.crop((0, 0, *picture.size)) if overhangs else image
            frames.append(resize(frame, size))
            durations_ms.append(image.info.get("duration", 0))
        profile = profile_for(frames[0], profile)
    chunks = png_chunks(io.BytesIO(picture.data)) if picture.form == PNG else ()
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
    frames[0].save(out, FILE_CLASSES[form].format, **options)
    if form == WEBP and len(frames) > 1 and any(map(is_transparent, frames)):
        return _flagged_transparent(out.getvalue())
    return out.getvalue()


@contextmanager
def _opened(picture: Picture) -> Iterator[Image.Image]:
    data = _flagged_transparent(picture.data) if picture.frames > 1 else picture.data
    with pillow_errors(), FILE_CLASSES[picture.form](io.BytesIO(data)) as image:
        yield image


def _load_frame(image: Image.Image, index: int, picture: Picture, size: tuple[int, int]) -> None:
    image.seek(index)
    if image.size != picture.size:  # a GIF's later frame can outgrow the size that was checked
        check_size(picture.form, image.size, picture.frames)
        check_memory(picture.form, image.size, picture.frames, redrawn_pixels=0)
    # A JPEG can be decoded at a half, a quarter or an eighth. An odd side may have been rounded up.
    image.draft(None, (max(size[0] - 1, 1), max(size[1] - 1, 1)))
    image.load()


def _flagged_transparent(data: bytes) -> bytes:
    """Sets a WebP's alpha flag, which libwebp leaves off when solid frames cross a clear canvas."""
    return data[:20] + bytes([data[20] | 0x10]) + data[21:] if data[8:16] == b"WEBPVP8X" else data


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
