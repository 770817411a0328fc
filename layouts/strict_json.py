"""The one way JSON from outside is read.

`json.loads` alone lets through NaN, infinities, lone surrogates and nesting that later
overflows the stack, and it drops a repeated key without a word.
"""

import codecs
import io
import json
import re
from collections import Counter
from collections.abc import Callable
from math import isfinite
from typing import Any

from layouts.problems import LayoutError, quote

MAX_NESTING = 64

Place = Callable[[int], tuple[int, int]]

_PIECE_BYTES = 256 * 1024
_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"The JSON is nested too deeply: the limit is {MAX_NESTING} levels."


def as_utf8(data: bytes) -> bytes:
    """From UTF-8 or UTF-16, with or without a byte-order mark. Raises `LayoutError`.

    It goes piece by piece, because one emoji makes a whole Python string four times as large.
    """
    encoding = json.detect_encoding(data)
    decoder, converted = codecs.getincrementaldecoder(encoding)(), io.BytesIO()
    for start in range(0, len(data), _PIECE_BYTES):
        end = min(start + _PIECE_BYTES, len(data))
        try:
            text = decoder.decode(data[start:end], final=end == len(data))
        except UnicodeDecodeError as error:
            byte = end - len(error.object) + error.start + 1
            raise LayoutError(
                f"This is not UTF-8 text (byte {byte:,}). If it is JSON, save it as UTF-8."
            ) from None
        if encoding != "utf-8":
            converted.write(text.encode())
    return data if encoding == "utf-8" else converted.getvalue()


def load_json(
    data: bytes, on_repeat: Callable[[str], None] | None = None, place: Place | None = None
) -> Any:
    """For a few megabytes at most. Raises `LayoutError`.

    If `data` is an extract, `place` turns an offset in it into a line and column of the whole.
    """

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result = dict(pairs)
        if on_repeat and len(result) < len(pairs):
            for key, times in Counter(key for key, _ in pairs).items():
                if times > 1:
                    on_repeat(key)
        return result

    text = as_utf8(data).decode()
    if not text.strip():
        raise LayoutError("There is nothing in it: JSON was expected.")
    try:
        value = json.loads(
            text, object_pairs_hook=as_object, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        raise LayoutError(_explain(error, place)) from None
    except RecursionError:
        raise LayoutError(_TOO_DEEP) from None
    except ValueError:
        raise LayoutError("The JSON holds a number with too many digits.") from None
    _inspect(value)
    return value


def _finite(text: str) -> float:
    number = float(text)
    if not isfinite(number):
        raise LayoutError(f"The JSON holds {quote(text)}, which is not a usable number.")
    return number


def _explain(error: json.JSONDecodeError, place: Place | None) -> str:
    line, column = error.lineno, error.colno
    if place:
        line, column = place(len(error.doc[: error.pos].encode()))
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return f"The JSON stops short at line {line}. It may have been cut off."
    reason = error.msg.removesuffix(" at")
    return f"This is not valid JSON. At line {line}, column {column}: {reason}."


def _inspect(value: Any) -> None:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        below: list[Any] = []
        for item in level:
            if isinstance(item, dict):
                below += item.keys()
                below += item.values()
            elif isinstance(item, list):
                below += item
            elif isinstance(item, str) and not item.isascii() and _SURROGATE.search(item):
                raise LayoutError("The JSON holds half of a character (a lone \\ud800–\\udfff).")
        if not below:
            return
        level = below
    raise LayoutError(_TOO_DEEP)
