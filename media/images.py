"""Reads a picture into the form in which it is stored.

Files are named by their content, so reading a stored picture again must give the same bytes. That
holds because pixels are redrawn only for a reason that the redrawing removes: too large, not
upright, or in printers' colours.
"""

from dataclasses import replace
from math import ceil, floor, prod
from threading import Lock

from PIL import Image

from media.budgets import check_memory, check_size, is_halved
from media.codec import (
    Drawing,
    buffer_bytes,
    check_decodes,
    check_png_rows,
    decode,
    encode,
    is_cmyk,
    turn_to_upright,
)
from media.colour import is_transparent, plain_colours
from media.formats import JPEG, PNG, WEBP, Format, identify
from media.model import MIB, Media, MediaError, OversizeError
from media.stripping import Stripped, strip

MAX_IMAGE_BYTES = 16 * MIB
STORED_WIDTH = 3840
SMALL_SIDE = 640

_WEBP_MAX_SIDE = 16_383
_BAND_PIXELS = 1_000_000
_ONE_AT_A_TIME = Lock()  # so that the budget for memory holds however many people upload
_SIDEWAYS = {
    Image.Transpose.ROTATE_90,
    Image.Transpose.ROTATE_270,
    Image.Transpose.TRANSPOSE,
    Image.Transpose.TRANSVERSE,
}


def read_image(data: bytes) -> Media:
    """The picture upright, no wider than a 4K screen and without metadata. Raises `MediaError`."""
    form, file = _within_limits(data)
    turn = turn_to_upright(file.exif)
    size = _stored_size(file.size, turn)
    as_it_is = turn is None and size == file.size and not is_cmyk(file, form)
    redrawn_pixels = 0 if as_it_is else prod(size)
    check_memory(form, file.size, file.frames, redrawn_pixels, buffer_bytes(file, form))
    with _ONE_AT_A_TIME:
        if form == PNG:
            check_png_rows(file)
        if as_it_is:
            check_decodes(file, form)
            return _as_media(file, form)
        drawing = decode(file, form, size, _resized)
        if turn is not None:
            for index in range(len(drawing.frames)):
                drawing.frames[index] = drawing.frames[index].transpose(turn)
        return _within_limit(drawing, form)


def count_pixels(data: bytes) -> int:
    """In all of a picture's frames, without decoding any. 0 if reading it would fail at once."""
    try:
        _, file = _within_limits(data)
    except MediaError:
        return 0
    return file.frames * prod(file.size)


def small_copy(media: Media) -> Media | None:
    """A still for lists and previews, or None if the original will do."""
    if max(media.width or 0, media.height or 0) <= SMALL_SIDE:
        return None
    form = identify(media.data, "image")
    file = strip(media.data, form)
    size = _scaled(file.size, SMALL_SIDE / max(file.size))
    with _ONE_AT_A_TIME:
        drawing = decode(file, form, size, _resized, still=True)
    frame = drawing.frames[0]
    if is_transparent(frame):
        return _encoded(drawing, PNG, quality=85)
    opaque = frame.convert(frame.mode.removesuffix("A"))
    return _encoded(replace(drawing, frames=[opaque]), JPEG, quality=85)


def _within_limits(data: bytes) -> tuple[Format, Stripped]:
    form = identify(data, "image")
    if len(data) > MAX_IMAGE_BYTES:
        raise OversizeError(
            f"This picture is over the limit of {MAX_IMAGE_BYTES // MIB} MiB. "
            "Export it smaller, or as a JPEG."
        )
    file = strip(data, form)
    check_size(form, file.size, file.frames)
    return form, file


def _stored_size(size: tuple[int, int], turn: Image.Transpose | None) -> tuple[int, int]:
    """Before it is turned."""
    upright_width = size[1] if turn in _SIDEWAYS else size[0]
    return _scaled(size, min(STORED_WIDTH / upright_width, 0.5 if is_halved(size) else 1))


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _resized(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    """In plain colours. It goes band by band, because each step copies all that it is given."""
    width, height = size
    step = frame.height / height
    rows = max(floor(_BAND_PIXELS / frame.width / step), 1)
    margin = ceil(2 * step) + 1  # as far as the filter reaches, so that no seam shows
    out = Image.new(plain_colours(frame.crop((0, 0, 1, 1))).mode, size)
    for top in range(0, height, rows):
        bottom = min(top + rows, height)
        first = max(floor(top * step) - margin, 0)
        last = min(ceil(bottom * step) + margin, frame.height)
        band = plain_colours(frame.crop((0, first, frame.width, last)))
        if size == frame.size:
            out.paste(band, (0, first))
        else:
            box = (0, top * step - first, frame.width, min(bottom * step, last) - first)
            out.paste(band.resize((width, bottom - top), Image.Resampling.BICUBIC, box), (0, top))
    return out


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
