"""Runs the readers of fonts and drawings, whose cost cannot be told from a header."""

from threading import Lock

from common import isolation
from media.model import MediaError, OversizeError

MAX_SECONDS = 10

_ONE_AT_A_TIME = Lock()  # so that uploads take one core and one reader's memory at most


def read_isolated(module: str, data: bytes, too_costly: str) -> bytes:
    """The reader's answer. Raises `MediaError`, with `too_costly` if it had to be stopped."""
    try:
        with _ONE_AT_A_TIME:
            return isolation.run(module, data, MAX_SECONDS)
    except isolation.RefusedError as error:
        raise MediaError(str(error)) from None
    except isolation.StoppedError:
        raise OversizeError(too_costly) from None
