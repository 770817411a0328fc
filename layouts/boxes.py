"""Builds boxes and screens. Keys are the format's own, and one set to None is left out."""

from typing import Any

from layouts.problems import Json

_BESIDE_CELL = ("name", "weight", "radius", "shadow", "overlay")


def row(*boxes: Json, **keys: Any) -> Json:
    return _given(keys) | {"row": list(boxes)}


def col(*boxes: Json, **keys: Any) -> Json:
    return _given(keys) | {"col": list(boxes)}


def cell(**keys: Any) -> Json:
    """Each key goes inside `cell` or beside it, wherever the format looks for it."""
    inside = _given(keys)
    beside = {key: inside.pop(key) for key in _BESIDE_CELL if key in inside}
    if "gradient(" in inside.get("bg", ""):
        beside["bg"] = inside.pop("bg")
    return beside | {"cell": inside}


def text(words: str, style: str | None = None, **keys: Any) -> Json:
    return cell(text=words, style=style, **keys)


def variant(when: str, words: str | None = None, **keys: Any) -> Json:
    return _given({"when": when, "text": words, **keys})


def screen(name: str, when: str | None, root: Json, **background: Any) -> Json:
    return _given({"name": name, "when": when, "bg": background or None, "root": root})


def _given(keys: Json) -> Json:
    return {key: value for key, value in keys.items() if value is not None}
