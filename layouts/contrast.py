"""Text that is hard to read against what lies behind it.

The thresholds are those of WCAG 2, level AA: 4.5:1, or 3:1 for large text. Nothing is said of text
on a picture, whose colours are unknown.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from elements import split
from layouts.colours import (
    BLACK,
    READABLE,
    READABLE_IF_LARGE,
    WHITE,
    Colour,
    contrast,
    parse_colour,
    spell_ratio,
)
from layouts.problems import Json, Path, Problem
from layouts.schema import USUAL_SIZE
from layouts.themes import CLOCK_COLOURS, colours_in

# To WCAG, text is large at 1.5 times the usual size, or at 7/6 of it in bold.
_LARGE_SIZE = 3.6
_LARGE_BOLD_SIZE = 2.8

_MOST_SHADES = 4
_WITHOUT_TEXT = ("image", "video", "qr", "logo", "slides", "progress", "seats")
LISTS = ("payouts", "structure", "chips", "players", "seatList", "leaders", "standings")
# WCAG exempts decoration: marks with no letter or digit, and the unlit segments of a digital clock.
_WORDS = re.compile(r"[^\W_]")
_UNLIT = re.compile(r"8+(:88)+")

# The opaque colours that may be behind a box: several for a gradient, and none if it is unknown.
Shades = tuple[Colour, ...]


class Review(NamedTuple):
    problems: list[Problem]
    unjudged: int  # boxes whose text is on a picture, or laid over other boxes' backgrounds


def low_contrast(layout: Json) -> Iterator[Problem]:
    """One problem for each pair of colours, at the first box that has it."""
    yield from review_contrast(layout).problems


def review_contrast(layout: Json) -> Review:
    check = _ContrastCheck(layout)
    for index, screen in enumerate(layout["screens"]):
        check.panels = layout.get("panelColours") is not False or bool(screen.get("overlay"))
        background = screen.get("bg", {})
        paint = paint_of(background)
        under: Shades = () if screen.get("overlay") else (BLACK,)  # a card may cover any screen
        behind = () if background.keys() & {"image", "video"} else check.painted(under, paint)
        check.box(screen["root"], ("screens", index, "root"), behind)
    return Review([check.problem(*pair) for pair in check.failures], len(check.unjudged))


def paint_of(background: Json) -> str:
    """A screen's colour, or the colours of its gradient."""
    return " ".join(background.get("gradient", [background.get("color", "")]))


