"""A theme's names: resolving them, and putting a palette on them."""

import pytest

from layouts import with_palette
from layouts.check import check
from layouts.colours import parse_colour
from layouts.themes import resolved, without_theme

THEME = {"colours": {"accent": "gold", "veil": "rgba(0,0,0,0.5)"}, "fonts": {"figures": "rye"}}


def layout_of(theme=THEME, **cell):
    return {"theme": theme, "screens": [{"root": {"cell": {"text": "Hello"} | cell}}]}


def messages(layout):
    return [problem.message for problem in check(layout)]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("$accent", "#ffd700"),
        ("1px solid $accent/40", "1px solid rgba(255,215,0,0.4)"),
        ("$accent/0", "rgba(255,215,0,0)"),
        ("$accent/400", "#ffd700"),
        ("linear-gradient($veil/50,$accent)", "linear-gradient(rgba(0,0,0,0.25),#ffd700)"),
        ("$accent2", "$accent2"),
    ],
)
def test_a_name_stands_for_its_colour(value, expected):
    assert resolved(value, THEME) == expected


def test_a_layout_without_its_theme_has_the_values_and_its_text_unchanged():
    plain = without_theme(layout_of(text="$accent", color="$accent", font="$figures"))
    cell = {"text": "$accent", "color": "#ffd700", "font": "rye"}
    assert plain == {"screens": [{"root": {"cell": cell}}]}


def test_an_unknown_name_is_a_problem_where_it_is_used():
    found = list(check(layout_of(text="Win $money", color="$figures", font="$accent")))
    assert [(problem.message, problem.path[-1]) for problem in found] == [
        ("The theme has no colour “figures”.", "color"),
        ("The theme has no font “accent”.", "font"),
    ]


@pytest.mark.parametrize("value", ["golden", "#12345", "currentcolor", "hsl(10,1e999%,0%)"])
def test_a_theme_colour_that_is_no_colour_is_a_problem(value):
    assert messages(layout_of({"colours": {"accent": value}}, color="$accent")) == [
        f"The theme’s “accent” is “{value}”, which is not a colour."
    ]


def test_a_palette_sets_the_roles_and_the_names_whose_first_word_is_one():
    own = dict.fromkeys(["text", "text2", "textPage", "texture", "ink"], "tan")
    layout = with_palette(layout_of(THEME | {"colours": own}), {"colours": {"text": "navy"}})
    followers = dict.fromkeys(["text", "text2", "textPage"], "navy")
    assert layout["theme"] == THEME | {"colours": own | followers}


def test_text_on_a_picture_takes_a_palettes_hue_and_keeps_its_brightness():
    layout = layout_of({"colours": {"pictureAccent": "#ffd166"}})
    colours = with_palette(layout, {"colours": {"accent": "navy"}})["theme"]["colours"]
    before, after = parse_colour("#ffd166"), parse_colour(colours["pictureAccent"])
    assert after.luminance == pytest.approx(before.luminance, abs=0.01)
    assert after.hls[0] == pytest.approx(parse_colour("navy").hls[0], abs=0.01)
