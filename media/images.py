"""Reads a picture into the form in which it is stored.

Files are named by their content, so reading a stored picture again must give the same bytes. That
holds because pixels are redrawn only for a reason that the redrawing removes: too wide, not
upright, or in printers' colours.
"""

from dataclasses import replace
from math import prod

from PIL import Image

from media.codec import (
    Drawing,
    check_decodes,
    check_png_rows,
    decode,
    encode,
    is_cmyk,
    turn_to_upright,
)
from media.colour import is_transparent
from media.formats import JPEG, PNG, WEBP, Format, identify
from media.model import MIB, DamagedError, Media, OversizeError
from media.stripping import Stripped, strip

MAX_IMAGE_BYTES = 16 * MIB
MAX_MEGAPIXELS = 50
MAX_SIDE = 65_500  # the most that a JPEG can be written with
MAX_FRAMES = 2_000
MAX_ANIMATION_MEGAPIXELS = 250
MAX_REDRAWN_MEGAPIXELS = 100  # lower, because an encoder holds every frame at once
STORED_WIDTH = 3840
SMALL_SIDE = 640

_WEBP_MAX_SIDE = 16_383
_SIDEWAYS = {
    Image.Transpose.ROTATE_90,
    Image.Transpose.ROTATE_270,
    Image.Transpose.TRANSPOSE,
    Image.Transpose.TRANSVERSE,
}


def read_image(data: bytes) -> Media:
    """The picture upright, no wider than a 4K screen and without metadata. Raises `MediaError`."""
    form = identify(data, "image")
    if len(data) > MAX_IMAGE_BYTES:
        raise OversizeError(
            f"This picture is over the limit of {MAX_IMAGE_BYTES // MIB} MiB. "
            "Export it smaller, or as a JPEG."
        )
    file = strip(data, form)
    _check_limits(file)
    if form == PNG:
        check_png_rows(file)
    turn = turn_to_upright(file.exif)
    if turn is None and file.size[0] <= STORED_WIDTH and not is_cmyk(file, form):
        check_decodes(file, form)
        return _as_media(file, form)
    _check_animation(file, MAX_REDRAWN_MEGAPIXELS, " for one that has to be resized or turned")
    return _within_limit(decode(file, form, lambda frame: _for_storage(frame, turn)), form)


def small_copy(media: Media) -> Media | None:
    """A still for lists and previews, or None if the original will do."""
    if max(media.width or 0, media.height or 0) <= SMALL_SIDE:
        return None
    form = identify(media.data, "image")
    drawing = decode(strip(media.data, form), form, _for_preview, still=True)
    frame = drawing.frames[0]
    if is_transparent(frame):
        return _encoded(drawing, PNG, quality=85)
    opaque = frame.convert(frame.mode.removesuffix("A"))
    return _encoded(replace(drawing, frames=[opaque]), JPEG, quality=85)


def _check_limits(file: Stripped) -> None:
    width, height = file.size
    if not (width and height and file.frames):
        raise DamagedError
    measures = f"This picture is {width:,} × {height:,} pixels"
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise OversizeError(
            f"{measures}, over the limit of {MAX_MEGAPIXELS} megapixels. Export it smaller."
        )
    if max(width, height) > MAX_SIDE:
        raise OversizeError(f"{measures}, over the limit of {MAX_SIDE:,} a side. Crop it.")
    if file.frames > MAX_FRAMES:
        raise OversizeError(
            f"This animation has {file.frames:,} frames, over the limit of {MAX_FRAMES:,}. "
            "Make it shorter."
        )
    _check_animation(file, MAX_ANIMATION_MEGAPIXELS)


def _check_animation(file: Stripped, megapixels: int, case: str = "") -> None:
    if file.frames * prod(file.size) > megapixels * 1_000_000:
        raise OversizeError(
            f"This animation's {file.frames:,} frames together are over the limit of "
            f"{megapixels} megapixels{case}. Make it shorter or smaller."
        )


def _for_storage(frame: Image.Image, turn: Image.Transpose | None) -> Image.Image:
    frame = _shrunk(frame, STORED_WIDTH / (frame.height if turn in _SIDEWAYS else frame.width))
    return frame if turn is None else frame.transpose(turn)


def _for_preview(frame: Image.Image) -> Image.Image:
    return _shrunk(frame, SMALL_SIDE / max(frame.size))


def _shrunk(frame: Image.Image, scale: float) -> Image.Image:
    if scale >= 1:
        return frame
    size = max(round(frame.width * scale), 1), max(round(frame.height * scale), 1)
    return frame.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)


def _within_limit(drawing: Drawing, form: Format) -> Media:
    """Redrawing can make a file larger, as when a palette's few colours are blended into many."""
    attempts = [(form, 90)]
    if form in (JPEG, WEBP):
        attempts.append((form, 70))
    elif len(drawing.frames) == 1 and drawing.frames[0].height <= _WEBP_MAX_SIDE:
        attempts.append((WEBP, 80))
    for target, quality in attempts:
        media = _encoded(drawing, target, quality)
        if len(media.data) <= MAX_IMAGE_BYTES:
            return media
    raise OversizeError(
        f"Once prepared for the screen, this picture is over the limit of "
        f"{MAX_IMAGE_BYTES // MIB} MiB. Export it at most {STORED_WIDTH} pixels wide."
    )


def _encoded(drawing: Drawing, form: Format, quality: int) -> Media:
    # Stripped once more, so that nothing an encoder adds is lost on a second reading.
    return _as_media(strip(encode(drawing, form, quality), form), form)


def _as_media(file: Stripped, form: Format) -> Media:
    return Media("image", form.type, form.extension, file.data, *file.size)
