"""Reading and writing `.gntimer.json` files."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from layouts.budgets import check_actions, check_fonts, check_pixels, check_videos, total_pixels
from layouts.check import check
from layouts.embedded import SECTIONS, bytes_in, decode_used, pack, pixels_in, unpack
from layouts.media_names import NAMES_KEY, read_names
from layouts.mend import mend
from layouts.outline import MAX_LAYOUT_BYTES, TOO_LARGE, Outline
from layouts.problems import Json, LayoutError, Path, Problem, TooLargeError, quote
from layouts.references import references
from layouts.schema import MAX_NAME
from media.model import MIB, Media

MAX_FILE_BYTES = 64 * MIB
MAX_WARNINGS = 100
UNTITLED = "Untitled layout"

_EXPORTED_NAME = 69  # GameNight appends 11 characters and cannot save more than 80


@dataclass(frozen=True)
class LayoutFile:
    name: str
    layout: Json
    rest: Json = field(default_factory=dict)  # unknown keys, as they came
    media: Mapping[str, Media] = field(default_factory=dict)  # by the layout's references
    names: Mapping[str, str] = field(default_factory=dict)  # of its media, likewise


def read_file(
    data: bytes,
    have: Callable[[str], bool] = lambda _: False,
    *,
    pixels_of: Callable[[str], int] = lambda _: 0,
    size_of: Callable[[str], int] = lambda _: 0,
    earlier: Json | None = None,
) -> tuple[LayoutFile, list[Problem]]:
    """The file and its warnings, whose paths start inside the layout. Raises `LayoutError`.

    `have` says whether an upload that the file lacks is already stored, and `pixels_of` and
    `size_of` how large it is. `earlier` is the stored layout that this is an edit of.
    """
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(f"The file is over the limit of {MAX_FILE_BYTES // MIB} MiB.")
    warnings: list[Problem] = []

    def make_object(pairs: list[tuple[str, Any]]) -> Json:
        if len(result := dict(pairs)) < len(pairs):
            warnings.extend(
                Problem(f"{quote(key)} is given twice in one place. The last one counts.")
                for key, times in Counter(key for key, _ in pairs).items()
                if times > 1
            )
        return result

    outline = Outline(data)
    envelope = _envelope(outline.parse(make_object))
    sections = {key: envelope.pop(key) for key in SECTIONS.values() if key in envelope}
    envelope = outline.filled_in(envelope)
    known = ("gnTimerLayout", "name", "layout", NAMES_KEY)
    rest = {key: value for key, value in envelope.items() if key not in known}
    _require_small(envelope["layout"], rest)

    name = _name(envelope.get("name"), warnings)
    source = _with_screens(envelope["layout"])
    try:
        check_actions(source, earlier or {})
        layout, mended = mend(source)
        used = references(layout)
        check_fonts(used)
        embedded = decode_used(used, sections, outline)
        check_videos(used, lambda ref: bytes_in(embedded[ref]) if ref in embedded else size_of(ref))
        pixels = total_pixels(
            used, lambda ref: pixels_in(embedded[ref]) if ref in embedded else pixels_of(ref)
        )
        check_pixels(pixels, total_pixels(references(earlier or {}), pixels_of))
        media, missing = unpack(used, sections, embedded, have)
    except LayoutError as error:
        problem = _with_location(error.problem, source)
        raise type(error)(problem.message, problem.path) from None

    found = list(islice(chain(warnings, mended, missing, check(layout)), MAX_WARNINGS + 1))
    if len(found) > MAX_WARNINGS:
        found[-1] = Problem(f"There are more warnings than these {MAX_WARNINGS}.")
    located = [_with_location(problem, layout) for problem in found]
    names = read_names(envelope.get(NAMES_KEY), used, media)
    return LayoutFile(name, layout, rest, media, names), located


def write_file(file: LayoutFile) -> bytes:
    name = file.name[:_EXPORTED_NAME].rstrip()
    envelope = {"gnTimerLayout": 1, "name": name, **pack(file.layout, file.media, file.names)}
    envelope |= {key: value for key, value in file.rest.items() if key not in envelope}
    return (json.dumps(envelope, indent=2, ensure_ascii=False, allow_nan=False) + "\n").encode()


def file_name(name: str) -> str:
    unaccented = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    slug = re.sub("[^a-z0-9]+", "-", unaccented.lower()).strip("-")[:60].rstrip("-")
    return f"{slug or 'layout'}.gntimer.json"


def _envelope(document: Any) -> Json:
    if isinstance(document, dict):
        if document.get("gnTimerLayout"):
            if document.get("layout") is None:
                raise LayoutError("The file is marked as a layout, but “layout” is missing.")
            return document
        if "screens" in document or "root" in document:
            return {"layout": document}
    raise LayoutError("This is JSON, but not a layout: it has no “gnTimerLayout” or “screens”.")


def _require_small(layout: Any, rest: Json) -> None:
    size = len(json.dumps([layout, rest], separators=(",", ":"), ensure_ascii=False).encode())
    if size - len("[,{}]") > MAX_LAYOUT_BYTES:
        raise TooLargeError(TOO_LARGE)


def _name(given: Any, warnings: list[Problem]) -> str:
    text = " ".join(str("" if given is None else given).split())
    name = "".join(c for c in text if unicodedata.category(c) != "Cc")[:MAX_NAME].strip()
    if name != text:
        rule = f"A name is one line of at most {MAX_NAME} characters"
        warnings.append(Problem(f"{rule}, so it became {quote(name)}."))
    return name or UNTITLED


def _with_screens(layout: Any) -> Any:
    """Expand the shorthand for a single screen."""
    if not isinstance(layout, dict) or layout.get("screens") or "root" not in layout:
        return layout
    screen = {key: layout[key] for key in ("bg", "root") if key in layout}
    others = {key: value for key, value in layout.items() if key not in screen}
    return others | {"screens": [{"name": "Main", **screen}]}


def _with_location(problem: Problem, layout: Any) -> Problem:
    """Begin the message with the screen or trigger, as a host would look for it."""
    path: Path = problem.path
    match path:
        case ("screens", int(index), *_):
            screen = layout["screens"][index]
            name = screen.get("name") if isinstance(screen, dict) else None
            return Problem(f"Screen {quote(name) if name else index + 1}: {problem.message}", path)
        case ("triggers", int(index), *_):
            return Problem(f"Trigger {index + 1}: {problem.message}", path)
    return problem
