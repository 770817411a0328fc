"""The editor's frame: the strip of screens, the side panel, and the room that each is given."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, button, sized
from tests.support.editing import CHIME, TABLET, Editor, centre

TOUCH = {"has_touch": True, "is_mobile": True}
SHORT_LAPTOP = sized(1366, 650)
LYING, UPRIGHT = sized(1024, 768) | TOUCH, sized(768, 1024) | TOUCH


def screen(name, when=None, words=None, **cell):
    root = {"col": [{"weight": 1, "cell": {"text": words or f"{name}!", "size": 9, **cell}}]}
    return {"name": name, "root": root} | ({"when": when} if when else {})


NIGHT = {
    "screens": [
        screen("Phone", "mobile"),
        screen("Break", "onBreak", "<clock.status>"),
        screen("Splash", "never"),
        screen("Main", words="<clock.status>"),
    ],
    "triggers": [CHIME, {"when": "gameOver", "do": [{"takeover": "Splash"}]}],
}
THIRTY = {"screens": [*(screen(f"L{n}", f"round = {n}") for n in range(1, 30)), screen("Main")]}


@pytest.fixture
def edit(screens, host):
    return lambda layout, device=LAPTOP: Editor.on(screens, host, layout, device)


def picture(editor, name):
    return editor.screen(name).locator(".thumbnail")


def in_order(editor, *names):
    expect(editor.page.locator(".screens .words b")).to_have_text(names)


def wholly_seen(locator):
    expect(locator).to_be_in_viewport(ratio=0.98)


def test_each_screen_is_drawn_at_a_moment_when_it_shows_and_says_when(edit):
    editor = edit(NIGHT)
    expect(editor.page.locator(".screens .thumbnail")).to_have_text(
        ["Phone!", "Break", "Splash!", "Running"]
    )
    expect(picture(editor, "Phone").locator(".stage")).to_have_css("width", "390px")
    expect(editor.page.locator(".screens .words span")).to_have_text(
        ["a phone", "a break", "by trigger", "otherwise"]
    )


def test_thumbnails_wait_for_a_pause_and_for_being_in_view(screens, host):
    page = screens.signed_in()
    page.clock.install()
    editor = Editor(page, f"/layouts/{host.add_layout(THIRTY)['id']}/edit")
    expect(picture(editor, "Main")).to_have_text("Main!")
    editor.row("Main!").click()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    for words in ("One", "Two", "Three"):
        editor.field("Text").fill(words)
        page.clock.run_for(200)
        assert (editor.preview.inner_text(), picture(editor, "Main").inner_text()) == (
            words,
            "Main!",
        )
    page.clock.resume()
    expect(picture(editor, "Main")).to_have_text("Three")
    assert page.locator(".screens .stage").count() < 10
    editor.screen("L1").scroll_into_view_if_needed()
    expect(picture(editor, "L1")).to_have_text("L1!")


def test_a_screen_is_renamed_duplicated_moved_and_deleted_from_the_strip(edit, host):
    editor = edit(NIGHT)

    def choose(name, item):
        editor.screen(name).click(button="right")
        editor.choose(item)

    choose("Splash", "Rename")
    editor.page.keyboard.type("Winner")
    choose("Break", "Duplicate")
    choose("Break 2", "Move later")
    in_order(editor, "Phone", "Break", "Winner", "Break 2", "Main")
    expect(picture(editor, "Winner")).to_have_text("Splash!")
    choose("Phone", "Delete")
    in_order(editor, "Break", "Winner", "Break 2", "Main")
    button(editor.page.get_by_role("status").filter(has_text="Deleted Phone"), "Undo").click()
    in_order(editor, "Phone", "Break", "Winner", "Break 2", "Main")
    assert editor.saved_layout(host)["triggers"][1]["do"] == [{"takeover": "Winner"}]


def test_the_strip_by_keyboard(edit):
    editor = edit(NIGHT)
    editor.page.get_by_role("group", name="Screens", exact=True).focus()
    editor.keys("ArrowLeft", "ArrowLeft")
    expect(editor.preview).to_have_text("Break")
    editor.keys("Alt+ArrowRight", "Control+d", "ArrowLeft", "ArrowLeft", "Delete", "F2")
    editor.page.keyboard.type("Rest")
    in_order(editor, "Phone", "Rest", "Break 2", "Main")


def test_ready_made_screens_are_shown_in_the_layouts_theme(edit):
    editor = edit({"screens": [screen("Main")], "theme": {"colours": {"accent": "#ff00aa"}}})
    button(editor.page, "Add a screen").click()
    offer = editor.menu.get_by_role("menuitem", name="Break", exact=True)
    expect(offer.locator(".stage-cell", has_text="ON BREAK")).to_have_css(
        "color", "rgb(255, 0, 170)"
    )
    offer.click()
    in_order(editor, "Break", "Main")


def test_the_problems_unfold_without_moving_the_canvas(edit):
    faulty = [screen("Break", "onBreak", "<nope>"), screen("Main", words="<nada>")]
    editor = edit({"screens": faulty, "triggers": [CHIME]}, SHORT_LAPTOP)
    before = editor.preview.bounding_box()
    button(editor.page, "2 problems").click()
    for problem in editor.problems.get_by_role("button").all():
        wholly_seen(problem)
    assert editor.preview.bounding_box() == before
    editor.problems.get_by_text("nope").click()
    expect(editor.field("Text")).to_have_value("<nope>")


def test_rehearse_plays_the_night_and_a_second_press_ends_it(edit):
    editor = edit({"screens": [screen("Main")]})
    button(editor.page, "Rehearse").click()
    rehearsal = editor.page.get_by_role("region", name="Rehearsal")
    expect(rehearsal).to_contain_text("Level")
    button(editor.page, "Rehearse").click()
    expect(rehearsal).to_have_count(0)
    expect(button(editor.page, "Running")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("device", "canvas_width", "triggers_height"),
    [(SHORT_LAPTOP, 640, 450), (LYING, 440, 500), (UPRIGHT, 520, 280)],
    ids=["short laptop", "tablet lying", "tablet upright"],
)
def test_everything_has_room(screens, host, device, canvas_width, triggers_height):
    host.new_game("The Riverside Card Club’s winter league, night seven")
    editor = Editor(screens.signed_in(device), "/layouts/default/edit")
    page = editor.page
    assert editor.preview.bounding_box()["width"] >= canvas_width
    controls = ".bar :is(a, button, input), .preview-bar button, .side > .pills, .cards > .button"
    for tab in ("Add", "Triggers"):
        editor.pick("Side panel", tab)
        wholly_seen(editor.screen("Main"))
        wholly_seen(editor.preview)
        for control in page.locator(controls).filter(visible=True).all():
            wholly_seen(control)
    wholly_seen(page.locator(".trigger-list"))
    assert page.locator(".trigger-list").bounding_box()["height"] >= triggers_height


@pytest.mark.parametrize(
    ("device", "tab", "lines"),
    [(SHORT_LAPTOP, "Triggers", [11]), (TABLET, "Add", [11]), (PHONE, "Add", [4, 3, 4])],
    ids=["short laptop", "tablet", "phone"],
)
def test_the_previews_switches_take_few_lines_and_lie_under_no_tag(
    screens, host, device, tab, lines
):
    path = f"/layouts/default/edit?game={host.new_game()['id']}"
    editor = Editor(screens.signed_in(device), path)
    editor.show(tab)
    boxes = [one.bounding_box() for one in editor.page.locator(".preview-bar button").all()]
    assert list(Counter(box["y"] for box in boxes).values()) == lines
    assert editor.page.locator(".tag").bounding_box()["y"] >= boxes[-1]["y"] + boxes[-1]["height"]


def test_a_phone_has_room_for_the_choice_of_game(screens, host):
    for name in ("Friday Night Deepstack", "Saturday"):
        host.new_game(name)
    page = Editor(screens.signed_in(PHONE), "/layouts/default/edit").page
    choice = page.get_by_label("Game", exact=True).bounding_box()
    line = page.locator(".use p").bounding_box()
    assert choice["x"] + choice["width"] <= line["x"] + line["width"]


def test_the_selected_screen_stays_in_sight_among_thirty(edit):
    editor = edit(THIRTY, SHORT_LAPTOP)
    wholly_seen(editor.screen("Main"))
    editor.pick("Preview state", "Pre-game")
    wholly_seen(editor.screen("L1"))
    editor.page.get_by_role("group", name="Screens", exact=True).focus()
    editor.keys(*["Alt+ArrowRight"] * 12)
    wholly_seen(editor.screen("L1"))
    editor.page.set_viewport_size({"width": 1000, "height": 650})
    wholly_seen(editor.screen("L1"))


@pytest.mark.parametrize("device", [LYING, UPRIGHT], ids=["lying", "upright"])
def test_a_finger_arranges_screens_and_adds_a_trigger(edit, device):
    editor = edit(NIGHT | {"screens": NIGHT["screens"][1:]}, device)
    page = editor.page
    editor.screen("Splash").tap()
    handle, menu = editor.screen("Splash").locator(".handle"), button(page, "Menu of Splash")
    for target in (handle, menu, button(page, "Add a screen"), button(page, "Rehearse")):
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    x, y = centre(handle)
    editor.finger((x, y), (x - 20, y), (centre(editor.screen("Break"), 0.3)[0], y))
    in_order(editor, "Splash", "Break", "Main")

    editor.finger(centre(editor.screen("Break")), release=False)
    expect(editor.menu).to_be_visible()
    editor.finger()
    editor.menu.get_by_text("Delete").tap()
    in_order(editor, "Splash", "Main")

    button(page, "Triggers").tap()
    button(page, "Add trigger").tap()
    editor.menu.get_by_text("Blank").tap()
    wholly_seen(button(page.get_by_role("group", name="Trigger 3"), "Test"))


def test_the_tree_marks_a_linked_part_and_what_is_in_it(edit):
    header = {"part": "Header", "row": [{"cell": {"text": "Club"}}]}
    editor = edit({"root": {"col": [header, {"cell": {"text": "Own"}}]}})
    assert editor.outline() == "Column .Header ..Club .Own"
    expect(editor.page.locator(".tree").get_by_title("Linked")).to_contain_text(["Header", "Club"])
    expect(editor.page.locator(".tree").get_by_title("Linked")).to_have_count(2)


def test_several_rows_are_selected_and_share_a_menu(edit):
    editor = edit({"root": {"col": [{"cell": {"text": name}} for name in ("Aa", "Bb", "Cc")]}})
    editor.row("Aa").click()
    editor.row("Cc").click(modifiers=["Control"])
    expect(editor.page.get_by_role("treeitem", selected=True)).to_contain_text(["Aa", "Cc"])
    editor.row("Aa").click(button="right")
    editor.choose("Delete")
    assert editor.outline() == "Column .Bb"


def test_a_large_screens_thumbnail_is_drawn_whole_in_slices(edit):
    rows = [{"weight": 1, "row": [{"cell": {"text": "x"}}] * 20}] * 20
    editor = edit(
        {"screens": [screen("Break", "onBreak") | {"root": {"col": rows}}, screen("Main")]}
    )
    expect(picture(editor, "Break")).to_have_text("x" * 400)
