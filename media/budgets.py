"""Limits on a picture's size. They are checked against its header, before any pixel is decoded."""

from math import prod

from languages import _, format_number
from media.formats import GIF, JPEG, PNG, WEBP, Format
from media.model import DamagedError, OversizeError

MAX_MEGAPIXELS = 35  # an 8K screenshot has 33
MAX_JPEG_MEGAPIXELS = 70  # a phone's photo has up to 64, and a JPEG can be decoded at half size
MAX_SIDE = 65_500  # the most that a JPEG can be written with
MAX_FRAMES = 2_000
MAX_ANIMATION_MEGAPIXELS = 250
MAX_MEMORY_MB = 320

# The bytes that Pillow takes for each pixel, rounded up: in a still picture and in an animation.
_DECODING = {JPEG: (4, 4), PNG: (4, 16), GIF: (2, 18), WEBP: (17, 21)}
_REDRAWING = {JPEG: (4, 4), PNG: (4, 9), GIF: (14, 9), WEBP: (4, 9)}
_RESAVING = {JPEG: (0, 0), GIF: (3, 12), WEBP: (4, 24)}  # for one frame at a time


def check_size(form: Format, size: tuple[int, int], frames: int) -> None:
    width, height = size
    if not (width and height and frames):
        raise DamagedError
    pixels = _measures(size)
    megapixels = MAX_JPEG_MEGAPIXELS if form == JPEG else MAX_MEGAPIXELS
    if width * height > megapixels * 1_000_000:
        advice = _("Export it smaller.") if form == JPEG else _("Export it smaller, or as a JPEG.")
        raise OversizeError(
            _(
                "This picture is {pixels} pixels, over the limit of {most} megapixels. {advice}",
                pixels=pixels,
                most=megapixels,
                advice=advice,
            )
        )
    if max(size) > MAX_SIDE:
        raise OversizeError(
            _(
                "This picture is {pixels} pixels, over the limit of {most} a side. Crop it.",
                pixels=pixels,
                most=format_number(MAX_SIDE),
            )
        )
    if frames > MAX_FRAMES:
        raise OversizeError(
            _(
                "This animation has {frames} frames, over the limit of {most}. Make it shorter.",
                frames=format_number(frames),
                most=format_number(MAX_FRAMES),
            )
        )
    if frames * width * height > MAX_ANIMATION_MEGAPIXELS * 1_000_000:
        raise OversizeError(
            _(
                "This animation's {frames} frames together are over the limit of {most} "
                "megapixels. Make it shorter or smaller.",
                frames=format_number(frames),
                most=MAX_ANIMATION_MEGAPIXELS,
            )
        )


def is_halved(size: tuple[int, int]) -> bool:
    """Whether a picture that has passed `check_size` is decoded at half its width and height."""
    return prod(size) > MAX_MEGAPIXELS * 1_000_000


def check_memory(
    form: Format,
    size: tuple[int, int],
    frames: int,
    redrawn_pixels: int,
    buffer_bytes: int = 0,
    resave: bool = False,
) -> None:
    """`redrawn_pixels` are those of one frame as it will be stored, or 0 if it is not redrawn."""
    decoded_pixels = prod(size) // 4 if is_halved(size) else prod(size)
    decoding = decoded_pixels * _DECODING[form][frames > 1]
    redrawing = frames * redrawn_pixels * _REDRAWING[form][frames > 1]
    if resave:  # the GIF encoder also holds a byte for each pixel of every frame
        redrawing = prod(size) * (_RESAVING[form][frames > 1] + frames * (form == GIF))
    # A JPEG's buffer is freed before the redrawing starts.
    megabytes = (decoding + max(redrawing, buffer_bytes)) / 1_000_000
    if megabytes > MAX_MEMORY_MB:
        what = _("This animation") if frames > 1 else _("This picture")
        raise OversizeError(
            _(
                "{this_picture} is {pixels} pixels and would take {needed} MB of memory "
                "to prepare, over the limit of {most} MB. Export it smaller.",
                this_picture=what,
                pixels=_measures(size),
                needed=format_number(round(megabytes)),
                most=MAX_MEMORY_MB,
            )
        )


def _measures(size: tuple[int, int]) -> str:
    return " × ".join(map(format_number, size))
