"""Palettes and themes through the API."""

from app.core import builtin
from tests.support.samples import picture
from tests.support.showcase import found_club

FAINT = {"screens": [{"root": {"cell": {"text": "Hello", "color": "#222", "font": "rye"}}}]}


def test_the_clubs_colours_are_the_first_palette(host):
    colours = builtin.palettes()[2]["colours"] | {"accent": "#ffffff"}
    host.call("PUT", "/club/brand", {"colours": colours})
    first, *others = host.call("GET", "/palettes")["palettes"]
    assert (first["name"], first["colours"]) == ("Club colours", colours)
    assert len(others) == len(builtin.palettes())


def test_palettes_come_from_the_clubs_logo_or_from_any_picture(host):
    def accents(query=""):
        palettes = host.call("GET", f"/palettes/logo{query}")["palettes"]
        return [palette["colours"]["accent"] for palette in palettes]

    assert "no logo yet" in str(host.call("GET", "/palettes/logo", status=404))
    found_club(host)
    assert accents() == ["#e6b957", "#1d3f73"]
    assert accents(f"?picture={host.upload(picture('lime'))}")[0] == "#00ff00"
    host.call("GET", "/palettes/logo?picture=/uploads/timer_layouts/gone.png", status=404)


def test_a_review_finds_faint_text_and_what_gathering_would_name(host):
    before = host.call("POST", "/themes/review", {"layout": FAINT})
    after = host.call(
        "POST", "/themes/review", host.call("POST", "/themes/gather", {"layout": FAINT})
    )
    assert (before["unnamed"], after["unnamed"]) == (3, 0)
    assert len(before["lowContrast"]) == len(after["lowContrast"]) == 1


def test_what_is_no_layout_is_refused(host):
    for path in ("/themes/review", "/themes/gather"):
        host.call("POST", path, {"layout": {"screens": 7}}, status=400)
