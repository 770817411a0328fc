"""Turns an SVG into a picture with resvg. An SVG can hold scripts, so none is ever stored."""

from languages import _
from media.isolated import MAX_SECONDS, read_isolated

MAX_SIDE = 3840
MAX_PIXELS = 3840 * 2160


def rasterise(data: bytes) -> bytes:
    """A picture file with up to as many pixels as a 4K screen. Raises `MediaError`."""
    too_costly = _(
        "This SVG takes over {most} seconds or too much memory to draw. Export it as a PNG.",
        most=MAX_SECONDS,
    )
    return read_isolated("media.svg.reader", data, too_costly)
