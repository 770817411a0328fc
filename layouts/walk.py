"""Iterates over the parts of a layout that fits the schema."""

from collections.abc import Iterator
from typing import Any

from layouts.problems import Json, Path
from layouts.schema import DEFINITIONS, resolve, schema_of_box


def known_values(value: Any, schema: Json, path: Path = ()) -> Iterator[tuple[Path, Any, Json]]:
    """Every value that the schema knows, at any depth, as (path, value, schema)."""
    yield path, value, schema
    schema = resolve(schema)
    if schema is DEFINITIONS["Node"]:
        schema = schema_of_box(value)
    if schema.get("type") == "array":
        for index, item in enumerate(value):
            yield from known_values(item, schema["items"], (*path, index))
    elif schema.get("type") == "object":
        for key, item in value.items():
            if inner := schema.get("properties", {}).get(key, schema.get("additionalProperties")):
                yield from known_values(item, inner, (*path, key))


def of_kind(layout: Json, *definitions: str) -> Iterator[tuple[Path, Any]]:
    """Every value of one of the schema's definitions, such as each `Cell` or `Condition`."""
    wanted = {f"#/$defs/{name}" for name in definitions}
    for path, value, schema in known_values(layout, DEFINITIONS["Layout"]):
        if schema.get("$ref") in wanted:
            yield path, value


def text_holders(layout: Json) -> Iterator[tuple[Path, Json, str]]:
    """Every object that can hold a text, and the key that it would be under."""
    for path, holder in of_kind(layout, "Cell", "Variant", "Action"):
        yield path, holder, "announce" if path[0] == "triggers" else "text"


def texts(layout: Json) -> Iterator[tuple[Path, str]]:
    """Every text in which elements are filled in."""
    return (((*path, key), one[key]) for path, one, key in text_holders(layout) if key in one)
