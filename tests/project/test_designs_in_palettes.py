"""The built-in layouts in a club's colours and fonts."""

import io
import json
import re
from functools import cache

import pytest
from PIL import Image

from app.core import builtin
from layouts import COLOUR_ROLES, FONT_ROLES, with_palette
from layouts.colours import Colour
from layouts.contrast import review_contrast
from layouts.palettes import unreadable
from layouts.themes import colours_in

PALETTES = {palette["name"]: {"colours": palette["colours"]} for palette in builtin.palettes()}
# Saloon's paper and Neon's and Scoreboard's lettering are what make them themselves.
KEPT = {"saloon": {"ink", "inkFaded", "inkRed"}, "neon": {"signs"}, "scoreboard": {"lamps"}}
VEIL = re.compile(r"inset 0 0 0 50vmax (\S+)")
each_built_in = pytest.mark.parametrize("id_", builtin.layout_ids())


@cache
def average_colour(reference):
    picture = Image.open(io.BytesIO(builtin.artwork(reference).data)).convert("RGBA")
    return Colour(*picture.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))[:3])


def without_pictures(layout):
    """The check says nothing of text on a picture, so each becomes its colour under its veil."""

    def flatten(box):
        painted = box.get("cell", box)
        is_box = {"row", "col", "cell"} & box.keys()
        if is_box and "bgImage" in painted:
            colour = average_colour(painted.pop("bgImage"))
            for veil in VEIL.findall(box.get("shadow", "")):
                colour = colours_in(veil, layout["theme"])[0].over(colour)
            painted["bg"] = colour.css
        elif "root" in box and "image" in box.get("bg", {}):
            box["bg"] = {"color": average_colour(box["bg"]["image"]).css}
        return box

    return json.loads(json.dumps(layout), object_hook=flatten)


@each_built_in
@pytest.mark.parametrize("palette", ["its own", *PALETTES])
def test_every_text_can_be_read(id_, palette):
    layout = with_palette(builtin.layout(id_).layout, PALETTES.get(palette, {}))
    review = review_contrast(without_pictures(layout))
    assert [problem.message for problem in review.problems] == []
    assert review.unjudged == 0


@each_built_in
def test_a_built_ins_own_roles_are_readable_so_that_any_block_suits_it(id_):
    assert not unreadable(builtin.layout(id_).layout["theme"]["colours"])


@each_built_in
def test_a_brand_kit_leaves_none_of_a_built_ins_own_colours_or_fonts(id_):
    kit = {
        "colours": dict.fromkeys(COLOUR_ROLES, "teal"),
        "fonts": dict.fromkeys(FONT_ROLES, "wide"),
    }
    theme = with_palette(builtin.layout(id_).layout, kit)["theme"]
    values = theme["colours"] | theme["fonts"]
    kept = {name for name, value in values.items() if value not in ("teal", "wide")}
    assert kept == KEPT.get(id_, set())
