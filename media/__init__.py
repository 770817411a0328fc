"""Pictures and sounds as bytes and paths. Nothing here knows about requests or games."""

from media.images import MAX_IMAGE_BYTES, count_pixels, read_image, small_copy
from media.model import Media, MediaError, OversizeError
from media.qr import QrCode, qr_code, qr_for_terminal
from media.speech import DEFAULT_VOICE, SpeechError, Voice
from media.uploads import MAX_SOUND_BYTES, read_media, read_sound

__all__ = [
    "DEFAULT_VOICE",
    "MAX_IMAGE_BYTES",
    "MAX_SOUND_BYTES",
    "Media",
    "MediaError",
    "OversizeError",
    "QrCode",
    "SpeechError",
    "Voice",
    "count_pixels",
    "qr_code",
    "qr_for_terminal",
    "read_image",
    "read_media",
    "read_sound",
    "small_copy",
]
