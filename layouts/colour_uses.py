"""Guesses the role of each colour that a layout writes out, from where it is used.

Text is on the *ground* (the background or a panel), on a *plate* (a box that stands out from the
ground), or on a picture. Plates get the roles of text, and text on a plate gets `background`. A
palette promises contrast between just those two sets, so whatever it sets can then be read.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable
from math import ceil
from typing import Any, Literal, NamedTuple

from layouts.colours import (
    BLACK,
    COLOUR_TOKEN,
    READABLE_IF_LARGE,
    WHITE,
    Colour,
    contrast,
    parse_colour,
)
from layouts.contrast import LISTS, paint_of
from layouts.problems import Json
from layouts.themes import CLOCK_COLOURS, colours_in, on_picture

_DECORATIONS = ("border", "shadow", "textShadow", "outline")
_PICTURES = ("image", "logo", "slides", "qr", "video")
_IN_TEXT_COLOUR = ("text", "progress", "seats", *LISTS)

_HIDES_PICTURE = 0.75  # the alpha from which a background counts for more than the picture under it
_SOLID = 0.5
_FAINT = 0.12  # up to this alpha, a tint of any colour leaves the text on it readable
_VIVID = 0.4


class Use(NamedTuple):
    """A colour for the theme, and the percentage of it that one place takes."""

    role: str
    colour: Colour
    percent: int = 100


# A CSS value, with a `Use` in place of each colour.
Pieces = tuple[str | Use, ...]


class _Surface(NamedTuple):
    kind: Literal["ground", "plate", "picture"]
    colour: Colour


class ColourUses:
    """`found` lists each object of the layout that should name a colour, the key, and the value."""

    def __init__(self, layout: Json) -> None:
        self.found: list[tuple[Any, str | int, Pieces]] = []
        self.copies: list[tuple[Json, Json]] = []  # a linked part, and the copy that was read
        self._theme: Json = layout.get("theme", {})
        self._styles: Json = layout.get("styles", {})
        self._panels = layout.get("panelColours") is not False
        self._parts: dict[str, Json] = {}
        self._needs: dict[tuple[str, str], list[tuple[Json, Pieces]]] = defaultdict(list)
        self._with_clock: set[int] = set()

        screens = layout["screens"]
        covered = [screen for screen in screens if not screen.get("overlay")] or screens
        grounds = Counter(self._screen_colour(screen.get("bg", {})) for screen in covered)
        self.background = grounds.most_common(1)[0][0]
        for screen in screens:
            self._note_clocks(screen["root"])
            is_clear = screen.get("overlay") or layout.get("transparent")
            if is_clear and not screen.get("bg", {}).keys() & {"color", "gradient"}:
                surface = _Surface("ground", self.background)  # a colour would hide what is behind
            else:
                surface = self._screen(screen.setdefault("bg", {}))
            self._box(screen["root"], surface)
        for name, style in self._styles.items():
            self._style(name, style)

    def _note_clocks(self, node: Json) -> bool:
        inside = [self._note_clocks(child) for child in _children(node)]
        if has_clock := any(inside) or bool(node.get("cell", {}).get("clockColors")):
            self._with_clock.add(id(node))
        return has_clock

    def _screen_colour(self, background: Json) -> Colour:
        """Of a gradient, the end that is nearer to black or white."""
        paint = paint_of(background)
        stops = [stop.over(BLACK) for stop in colours_in(paint, self._theme)] or [BLACK]
        return max(stops, key=lambda stop: max(contrast(stop, WHITE), contrast(stop, BLACK)))

    def _screen(self, background: Json) -> _Surface:
        main = self._screen_colour(background)
        if "color" in background or "gradient" not in background:
            value = background.get("color", BLACK.css)
            self.found.append((background, "color", _split(value, lambda c: Use("background", c))))
        for index, value in enumerate(background.get("gradient", [])):
            pieces = _split(value, lambda c: Use("background" if c == main else "panel", c))
            self.found.append((background["gradient"], index, pieces))
        return _Surface("picture" if background.keys() & {"image", "video"} else "ground", main)

    def _box(self, node: Json, surface: _Surface) -> None:
        if "part" in node:
            first = self._parts.setdefault(json.dumps(node | {"weight": 0}, sort_keys=True), node)
            if first is not node:
                self.copies.append((node, first))
                return
        self._decorate(node, surface)
        # The clock turns `warning` and `alert`, which can be read only on the ground.
        may_flip = id(node) not in self._with_clock
        if "cell" in node:
            self._cell(node, surface, may_flip)
            return
        if "bg" in node:
            pieces, painted = self._fill(node["bg"], surface, may_flip)
            self.found.append((node, "bg", pieces))
            surface = painted if self._panels else surface
        if "bgImage" in node:
            surface = surface._replace(kind="picture")
        for child in _children(node):
            self._box(child, surface)

    def _cell(self, node: Json, behind: _Surface, may_flip: bool) -> None:
        cell = node["cell"]
        shared = self._styles.get(cell.get("style"), {})
        gradient = self._panels and "gradient(" in node.get("bg", "")

        def finished(surface: _Surface, look: Json) -> _Surface:
            surface = self._fill(node["bg"], surface, may_flip)[1] if gradient else surface
            return surface._replace(kind="picture") if "bgImage" in look else surface

        plain = behind
        if paint := cell.get("bg", shared.get("bg")):
            pieces, painted = self._fill(paint, behind, may_flip)
            self._record_need(cell, "bg", pieces)
            plain = painted if self._panels else behind
        if "bg" in node:
            self.found.append((node, "bg", self._fill(node["bg"], plain, may_flip)[0]))
        surface = finished(plain, cell)
        self._decorate(cell, surface)

        colour = cell.get("color", shared.get("color", WHITE.css))
        if "color" in cell or _draws_in_text_colour(cell):
            self._record_need(cell, "color", _ink(colour, surface))
        elements = [style for style in cell.get("elStyles", {}).values() if "color" in style]
        self.found += [(style, "color", _ink(style["color"], surface)) for style in elements]

        for variant in cell.get("variants", []):
            under = plain
            if "bg" in variant:
                # An element's colour is the same in every variant, so it cannot change sides.
                pieces, under = self._fill(variant["bg"], behind, may_flip and not elements)
                self.found.append((variant, "bg", pieces))
            under = finished(under, cell | variant)
            if "color" in variant or under.kind != surface.kind:
                self.found.append((variant, "color", _ink(variant.get("color", colour), under)))

    def _record_need(self, cell: Json, key: str, pieces: Pieces) -> None:
        if key in cell or cell.get("style") not in self._styles:
            self.found.append((cell, key, pieces))
        else:
            self._needs[cell["style"], key].append((cell, pieces))

    def _style(self, name: str, style: Json) -> None:
        """A style takes what most of its cells need, and the others get their own value."""
        surface = _Surface("ground", self.background)
        for key in ("bg", "color"):
            if needs := self._needs[name, key]:
                usual = Counter(pieces for _, pieces in needs).most_common(1)[0][0]
                self.found.append((style, key, usual))
                self.found += [(cell, key, pieces) for cell, pieces in needs if pieces != usual]
            elif key in style:
                fill, under = self._fill(style.get("bg", ""), surface, may_flip=True)
                self.found.append((style, key, fill if key == "bg" else _ink(style[key], under)))
        self._decorate(style, surface)

    def _fill(self, paint: str, behind: _Surface, may_flip: bool) -> tuple[Pieces, _Surface]:
        """A background's roles, and the surface that it makes."""
        stops = colours_in(paint, self._theme)
        cover = min((stop.alpha for stop in stops), default=0)
        if behind.kind == "picture":
            if cover < _HIDES_PICTURE:
                return _split(paint, lambda c: _tint(on_picture("panel"), c)), behind
            behind = _Surface("ground", self.background)
        surface = behind
        if cover >= _SOLID:
            seen = [stop.over(behind.colour) for stop in stops]
            flips = all(_stands_out(shade, behind) for shade in seen)
            on_plate = may_flip and flips != (behind.kind == "plate")
            surface = _Surface("plate" if on_plate else "ground", seen[0])

        def use(colour: Colour) -> Use:
            if surface.kind == "plate":
                role = _ink_role(colour.opaque)
                return Use(role, colour) if cover >= _SOLID else _tint(role, colour)
            if colour.alpha <= _FAINT and _stands_out(colour, behind):
                return _tint(_ink_role(colour.opaque), colour)
            return _tint("background" if colour.opaque == self.background else "panel", colour)

        return _split(paint, use), surface

    def _decorate(self, holder: Json, surface: _Surface) -> None:
        def use(colour: Colour, key: str) -> Use | None:
            if key == "shadow" and colour.opaque == BLACK:
                return None  # shade is black in any palette
            if surface.kind == "picture":
                vivid = colour.chroma >= _VIVID
                return _tint(on_picture(_ink_role(colour.opaque) if vivid else "panel"), colour)
            if _stands_out(colour, _Surface("ground", self.background)):
                return _tint(_ink_role(colour.opaque), colour)
            return _tint("panel" if key == "border" else "background", colour)

        for key in _DECORATIONS:
            if key in holder:
                pieces = _split(holder[key], lambda colour: use(colour, key))  # noqa: B023
                self.found.append((holder, key, pieces))


