"""Turns an SVG into a picture with resvg. An SVG can hold scripts, so none is ever stored."""

from media.isolated import MAX_SECONDS, read_isolated

MAX_SIDE = 3840
MAX_PIXELS = 3840 * 2160

_TOO_COSTLY = (
    f"This SVG takes over {MAX_SECONDS} seconds or too much memory to draw. Export it as a PNG."
)


def rasterise(data: bytes) -> bytes:
    """A picture file with up to as many pixels as a 4K screen. Raises `MediaError`."""
    return read_isolated("media.svg.reader", data, _TOO_COSTLY)
