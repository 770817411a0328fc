"""The source of the built-in layouts. `python -m scripts.designs` writes their files.

Each module of `layouts/` is one layout, and holds a `NAME` and a `LAYOUT`.
"""

import json
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from scripts.steps import ROOT

FOLDER = ROOT / "builtins/layouts"
_LISTED = {"screens", "row", "col", "triggers", "styles"}
_OPENED = {"layout", "root", *_LISTED}


def files() -> dict[Path, str]:
    """What each file should hold."""
    found = {}
    for source in iter_modules([str(Path(__file__).with_name("layouts"))]):
        design = import_module(f"{__name__}.layouts.{source.name}")
        file = {"gnTimerLayout": 1, "name": design.NAME, "layout": design.LAYOUT}
        found[FOLDER / f"{source.name.replace('_', '-')}.gntimer.json"] = _written(file) + "\n"
    return found


def _written(value: Any, indent: str = "", *, listed: bool = False) -> str:
    """JSON with about one box to a line, so that a change to a box is a change to a line."""
    holds_boxes = isinstance(value, dict) and not _OPENED.isdisjoint(value)
    if not value or not (listed or holds_boxes):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + "  " if listed else indent
    if isinstance(value, list):
        ends, items = "[]", [_written(item, inner) for item in value]
    else:
        ends = "{}"
        items = [f'"{k}": {_written(v, inner, listed=k in _LISTED)}' for k, v in value.items()]
    if not listed:
        return ends[0] + ", ".join(items) + ends[1]
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{ends[1]}"
