"""What a designer meets on a built-in layout, without changing anything else first."""

from collections import Counter

from playwright.sync_api import expect

from tests.support.browsing import button, choose_file, sized
from tests.support.editing import Editor
from tests.support.samples import picture

STYLED = {
    "styles": {"big": {"bold": True, "size": 9}},
    "screens": [{"root": {"col": [{"cell": {"text": "One", "style": "big"}}]}}],
}
# `scrollWidth` is rounded, and part of a pixel is enough for an ellipsis.
CUT_OFF = """(element) => {
  const text = document.createRange();
  text.selectNodeContents(element);
  return text.getBoundingClientRect().width - element.getBoundingClientRect().width;
}"""


def test_a_layout_with_cards_opens_on_its_main_screen(screens, host):
    editor = Editor(screens.signed_in(), "/layouts/broadcast/edit")
    expect(editor.screen("Main")).to_have_attribute("aria-current", "true")
    expect(button(editor.page, "Running")).to_have_attribute("aria-pressed", "true")


def test_bold_from_a_shared_style_can_be_switched_off(screens, host):
    editor = Editor.on(screens, host, STYLED)
    editor.row("One").click()
    editor.field("Bold").uncheck()
    expect(editor.page.get_by_text("no longer follows the shared style “big”")).to_be_visible()
    [box] = editor.saved_layout(host)["screens"][0]["root"]["col"]
    assert box["cell"] == {"text": "One", "size": 9}


def test_no_key_stands_for_two_things(screens, host):
    editor = Editor(screens.signed_in())
    editor.keys("?")
    keys = editor.page.get_by_role("dialog").locator("kbd")
    expect(keys.first).to_be_visible()
    repeated = {key for key, count in Counter(keys.all_text_contents()).items() if count > 1}
    assert repeated == {"O"}  # it makes an overlay, and puts one back


def test_a_small_laptop_shows_the_whole_menu_and_whether_the_work_is_saved(screens, host):
    host.new_game()
    editor = Editor.on(screens, host, STYLED, sized(1366, 650))
    editor.type("Layout name", "The winter league’s Thursday layout for the big TV", editor.page)
    editor.status("Draft · not on the TV yet")
    status = editor.page.locator(".bar [role=status]")
    assert status.evaluate(CUT_OFF) == 0
    editor.click(editor.cell("One"), button="right")
    assert editor.menu.evaluate("menu => menu.scrollHeight - menu.clientHeight") == 0
    editor.choose("Use something else instead", "Use a QR code instead")
    assert editor.outline() == "Column .QR code"


def test_the_preview_arrives_after_a_cut_in_the_network(screens, host):
    page = screens.signed_in()
    page.route("**/api/v1/previews", lambda route: route.abort())
    page.goto("/layouts/minimalist/edit")
    expect(page.get_by_role("alert")).to_be_visible(timeout=30_000)
    page.unroute("**/api/v1/previews")
    expect(page.locator("#preview")).to_contain_text("12:47", timeout=30_000)


def test_the_library_names_a_draft_that_uses_a_picture_before_deleting_it(screens, host):
    editor = Editor.on(screens, host, STYLED)
    page = editor.page
    editor.field("Box image").click()
    choose_file(page, button(page, "Upload"), picture(), "plate.png")
    editor.status("Draft · not on the TV yet")
    page.goto("/layouts")
    button(page, "Library").click()
    expect(page.get_by_role("group", name="plate", exact=True)).to_contain_text("In Mine")
    button(page, "Delete plate").click()
    expect(page.get_by_text("In Mine. It leaves your library for good.")).to_be_visible()
