"""The editor's Theme tab, and the pickers that offer a theme's names."""

import json
from pathlib import Path

from playwright.sync_api import expect

from app.core import builtin
from tests.support.browsing import button, painted, photograph, settled
from tests.support.editing import CHIME, Editor
from tests.support.showcase import found_club

RELEASED = Path(__file__).parents[1] / "released/0.1.0/layout.gntimer.json"
BAIZE = builtin.palettes()[0]["colours"]
GOLD, PINK = "rgb(230, 185, 87)", "rgb(255, 0, 255)"


def screen(name, color, **rest):
    cell = {"text": f"{name} words", "color": color, "size": 12}
    return {"name": name, "bg": {"color": "$background"}, "root": {"cell": cell}, **rest}


THEMED = {
    "theme": {
        "colours": BAIZE | {"accent2": BAIZE["accent"], "accent3": "#ff0000"},
        "fonts": {"figures": "rye"},
    },
    "screens": [screen("Break", "$accent2", when="onBreak"), screen("Main", "$accent")],
    "triggers": [CHIME],
}


def on_theme_tab(screens, host, layout=THEMED):
    editor = Editor.on(screens, host, layout)
    editor.pick("What to edit", "Theme")
    return editor


def all_words_are(editor, colour):
    thumbnails = [editor.screen(name) for name in ("Break", "Main")]
    for place in (editor.preview, *thumbnails):
        with painted(place):
            expect(place.locator(".stage-cell").get_by_text("words").last).to_have_css(
                "color", colour
            )


def unfold(editor, name):
    group = editor.inspector.get_by_role("group", name=name, exact=True)
    group.get_by_title("Rename or delete").click()
    return group


def test_dragging_a_colour_restyles_every_screen_and_is_one_step_to_undo(screens, host):
    editor = on_theme_tab(screens, host)
    editor.field("Accent colour").evaluate(
        """input => {
          for (input.value of ["#ff0000", "#ff0080", "#ff00ff"])
            input.dispatchEvent(new Event("input", { bubbles: true }));
          input.dispatchEvent(new Event("change", { bubbles: true }));
        }"""
    )
    all_words_are(editor, PINK)
    expect(editor.field("Accent 3 colour")).to_have_value("#ff0000")

    editor.page.get_by_role("button", name="Undo").click()
    all_words_are(editor, GOLD)


def test_low_contrast_is_a_problem_until_the_logos_palette_mends_it(screens, host):
    found_club(host)
    editor = on_theme_tab(screens, host)
    unfold(editor, "Background")
    editor.type("Background code", "khaki")
    expect(editor.page.locator(".screens")).to_contain_text("is hard to read on $background")
    expect(editor.field("Contrast")).to_contain_text("1 pair of colours is hard to read")

    button(editor.page, "Take the colours from our logo").click()
    button(editor.page, "Our logo, light").click()

    all_words_are(editor, "rgb(29, 63, 115)")
    expect(editor.page.get_by_text("No problems found")).to_be_visible()


def test_a_colour_in_use_is_renamed_and_deleted_and_nothing_looks_different(screens, host):
    editor = on_theme_tab(screens, host)
    editor.type("Name", "Club gold", unfold(editor, "Accent"))
    expect(editor.field("Club gold")).to_contain_text("Palettes leave this alone")
    button(unfold(editor, "Accent 2"), "Delete").click()

    all_words_are(editor, GOLD)
    saved = editor.saved_layout(host)
    assert [one["root"]["cell"]["color"] for one in saved["screens"]] == ["#e6b957", "$clubGold"]
    assert not {"accent", "accent2"} & saved["theme"]["colours"].keys()


def test_the_pickers_offer_the_theme_first(screens, host):
    editor = Editor.on(screens, host, THEMED)
    editor.click(editor.cell("Main words"))
    editor.field("Font").click()
    editor.inspector.locator(".fonts button").first.click()
    button(editor.inspector, "Pick colour").click()
    editor.inspector.locator(".palette button").nth(3).click()
    editor.field("Colour opacity").fill("0.8")
    editor.field("Colour").fill("$gold")
    expect(editor.inspector).to_contain_text("The theme has no colour $gold.")
    cell = editor.saved_layout(host)["screens"][1]["root"]["cell"]
    assert (cell["font"], cell["color"]) == ("$figures", "$quiet/80")


def test_a_released_layout_is_gathered_and_not_a_pixel_changes(screens, host):
    layout = json.loads(RELEASED.read_bytes())["layout"]
    editor = on_theme_tab(screens, host, layout)
    editor.page.wait_for_load_state("networkidle")  # the logo, the fonts and the sample night
    settled(editor.page)
    before = photograph(editor.preview, animations="disabled")

    button(editor.page, "Gather them into a theme").click()

    expect(editor.field("Accent colour")).to_have_value("#ffd84d")
    editor.page.locator(".toast").evaluate("toast => toast.remove()")
    settled(editor.page)
    assert photograph(editor.preview, animations="disabled") == before
