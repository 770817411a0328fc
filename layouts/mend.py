"""Make a layout fit the schema, leniently, with a warning for everything that changes."""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from layouts.problems import Json, LayoutError, Path, Problem, quote
from layouts.schema import DEFINITIONS, NODE_KINDS, resolve

MAX_NODES = 2000
MAX_DEPTH = 16

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_NUMERIC = re.compile(r"\s*-?[0-9]{1,15}(\.[0-9]+)?\s*")
_FLAGS = {"true": True, "1": True, "false": False, "0": False, "": False}
# Dropping one of these would lose part of the design, so the file is refused instead.
_ESSENTIAL = {"layout", "screens", "root", "row", "col", "cell", "text"}
_BESIDE_CELL = DEFINITIONS["CellNode"]["properties"]


class _UnusableError(Exception):
    """A value that cannot be mended. The message says what was expected."""


def mend(layout: Any) -> tuple[Json, list[Problem]]:
    """Raises `LayoutError` for a broken structure or anything past a limit."""
    mender = _Mender()
    try:
        return mender.value(layout, DEFINITIONS["Layout"], ()), mender.warnings
    except _UnusableError as expected:
        raise LayoutError(f"The layout must be {expected}.") from None


class _Mender:
    def __init__(self) -> None:
        self.warnings: list[Problem] = []
        self._nodes = 0
        self._depth = -1

    def value(self, value: Any, schema: Json, path: Path) -> Any:
        schema = resolve(schema)
        if schema is DEFINITIONS["Node"]:
            return self._node(value, path)
        if "enum" in schema:
            return self._choice(value, schema["enum"])
        if "anyOf" in schema:
            return self._any_of(value, schema, path)
        match schema.get("type"):
            case "object":
                return self._object(value, schema, path)
            case "array":
                return self._array(value, schema, path)
            case "string":
                return self._string(value, schema, path)
            case "number" | "integer":
                return self._number(value, schema, path)
            case "boolean":
                return self._flag(value)
        return value

    def _node(self, value: Any, path: Path) -> Json:
        present = [k for k in NODE_KINDS if isinstance(value, dict) and value.get(k) is not None]
        if len(present) != 1:
            raise LayoutError("A box must have exactly one of “row”, “col” and “cell”.", path)
        self._nodes += 1
        self._depth += 1
        if self._nodes > MAX_NODES:
            raise LayoutError(f"A layout holds at most {MAX_NODES:,} boxes.", path)
        if self._depth > MAX_DEPTH:
            raise LayoutError(f"Boxes are nested too deeply: the limit is {MAX_DEPTH}.", path)
        given = {k: item for k, item in value.items() if k not in NODE_KINDS or item is not None}
        node = self._object(given, DEFINITIONS[NODE_KINDS[present[0]]], path)
        self._depth -= 1
        return node

    def _any_of(self, value: Any, schema: Json, path: Path) -> Any:
        for option in schema["anyOf"]:
            with suppress(_UnusableError):
                return self.value(value, option, path)
        raise _UnusableError(schema["x-expects"])

    def _object(self, value: Any, schema: Json, path: Path) -> Json:
        value = {} if value == [] else value  # PHP writes an empty object this way
        if not isinstance(value, dict):
            raise _UnusableError("an object")
        if len(value) > (most := schema.get("maxProperties", len(value))):
            raise LayoutError(f"There are {len(value):,} {path[-1]}; the limit is {most}.", path)
        known, mended = schema.get("properties", {}), {}
        for key, item in value.items():
            inner = known.get(key, schema.get("additionalProperties"))
            if inner is None:
                self._unknown(key, known, (*path, key))
                mended[key] = item
            elif item is not None:
                try:
                    self.value(key, schema.get("propertyNames", {}), (*path, key))
                    mended[key] = self.value(item, inner, (*path, key))
                except _UnusableError as expected:
                    self._drop(item, expected, (*path, key), essential=key in known)
        for key in schema.get("required", ()):
            if key not in mended:
                raise LayoutError(f"“{key}” is missing.", path)
        return mended

    def _array(self, value: Any, schema: Json, path: Path) -> list[Any]:
        if not isinstance(value, list):
            raise _UnusableError("a list")
        least, most = schema.get("minItems", 0), schema.get("maxItems", len(value))
        if schema.get("x-clamp") is False:  # a fixed length: all of it, or none
            if len(value) != most:
                raise _UnusableError(f"a list of {most}")
            return [self.value(item, schema["items"], (*path, at)) for at, item in enumerate(value)]
        if len(value) > most:
            raise LayoutError(f"There are {len(value):,} {path[-1]}; the limit is {most}.", path)
        if len(value) < least:
            raise _UnusableError(f"a list of at least {least}")
        mended = []
        for index, item in enumerate(value):
            try:
                mended.append(self.value(item, schema["items"], (*path, index)))
            except _UnusableError as expected:
                self._drop(item, expected, (*path, index), essential=True)
        return mended

    def _string(self, value: Any, schema: Json, path: Path) -> str:
        if not isinstance(value, str):
            raise _UnusableError(schema.get("x-expects", "text"))
        if "pattern" in schema:
            if not re.fullmatch(schema["pattern"], value, re.ASCII):
                raise _UnusableError(schema["x-expects"])
            return value
        if len(value) > (limit := schema.get("maxLength", len(value))):
            raise LayoutError(
                f"A text has {len(value):,} characters; the limit is {limit:,}.", path
            )
        value = value.replace("\r\n", "\n")
        if _CONTROLS.search(value):
            self._warn(f"Control characters were removed from {quote(value)}.", path)
        return _CONTROLS.sub("", value)

    def _number(self, value: Any, schema: Json, path: Path) -> float:
        if isinstance(value, str) and _NUMERIC.fullmatch(value):
            value = float(value) if "." in value else int(value)
        low, high = schema["minimum"], schema["maximum"]
        numeric = isinstance(value, int | float) and not isinstance(value, bool)
        if not numeric or (schema.get("x-clamp") is False and not low <= value <= high):
            raise _UnusableError(f"a number from {low} to {high}")
        mended: float = min(max(value, low), high)
        whole = schema["type"] == "integer"
        mended = round(mended) if whole else mended
        if mended != value:
            wanted = f"a {'whole ' * whole}number from {low} to {high}"
            self._warn(f"“{path[-1]}” must be {wanted}, so {quote(value)} became {mended}.", path)
        return mended

    def _flag(self, value: Any) -> bool:
        if isinstance(value, int | str) and (spelled := str(value).lower()) in _FLAGS:
            return _FLAGS[spelled]
        raise _UnusableError("true or false")

    def _choice(self, value: Any, choices: list[Any]) -> Any:
        if value is True and len(choices) == 1:  # such as "flash": true
            return choices[0]
        for choice in choices:
            if value in (choice, str(choice)):
                return choice
        raise _UnusableError(("one of " if choices[1:] else "") + ", ".join(map(str, choices)))

    def _unknown(self, key: str, known: Json, path: Path) -> None:
        close = get_close_matches(key[:40], known, n=1) if len(self.warnings) < 100 else []
        hint = f" Did you mean “{close[0]}”?" if close else ""
        if "cell" in known and key in DEFINITIONS["Cell"]["properties"]:
            hint = " It belongs inside “cell”."
        elif known is DEFINITIONS["Cell"]["properties"] and key in _BESIDE_CELL:
            hint = " It belongs beside “cell”."
        self._warn(f"{quote(key)} means nothing here. It is kept, and has no effect.{hint}", path)

    def _drop(self, item: Any, expected: _UnusableError, path: Path, essential: bool) -> None:
        key = next(step for step in reversed(path) if isinstance(step, str))
        what = quote(key) if key == path[-1] else f"An entry of {quote(key)}"
        if essential and key in _ESSENTIAL:
            raise LayoutError(f"{what} must be {expected}, not {quote(item)}.", path) from None
        if item != "" and item is not False:  # these two only ever meant "not set"
            self._warn(f"{what} must be {expected}, so {quote(item)} was left out.", path)

    def _warn(self, message: str, path: Path) -> None:
        self.warnings.append(Problem(message, path))
