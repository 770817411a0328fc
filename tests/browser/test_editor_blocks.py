"""Blocks, linked parts and ready-made screens in the editor."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, TV, button, flaws, intercept, is_live_with, shows, toasts
from tests.support.counting import Counter
from tests.support.editing import CHIME, TABLET, Editor, centre
from tests.support.showcase import every_state, usual

WORDS = {"name": "Words", "weight": 1, "cell": {"text": "Dark words", "color": "#222", "size": 9}}
UNTHEMED = {
    "screens": [{"name": "Main", "bg": {"color": "#fff"}, "root": {"col": [WORDS]}}],
    "triggers": [CHIME],
}


def tile(editor, name):
    return button(editor.page.locator(".blocks"), f"Add {name}")


def add_screen(editor, name):
    button(editor.page, "Add a screen").click()
    editor.choose(name)
    expect(editor.screen(name)).to_be_visible()


def names_in(box):
    return [child.get("name") for child in box.get("col") or box["row"]]


@pytest.mark.journey
def test_a_whole_layout_from_blank_takes_under_thirty_actions(screens, host):
    game = usual(host)
    page, person = screens.signed_in(), Counter()
    page.goto("/layouts")
    person.click(page.get_by_role("link", name="New layout"))
    page.wait_for_url("**/layouts/new*")
    editor = Editor(page, page.url)
    for name in ("Header", "Level", "Clock", "Blinds", "Figures", "Prizes"):
        person.click(tile(editor, name))
    person.click(button(page.get_by_role("group", name="What to edit"), "Theme"))
    person.click(button(page, "Midnight"))
    for name in ("Break", "Pre-game", "Final table", "Game over", "Phone"):
        person.click(button(page, "Add a screen"))
        person.click(page.get_by_role("menuitem", name=name, exact=True))
    person.fill(page.get_by_label("Layout name"), "Winter League")
    person.click(page.locator(".bar .primary"))
    editor.status("Saved")
    person.click(button(page.get_by_role("group", name="Use this layout"), "Yes"))
    expect(page.get_by_text("This is on its screens now")).to_be_visible()
    assert person.count < 30, person.actions
    expect(page.get_by_text("No problems found")).to_be_visible()

    tv, phone = (screens.watching(game, device) for device in (TV, PHONE))
    shown = []
    for state in every_state(host, game):
        if "paused" not in state:
            for display in (tv, phone):
                shows(is_live_with(display, host, game), game["name"])
                assert flaws(display) == []
                shown.append(display.locator(".stage").get_attribute("data-screen"))
    assert shown[::2] == ["Pre-game", "Pre-game", "Main", "Break", "Final table", "Game over"]
    assert set(shown[1::2]) == {"Phone"}


def test_blocks_are_found_and_added_by_keyboard_and_dragged_by_mouse(screens, host):
    editor = Editor(screens.signed_in())
    search = editor.page.get_by_label("Search blocks")
    search.fill("no such thing")
    expect(editor.page.get_by_text("No block matches")).to_be_visible()
    search.fill("timer")
    search.press("Enter")
    search.fill("payouts")
    editor.keys("Tab", "Space")
    expect(editor.cell("1st")).to_be_visible()

    search.fill("heading")
    start, end = centre(tile(editor, "Heading")), centre(editor.cell("12:47"), down=0.1)
    editor.drag(start, end, release=False)
    editor.keys("Escape")
    editor.page.mouse.up()
    editor.drag(start, end)
    expect(editor.cell("Welcome")).to_have_count(1)
    assert centre(editor.cell("Welcome"))[1] < centre(editor.cell("12:47"))[1]
    (body,) = editor.saved_layout(host)["screens"][0]["root"]["col"]
    assert names_in(body) == ["Centre", "Prizes"]


def test_a_finger_taps_a_block_in_or_drags_it(screens, host):
    editor = Editor(screens.signed_in(TABLET))
    tile(editor, "Clock").tap()
    # This is how a quick tap on the neighbouring tile arrives.
    tile(editor, "Level").dispatch_event("click", {"detail": 2})
    expect(editor.cell("Level 5")).to_have_count(1)
    x, y = centre(tile(editor, "Blinds"))
    editor.finger((x, y), (x + 30, y), (x + 90, y), centre(editor.cell("12:47"), down=0.1))
    assert centre(editor.cell("300 / 600"))[1] < centre(editor.cell("12:47"))[1]


def test_a_layout_with_no_theme_gains_one_from_its_own_look_in_the_same_step(screens, host):
    editor = Editor.on(screens, host, UNTHEMED)
    add_screen(editor, "Break")
    editor.page.get_by_role("button", name="Undo").click()
    expect(editor.page.get_by_role("button", name="Undo")).to_be_disabled()
    tile(editor, "Clock").click()
    colours = editor.saved_layout(host)["theme"]["colours"]
    assert colours["text"] == "#222222"


def test_a_header_is_edited_once_for_every_screen_until_it_is_detached(screens, host):
    editor = Editor(screens.signed_in())
    for name in ("Header", "Clock", "Header"):
        tile(editor, name).click()
    toasts(editor.page, "This screen has Header already")
    for name in ("Break", "Game over"):
        add_screen(editor, name)

    def retitle(text):
        editor.row("Event name").click()
        editor.type("Text", text)

    def titles():
        headers = (one["root"]["col"][0] for one in editor.saved_layout(host)["screens"])
        return [header["row"][1]["col"][1]["cell"]["text"] for header in headers]

    retitle("League")
    expect(editor.inspector).to_contain_text("is on 3 screens")
    button(editor.inspector, "Detach").click()
    retitle("Thanks")
    assert titles() == ["Thanks", "League", "League"]
    for _ in range(2):
        editor.page.locator(".bar").get_by_role("button", name="Undo").click()
    retitle("Cup")
    assert titles() == ["Cup"] * 3


def test_an_own_block_survives_a_lost_answer_and_takes_another_layouts_look(screens, host):
    editor = Editor(screens.signed_in())
    page = editor.page
    tile(editor, "Blinds").click()
    button(editor.inspector, "Save as a block").click()
    page.keyboard.type("Stakes")

    def lose_the_answer(route):
        host.call("PUT", route.request.url.partition("/api/v1")[2], route.request.post_data_json)
        route.abort()

    intercept(page, "**/api/v1/blocks/*", lose_the_answer)
    editor.keys("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    page.unroute("**/api/v1/blocks/*")
    button(page, "Save block").click()
    toasts(page, "Stakes is under My blocks")

    other = Editor.on(screens, host, UNTHEMED)
    button(other.page, "Delete the block Stakes").click()
    expect(tile(other, "Stakes")).to_have_count(0)
    button(other.page.locator(".toast"), "Undo").click()
    tile(other, "Stakes").dblclick()
    saved = other.saved_layout(host)
    assert names_in(saved["screens"][0]["root"]) == ["Words", "Stakes"]
    assert saved["theme"]["colours"]["text"] == "#222222"
    assert len(host.call("GET", "/blocks")["blocks"]) == 1
