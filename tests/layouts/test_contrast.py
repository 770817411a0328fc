"""Text that is hard to read."""

import pytest

from layouts.colours import contrast, parse_colour
from layouts.contrast import review_contrast

PICTURE = "/img/timer_beta/wood.jpg"


def text(**cell):
    return {"cell": {"text": "Hello"} | cell}


def review(*boxes, bg=None, **layout):
    screen = {"bg": bg or {"color": "white"}, "root": {"col": list(boxes)}}
    return review_contrast({"screens": [screen], **layout})


def messages(*boxes, **layout):
    return [problem.message for problem in review(*boxes, **layout).problems]


@pytest.mark.parametrize(
    ("one", "other", "ratio"),
    [("white", "black", 21), ("#767676", "white", 4.54), ("red", "white", 4), ("tan", "tan", 1)],
)
def test_contrast_is_that_of_wcag(one, other, ratio):
    assert contrast(parse_colour(one), parse_colour(other)) == pytest.approx(ratio, abs=0.01)


def test_a_pair_of_colours_is_one_problem_that_names_them_as_the_theme_does():
    faint = text(color="$quiet")
    theme = {"colours": {"quiet": "#777777", "background": "white"}}
    (problem,) = review(text(color="black"), faint, faint, faint, theme=theme).problems
    assert problem.path == ("screens", 0, "root", "col", 1, "cell")
    assert problem.message == (
        "Text in $quiet is hard to read on $background. Its contrast is 4.4:1, and it needs 4.5:1. "
        "2 more boxes have these colours."
    )


# On white, #888 has a contrast of 3.5:1.
READABLE = {
    "just enough": text(color="#767676"),
    "large": text(color="#888", size=3.6),
    "bold": text(color="#888", size=2.8, bold=True),
    "filling its box": text(color="#888", fit=True),
    "on its own background": text(bg="black"),
    "on its row's background": {"bg": "navy", "row": [text()]},
    "outlined": text(outline="1px black"),
    "with no letters": text(text="· — ·"),
    "unlit segments": text(text="88:88"),
    "invisible": text(opacity=0),
    "an element in its own colour": text(text="<clock>", elStyles={"clock": {"color": "black"}}),
}
UNREADABLE = {
    "white by default": text(),
    "small": text(color="#888", size=3.5),
    "see-through": text(color="rgba(0,0,0,0.3)"),
    "in a faded box": text(color="black", opacity=0.3),
    "on a thin tint": text(bg="rgba(0,0,0,0.2)"),
    "at one end of a gradient": {"bg": "linear-gradient(black, #eee)", "row": [text()]},
    "in a variant": text(color="black", variants=[{"when": "paused", "bg": "navy"}]),
    "one element": text(text="A <clock>", color="black", elStyles={"CLOCK": {"color": "ivory"}}),
    "a list": {"cell": {"payouts": True}},
}


@pytest.mark.parametrize("case", READABLE)
def test_readable_text_is_no_problem(case):
    assert review(READABLE[case]) == ([], 0)


@pytest.mark.parametrize("case", UNREADABLE)
def test_unreadable_text_is_a_problem(case):
    assert len(messages(UNREADABLE[case])) == 1


def test_a_shared_style_counts_unless_the_cell_overrules_it():
    styles = {"faint": {"color": "#eee"}}
    assert messages(text(style="faint"), styles=styles)
    assert not messages(text(style="faint", color="black"), styles=styles)


def test_a_background_that_is_not_painted_does_not_count():
    assert messages({"bg": "navy", "row": [text()]}, panelColours=False)


def test_the_colours_that_a_clock_turns_are_judged_too():
    clock = text(text="<clock>", color="black", clockColors=True, fit=True)
    (message,) = messages(clock)
    assert message.endswith("The clock turns this colour unless the theme sets “warning”.")
    assert not messages(clock, theme={"colours": {"warning": "#8f5400"}})


def test_text_on_a_picture_is_judged_only_where_a_solid_colour_hides_the_picture():
    boxes = text(), text(bg="rgba(255,255,255,0.5)"), text(bg="white")
    problems, unjudged = review(*boxes, bg={"image": PICTURE})
    assert ([problem.path[-2] for problem in problems], unjudged) == ([2], 2)


def test_an_overlay_is_not_judged_if_it_may_lie_on_a_neighbour():
    assert review(text() | {"overlay": True}, text(bg="black")) == ([], 1)
