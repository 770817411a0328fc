"""The lists in a JSON file, as tables whose headings are the keys."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

from common.json_size import count_values
from sheets.reading.model import MAX_CELL, MAX_COLUMNS, Table, UnreadableError, add_row
from sheets.reading.values import as_text

_MAX_DEPTH = 6
_MAX_LISTS = 50
_MAX_VALUES = 200_000  # 5,000 players with 30 keys each are well within it
_TOO_MANY = (
    f"The JSON is over the limit of {_MAX_VALUES:,} values. Copy out the list that is needed."
)


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*[\[{"\]])', text))


def tables(text: str) -> list[Table]:
    """Rows are numbered by their place in the list."""
    if count_values(text.encode()) > _MAX_VALUES:
        raise UnreadableError(_TOO_MANY)
    try:
        document = json.loads(text, parse_float=Decimal)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"The JSON is broken at line {error.lineno}: {error.msg}.") from None
    except (ArithmeticError, RecursionError, ValueError):
        raise UnreadableError("The JSON is nested too deeply, or holds a huge number.") from None
    return [_table(items) for items in islice(_lists(document, _MAX_DEPTH), _MAX_LISTS)]


def _lists(value: Any, depth: int) -> Iterator[list[Any]]:
    if isinstance(value, list) and value:
        yield value
    if depth and isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _lists(inner, depth - 1)


def _table(items: list[Any]) -> Table:
    table: Table = []
    items = [_flat(item) if isinstance(item, dict) else item for item in items]
    every_key = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    keys = list(every_key)[:MAX_COLUMNS]
    add_row(table, 1, keys)
    for line, item in enumerate(items, 1):
        if item in ({}, []):
            continue
        cells = [item.get(key) for key in keys] if isinstance(item, dict) else item
        add_row(table, line, list(map(as_text, cells if isinstance(cells, list) else [cells])))
    return table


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
