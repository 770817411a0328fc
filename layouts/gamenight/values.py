"""Removes the keys and values that GameNight would not keep, and finds stand-ins for some."""

import re
from collections.abc import Mapping
from typing import Any

from layouts.gamenight.limits import ANNOUNCEMENT, MAX_COUNTS, longest_css
from layouts.problems import Json, Path
from layouts.schema import (
    BUNDLED_FONTS,
    NODE_KINDS,
    SYSTEM_FONTS,
    resolve,
    schema_of_box,
)

_TONES = {
    "beep": "double",
    "bell": "casino",
    "airhorn": "horn",
    "shiphorn": "horn",
    "honk": "buzzer",
}
_COLOUR = re.compile(r"#[0-9A-Fa-f]{3,8}\b|(?:rgb|hsl)a?\([^()]*\)")
# Our keys that a host would miss. The rest draw nothing, or have been translated by now.
_MISSED = {
    "radius": "Rounded corners",
    "shadow": "Shadows",
    "transition": "Transitions",
    "italic": "Italics",
    "textShadow": "Text shadows",
    "outline": "Outlines of text",
    "payoutsPoints": "Choices about points in the payouts",
    "video": "Videos behind screens",
    "videoFit": "Choices about a video’s fit",
    "videoMuted": "Choices to silence a video",
    "image": "Pictures in variants",
    "bgImage": "Pictures in variants",
}


class ValueFilter:
    def __init__(
        self, stand_ins: Mapping[str, str | None], panels: bool, changes: list[str]
    ) -> None:
        """`stand_ins` says what replaces each picture or sound that the file cannot hold."""
        self._stand_ins = stand_ins
        self._panels = panels
        self._changes = changes

    def kept(self, value: Any, schema: Json, path: Path = ()) -> Any:
        """None for a value that is left out."""
        kind = schema.get("$ref", "").rpartition("/")[2]
        schema = resolve(schema)
        if kind == "Node":
            schema = schema_of_box(value)
        if schema.get("type") == "object":
            return self._object(value, schema, path)
        if schema.get("type") == "array":
            items = [self.kept(item, schema["items"], path) for item in value]
            return None if None in items else self._first(items, path)
        if kind == "Css":
            return self._css(value, path)
        if kind == "Font":
            return self._font(value)
        if path[-1] == "announce":
            return self._announcement(value)
        if kind == "Image" or path[-1] == "sound":
            return self._media(value)
        return value

    def _object(self, value: Json, schema: Json, path: Path) -> Json:
        is_panel = path[-1:] != ("variants",) and "root" not in value
        kept = []
        for key, item in value.items():
            inner = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
            if inner is None or (key == "bg" and is_panel and not self._panels):
                continue
            if not inner.get("x-feltcast"):
                kept.append((key, self.kept(item, inner, (*path, key))))
            elif key in _MISSED and item:
                self._changes.append(f"{_MISSED[key]} are left out.")
        given = [(k, item) for k, item in kept if k in NODE_KINDS or item not in (None, [], {})]
        return dict(self._first(given, path) if "additionalProperties" in schema else given)

    def _first(self, items: list[Any], path: Path) -> list[Any]:
        most, things = MAX_COUNTS.get(str(path[-1]), (len(items), ""))
        if len(items) > most:
            self._changes.append(f"All but the first {most} {things} are left out.")
        return items[:most]

    def _css(self, value: str, path: Path) -> str | None:
        if "$" in value:  # a name that the theme lacks, which draws nothing here either
            return None
        most = longest_css(path)
        for spelling in (value, re.sub(r"\s*([,(])\s*", r"\1", " ".join(value.split()))):
            if len(spelling) <= most:
                return spelling
        self._changes.append("A gradient that is too long for GameNight keeps two of its colours.")
        colours = _COLOUR.findall(value.replace(", ", ","))
        if "gradient(" not in value or not colours:
            return None
        shorter = f"{value.partition('gradient(')[0]}gradient({colours[0]},{colours[-1]})"
        return shorter if len(shorter) <= most else None

    def _font(self, font: str) -> str | None:
        if font in SYSTEM_FONTS + BUNDLED_FONTS:
            return font
        self._changes.append("Inter and uploaded fonts become the screen’s standard font.")
        return None

    def _announcement(self, line: str) -> str:
        if len(line) <= ANNOUNCEMENT:
            return line
        self._changes.append(f"Announcements are cut to {ANNOUNCEMENT} characters.")
        return line[:ANNOUNCEMENT].rpartition(" ")[0]

    def _media(self, reference: str) -> str | None:
        if tone := _TONES.get(ours := reference.removeprefix("preset:")):
            self._changes.append(f"The tone “{ours}” becomes “{tone}”.")
            return f"preset:{tone}"
        return self._stand_ins.get(reference, reference)
