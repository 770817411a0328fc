"""The lists in a JSON file, as tables whose headings are the keys."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from common.json_size import count_values
from languages import N_, _, format_number
from sheets.grid.model import MAX_CELL, MAX_COLUMNS, Grid, Sheet, UnreadableError, as_text, grid_of

_MAX_DEPTH = 6
_MAX_VALUES = 200_000  # 5,000 players with 30 keys each are well within it
_COMMENT = re.compile(r"(?m)^ {0,20}// .*$")
_TOO_MANY = N_("The JSON is over the limit of {most} values. Copy out the list needed.")


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*[\[{"\]])', _COMMENT.sub("", text)))


def sheets(text: str) -> list[Sheet]:
    """Rows are numbered by their place in the list."""
    if count_values(text.encode()) > _MAX_VALUES:
        raise UnreadableError(_(_TOO_MANY, most=format_number(_MAX_VALUES)))
    try:
        document = json.loads(_COMMENT.sub("", text), parse_float=Decimal)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            _("The JSON is broken at line {line}: {cause}.", line=error.lineno, cause=error.msg)
        ) from None
    except (ArithmeticError, RecursionError, ValueError):
        raise UnreadableError(_("The JSON is nested too deeply, or holds a huge number.")) from None
    return [Sheet(name, _grid(items)) for name, items in _lists(document, _("List"), _MAX_DEPTH)]


def _lists(value: Any, name: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    """A list of plain values inside another list's items is part of a row, and no sheet."""
    if isinstance(value, list) and value:
        yield name, value
        for item in value if depth else ():
            inner = _lists(item, name, depth - 1)
            yield from (one for one in inner if isinstance(one[1][0], list | dict))
    elif isinstance(value, dict) and depth:
        for key, held in value.items():
            yield from _lists(held, key[:MAX_CELL], depth - 1)


def _grid(items: list[Any]) -> Grid:
    items = [_flat(item) if isinstance(item, dict) else item for item in items]
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    if len(keys) > MAX_COLUMNS:
        raise UnreadableError(
            _("The JSON has a list with over {most} different keys.", most=MAX_COLUMNS)
        )

    def cells(item: Any) -> list[str]:
        values = [item.get(key) for key in keys] if isinstance(item, dict) else item
        return list(map(as_text, values if isinstance(values, list) else [values]))

    rows = ((number, cells(item)) for number, item in enumerate(items, start=1) if item != {})
    return [*grid_of([(0, keys)]), *grid_of(rows)]


def _flat(item: dict[str, Any]) -> dict[str, Any]:
    """`{"blinds": {"small": 25}}` has a column called "blinds small"."""
    flat: dict[str, Any] = {}
    for key, value in item.items():
        if isinstance(value, dict):
            flat |= {f"{key[:MAX_CELL]} {inner}": held for inner, held in value.items()}
        elif isinstance(value, list):
            flat[key] = "/".join(map(as_text, value))
        else:
            flat[key] = value
    return flat
