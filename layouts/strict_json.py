"""Parses JSON from outside, and refuses what `json.loads` allows but the rest cannot handle."""

import json
from collections.abc import Callable
from math import isfinite
from typing import Any

from layouts.problems import LayoutError, quote

MAX_NESTING = 64

_TOO_DEEP = f"The JSON is nested too deeply: the limit is {MAX_NESTING} levels."


def load_json(
    data: bytes,
    make_object: Callable[[list[tuple[str, Any]]], Any] | None = None,
    place: Callable[[int], tuple[int, int]] | None = None,
) -> Any:
    """For a few megabytes at most. Raises `LayoutError`.

    If `data` is an extract, `place` turns an offset in it into a line and column of the whole.
    """
    try:
        value = json.loads(
            data, object_pairs_hook=make_object, parse_float=_finite, parse_constant=_finite
        )
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise LayoutError(_explain(error, place)) from None
    except UnicodeDecodeError as error:
        at = (
            "line {}, column {}".format(*place(error.start)) if place else f"byte {error.start + 1}"
        )
        raise LayoutError(f"This is not UTF-8 text ({at}). Save it as UTF-8.") from None
    except UnicodeEncodeError:
        raise LayoutError("The JSON holds half of a character (a lone \\ud800–\\udfff).") from None
    except RecursionError:
        raise LayoutError(_TOO_DEEP) from None
    except ValueError:
        raise LayoutError("The JSON holds a number with too many digits.") from None
    _check_nesting([value], MAX_NESTING)
    return value


def _explain(error: json.JSONDecodeError, place: Callable[[int], tuple[int, int]] | None) -> str:
    offset = len(error.doc[: error.pos].encode(errors="surrogatepass"))
    line, column = place(offset) if place else (error.lineno, error.colno)
    if not error.doc.strip():
        return "There is nothing in it: JSON was expected."
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return f"The JSON stops short at line {line}. It may have been cut off."
    reason = error.msg.removesuffix(" at")
    return f"This is not valid JSON. At line {line}, column {column}: {reason}."


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise LayoutError(f"The JSON holds {quote(text)}, which is not a usable number.")
    return number


def _check_nesting(values: Any, levels_left: int) -> None:
    for value in values:
        if value and isinstance(value, dict | list):
            if not levels_left:
                raise LayoutError(_TOO_DEEP)
            _check_nesting(value.values() if isinstance(value, dict) else value, levels_left - 1)
