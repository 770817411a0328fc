"""The files that an SVG holds inside it."""

from base64 import b64decode
from urllib.parse import unquote_to_bytes

from media.model import DamagedError


def decoded(address: str) -> bytes | None:
    """The bytes of a data URI. Any other address gives None."""
    head, _, body = address.partition(",")
    if not head.lower().startswith("data:"):
        return None
    data = unquote_to_bytes(body)
    try:
        return b64decode(data + b"==") if head.lower().endswith("base64") else data
    except ValueError:
        raise DamagedError from None
