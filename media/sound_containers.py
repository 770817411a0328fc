"""Checks that a WAV, M4A, Ogg or WebM file is whole and holds sound that browsers play."""

import struct
from collections.abc import Iterator

from media.model import CutOffError, DamagedError, MediaError, take

_WAV_CODECS = {1, 3, 6, 7, 0x55, 0xFFFE}  # PCM, float, A-law, µ-law, MP3, extensible
_WAV_STREAMED = 0x7FFF_0000  # a recorder that cannot go back leaves 0 or a huge length

_M4A_CODECS = {b"mp4a", b"Opus", b"fLaC", b".mp3"}
_M4A_PARENTS = {b"moov", b"trak", b"mdia", b"minf", b"stbl"}

_OGG_CODECS = (b"\x01vorbis", b"OpusHead")

_WEBM_CODECS = {b"A_OPUS", b"A_VORBIS"}
_WEBM_PARENTS = {0x18538067, 0x1654AE6B, 0xAE, 0x1F43B675, 0xA0}  # the way to codecs and blocks
_WEBM_CODEC_ID = 0x86
_WEBM_BLOCKS = {0xA1, 0xA3}

_NO_SOUND = "This file has no sound in it. Record or export it again."
_UNPLAYABLE = "This sound is stored in a way that not every browser plays. Convert it to MP3."


def check_wav(data: bytes) -> None:
    at, frame_bytes = 12, 0
    while True:
        name, length = struct.unpack("<4sI", take(data, at, 8))
        at += 8
        if name == b"data":
            break
        if not name.isascii() or not name.decode().isprintable():
            raise DamagedError
        if name == b"fmt ":
            frame_bytes = _wav_frame_bytes(take(data, at, 16))
        at += length + length % 2
    if not frame_bytes:
        raise DamagedError
    if length >= _WAV_STREAMED or not (length or data.startswith((b"LIST", b"id3 "), at)):
        length = len(data) - at
    if len(take(data, at, length)) < frame_bytes:
        raise MediaError(_NO_SOUND)


def _wav_frame_bytes(header: bytes) -> int:
    codec, channels, rate, frame_bytes = struct.unpack("<HHI4xH2x", header)
    if not (0 < channels <= 32 and 1_000 <= rate <= 768_000):
        raise DamagedError
    if codec not in _WAV_CODECS:
        raise MediaError(_UNPLAYABLE)
    return int(frame_bytes)


def check_m4a(data: bytes) -> None:
    codecs, samples = set(), None
    for name, body in _boxes(data):
        if name == b"stsd":
            codecs.add(body[12:16])
        elif name == b"mdat":
            samples = samples or body
    if not codecs or samples is None:  # either may come last
        raise CutOffError
    if not samples:
        raise MediaError(_NO_SOUND)
    if not codecs & _M4A_CODECS:
        raise MediaError(_UNPLAYABLE)


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Steps into parents rather than recursing, so that no nesting is too deep."""
    at = 0
    while at < len(data) and not _is_end_tag(data, at):
        length, name = struct.unpack(">I4s", take(data, at, 8))
        header = 16 if length == 1 else 8
        if length == 1:
            length = int.from_bytes(take(data, at + 8, 8))
        length = length or len(data) - at
        if length < header or not name.isascii():
            raise DamagedError
        if at + length > len(data):
            raise CutOffError
        if name in _M4A_PARENTS:
            at += header
        else:
            yield name, data[at + header : at + length]
            at += length


def check_ogg(data: bytes) -> None:
    at, playable, samples = 0, False, 0
    while at < len(data) and not _is_end_tag(data, at):
        magic, position, segments = struct.unpack("<5sxq12xB", take(data, at, 27))
        if magic != b"OggS\0":
            raise DamagedError
        body = take(data, at + 27 + segments, sum(take(data, at + 27, segments)))
        playable = playable or body.startswith(_OGG_CODECS)
        samples = max(samples, position)
        at += 27 + segments + len(body)
    if not samples:
        raise MediaError(_NO_SOUND)
    if not playable:
        raise MediaError(_UNPLAYABLE)


def _is_end_tag(data: bytes, at: int) -> bool:
    """Some music players append an MP3's tag to whatever they are given."""
    return len(data) - at == 128 and data.startswith(b"TAG", at)


def check_webm(data: bytes) -> None:
    at, codecs, has_blocks = 0, set(), False
    while at < len(data):
        name = _ebml_number(data, at)
        size = _ebml_number(data, at + len(name))
        at += len(name) + len(size)
        unknown = (1 << 7 * len(size)) - 1  # a browser's recorder cannot go back to fill sizes in
        element, length = int.from_bytes(name), int.from_bytes(size) & unknown
        if element in _WEBM_PARENTS:
            if length != unknown and at + length > len(data):
                raise CutOffError
            continue
        body = take(data, at, length)
        if element == _WEBM_CODEC_ID:
            codecs.add(body.rstrip(b"\0"))
        has_blocks = has_blocks or element in _WEBM_BLOCKS
        at += length
    if not (codecs and has_blocks):
        raise MediaError(_NO_SOUND)
    if not codecs <= _WEBM_CODECS:
        raise MediaError(_UNPLAYABLE)


def _ebml_number(data: bytes, at: int) -> bytes:
    """Its leading zero bits say how many more bytes it has."""
    first = take(data, at, 1)[0]
    if not first:
        raise DamagedError
    return take(data, at, 9 - first.bit_length())
