"""The boxes of an MP4 video or an M4A sound."""

from collections.abc import Iterator

from media.model import CutOffError, DamagedError

MAX_BOXES = 100_000  # a fragmented file has two for every few frames

_HEADER_BYTES = 8
_METADATA = (b"udta", b"meta", b"uuid")


def without_metadata(mp4: bytes) -> bytes:
    """A phone notes where it recorded. The notes become padding, since nothing may move."""
    kept, pending, count = bytearray(mp4), [(0, len(mp4))], 0
    while pending:
        for name, start, body, end in boxes(mp4, *pending.pop()):
            if (count := count + 1) > MAX_BOXES:
                raise DamagedError
            if name in (b"moov", b"trak"):
                pending.append((body, end))
            elif name in _METADATA:
                kept[start + 4 : start + _HEADER_BYTES] = b"free"
                kept[body:end] = bytes(end - body)
    return bytes(kept)


def boxes(mp4: bytes, start: int, end: int) -> Iterator[tuple[bytes, int, int, int]]:
    """Each box's name, and where it starts, where its body starts, and where it ends."""
    while end - start >= _HEADER_BYTES:
        body = start + _HEADER_BYTES
        size, name = int.from_bytes(mp4[start : start + 4]), mp4[start + 4 : body]
        if size == 1:  # the real size follows, in 64 bits
            size, body = int.from_bytes(mp4[body : body + 8]), body + 8
        stop = start + size if size else end
        if not body <= stop <= end:
            if name in (b"moov", b"mdat"):
                raise CutOffError
            return  # some cameras append notes in a form of their own
        yield name, start, body, stop
        start = stop