class _ContrastCheck:
    def __init__(self, layout: Json) -> None:
        self.theme: Json = layout.get("theme", {})
        self.styles: Json = layout.get("styles", {})
        self.panels = True
        named = self.theme.get("colours", {})
        self.names = {parse_colour(value): f"${name}" for name, value in reversed(named.items())}
        self.clock = [named.get(role, usual.css) for role, usual in CLOCK_COLOURS.items()]
        self.usual_clock = {
            usual: role for role, usual in CLOCK_COLOURS.items() if role not in named
        }
        self.parsed: dict[str, list[Colour]] = {}
        # For each pair of colours as they are seen, the ratio that each box needs of it.
        self.failures: dict[tuple[Colour, Colour], dict[Path, float]] = defaultdict(dict)
        self.unjudged: set[Path] = set()

    def problem(self, ink: Colour, ground: Colour) -> Problem:
        (path, needed), *others = self.failures[ink, ground].items()
        text, behind = (self.names.get(colour, colour.css) for colour in (ink, ground))
        message = (
            f"Text in {text} is hard to read on {behind}. Its contrast is "
            f"{spell_ratio(contrast(ink, ground))}, and it needs {spell_ratio(needed)}."
        )
        if ink in self.usual_clock:
            message += (
                f" The clock turns this colour unless the theme sets “{self.usual_clock[ink]}”."
            )
        if others:
            more = "1 more box has" if len(others) == 1 else f"{len(others):,} more boxes have"
            message += f" {more} these colours."
        return Problem(message, path)

    def colours(self, value: str) -> list[Colour]:
        if value not in self.parsed:
            self.parsed[value] = colours_in(value, self.theme)
        return self.parsed[value]

    def painted(self, behind: Shades, *paints: str) -> Shades:
        return reduce(self.layered, paints, behind)

    def layered(self, behind: Shades, paint: str) -> Shades:
        stops = self.colours(paint)
        if not stops or (not behind and any(stop.alpha < 1 for stop in stops)):
            return behind
        seen = {stop.over(shade) for stop in stops for shade in behind or (BLACK,)}
        shades = sorted(seen, key=lambda shade: (shade.luminance, shade))
        # Nested gradients would multiply without end, and it is the extremes that fail.
        half = _MOST_SHADES // 2
        return tuple(shades if len(shades) <= _MOST_SHADES else shades[:half] + shades[-half:])

    def box(self, node: Json, path: Path, behind: Shades) -> bool:
        """Judges the box's texts, and says whether anything in it paints a background."""
        if "cell" in node:
            return self.cell(node, (*path, "cell"), behind)
        paint = node.get("bg", "") if self.panels else ""
        behind = () if "bgImage" in node else self.painted(behind, paint)
        key = "row" if "row" in node else "col"
        painted = False
        for index, child in sorted(
            enumerate(node[key]), key=lambda one: bool(one[1].get("overlay"))
        ):
            # Only a browser knows which of its neighbours' backgrounds an overlay lands on.
            under = () if painted and child.get("overlay") else behind
            painted |= self.box(child, (*path, key, index), under)
        return painted or bool(paint) or "bgImage" in node

    def cell(self, node: Json, path: Path, behind: Shades) -> bool:
        cell = node["cell"]
        shared = self.styles.get(cell.get("style"), {})
        base = shared | cell | {"fit": cell.get("fit") or shared.get("fit")}
        gradient = node.get("bg", "") if self.panels and "gradient(" in node.get("bg", "") else ""
        if not self.panels:
            base.pop("bg", None)
        painted = bool(gradient)
        variants: list[Json] = [{}, *cell.get("variants", [])]
        for variant in variants:
            look = base | variant | {"bold": any(x.get("bold") for x in (variant, cell, shared))}
            painted |= any(key in look for key in ("bg", "bgImage", "image", "logo", "seats", "qr"))
            if look.get("opacity") != 0 and not any(look.get(key) for key in _WITHOUT_TEXT):
                self.look(look, gradient, path, behind)
        return painted

    def look(self, look: Json, gradient: str, path: Path, behind: Shades) -> None:
        inks = list(self.inks(look))
        opacity = look.get("opacity", 1)
        plain = "" if "gradient(" in look.get("bg", "") else look.get("bg", "")
        if "bgImage" in look:
            grounds = []
        elif behind:
            grounds = [(on, one) for one in behind for on in self.painted((one,), plain, gradient)]
        else:  # only an opaque cell hides what is unknown
            grounds = [(on, on) for on in self.painted((), plain, gradient) if opacity == 1]
        if inks and not grounds:
            self.unjudged.add(path)
            return
        edges = self.colours(look.get("outline", ""))
        for ink, needed in inks:
            pairs = [
                (ink.over(ground).faded(opacity).over(shade), ground.faded(opacity).over(shade))
                for ground, shade in grounds
            ]
            worst = min(pairs, key=lambda pair: contrast(*pair))
            # To WCAG, an outline can serve as the letters' background.
            outlined = (edge.over(worst[1]).faded(opacity).over(worst[1]) for edge in edges)
            if all(contrast(worst[0], against) < needed for against in (worst[1], *outlined)):
                self.failures[worst].setdefault(path, needed)

    def inks(self, look: Json) -> Iterator[tuple[Colour, float]]:
        """Each colour that the look's text is drawn in, with the contrast that it needs."""
        own = {name.lower(): style for name, style in look.get("elStyles", {}).items()}
        pieces = split("A list" if any(map(look.get, LISTS)) else look.get("text", ""))
        runs = [own.get(name.lower(), {}) for name in dict.fromkeys(pieces[1::2])]
        if _WORDS.search("".join(pieces[::2])) and not _UNLIT.fullmatch(pieces[0]):
            runs.append({})
        usual = [look.get("color", ""), *(self.clock if look.get("clockColors") else [])]
        found: dict[tuple[Colour, float], None] = {}
        for run in runs:
            size = look.get("size", USUAL_SIZE) * run.get("scale", 1)
            least = _LARGE_BOLD_SIZE if run.get("bold", look["bold"]) else _LARGE_SIZE
            needed = READABLE_IF_LARGE if look["fit"] or size >= least else READABLE
            for value in [run["color"]] if "color" in run else usual:
                found[next(iter(self.colours(value)), WHITE), needed] = None
        return (one for one in found if one[0].alpha)
