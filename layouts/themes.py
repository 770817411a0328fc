"""A layout's named colours and fonts. Elsewhere in it, `$accent/40` is a colour at 40% opacity."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from layouts.colours import COLOUR_TOKEN, Colour, parse_colour
from layouts.problems import Json, Path, Problem, quote
from layouts.walk import of_kind

# What a palette or a brand kit sets. Blocks and ready-made screens use no other names.
GROUND_ROLES = ("background", "panel")
INK_ROLES = ("text", "quiet", "accent", "warning", "alert")
COLOUR_ROLES = (*GROUND_ROLES, *INK_ROLES)
FONT_ROLES = ("figures", "labels")

# What `clockColors` draws where the theme lacks these roles.
CLOCK_COLOURS = {"warning": Colour(0xFB, 0xBF, 0x24), "alert": Colour(0xEF, 0x44, 0x44)}

REFERENCE = re.compile(r"\$([\w-]+)(?:/(\d+))?")


def with_palette(layout: Json, palette: Json) -> Json:
    """The layout in another theme. A name such as `accent2` follows its role, `accent`."""
    theme = dict(layout.get("theme", {}))
    for group in ("colours", "fonts"):
        roles = palette.get(group, {})
        own = theme.get(group, {})
        theme[group] = {name: _following(name, value, roles) for name, value in own.items()} | roles
    return layout | {"theme": theme}


def _following(name: str, own: str, roles: dict[str, str]) -> str:
    for role, value in roles.items():
        if _begins(name, role):
            return value
        if _begins(name, on_picture(role)):
            colour, wanted = parse_colour(own), parse_colour(value)
            return colour.in_hue_of(wanted).css if colour and wanted else own
    return own


def _begins(name: str, word: str) -> bool:
    """`textPage` begins with the word `text`, and `texture` does not."""
    return name.startswith(word) and not name[len(word) :][:1].islower()


def on_picture(role: str) -> str:
    """A palette cannot change a picture, so a colour named `pictureAccent` takes only a hue."""
    return f"picture{role.capitalize()}"


def without_theme(layout: Json) -> Json:
    """The layout with each name replaced by its value, so that it draws the same with no theme."""
    plain = deepcopy(layout)
    theme = plain.pop("theme", {})
    for path, value in of_kind(layout, "Css"):
        _holder(plain, path)[path[-1]] = resolved(value, theme)
    for path, font in of_kind(layout, "Font"):
        if font.startswith("$"):
            del _holder(plain, path)["font"]
            if named := theme.get("fonts", {}).get(font[1:]):
                _holder(plain, path)["font"] = named
    return plain


def resolved(value: str, theme: Json) -> str:
    """A CSS value with the theme's colours filled in. An unknown name is left as it is."""

    def filled(reference: re.Match[str]) -> str:
        name, percent = reference.groups()
        colour = parse_colour(theme.get("colours", {}).get(name, ""))
        if colour is None:
            return reference[0]
        return colour.faded(float(percent or 100) / 100).css

    return REFERENCE.sub(filled, value)


def colours_in(value: str, theme: Json) -> list[Colour]:
    """The colours of a CSS value, such as a gradient's stops, with the theme's names filled in."""
    tokens = COLOUR_TOKEN.findall(resolved(value, theme))
    return [colour for token in tokens if (colour := parse_colour(token))]


def theme_problems(layout: Json) -> Iterator[Problem]:
    theme = layout.get("theme", {})
    colours, fonts = theme.get("colours", {}), theme.get("fonts", {})
    for name, colour in colours.items():
        if not parse_colour(colour):
            message = f"The theme’s {quote(name)} is {quote(colour)}, which is not a colour."
            yield Problem(message, ("theme", "colours", name))
    for path, value in of_kind(layout, "Css"):
        for name in dict.fromkeys(name for name, _ in REFERENCE.findall(value)):
            if name not in colours:
                yield Problem(f"The theme has no colour {quote(name)}.", path)
    for path, font in of_kind(layout, "Font"):
        if font.startswith("$") and font[1:] not in fonts:
            yield Problem(f"The theme has no font {quote(font[1:])}.", path)


def _holder(layout: Json, path: Path) -> Any:
    return reduce(getitem, path[:-1], layout)  # type: ignore[arg-type]
