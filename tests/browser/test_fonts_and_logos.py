"""Uploaded fonts and SVG logos, from the library to a screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, choose_file, colour_at, hand_over
from tests.support.editing import Editor
from tests.support.font_files import FONT_FORMS, font
from tests.support.samples import uri
from tests.support.serving import wait_until

RED, BLUE = (255, 0, 0), (0, 0, 255)
DISC = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 9">
  <circle cx="16" cy="4.5" r="4" fill="red"/>
</svg>"""
# Every glyph of the test font is one em wide.
EMS_WIDE = """element => {
  const range = document.createRange();
  range.selectNodeContents(element);
  const { width } = range.getBoundingClientRect();
  const scale = element.getBoundingClientRect().width / element.offsetWidth;
  return Math.round(width / scale / parseFloat(getComputedStyle(element).fontSize));
}"""


def written_in(ref):
    cell = {"text": "iiiiiiii", "font": "$figures", "fit": True}
    return {
        "theme": {"fonts": {"figures": ref}},
        "screens": [{"root": {"weight": 1, "cell": cell}}],
    }


def is_in_the_font(within):
    wait_until(lambda: within.get_by_text("iiiiiiii").first.evaluate(EMS_WIDE) == 8)


@pytest.fixture
def library(screens, host):
    page = screens.signed_in()
    page.goto("/layouts")
    button(page, "Library").click()
    return page


@pytest.mark.parametrize("form", FONT_FORMS)
def test_an_uploaded_font_is_drawn_and_fitted_on_a_screen(screens, host, library, form):
    choose_file(library, button(library, "Upload"), font(form), "renamed.dat")
    expect(library.get_by_role("group", name="Club Block")).to_be_visible(timeout=20_000)
    game = host.new_game()
    host.show(game, written_in(host.uploads()[0]["ref"]))

    tv = screens.watching(game)

    is_in_the_font(tv)
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    wait_until(lambda: 1000 < 8 * tv.get_by_text("iiiiiiii").evaluate(size) <= 1280)


def test_a_font_that_the_browser_cannot_load_is_not_sent(host, library):
    choose_file(library, button(library, "Upload"), font("ttf")[:-200], "Club.ttf")
    said = "Club.ttf was not uploaded. This browser cannot load the font."
    expect(library.get_by_role("dialog").get_by_role("alert")).to_contain_text(said)
    assert host.uploads() == []


def test_the_preview_of_an_import_is_in_the_font_of_the_file(screens, host):
    ref = "/uploads/timer_fonts/theirs.woff2"
    file = {
        "gnTimerLayout": 1,
        "layout": written_in(ref),
        "fonts": {ref: uri(font(), "font/woff2")},
    }
    page = screens.signed_in()
    page.goto("/layouts")

    choose_file(page, button(page, "Import"), json.dumps(file).encode())

    expect(page.get_by_role("dialog")).to_contain_text("1 font", timeout=20_000)
    is_in_the_font(page.get_by_role("dialog"))


def test_an_svg_dropped_on_the_editor_reaches_a_screen_with_its_transparency(screens, host):
    editor = Editor.on(screens, host, {"bg": {"color": "blue"}, "root": {"weight": 1, "col": []}})
    hand_over(editor.preview, "drop", DISC, "Disc.svg", "image/svg+xml")
    expect(editor.page.locator(".toast")).to_contain_text("Disc is now", timeout=20_000)
    game = host.new_game()
    host.show(game, editor.saved_layout(host))

    tv = screens.watching(game)

    wait_until(lambda: colour_at(tv, 0.5, 0.5) == RED)
    wait_until(lambda: colour_at(tv, 0.1, 0.5) == BLUE)
