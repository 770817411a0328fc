"""JSON as a short text that can be sent in a message: deflated, checksummed, and safe in a URL."""

import base64
import json
import re
import zlib
from typing import Any

from common.json_size import count_values
from languages import _, ngettext

MAX_UNPACKED_BYTES = 2 * 1024 * 1024
MAX_VALUES = 250_000  # 5,000 players who owe for every possible rebuy come to about 200,000
# A request's body and Firefox's address both end at 1 MiB, and an email adds line breaks.
MAX_LENGTH = 900_000

_RAW_DEFLATE = -15
_CHECKSUM_BYTES = 4


class CodeError(Exception):
    """The message is for the person who pasted the code."""


class DamagedCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(_("This code is damaged or incomplete. Copy the whole of it again."))


def pack(value: Any, dictionary: bytes) -> str:
    """`dictionary` is text that the JSON is likely to hold. Unpacking needs the same one."""
    return _deflated(_json(value), dictionary)


def pack_if_it_fits(value: Any, dictionary: bytes) -> str | None:
    """None if the text would be too long to send, or `unpack` would refuse it."""
    data = _json(value)
    if len(data) > MAX_UNPACKED_BYTES or count_values(data) > MAX_VALUES:
        return None
    text = _deflated(data, dictionary)
    return text if len(text) <= MAX_LENGTH else None


def unpack(text: str, dictionary: bytes) -> Any:
    """Raises `CodeError`."""
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=dictionary)
    try:
        whole = base64.urlsafe_b64decode(text + "==")
        data, checksum = whole[:-_CHECKSUM_BYTES], whole[-_CHECKSUM_BYTES:]
        if _text(whole) != text or zlib.crc32(data).to_bytes(_CHECKSUM_BYTES) != checksum:
            raise DamagedCodeError
        unpacked = inflater.decompress(data, MAX_UNPACKED_BYTES + 1)
        if len(unpacked) > MAX_UNPACKED_BYTES:
            raise CodeError(_("This code unpacks to more than the limit of 2 MiB."))
        if count_values(unpacked) > MAX_VALUES:
            raise CodeError(
                ngettext(
                    "This code holds more than the limit of {count} value.",
                    "This code holds more than the limit of {count} values.",
                    MAX_VALUES,
                )
            )
        return json.loads(unpacked)
    except (ValueError, zlib.error, RecursionError):
        raise DamagedCodeError from None


def extract_code(pasted: str) -> str:
    """Remove the link around a code, and the line breaks and marks that messengers add."""
    return re.sub(r"[\s\u00ad\u200b-\u200f\u2060\ufeff<>\"“”]", "", pasted).rpartition("#")[2]


def _json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def _deflated(data: bytes, dictionary: bytes) -> str:
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=dictionary)
    data = deflater.compress(data) + deflater.flush()
    return _text(data + zlib.crc32(data).to_bytes(_CHECKSUM_BYTES))


def _text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
