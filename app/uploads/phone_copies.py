"""Pictures in a phone's size. Each is made when it is first asked for, and kept in memory."""

from collections.abc import Callable
from threading import Lock

from media.images import phone_copy
from media.model import MIB, Media, MediaError

MOST_BYTES = 32 * MIB
MOST_KEPT = 2000
PATIENCE_SECONDS = 1

_kept: dict[str, Media | None] = {}  # oldest first; a reference always names the same picture
_making = Lock()


def of(ref: str, original: Callable[[], bytes]) -> Media | None:
    """None if the original is to be sent, as it is when other copies keep this one waiting."""
    if ref not in _kept and _making.acquire(timeout=PATIENCE_SECONDS):
        try:
            if ref not in _kept:  # a roomful of phones asks at once
                _keep(ref, _made(original()))
        finally:
            _making.release()
    return _kept.get(ref)


def _made(original: bytes) -> Media | None:
    try:
        return phone_copy(original)
    except MediaError:
        return None  # a browser may still make something of it


def _keep(ref: str, copy: Media | None) -> None:
    _kept[ref] = copy
    while (
        len(_kept) > MOST_KEPT or sum(len(one.data) for one in _kept.values() if one) > MOST_BYTES
    ):
        del _kept[next(iter(_kept))]
