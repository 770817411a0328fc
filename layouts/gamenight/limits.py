"""What GameNight, where the format began, would do with a layout. Its limits are below ours."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping

from conditions.facts import find_fact
from conditions.forms import parse
from conditions.lexer import ConditionError
from conditions.tree import variables
from layouts.files import MAX_FILE_BYTES
from layouts.problems import Json, Path, quote
from layouts.references import kind_of
from layouts.schema import DEFINITIONS, NODE_KINDS
from layouts.walk import known_values, of_kind
from media.model import MIB

_LAYOUT_BYTES = 131_072
_BOXES_A_SCREEN = 200
DEPTH = 8
_CELL_BYTES = 2000
_CONDITION_BYTES = 200
_CONDITION_DEPTH = 10
CUSTOM_BYTES = 500
STYLE_NAME = 32
MAX_COUNTS = {
    "screens": (6, "screens"),
    "styles": (20, "shared styles"),
    "customElements": (30, "custom elements"),
    "triggers": (20, "triggers"),
    "variants": (12, "variants of a cell"),
    "elStyles": (10, "element styles of a cell"),
    "do": (5, "actions of a trigger"),
}
MEDIA = {"image": (20, 8, "pictures"), "sound": (10, 5, "sounds")}  # how many, and MiB each
ANNOUNCEMENT = 200
SCREEN_NAME = 40
_CSS_BYTES = {"pad": 32, "gap": 32, "spacing": 32}


def refused(layout: Json, sizes: Mapping[str, int]) -> list[str]:
    """Why GameNight would refuse the file. `sizes` holds the bytes of each picture and sound."""
    return list(dict.fromkeys(_refusals(layout, sizes)))


def dropped(layout: Json, sizes: Mapping[str, int]) -> list[str]:
    """What GameNight would silently leave out, besides Feltcast's additions."""
    finders = (_over_count(layout), _too_long(layout), _conditions(layout), _media(sizes))
    return list(dict.fromkeys(line for finder in finders for line in finder))


def longest_css(path: Path) -> int:
    return 40 if "elStyles" in path else _CSS_BYTES.get(str(path[-1]), 80)


def _refusals(layout: Json, sizes: Mapping[str, int]) -> Iterator[str]:
    size = len(json.dumps(layout, separators=(",", ":")).replace("/", "\\/"))
    if size > _LAYOUT_BYTES:
        yield f"The layout is {size:,} bytes, and its limit is {_LAYOUT_BYTES:,}."
    if size + sum(sizes.values()) * 4 / 3 > MAX_FILE_BYTES:
        yield "With its media the file is over 64 MiB, which Feltcast cannot import either."
    places = [path for path, _ in of_kind(layout, "Node")]
    for screen, boxes in Counter(path[:2] for path in places).items():
        if boxes > _BOXES_A_SCREEN:
            yield f"{_screen(layout, screen)} has {boxes} boxes; its limit is {_BOXES_A_SCREEN}."
    for path in places:
        if sum(step in NODE_KINDS for step in path) > DEPTH:
            yield f"{_screen(layout, path)} nests boxes more than {DEPTH} deep."
    for path, cell in of_kind(layout, "Cell"):
        if len(cell.get("text", "").encode()) > _CELL_BYTES:
            yield f"{_screen(layout, path)} has a text of over {_CELL_BYTES:,} bytes."


def _over_count(layout: Json) -> Iterator[str]:
    for path, value, schema in known_values(layout, DEFINITIONS["Layout"]):
        if path and path[-1] in MAX_COUNTS and schema.get("type") in ("array", "object"):
            most, things = MAX_COUNTS[str(path[-1])]
            if len(value) > most:
                yield f"All but the first {most} {things}."


def _too_long(layout: Json) -> Iterator[str]:
    for path, value in of_kind(layout, "Css"):
        most = longest_css(path)
        if len(value) > most and path[-1] not in ("radius", "shadow"):
            yield f"The style {quote(value)}, which is over {most} characters."
    for name in layout.get("styles", {}):
        if len(name) > STYLE_NAME:
            yield f"The shared style {quote(name)}, whose name is over {STYLE_NAME} characters."
    for name, text in layout.get("customElements", {}).items():
        if len(text.encode()) > CUSTOM_BYTES:
            yield f"What <{name}> holds past {CUSTOM_BYTES} bytes."
    if any(
        len(action.get("announce", "")) > ANNOUNCEMENT for _, action in of_kind(layout, "Action")
    ):
        yield f"What an announcement says past {ANNOUNCEMENT} characters."
    if any(len(screen.get("name", "")) > SCREEN_NAME for screen in layout["screens"]):
        yield f"What a screen’s name holds past {SCREEN_NAME} characters."


def _conditions(layout: Json) -> Iterator[str]:
    inside = False
    for path, condition in of_kind(layout, "Condition"):
        if can_read(condition):
            continue
        if path[0] == "triggers":
            yield f"The trigger for {quote(condition)}."
        elif len(path) == 3:
            yield f"{_screen(layout, path)} loses its condition, and so hides the screens after it."
        else:
            inside = True
    if inside:
        yield "The conditions of some boxes and variants, which then always show."


def can_read(condition: object) -> bool:
    try:
        facts = [find_fact(name) for name in variables(parse(condition))]
    except ConditionError:
        return False
    text = condition if isinstance(condition, str) else ""
    depths = (text.count("(", 0, end) - text.count(")", 0, end) for end in range(len(text) + 1))
    fits = len(text.encode()) <= _CONDITION_BYTES and max(depths) <= _CONDITION_DEPTH
    return fits and not any(fact and fact.ours for fact in facts)


def _media(sizes: Mapping[str, int]) -> Iterator[str]:
    for kind, (most, mib, things) in MEDIA.items():
        own = [size for reference, size in sizes.items() if kind_of(reference) == kind]
        if len(own) > most:
            yield f"All but the first {most} {things}."
        if any(size > mib * MIB for size in own):
            yield f"{things.capitalize()} of over {mib} MiB."


def _screen(layout: Json, path: Path) -> str:
    name = layout["screens"][path[1]].get("name")
    return f"Screen {quote(name) if name else int(path[1]) + 1}"
