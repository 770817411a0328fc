"""Reads a video. Nothing is decoded here: the uploader's browser has already tried that."""

import re
import struct
from itertools import islice

from media import mp4
from media.formats import MP4_VIDEO, identify
from media.model import MIB, CutOffError, Media, OversizeError

MAX_VIDEO_BYTES = 40 * MIB

_MP4_LENGTH = re.compile(rb"moov....mvhd(?:\0.{11}(.{4})(.{4})|\x01.{19}(.{4})(.{8}))", re.DOTALL)
_WEBM_LENGTH = re.compile(rb"\x44\x89(?:\x84(.{4})|\x88(.{8}))", re.DOTALL)
_WEBM_BODY = re.compile(rb"\x1a\x45\xdf\xa3.{0,128}?\x18\x53\x80\x67(?=[^\0])", re.DOTALL)
_WEBM_HEAD_BYTES = 4096
_DAY_MS = 86_400_000


def read_video(data: bytes) -> Media:
    """Raises `MediaError`."""
    _require_whole(data)  # first, since a video that has lost its list of tracks looks like a sound
    form = identify(data, "video")
    if len(data) > MAX_VIDEO_BYTES:
        raise OversizeError(
            f"This video is over the limit of {MAX_VIDEO_BYTES // MIB} MiB. "
            "Shorten it, or export it at a lower quality."
        )
    kept = mp4.without_metadata(data) if form == MP4_VIDEO else data
    return Media("video", form.type, form.extension, kept)


def length_ms(video: bytes) -> int | None:
    """How long an MP4 or a WebM says that it is. A recording of a stream may not say."""
    ms = 0.0
    if video[4:8] == b"ftyp":
        if found := _MP4_LENGTH.search(video):
            a_second, length = (int.from_bytes(part) for part in found.groups() if part)
            ms = 1000 * length / max(a_second, 1)
    elif found := _WEBM_LENGTH.search(video, 0, _WEBM_HEAD_BYTES):
        (ms,) = struct.unpack(">f", found[1]) if found[1] else struct.unpack(">d", found[2])
    return round(ms) if 1 <= ms < _DAY_MS else None


def _require_whole(video: bytes) -> None:
    """A browser tries only the first frames, so it passes a download that was broken off."""
    if video[4:8] == b"ftyp":
        names = {name for name, *_ in islice(mp4.boxes(video, 0, len(video)), mp4.MAX_BOXES)}
        if not names & {b"moov", b"meta"}:  # a HEIC photo has the second
            raise CutOffError
    elif found := _WEBM_BODY.match(video):
        # The size's first set bit says how wide it is. With every bit set, it is not known.
        width = 9 - video[found.end()].bit_length()
        body, unknown = found.end() + width, 2 ** (7 * width) - 1
        size = int.from_bytes(video[found.end() : body]) & unknown
        if size != unknown and body + size > len(video):
            raise CutOffError