def _children(node: Json) -> list[Json]:
    return node.get("row") or node.get("col") or []


def _draws_in_text_colour(cell: Json) -> bool:
    looks = [cell, *cell.get("variants", [])]
    written = any(look.get(key) for look in looks for key in _IN_TEXT_COLOUR)
    return written and not any(map(cell.get, _PICTURES))


def _stands_out(colour: Colour, surface: _Surface) -> bool:
    return contrast(colour, surface.colour) >= READABLE_IF_LARGE


def _ink(value: str, surface: _Surface) -> Pieces:
    """The theme holds a text colour's alpha, so that a palette makes faint text solid."""

    def use(colour: Colour) -> Use:
        if surface.kind == "plate":
            return Use("background", colour)
        role = _ink_role(colour.over(surface.colour))
        return Use(on_picture(role) if surface.kind == "picture" else role, colour)

    return _split(value, use)


def _ink_role(colour: Colour) -> str:
    if colour == CLOCK_COLOURS["warning"]:
        return "warning"
    if colour.chroma >= _VIVID:
        return "accent" if 12 < colour.hls[0] * 360 < 345 else "alert"
    return "quiet" if 0.06 < colour.luminance < 0.65 else "text"


def _tint(role: str, colour: Colour) -> Use:
    """A share of a solid colour. If the alpha is no whole percentage, the theme holds the rest."""
    percent = round(colour.alpha * 100)
    if round(percent * 255 / 100) == round(colour.alpha * 255):
        return Use(role, colour.opaque, percent)
    percent = ceil(colour.alpha * 100)
    return Use(role, colour.faded(100 / percent), percent)


def _split(value: str, use: Callable[[Colour], Use | None]) -> Pieces:
    pieces: list[str | Use] = []
    end = 0
    for token in COLOUR_TOKEN.finditer(value):
        colour = parse_colour(token[0])
        if colour and colour.alpha and (found := use(colour)):
            pieces += [value[end : token.start()], found]
            end = token.end()
    return (*pieces, value[end:])
