"""Reads a sound, or a file of any kind that Feltcast takes."""

from collections.abc import Callable

from languages import _
from media import mp4
from media.fonts import MAX_FONT_BYTES, read_font
from media.formats import M4A, identify
from media.images import MAX_IMAGE_BYTES, read_image
from media.model import MIB, Kind, Media, OversizeError
from media.videos import MAX_VIDEO_BYTES, read_video

MAX_SOUND_BYTES = 8 * MIB
MAX_BYTES = {
    "image": MAX_IMAGE_BYTES,
    "sound": MAX_SOUND_BYTES,
    "video": MAX_VIDEO_BYTES,
    "font": MAX_FONT_BYTES,
}


def read_sound(data: bytes) -> Media:
    """Raises `MediaError`.

    Only the signature is checked here. The uploader's browser has already tried to decode it.
    """
    form = identify(data, "sound")
    if len(data) > MAX_SOUND_BYTES:
        raise OversizeError(
            _(
                "This sound is over the limit of {most} MiB. "
                "Shorten it, or export it as a smaller MP3.",
                most=MAX_SOUND_BYTES // MIB,
            )
        )
    kept = mp4.without_metadata(data) if form == M4A else data
    return Media("sound", form.type, form.extension, kept)


_READERS: dict[Kind, Callable[[bytes], Media]] = {
    "image": read_image,
    "sound": read_sound,
    "video": read_video,
    "font": read_font,
}


def read_media(data: bytes, kind: Kind | None = None) -> Media:
    """A file of the wanted kind, or else of whichever kind it is. Raises `MediaError`."""
    return _READERS[kind or identify(data).kind](data)
