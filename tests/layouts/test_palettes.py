"""Palettes can be read, whether they are ready-made, mended or taken from a logo."""

import io
import random

import pytest
from PIL import Image, ImageDraw

from app.core import builtin
from layouts import COLOUR_ROLES
from layouts.colours import Colour, parse_colour
from layouts.palettes import made_readable, palette_from, unreadable
from media.swatches import main_colours
from tests.support.showcase import crest

PALETTES = {palette["name"]: palette["colours"] for palette in builtin.palettes()}
# Each way in which a file can store its pixels.
FORMS = [
    *(("PNG", mode) for mode in ("RGBA", "RGB", "P", "L", "LA", "1", "I;16")),
    *(("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGBA"), ("GIF", "P")),
]


def any_colour(chance):
    grey = chance.choice([0, 128, 255])
    return (grey,) * 3 if chance.random() < 0.25 else tuple(chance.randbytes(3))


def any_logo(chance):
    size = chance.choice([(1, 1), (200, 200), (300, 20), (16, 16)])
    picture = Image.new("RGBA", size, (*any_colour(chance), chance.choice([0, 255])))
    for _ in range(chance.choice([0, 1, 2, 3, 40])):
        centre = [chance.randrange(side) for side in size]
        ImageDraw.Draw(picture).circle(centre, chance.randrange(1, 80), any_colour(chance))
    format, mode = chance.choice(FORMS)
    file = io.BytesIO()
    picture.convert("L" if mode == "I;16" else mode).convert(mode).save(file, format)
    return file.getvalue()


def palette_of(logo, light):
    return palette_from([(Colour(*rgb), share) for rgb, share in main_colours(logo)], light=light)


def hue(colour):
    return pytest.approx(parse_colour(colour).hls[0], abs=0.02)


@pytest.mark.parametrize("name", PALETTES)
def test_a_ready_made_palette_is_readable(name):
    assert unreadable(PALETTES[name]) == []


@pytest.mark.parametrize("light", [False, True])
def test_any_logo_gives_a_readable_palette(light):
    for seed in range(200):
        palette = palette_of(any_logo(random.Random(seed)), light)
        assert unreadable(palette) == [], seed
        assert (parse_colour(palette["background"]).luminance > 0.5) == light, seed


def test_a_navy_and_gold_crest_gives_gold_on_navy_and_navy_on_white():
    dark, light = palette_of(crest(), light=False), palette_of(crest(), light=True)
    assert (dark["accent"], light["accent"]) == ("#e6b957", "#1d3f73")
    assert parse_colour(dark["panel"]).hls[0] == hue("#1d3f73")


def test_a_small_mark_counts_for_more_than_the_white_around_it():
    picture, file = Image.new("RGB", (200, 200), "white"), io.BytesIO()
    ImageDraw.Draw(picture).circle((100, 100), 15, "#008844")
    picture.save(file, "JPEG")
    assert parse_colour(palette_of(file.getvalue(), False)["accent"]).hls[0] == hue("#008844")


def test_any_colours_can_be_made_readable():
    for seed in range(300):
        chance = random.Random(seed)
        colours = {role: Colour(*any_colour(chance)).css for role in COLOUR_ROLES}
        assert unreadable(made_readable(colours)) == [], seed


def test_making_a_palette_readable_changes_only_the_lightness_of_what_is_not():
    faint = PALETTES["Midnight"] | {"accent": "#1f4fa3"}
    assert unreadable(faint) == [
        "Accent is hard to read on the panel: 1.9:1, and it needs 4.5:1.",
    ]
    mended = made_readable(faint)
    assert mended | {"accent": "#1f4fa3"} == faint
    assert parse_colour(mended["accent"]).hls[0] == hue("#1f4fa3")


def test_a_role_with_no_colour_is_named():
    assert unreadable(PALETTES["Paper"] | {"quiet": "greyish"}) == [
        "Quiet text needs a colour, such as #e6b957."
    ]
