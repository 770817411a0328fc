"""The one way JSON from outside is read.

`json.loads` alone lets through NaN, infinities, lone surrogates and nesting that later
overflows the stack, and it drops a repeated key without a word.
"""

import json
import re
from collections import Counter
from collections.abc import Callable
from math import isfinite
from typing import Any

from layouts.problems import LayoutError, quote

MAX_NESTING = 64

_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"The JSON is nested too deeply: the limit is {MAX_NESTING} levels."


def load_json(data: bytes, on_repeat: Callable[[str], None] | None = None) -> Any:
    """Read UTF-8 or UTF-16, with or without a byte-order mark. Raises `LayoutError`."""

    def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result = dict(pairs)
        if on_repeat and len(result) < len(pairs):
            for key, times in Counter(key for key, _ in pairs).items():
                if times > 1:
                    on_repeat(key)
        return result

    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise LayoutError(
            f"This is not UTF-8 text (byte {error.start + 1:,}). If it is JSON, save it as UTF-8."
        ) from None
    if not text.strip():
        raise LayoutError("There is nothing in it: JSON was expected.")
    try:
        value = json.loads(
            text, object_pairs_hook=as_object, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        raise LayoutError(_explain(error)) from None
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


def _explain(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return f"The JSON stops short at line {error.lineno}. It may have been cut off."
    reason = error.msg.removesuffix(" at")
    return f"This is not valid JSON. At line {error.lineno}, column {error.colno}: {reason}."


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
