"""Gathering a layout's colours and fonts into a theme."""

import json
import re
from copy import deepcopy
from pathlib import Path

import pytest

from app.core import builtin
from layouts import COLOUR_ROLES, FONT_ROLES, with_palette
from layouts.colours import COLOUR_TOKEN, parse_colour
from layouts.contrast import review_contrast
from layouts.gather import count_unnamed, gathered
from layouts.mend import mend
from layouts.parts import unlike_parts
from layouts.schema import MAX_THEME_NAMES
from layouts.themes import theme_problems, without_theme

RELEASED = Path(__file__).parents[1] / "released"


def text(**cell):
    return {"cell": {"text": "Hello"} | cell}


def layout_of(*boxes, bg="#102030", **rest):
    return {"screens": [{"bg": {"color": bg}, "root": {"col": list(boxes)}}], **rest}


LAYOUTS = {
    **{
        file.parent.name: json.loads(file.read_bytes())["layout"]
        for file in RELEASED.glob("*/layout.gntimer.json")
    },
    **{id_: without_theme(builtin.layout(id_).layout) for id_ in builtin.layout_ids()},
    "bare": {"screens": [{"root": text()}]},
    "light": layout_of(text(color="#222"), text(color="white", bg="darkred"), bg="ivory"),
    "odd spellings": layout_of(
        text(color="HSL(40, 90%, 60%)", border="rgb(1,2,3)solid 1px"),
        text(color="#fffc", bg="rgba(0,0,0,0.333)", textShadow="0 0 1vh red,0 0 2vh transparent"),
    ),
    "a style on two grounds": layout_of(
        *(text(style="a"), text(style="a"), text(style="a", bg="white")),
        styles={"a": {"color": "gray", "font": "rye"}, "unused": {"color": "tan", "bg": "navy"}},
    ),
}
each_layout = pytest.mark.parametrize("name", LAYOUTS)


def drawn(layout):
    """The screens with styles, names and defaults filled in, and each colour in one spelling."""
    plain = without_theme(layout)

    def spelt(token):
        colour = parse_colour(token[0])
        return f" {colour[:3]}@{round(colour.alpha * 255)} " if colour else token[0]

    def filled(box):
        if "cell" in box:
            shared = plain.get("styles", {}).get(box["cell"].get("style"), {})
            cell = box["cell"] = {"color": "white"} | shared | box["cell"]
            cell["variants"] = [{"color": cell["color"]} | one for one in cell.get("variants", [])]
        if "root" in box:
            box["bg"] = {"color": "black"} | box.get("bg", {})
        return box

    screens = json.loads(json.dumps(plain["screens"]), object_hook=filled)
    return re.sub(r"\s+", " ", COLOUR_TOKEN.sub(spelt, json.dumps(screens, sort_keys=True)))


@each_layout
def test_a_gathered_layout_draws_as_before_from_a_whole_theme(name):
    given = deepcopy(LAYOUTS[name])
    layout = gathered(given)

    assert given == LAYOUTS[name]
    assert drawn(layout) == drawn(given)
    assert {*layout["theme"]["colours"], *layout["theme"]["fonts"]} >= {*COLOUR_ROLES, *FONT_ROLES}
    assert [*mend(layout)[1], *theme_problems(layout), *unlike_parts(layout)] == []
    assert count_unnamed(layout) == 0
    assert gathered(layout) == layout


@each_layout
def test_a_gathered_layout_can_be_read_in_every_palette(name):
    layout = gathered(LAYOUTS[name])
    for palette in builtin.palettes():
        assert review_contrast(with_palette(layout, palette)).problems == [], palette["name"]


@pytest.mark.parametrize("id_", builtin.layout_ids())
def test_a_built_in_has_nothing_to_gather(id_):
    assert count_unnamed(builtin.layout(id_).layout) == 0


def test_colours_and_fonts_are_named_for_what_they_do():
    banner = text(bg="#b3261a")
    card = {"bg": "#203040", "col": [text(color="#99aabb", font="inter")]}
    clock = text(color="gold", font="oswald", fit=True)
    theme = gathered(layout_of(banner, banner, card, clock))["theme"]
    assert theme["fonts"] == {"figures": "oswald", "labels": "inter"}
    assert [theme["colours"][role] for role in COLOUR_ROLES[:5]] == [
        *("#102030", "#203040"),
        *("#ffffff", "#99aabb", "#ffd700"),
    ]


def test_shade_and_boxes_with_no_text_are_left_alone():
    boxes = [{"cell": {"qr": "display"}}, {"cell": {}, "shadow": "0 0 1vh rgba(0,0,0,0.5)"}]
    assert gathered(layout_of(*boxes))["screens"][0]["root"]["col"] == boxes


def test_a_theme_keeps_its_names_and_lends_them():
    own = {"accent": "gold", "club": "teal"}
    layout = gathered(layout_of(text(color="#ffd700"), text(color="$club"), theme={"colours": own}))
    assert layout["theme"]["colours"].items() >= own.items()
    assert layout["screens"][0]["root"]["col"] == [text(color="$accent"), text(color="$club")]


def test_colours_that_the_theme_has_no_room_for_stay_as_they_are():
    given = layout_of(*(text(color=f"#ffff{blue:02x}") for blue in range(150)))
    layout = gathered(given)
    assert len(layout["theme"]["colours"]) == MAX_THEME_NAMES
    assert layout["theme"]["colours"].keys() >= set(COLOUR_ROLES)
    assert drawn(layout) == drawn(given)


def test_a_transparent_layout_is_given_no_background():
    (screen,) = gathered({"transparent": True, "screens": [{"root": text()}]})["screens"]
    assert "color" not in screen.get("bg", {})
