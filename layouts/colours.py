"""CSS colours as numbers."""

from typing import NamedTuple

from tinycss2.color4 import Color, parse_color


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


def parse_colour(text: str) -> Colour | None:
    found = parse_color(text)
    if not isinstance(found, Color) or found.space not in ("srgb", "hsl", "hwb"):
        return None
    red, green, blue = (round(255 * min(max(n, 0), 1)) for n in found.to("srgb").coordinates)
    return Colour(red, green, blue, found.alpha)
