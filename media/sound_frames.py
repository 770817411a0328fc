"""Checks MP3 and AAC, which are bare runs of frames that each state their own length."""

import re
from collections.abc import Callable

from media.formats import after_id3
from media.model import CutOffError, DamagedError

_MP3_HEADER = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xef].", re.DOTALL)
_AAC_HEADER = re.compile(rb"\xff[\xf0\xf1\xf8\xf9].{5}", re.DOTALL)
_END_TAGS = (b"TAG", b"APETAGEX", b"LYRICSBEGIN", b"ID3")
_FRAME_COUNT = re.compile(
    rb"(?:Xing|Info)\0\0\0[\x01\x03\x05\x07\x09\x0b\x0d\x0f](....)", re.DOTALL
)

_MPEG1_KBPS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_MPEG2_KBPS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)
_MPEG1_RATES = (44_100, 48_000, 32_000)


def check_mp3(data: bytes) -> None:
    start = after_id3(data)
    frames = _count_frames(data, start, _MP3_HEADER, _mp3_length)
    promised = _FRAME_COUNT.search(data, start, start + 64)
    # Encoders differ by a frame or two in what they count.
    if promised and frames + 2 < int.from_bytes(promised[1]):
        raise CutOffError


def check_aac(data: bytes) -> None:
    _count_frames(data, after_id3(data), _AAC_HEADER, _aac_length)


def _count_frames(
    data: bytes, start: int, header: re.Pattern[bytes], length_of: Callable[[bytes], int]
) -> int:
    """Players skip stray bytes between frames, so this does too, if most of the file is sound."""
    at, frames, filled, stray = start, 0, 0, 0
    while found := header.search(data, at):
        if found.start() > at and data.startswith(_END_TAGS, at) and filled > stray:
            tagged = after_id3(data, at)  # two files joined have a tag in the middle
            if tagged == at:
                break
            at = tagged
            continue
        length = length_of(found[0])
        end = found.start() + length
        if end > len(data) and found.start() == at:
            if data.startswith(b"TAG", -128):  # the file ends where its tagger meant it to
                break
            raise CutOffError
        # Four bytes of noise can look like a header, but seldom just where the last frame ended.
        if length and (found.start() == at or header.match(data, end)):
            stray += found.start() - at
            at, frames, filled = end, frames + 1, filled + length
        else:
            stray += found.end() - at
            at = found.end()
    if frames < 2 and len(data) - at < 8:
        raise CutOffError
    if not data.startswith(_END_TAGS, at):
        stray += len(data[at:].rstrip(b"\0"))
    if frames < 2 or stray > filled:
        raise DamagedError
    return frames


def _mp3_length(header: bytes) -> int:
    version, bitrate, rate = header[1] >> 3 & 3, header[2] >> 4, header[2] >> 2 & 3
    if rate >= len(_MPEG1_RATES):
        return 0
    padding = header[2] >> 1 & 1
    if version == 3:  # MPEG-1
        return 144_000 * _MPEG1_KBPS[bitrate] // _MPEG1_RATES[rate] + padding
    hertz = _MPEG1_RATES[rate] // (2 if version == 2 else 4)
    return 72_000 * _MPEG2_KBPS[bitrate] // hertz + padding


def _aac_length(header: bytes) -> int:
    length = int.from_bytes(header[3:6]) >> 5 & 0x1FFF
    return length if length > len(header) else 0
