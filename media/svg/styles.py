"""Rewrites an SVG's CSS into the part of it that resvg understands."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from tinycss2.color4 import parse_color

from languages import _
from media.svg.data_uris import decoded
from media.svg.fonts import Fonts
from media.svg.refusals import linked

_COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_ATTRIBUTES = _COLOURS | {
    "font-family",
    "opacity",
    "fill-opacity",
    "stroke-opacity",
    "stroke-width",
}
_EMPTY = {"", "null", "undefined", "NaN"}  # some programs write these, and browsers ignore them
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_URL = re.compile(r"""url\(\s*["']?([^"')]*)""")
_FONT_SHORTHAND = re.compile(r"([^,'\"]*\d(?:[a-z]+|%)(?:\s*/\s*\S+)?\s+)(.+)", re.DOTALL)
_TIDY = {"skip_comments": True, "skip_whitespace": True}


class Styles:
    def __init__(self, root: Element, fonts: Fonts) -> None:
        self._root, self._fonts = root, fonts
        self._variables: dict[str, str] = {}

    def rewrite(self) -> None:
        """Raises `MediaError`."""
        sheets = {
            sheet: list(self._rules(tinycss2.parse_stylesheet("".join(sheet.itertext()), **_TIDY)))
            for sheet in self._root.iterfind(".//{*}style")
        }
        self._declarations(self._root.get("style", ""))  # for its variables
        for sheet, rules in sheets.items():
            blocks = ((selector, self._block(declarations)) for selector, declarations in rules)
            sheet.text = "".join(f"{selector}{{{block}}}" for selector, block in blocks if block)
        for element in self._root.iter():
            if style := element.get("style"):
                element.set("style", self._block(self._declarations(style)))
            for name in _ATTRIBUTES.intersection(element.attrib):
                if value := self._value(name, element.attrib.pop(name)):
                    element.set(name, value)

    def _rules(self, rules: Iterable[Any]) -> Iterator[tuple[str, list[Any]]]:
        """Rules that depend on the device, and animations, are left out: a picture is a still."""
        for rule in rules:
            if rule.type == "error":
                continue
            prelude = tinycss2.serialize(rule.prelude).strip()
            if rule.type == "qualified-rule":
                yield prelude.replace(":root", "svg"), self._declarations(rule.content)
            elif rule.lower_at_keyword == "font-face":
                self._embed_font(self._declarations(rule.content or []))
            elif rule.lower_at_keyword == "import" and "font" not in prelude:
                raise linked(_("a style sheet"))  # a missing font is noticed when text needs it
            elif rule.lower_at_keyword in ("layer", "supports") or prelude in ("screen", "all"):
                yield from self._rules(tinycss2.parse_rule_list(rule.content or [], **_TIDY))

    def _declarations(self, css: str | list[Any]) -> list[Any]:
        found = [one for one in tinycss2.parse_blocks_contents(css) if one.type == "declaration"]
        self._variables |= {one.name: _text(one) for one in found if one.name.startswith("--")}
        return [one for one in found if not one.name.startswith("-")]

    def _embed_font(self, declarations: list[Any]) -> None:
        face = {one.lower_name: _text(one) for one in declarations}
        files = filter(None, map(decoded, _URL.findall(face.get("src", ""))))
        self._fonts.embed(face.get("font-family", ""), files)

    def _block(self, declarations: list[Any]) -> str:
        kept: list[tuple[str, str]] = []
        for one in declarations:
            value = self._value(one.lower_name, _text(one))
            # Figma follows each colour with a wide-gamut one, which resvg would draw as black.
            is_spare = value.startswith("color(") and one.lower_name in dict(kept)
            if value and not is_spare:
                kept.append((one.lower_name, value + " !important" * one.important))
        return ";".join(f"{name}:{value}" for name, value in kept)

    def _value(self, name: str, given: str) -> str:
        value = _VARIABLE.sub(lambda it: self._variables.get(it[1], it[2] or ""), given).strip()
        if value in _EMPTY:
            return ""
        if name in _COLOURS:
            return _colour(value.partition("icc-color(")[0].strip())  # the rest is for printers
        if name == "font-family" and value != "inherit":
            return self._fonts.choices(value)
        if name == "font" and (found := _FONT_SHORTHAND.fullmatch(value)):
            return found[1] + self._fonts.choices(found[2])
        return value


def _text(declaration: Any) -> str:
    return str(
        tinycss2.serialize(one for one in declaration.value if one.type != "comment")
    ).strip()


def _colour(value: str) -> str:
    """resvg knows only the older ways to write a colour."""
    colour = parse_color(value)
    if isinstance(colour, str):
        return "currentColor"
    if colour is None or colour.space not in ("srgb", "hsl", "hwb"):
        return value
    channels = (round(255 * min(max(one or 0, 0), 1)) for one in colour.to("srgb"))
    return f"#{bytes(channels).hex()}"
