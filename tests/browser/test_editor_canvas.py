"""Direct work on the editor's canvas: typing, several boxes, zooming and overlays."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, button
from tests.support.editing import TABLET, Editor, centre
from tests.support.samples import picture


def text(words, weight=1, **cell):
    return {"cell": {"text": words, "size": 8, **cell}, "weight": weight}


def overlay(words, anchor="top-left", **placement):
    return {"cell": {"text": words, "size": 6}, "overlay": True, "anchor": anchor, **placement}


def three(*more, **cell):
    row = {"row": [text("Bb"), text("Cc")], "weight": 1}
    return {"root": {"col": [text("Aa", **cell), row, *more]}}


@pytest.fixture
def edit(screens, host):
    return lambda layout, device=LAPTOP: Editor.on(screens, host, layout, device)


def saved_boxes(editor, host):
    return editor.saved_layout(host)["screens"][0]["root"]["col"]


def typing_field(editor):
    return editor.page.get_by_label("Text on the canvas")


def shift_click(editor, *names):
    editor.page.keyboard.down("Shift")
    for name in names:
        editor.click(editor.cell(name))
    editor.page.keyboard.up("Shift")


def overlaps(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_text_is_typed_in_place_in_its_own_look_as_one_step(edit):
    editor = edit(three(color="#ff0000", italic=True, bold=True))
    editor.page.mouse.dblclick(*centre(editor.cell("Aa")))
    field = typing_field(editor)
    expect(field).to_be_focused()
    for name, value in (("color", "rgb(255, 0, 0)"), ("font-style", "italic")):
        expect(field).to_have_css(name, value)
    size = field.evaluate("field => parseFloat(getComputedStyle(field).fontSize)")
    assert size == pytest.approx(editor.preview.bounding_box()["height"] * 0.08, abs=0.5)
    assert centre(field) == pytest.approx(centre(editor.preview, down=0.25), abs=2)

    editor.page.keyboard.type("Pot <money.po\n")
    editor.keys("Shift+Enter", "x", "Enter")
    expect(field).to_have_count(0)
    expect(editor.field("Text")).to_have_value("Pot <money.pot>\nx")
    expect(editor.cell("Pot $1,350").locator(".stage-text")).to_be_visible()
    editor.keys("Control+z")
    expect(editor.cell("Aa")).to_be_visible()
    expect(button(editor.page, "Undo")).to_be_disabled()


def test_typing_changes_the_variant_that_shows_and_ends_at_a_click_elsewhere(edit, host):
    editor = edit(three(variants=[{"when": "running", "text": "Playing"}]))
    editor.click(editor.cell("Playing"))
    editor.keys("Enter", "Backspace")
    editor.page.keyboard.type("On")
    editor.click(editor.cell("Bb"))
    expect(typing_field(editor)).to_have_count(0)
    editor.keys("Control+z", "Control+Shift+z")
    expect(typing_field(editor)).to_have_count(0)
    cell = saved_boxes(editor, host)[0]["cell"]
    assert (cell["text"], cell["variants"][0]["text"]) == ("Aa", "On")


def test_undoing_a_new_text_while_typing_in_it_closes_the_field(edit):
    editor = edit(three())
    editor.keys("t")
    editor.page.keyboard.type("Dd")
    editor.keys("Control+z", "Control+z")
    expect(typing_field(editor)).to_have_count(0)
    assert editor.outline() == "Column .Aa .Row ..Bb ..Cc"


def test_several_boxes_show_what_differs_and_change_in_one_step(edit, host):
    editor = edit(three(size=12, bold=True, style="left") | {"styles": {"left": {"align": "left"}}})
    shift_click(editor, "Aa", "Bb", "Cc", "Bb")
    expect(editor.page.locator(".mark.selected")).to_have_count(2)
    expect(editor.field("Size")).to_have_attribute("placeholder", "Mixed")
    expect(editor.field("Bold")).to_have_js_property("indeterminate", True)
    expect(editor.field("Weight")).to_have_value("1")

    editor.type("Size", "5")
    editor.field("Bold").click()
    editor.pick("Align", "Centre")
    editor.type("Colour", "gold")
    editor.keys("Control+z")
    first, row = saved_boxes(editor, host)
    alike = {"size": 5, "bold": True, "align": "center"}
    assert first["cell"] == {"text": "Aa", "style": "left", **alike}
    assert [box["cell"] for box in row["row"]] == [text("Bb")["cell"], {"text": "Cc", **alike}]


def test_several_boxes_are_duplicated_copied_and_deleted_together(edit):
    editor = edit(three())
    shift_click(editor, "Cc", "Aa")
    editor.keys("Control+d")
    assert editor.outline() == "Column .Aa .Aa .Row ..Bb ..Cc ..Cc"
    editor.keys("Control+z", "Control+c", "Delete")
    assert editor.outline() == "Column .Row ..Bb"
    editor.click(editor.cell("Bb"))
    editor.keys("Control+v")
    assert editor.outline() == "Column .Row ..Bb ..Aa ..Cc"
    editor.keys("Control+z", "Control+z")
    assert editor.outline() == "Column .Aa .Row ..Bb ..Cc"

    marks = editor.page.locator(".mark.selected")
    editor.click(editor.cell("Bb"))
    for key, count in (
        ("Shift+ArrowDown", 2),
        ("Shift+ArrowUp", 1),
        ("Control+a", 2),
        ("Escape", 1),
    ):
        editor.keys(key)
        expect(marks).to_have_count(count)


def test_a_finger_selects_several_and_types(edit):
    editor = edit(three(), TABLET)
    tap = editor.page.touchscreen.tap
    tap(*centre(editor.cell("Aa")))
    button(editor.page, "Menu of the selected box").tap()
    editor.menu.get_by_text("Select several").tap()
    tap(*centre(editor.cell("Cc")))
    expect(editor.page.get_by_role("toolbar", name="Selected boxes")).to_contain_text("2 boxes")
    button(editor.page, "Delete the selected boxes").tap()
    assert editor.outline() == "Column .Row ..Bb"

    tap(*centre(editor.cell("Bb")))
    button(editor.page, "Type in the selected box").tap()
    editor.page.keyboard.type("Hello\n")
    expect(editor.cell("Hello")).to_be_visible()


def test_the_wheel_zooms_about_the_pointer_and_keys_zoom_pan_and_fit(edit):
    editor = edit(three())
    fitted = editor.preview.bounding_box()
    editor.keys("1")
    expect(editor.preview).to_have_css("width", "1920px")
    editor.keys("Control+ArrowRight", "Control+ArrowDown", "0")
    assert editor.preview.bounding_box() == fitted

    editor.keys("+", "+", "+", "+")
    spot = centre(editor.preview, 0.6, 0.55)
    width = editor.preview.bounding_box()["width"]
    editor.page.mouse.move(*spot)
    editor.page.keyboard.down("Control")
    editor.page.mouse.wheel(0, -100)
    editor.page.keyboard.up("Control")
    expect(editor.preview).not_to_have_css("width", f"{width}px")
    assert editor.preview.bounding_box()["width"] > width * 1.1
    assert centre(editor.preview, 0.6, 0.55) == pytest.approx(spot, abs=2)

    editor.page.mouse.click(*spot)
    expect(editor.field("Text")).to_have_value("Cc")
    mark = editor.page.locator(".mark.selected").bounding_box()
    assert mark == pytest.approx(editor.cell("Cc").bounding_box(), abs=0.5)
    editor.page.get_by_role("button", name="Zoom:").click()
    editor.choose("Fit")
    assert editor.preview.bounding_box() == fitted


def test_two_fingers_zoom_and_pan_and_edit_nothing(edit):
    editor = edit(three(), TABLET)
    width, (x, y) = editor.preview.bounding_box()["width"], centre(editor.preview)
    touch = editor.page.context.new_cdp_session(editor.page)

    def fingers(kind, *xs):
        points = [{"x": at, "y": y, "id": index} for index, at in enumerate(xs)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    fingers("touchStart", x - 40, x + 40)
    for spread in (60, 90, 120):
        fingers("touchMove", x - spread, x + spread)
    fingers("touchMove", x - 70, x + 170)
    fingers("touchEnd")
    assert editor.preview.bounding_box()["width"] == pytest.approx(3 * width, rel=0.02)
    assert centre(editor.preview)[0] == pytest.approx(x + 50, abs=12)
    expect(button(editor.page, "Undo")).to_be_disabled()


def test_an_overlay_is_dragged_to_its_nearest_anchor_resized_and_nudged(edit, host):
    editor = edit(three(overlay("Tag", width=20, height=10)))
    tag, stage = editor.cell("Tag"), editor.preview
    editor.drag(centre(tag), centre(stage, 0.5, 0.3), release=False)
    editor.keys("Escape")
    editor.page.mouse.up()
    expect(button(editor.page, "Undo")).to_be_disabled()

    editor.drag(centre(tag), centre(stage, 0.504, 0.8))
    editor.drag(centre(tag, 1, 0), centre(stage, 0.7, 0.65))
    editor.keys("Control+z", "ArrowRight", "Shift+ArrowUp")
    placed = saved_boxes(editor, host)[2]
    assert placed.pop("offsetY") == pytest.approx(-17, abs=0.25)
    assert placed == overlay("Tag", "bottom", offsetX=0.2, width=20, height=10)

    editor.keys("Control+z")
    corner = centre(tag, 0, 1)
    editor.drag(centre(tag, 1, 0), centre(stage, 0.7, 0.65))
    assert centre(tag, 0, 1) == pytest.approx(corner, abs=1)
    assert centre(tag, 1, 0) == pytest.approx(centre(stage, 0.7, 0.65), abs=1)
    before = tag.bounding_box()
    editor.keys("Shift+R")
    assert tag.bounding_box() == pytest.approx(before, abs=0.5)


def test_the_arrow_keys_step_over_an_overlay_without_moving_it(edit):
    editor = edit(three(overlay("Tag"), text("Last")))
    editor.click(editor.cell("Cc"))
    editor.keys("ArrowDown", "ArrowDown")
    expect(editor.field("Text")).to_have_value("Last")
    expect(button(editor.page, "Undo")).to_be_disabled()


def test_an_overlay_dragged_out_of_its_parent_passes_to_the_box_around_it(edit):
    row = {"row": [text("Bb"), overlay("Tag")], "weight": 1}
    editor = edit({"root": {"col": [text("Aa"), row]}})
    spot = centre(editor.preview, 0.3, 0.2)
    editor.drag(centre(editor.cell("Tag")), spot)
    assert centre(editor.cell("Tag")) == pytest.approx(spot, abs=1)
    assert editor.outline() == "Column .Aa .Row ..Bb .Tag"


def test_a_new_overlay_lands_in_a_free_corner_and_not_on_the_clock(edit, host):
    host.call("PUT", "/club", {"name": "Aces", "logo": host.upload(picture())})
    title = {"cell": {"text": "A long title, from edge to edge", "size": 12}}
    middle = {"col": [text("<clock>", fit=True), text("Note")], "weight": 3}
    editor = edit({"root": {"col": [title, middle, text("End", align="left")]}})
    clock = editor.cell(":").locator(".stage-text")
    editor.click(editor.cell("Note"))
    editor.field("Over its parent").check()
    assert not overlaps(editor.cell("Note"), clock)

    editor.add("the logo in a corner")
    logo = editor.preview.locator(".stage-overlay", has=editor.page.locator(".stage-logo"))
    expect(logo.locator("img").first).to_have_js_property("complete", True)
    for words in editor.preview.locator(".stage-text").all():
        assert not overlaps(logo, words)
    editor.keys("Control+z", "Control+z")
    expect(button(editor.page, "Undo")).to_be_disabled()


def test_text_effects_and_anchors_are_set_in_the_inspector(edit, host):
    editor = edit(three(overlay("Tag"), style="slant") | {"styles": {"slant": {"italic": True}}})
    editor.click(editor.cell("Aa"))
    editor.field("Italic").uncheck()
    editor.field("Capitals").check()
    editor.pick("Text shadow", "Hard")
    editor.field("Outline").fill("0.3")
    editor.type("Outline colour", "navy")
    editor.click(editor.cell("Tag"))
    editor.pick("Anchor", "Bottom right")
    editor.type("Across", "-10")
    first, _, tag = saved_boxes(editor, host)
    assert first["cell"] == {
        **text("Aa", style="slant", italic=False, capitals=True, outline="0.3vh navy")["cell"],
        "textShadow": "0.05em 0.05em 0 rgba(0,0,0,0.85)",
    }
    assert tag == overlay("Tag", "bottom-right", offsetX=-10, offsetY=-3.5)


def test_a_linked_part_is_marked_and_typing_in_it_changes_every_screen(edit, host):
    header = {"row": [text("Club"), text("Night")], "part": "Header", "weight": 1}
    rest = {"name": "Break", "when": "onBreak", "root": {"col": [header, text("Rest")]}}
    editor = edit({"screens": [rest, {"root": {"col": [header, text("Play")]}}]})
    editor.page.mouse.dblclick(*centre(editor.cell("Night")))
    editor.page.keyboard.type("Day\n")
    expect(editor.page.locator(".mark.part")).to_have_text("Header · on 2 screens")
    button(editor.inspector, "Detach").click()
    expect(editor.page.locator(".mark.part")).to_have_count(0)
    heads = [screen["root"]["col"][0] for screen in editor.saved_layout(host)["screens"]]
    assert [head["row"][1]["cell"]["text"] for head in heads] == ["Day", "Day"]
    assert [head.get("part") for head in heads] == ["Header", None]


def test_a_text_goes_by_the_words_that_it_shows(edit):
    layout = {"root": {"col": [text("<players.left><of><players.total>"), text("Bb")]}}
    editor = edit(layout | {"customElements": {"of": " of "}})
    editor.click(editor.cell(" of "))
    words = editor.cell(" of ").inner_text()
    expect(editor.page.locator(".tag")).to_have_text(f"{words} · weight 1")
    expect(editor.page.locator(".trail button")).to_have_text(["Column", words])
