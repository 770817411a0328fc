"""An undo point as bytes: whole, or as its difference from the next newer one."""

import json
import zlib

_DIFFERENCE = b"D"  # no zlib stream begins so
_BETWEEN = "},"  # JSON falls into pieces here, most of which a command leaves alone
_WINDOW = 32 * 1024  # all of a dictionary that zlib can use


def whole(text: str) -> bytes:
    return zlib.compress(text.encode(), 1)


def is_whole(point: bytes) -> bool:
    return not point.startswith(_DIFFERENCE)


def difference(text: str, newer: str) -> bytes:
    """A list of new pieces, and of runs of the newer point's pieces."""
    known = newer.split(_BETWEEN)
    places = {piece: at for at, piece in enumerate(known)}
    parts: list[str | list[int]] = []
    for piece in text.split(_BETWEEN):
        run = parts[-1] if parts else None
        if isinstance(run, list) and known[run[1] : run[1] + 1] == [piece]:
            run[1] += 1
        else:
            parts.append([places[piece], places[piece] + 1] if piece in places else piece)
    packer = zlib.compressobj(zdict=_dictionary(newer))
    return _DIFFERENCE + packer.compress(json.dumps(parts).encode()) + packer.flush()


def text_of(point: bytes, newer: str = "") -> str:
    if is_whole(point):
        return zlib.decompress(point).decode()
    parts = json.loads(zlib.decompressobj(zdict=_dictionary(newer)).decompress(point[1:]))
    known = newer.split(_BETWEEN)
    runs = ([part] if isinstance(part, str) else known[part[0] : part[1]] for part in parts)
    return _BETWEEN.join(piece for run in runs for piece in run)


def _dictionary(newer: str) -> bytes:
    """A point's two ends, in which most commands change something, quoted as its pieces are."""
    return json.dumps(newer[: _WINDOW // 4] + newer[-_WINDOW // 4 :]).encode()[-_WINDOW:]
