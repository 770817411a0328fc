"""CSS colours as numbers, and their contrast as WCAG 2 defines it."""

import re
from bisect import bisect_left
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from math import isnan
from typing import NamedTuple

from tinycss2.color4 import Color, parse_color

# Whatever may be a colour in a CSS value: a theme's name, a hex code, a function or a word.
COLOUR_TOKEN = re.compile(
    r"\$[\w-]+(?:/\d+)?|#\w+|(?<![\w.-])(?:(?:rgba?|hsla?|hwb)\([^()]*\)|[a-z]+(?![\w(-]))",
    re.IGNORECASE,
)

# WCAG 2, level AA.
READABLE = 4.5
READABLE_IF_LARGE = 3.0

_LINEAR = [n / 255 / 12.92 if n <= 10 else ((n / 255 + 0.055) / 1.055) ** 2.4 for n in range(256)]


class Colour(NamedTuple):
    """Red, green and blue from 0 to 255, and alpha from 0 to 1."""

    red: int
    green: int
    blue: int
    alpha: float = 1

    @property
    def css(self) -> str:
        if self.alpha == 1:
            return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"
        return f"rgba({self.red},{self.green},{self.blue},{round(self.alpha, 3):g})"

    @property
    def luminance(self) -> float:
        red, green, blue = _LINEAR[self.red], _LINEAR[self.green], _LINEAR[self.blue]
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    @property
    def chroma(self) -> float:
        """From 0 for a grey to 1 for a pure hue."""
        return (max(self[:3]) - min(self[:3])) / 255

    @property
    def hls(self) -> tuple[float, float, float]:
        """Hue, lightness and saturation, each from 0 to 1."""
        return rgb_to_hls(self.red / 255, self.green / 255, self.blue / 255)

    @property
    def opaque(self) -> "Colour":
        return self._replace(alpha=1)

    def faded(self, opacity: float) -> "Colour":
        return self._replace(alpha=min(self.alpha * opacity, 1))

    def in_hue_of(self, other: "Colour") -> "Colour":
        """It is as bright as before, so its contrast with anything stays the same."""
        hue, _, saturation = other.hls

        def shade(step: int) -> Colour:
            return from_hls(hue, step / 510, saturation)

        step = bisect_left(range(510), self.luminance, key=lambda step: shade(step).luminance)
        return shade(step)._replace(alpha=self.alpha)

    def over(self, behind: "Colour") -> "Colour":
        """What is seen where this is painted on an opaque colour."""
        alpha, rest = self.alpha, 1 - self.alpha
        return Colour(
            round(self.red * alpha + behind.red * rest),
            round(self.green * alpha + behind.green * rest),
            round(self.blue * alpha + behind.blue * rest),
        )


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)


def from_hls(hue: float, lightness: float, saturation: float) -> Colour:
    red, green, blue = (round(255 * n) for n in hls_to_rgb(hue, lightness, saturation))
    return Colour(red, green, blue)


@lru_cache(maxsize=4096)
def parse_colour(text: str) -> Colour | None:
    found = parse_color(text)
    if not isinstance(found, Color) or found.space not in ("srgb", "hsl", "hwb"):
        return None
    channels = found.to("srgb").coordinates
    if any(map(isnan, channels)):  # from a number such as 1e999
        return None
    red, green, blue = (round(255 * min(max(n, 0), 1)) for n in channels)
    return Colour(red, green, blue, found.alpha)


def contrast(one: Colour, other: Colour) -> float:
    """From 1 to 21. Both colours count as opaque."""
    darker, lighter = sorted((one.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


def spell_ratio(ratio: float) -> str:
    """Rounded down, so that a ratio that falls short never reads as enough."""
    return f"{int(ratio * 10) / 10:g}:1"
