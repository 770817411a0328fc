"""Reads a picture into the form in which it is stored.

Files are named by their content, so reading a stored picture again must give the same bytes. That
holds because a picture is saved anew only for a reason that saving removes: it is too large, not
upright, in printers' colours, or has metadata.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil, floor, prod, sqrt
from threading import Lock

from PIL import Image

from languages import _
from media import codec, svg
from media.budgets import check_memory, check_size, is_halved
from media.colour import is_transparent, plain_colours
from media.formats import JPEG, PNG, SVG, WEBP, Format, identify
from media.headers import Picture, inspect
from media.model import MIB, Media, MediaError, OversizeError

MAX_IMAGE_BYTES = 16 * MIB
STORED_WIDTH = 3840
SMALL_SIDE = 640
PHONE_PIXELS = 1_000_000  # such as 1333 by 750: over one and a half to each CSS pixel of a phone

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
    if _checked_format(data) == SVG:
        data = svg.rasterise(data)
    picture = _checked_header(data)
    turn = codec.turn_to_upright(picture.exif)
    size = _stored_size(picture.size, turn)
    redraw = turn is not None or size != picture.size or picture.is_cmyk
    redrawn_pixels = prod(size) if redraw else 0
    resave = not (redraw or picture.is_clean)
    check_memory(
        picture.form, picture.size, picture.frames, redrawn_pixels, picture.buffer_bytes, resave
    )
    with _ONE_AT_A_TIME:
        if picture.form == PNG:
            codec.check_png_rows(picture)
        if resave:
            return _first_that_fits(
                codec.without_metadata(picture, quality) for quality in (90, 70)
            )
        if not redraw:
            codec.check_decodes(picture)
            return _as_media(picture)
        drawing = codec.decode(picture, size, _resized)
        if turn is not None:
            for index in range(len(drawing.frames)):
                drawing.frames[index] = drawing.frames[index].transpose(turn)
        return _first_that_fits(_encodings(drawing, picture.form))


def count_pixels(data: bytes) -> int:
    """In all of a picture's frames, without decoding any. 0 if reading it would fail at once."""
    try:
        if _checked_format(data) == SVG:
            return svg.MAX_PIXELS
        picture = _checked_header(data)
    except MediaError:
        return 0
    return picture.frames * prod(picture.size)


def is_svg(data: bytes) -> bool:
    try:
        return identify(data) == SVG
    except MediaError:
        return False


def small_copy(media: Media) -> Media | None:
    """A still for lists and previews, or None if the original will do."""
    if max(media.width or 0, media.height or 0) <= SMALL_SIDE:
        return None
    picture = inspect(media.data, identify(media.data, "image"))
    size = _scaled(picture.size, SMALL_SIDE / max(picture.size))
    drawing = _still(picture, size)
    frame = drawing.frames[0]
    if is_transparent(frame):
        return _first_that_fits([codec.encode(drawing, PNG, quality=85)])
    opaque = frame.convert(frame.mode.removesuffix("A"))
    return _first_that_fits([codec.encode(replace(drawing, frames=[opaque]), JPEG, quality=85)])


def phone_copy(stored: bytes) -> Media | None:
    """A WebP for a phone's display, or None if the original moves or is no larger."""
    picture = inspect(stored, identify(stored, "image"))
    if picture.frames > 1:
        return None
    scale = min(sqrt(PHONE_PIXELS / prod(picture.size)), _WEBP_MAX_SIDE / max(picture.size), 1)
    data = codec.encode(_still(picture, _scaled(picture.size, scale)), WEBP, quality=80)
    return _first_that_fits([data]) if len(data) < len(stored) else None


def _still(picture: Picture, size: tuple[int, int]) -> codec.Drawing:
    with _ONE_AT_A_TIME:
        return codec.decode(picture, size, _resized, still=True)


def _checked_format(data: bytes) -> Format:
    form = identify(data, "image")
    if len(data) > MAX_IMAGE_BYTES:
        raise OversizeError(
            _(
                "This picture is over the limit of {most} MiB. Export it smaller, or as a JPEG.",
                most=MAX_IMAGE_BYTES // MIB,
            )
        )
    return form


def _checked_header(data: bytes) -> Picture:
    form = _checked_format(data)
    picture = inspect(data, form)
    check_size(form, picture.size, picture.frames)
    return picture


def _stored_size(size: tuple[int, int], turn: Image.Transpose | None) -> tuple[int, int]:
    """The size to store, before the picture is turned upright."""
    upright_width = size[1] if turn in _SIDEWAYS else size[0]
    return _scaled(size, min(STORED_WIDTH / upright_width, 0.5 if is_halved(size) else 1))


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _resized(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A copy in 8-bit grey or RGB. Working band by band keeps the intermediate copies small."""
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


def _encodings(drawing: codec.Drawing, form: Format) -> Iterator[bytes]:
    """Best first. Redrawing can enlarge a file, as when a palette's few colours blend into many."""
    yield codec.encode(drawing, form, quality=90)
    if form in (JPEG, WEBP):
        yield codec.encode(drawing, form, quality=70)
    elif len(drawing.frames) == 1 and drawing.frames[0].height <= _WEBP_MAX_SIDE:
        yield codec.encode(drawing, WEBP, quality=80)


def _first_that_fits(encodings: Iterable[bytes]) -> Media:
    for data in encodings:
        if len(data) <= MAX_IMAGE_BYTES:
            # Inspected like an upload, so that a second reading finds nothing to cut out.
            return _as_media(inspect(data, identify(data)))
    raise OversizeError(
        _(
            "Once prepared for the screen, this picture is over the limit of {most} MiB. Export "
            "it at most {width} pixels wide.",
            most=MAX_IMAGE_BYTES // MIB,
            width=STORED_WIDTH,
        )
    )


def _as_media(picture: Picture) -> Media:
    return Media("image", picture.form.type, picture.form.extension, picture.data, *picture.size)
