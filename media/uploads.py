"""Reads a file that may be either a picture or a sound."""

from media.formats import identify
from media.images import read_image
from media.model import Media
from media.sounds import read_sound


def read_media(data: bytes) -> Media:
    """Raises `MediaError`."""
    return read_image(data) if identify(data).kind == "image" else read_sound(data)
