"""The timer guide's recipes, followed to the letter in the editor and watched in the room."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, intercept
from tests.support.editing import Editor

TEN = "players.left <= 10 and players.left > 1"
CHIME = {"when": "levelChange", "do": [{"sound": "preset:chime"}]}


def add_screen(editor, name):
    button(editor.page, "Add a screen").click()
    editor.choose(name)
    expect(editor.screen(name)).to_be_visible()


def is_on(page, screen):
    expect(page.locator("#stage .stage")).to_have_attribute("data-screen", screen)


def test_a_final_table_added_to_a_built_in_takes_every_screen_at_ten(screens, host):
    game = host.new_game(players=11)
    editor = Editor(screens.signed_in(), f"/layouts/default/edit?game={game['id']}")
    add_screen(editor, "Blank")
    editor.pick("What to edit", "Screen")
    editor.type("Show screen when", TEN)
    host.do(game, "use_layout", layout=editor.save())
    expect(editor.problems).to_contain_text("same part of the night as “Blank”")

    tv, phone = screens.watching(game), screens.watching(game, PHONE)
    is_on(tv, "Pre-game")
    is_on(phone, "Phone")
    host.do(game, "start")
    is_on(tv, "Main")
    for _ in ("ten left", "nine left"):
        version = host.do(game, "bust")["version"]
        for page in (tv, phone):
            expect(page.locator("#stage .stage")).to_have_attribute("data-version", str(version))
            is_on(page, "Blank")


def test_a_final_table_is_in_its_place_when_saved_from_the_conditions_field(screens, host):
    editor = Editor(screens.signed_in(), "/layouts/pcf/edit")
    add_screen(editor, "Blank")
    editor.click(editor.preview, button="right")
    expect(editor.menu.get_by_role("heading", name="Screen background")).to_be_visible()
    editor.choose("Use a seat map instead")
    expect(editor.preview.locator(".stage-seats")).to_be_visible()
    editor.pick("What to edit", "Screen")
    editor.field("Show screen when").fill(TEN)
    editor.keys("Control+s")
    editor.status("Saved")

    saved = host.call("GET", f"/layouts/{editor.page.url.split('/')[-2]}")["layout"]
    assert [screen["name"] for screen in saved["screens"][3:5]] == ["Blank", "Phone"]
    expect(editor.field("Show screen when")).to_be_focused()


def test_a_screen_that_could_not_be_placed_is_placed_by_the_next_save(screens, host):
    editor = Editor(screens.signed_in())
    add_screen(editor, "Blank")
    editor.pick("What to edit", "Screen")
    intercept(
        editor.page,
        "**/conditions/order",
        lambda route: route.fulfill(status=400, json={}),
        times=1,
    )
    with editor.page.expect_response("**/conditions/order"):
        editor.type("Show screen when", TEN)
    assert [screen["name"] for screen in editor.saved_layout(host)["screens"]] == ["Blank", "Main"]


def test_ready_made_screens_added_after_the_final_table_still_show(screens, host):
    editor = Editor(screens.signed_in())
    for name in ("Final table", "Break", "Pre-game", "Game over"):
        add_screen(editor, name)
    names = [screen["name"] for screen in editor.saved_layout(host)["screens"]]
    assert names == ["Game over", "Pre-game", "Break", "Final table", "Main"]

    button(editor.page, "Undo").click()
    expect(editor.screen("Game over")).to_have_count(0)


def test_a_layout_says_that_it_is_silent_or_unreadable_on_a_phone(screens, host):
    figures = [{"cell": {"text": "<chips.total>", "fit": True}, "weight": 1}] * 12
    layout = {"screens": [{"name": "Main", "root": {"row": figures}}]}
    editor = Editor.on(screens, host, layout)
    expect(editor.problems).to_contain_text("Nothing sounds when the level changes")
    expect(editor.problems).to_contain_text("On a phone, some text of “Main” is too small")

    editor = Editor.on(screens, host, layout | {"triggers": [CHIME]})
    add_screen(editor, "Phone")
    expect(editor.page.get_by_text("No problems found")).to_be_visible()
