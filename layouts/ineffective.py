"""Values that the format allows but that draw nothing: the usual slips in hand-written CSS."""

import re
from collections.abc import Iterator

from PIL.ImageColor import colormap

from layouts.problems import Json, Path, Problem, quote
from layouts.walk import of_kind

_COLOUR_WORDS = {*colormap, "transparent", "currentcolor", "inherit", "none"}
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_BARE_NUMBER = re.compile(r"(^|\s)-?[0-9.]*[1-9][0-9.]*(\s|$)")


def ineffective(layout: Json) -> Iterator[Problem]:
    cells = {path for path, _ in of_kind(layout, "Cell")}
    for path, value in of_kind(layout, "Css"):
        beside_cell = (*path[:-1], "cell") in cells
        if reason := _why_no_effect(path, value.strip().lower(), beside_cell=beside_cell):
            yield Problem(f"{quote(value)} has no effect. {reason}", path)


def _why_no_effect(path: Path, value: str, *, beside_cell: bool) -> str | None:
    key = path[-1] if isinstance(path[-1], str) else "color"  # one of a gradient's two
    if "(" in value or "$" in value:
        on_text = path[0] == "styles" or path[-2] == "cell" or "variants" in path
        if key == "bg" and on_text and "gradient(" in value:
            return "A gradient is painted only from beside “cell”."
    elif key in ("pad", "gap", "radius", "spacing") and _BARE_NUMBER.search(value):
        return "A length needs a unit, such as 2vh."
    elif key in ("color", "bg") and value not in _COLOUR_WORDS and not _HEX.fullmatch(value):
        return "It is not a colour."
    if key == "bg" and beside_cell and "gradient(" not in value:
        return "A plain colour is painted only from inside “cell”."
    return None
