"""Reads a sound, or a file that may be either a picture or a sound."""

from media.formats import identify
from media.images import read_image
from media.model import MIB, Media, OversizeError

MAX_SOUND_BYTES = 8 * MIB


def read_sound(data: bytes) -> Media:
    """The sound with its bytes unchanged. Raises `MediaError`.

    Only the signature is checked here. The uploader's browser has already tried to decode it.
    """
    form = identify(data, "sound")
    if len(data) > MAX_SOUND_BYTES:
        raise OversizeError(
            f"This sound is over the limit of {MAX_SOUND_BYTES // MIB} MiB. "
            "Shorten it, or export it as a smaller MP3."
        )
    return Media("sound", form.type, form.extension, data)


def read_media(data: bytes) -> Media:
    """A picture or a sound, whichever the file holds. Raises `MediaError`."""
    return read_image(data) if identify(data).kind == "image" else read_sound(data)
