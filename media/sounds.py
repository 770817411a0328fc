"""Reads a sound. Nothing is decoded: its container is walked to see that it is whole."""

from collections.abc import Callable

from media.formats import AAC, M4A, MP3, OGG, WAV, WEBM, Format, identify
from media.model import MIB, Media, OversizeError
from media.sound_containers import check_m4a, check_ogg, check_wav, check_webm
from media.sound_frames import check_aac, check_mp3

MAX_SOUND_BYTES = 8 * MIB

_CHECKS: dict[Format, Callable[[bytes], None]] = {
    MP3: check_mp3,
    AAC: check_aac,
    WAV: check_wav,
    M4A: check_m4a,
    OGG: check_ogg,
    WEBM: check_webm,
}


def read_sound(data: bytes) -> Media:
    """The sound with its bytes unchanged. Raises `MediaError`."""
    form = identify(data, "sound")
    if len(data) > MAX_SOUND_BYTES:
        raise OversizeError(
            f"This sound is over the limit of {MAX_SOUND_BYTES // MIB} MiB. "
            "Shorten it, or export it as a smaller MP3."
        )
    _CHECKS[form](data)
    return Media("sound", form.type, form.extension, data)
