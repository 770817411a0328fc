import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, TV, button, intercept
from tests.support.editing import CHIME, TABLET, Editor, centre


def text(words, weight=1, **cell):
    return {"cell": {"text": words, "size": 8, **cell}, "weight": weight}


THREE = {"root": {"col": [text("Aa"), {"row": [text("Bb"), text("Cc")], "weight": 1}]}}
AS_OPENED = "Column .Aa .Row ..Bb ..Cc"


@pytest.fixture
def edit(screens, host):
    return lambda layout, device=LAPTOP: Editor.on(screens, host, layout, device)


@pytest.fixture
def editor(edit):
    return edit(THREE)


def share(editor):
    first, second = (editor.cell(name).bounding_box()["width"] for name in ("Bb", "Cc"))
    return round(first / (first + second), 2)


def test_preview_tree_and_inspector_share_one_selection(editor):
    editor.click(editor.cell("Cc"))
    expect(editor.row("Cc")).to_have_attribute("aria-selected", "true")
    expect(editor.field("Text")).to_have_value("Cc")
    editor.row("Aa").click()
    assert editor.page.locator(".mark.selected").bounding_box() == pytest.approx(
        editor.cell("Aa").bounding_box(), abs=0.1
    )
    editor.keys("ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft")
    expect(editor.field("Gap")).to_be_visible()


def test_the_menu_offers_every_property_of_the_inspector_from_each_of_its_openers(editor):
    editor.row("Bb").click()
    labels = editor.inspector.locator(".field-row > label").all_text_contents()
    for tab in ("Screen", "Layout"):
        editor.pick("What to edit", tab)
        labels += editor.inspector.locator(".field-row > label").all_text_contents()
    for open_menu in (
        lambda: editor.click(editor.cell("Bb"), button="right"),
        lambda: editor.row("Bb").click(button="right"),
        button(editor.page, "Menu of Bb").click,
        button(editor.page, "Menu of the selected box").click,
        lambda: editor.keys("m"),
    ):
        open_menu()
        assert set(editor.menu.locator("button > span").all_text_contents()) >= {*labels, "Delete"}
        editor.keys("Escape")
        expect(editor.menu).to_have_count(0)


def test_a_boundary_drag_shows_shares_is_one_step_and_can_be_cancelled(editor):
    start, end = centre(editor.cell("Cc"), across=0), centre(editor.cell("Cc"))
    editor.drag(start, end, release=False)
    expect(editor.page.locator(".bubble")).to_have_text("75% · 25%")
    editor.keys("Escape")
    editor.page.mouse.up()
    assert share(editor) == 0.5
    expect(button(editor.page, "Undo")).to_be_disabled()

    editor.drag(start, end)
    assert share(editor) == 0.75
    editor.keys("Control+z")
    assert share(editor) == 0.5
    editor.keys("Control+Shift+z")
    assert share(editor) == 0.75


def test_a_box_drops_before_after_or_splitting_with_a_marker(editor):
    for spot, marker, outline in (
        ((0.2, 0.5), "Before Cc", "Column .Row ..Bb ..Aa ..Cc"),
        ((0.8, 0.5), "After Cc", "Column .Row ..Bb ..Cc ..Aa"),
        ((0.5, 0.9), "Split Cc", "Column .Row ..Bb ..Column ...Cc ...Aa"),
    ):
        editor.drag(centre(editor.cell("Aa")), centre(editor.cell("Cc"), *spot), release=False)
        expect(editor.page.locator(".mark.drop")).to_have_text(marker)
        editor.page.mouse.up()
        assert editor.outline() == outline
        editor.keys("Control+z")
    editor.drag(centre(editor.cell("Aa")), centre(editor.cell("Cc")), release=False)
    editor.keys("Escape")
    editor.page.mouse.up()
    assert editor.outline() == AS_OPENED


def test_a_selected_row_is_dragged_whole_into_an_empty_column(editor):
    editor.add("a column")
    editor.row("Row").click()
    empty = editor.preview.locator(".stage-col").last
    editor.drag(centre(editor.cell("Bb")), centre(empty), release=False)
    expect(editor.page.locator(".mark.drop")).to_have_text("Into Column")
    editor.page.mouse.up()
    assert editor.outline() == "Column .Aa .Column ..Row ...Bb ...Cc"


def test_dragging_in_the_tree_and_the_strip_of_screens(editor):
    editor.drag(centre(editor.row("Cc")), centre(editor.row("Aa"), down=0.2))
    assert editor.outline() == "Column .Cc .Aa .Row ..Bb"
    editor.drag(centre(editor.row("Aa")), centre(editor.row("Row")))
    assert editor.outline() == "Column .Cc .Row ..Bb ..Aa"

    editor.keys("n")
    editor.choose("Game over")
    editor.drag(centre(editor.screen("Game over")), centre(editor.screen("Main"), across=0.9))
    expect(editor.page.locator(".screens .words b")).to_have_text(["Main", "Game over"])
    expect(editor.problems).to_contain_text("never shows, because “Main” comes first")


def test_a_finger_can_do_it_all(edit):
    editor = edit(THREE, TABLET)
    x, y = centre(editor.cell("Cc"), across=0)
    editor.finger((x + 10, y), (x + 40, y), (centre(editor.cell("Cc"))[0] + 10, y))
    assert share(editor) == 0.75
    start = centre(editor.cell("Aa"))
    editor.finger(start, (start[0], start[1] + 30), centre(editor.cell("Bb"), 0.2))
    assert editor.outline() == "Column .Row ..Aa ..Bb ..Cc"
    start = centre(editor.row("Cc").locator(".handle"))
    editor.finger(start, (start[0], start[1] - 30), centre(editor.row("Aa"), down=0.2))
    assert editor.outline() == "Column .Row ..Cc ..Aa ..Bb"

    for target in (editor.cell("Bb"), editor.row("Aa")):
        editor.finger(centre(target), release=False)
        expect(editor.menu).to_be_visible()
        editor.finger()
        editor.menu.get_by_text("Delete").tap()
    assert editor.outline() == "Column .Row ..Cc"


def test_every_edit_has_a_key_and_is_undone_in_turn(editor):
    editor.click(editor.cell("Bb"))
    outlines = [editor.outline()]
    for key, outline in (
        ("Control+d", "Column .Aa .Row ..Bb ..Bb ..Cc"),
        ("Shift+Q", "Column .Aa .Row ..Bb ..QR code ..Cc"),
        ("Alt+ArrowDown", "Column .Aa .Row ..Bb ..Cc ..QR code"),
        ("Shift+C", "Column .Aa .Row ..Bb ..Cc ..Column ...QR code"),
        ("x", "Column .Aa .Row ..Bb ..Cc ..Row ...QR code"),
        ("u", "Column .Aa .Row ..Bb ..Cc ..QR code"),
        ("Control+x", AS_OPENED),
        ("p", "Column .Aa .Row ..Bb ..Cc ..Payout table"),
        ("Control+v", "Column .Aa .Row ..Bb ..Cc ..Payout table ..QR code"),
        ("Delete", "Column .Aa .Row ..Bb ..Cc ..Payout table"),
    ):
        editor.keys(key)
        assert (key, editor.outline()) == (key, outline)
        outlines.append(outline)
    for outline in reversed(outlines[:-1]):
        editor.keys("Control+z")
        assert editor.outline() == outline
    editor.status("Saved")
    editor.keys("?")
    expect(editor.page.get_by_role("dialog")).to_contain_text("Wrap in a columnShift+C")


def test_boxes_and_styles_are_copied_between_layouts(edit, host):
    source = edit({"root": text("Gold", style="gold"), "styles": {"gold": {"color": "gold"}}})
    source.keys("Control+c", "Control+Alt+c")
    target = Editor(source.page, f"/layouts/{host.add_layout(THREE)['id']}/edit")
    target.click(target.cell("Aa"))
    target.keys("Control+Alt+v", "Control+v")
    for name in ("Aa", "Gold"):
        expect(target.cell(name)).to_have_css("color", "rgb(255, 215, 0)")


def test_a_typed_field_and_a_slider_pull_are_one_step_each(editor):
    editor.click(editor.cell("Aa"))
    editor.type("Text", "Several words")
    slider = editor.field("Size slider")
    editor.drag(centre(slider, 0.35), centre(slider, 0.6))
    pulled = editor.field("Size").input_value()
    editor.drag(centre(slider, 0.6), centre(slider, 0.9))
    editor.keys("Control+z")
    expect(editor.field("Size")).to_have_value(pulled)
    editor.keys("Control+z", "Control+z")
    expect(editor.field("Text")).to_have_value("Aa")
    expect(button(editor.page, "Undo")).to_be_disabled()


def test_padding_shows_its_bands_on_every_keystroke(editor):
    editor.click(editor.cell("Aa"))
    bands, vh = editor.page.locator(".bands"), editor.preview.bounding_box()["height"] / 100
    editor.field("Padding").click()
    for typed, expected in (("5", [5, 5]), ("vh 1", [5, 1]), ("0", [5, 10]), ("v", [5, 10])):
        editor.page.keyboard.type(typed)
        widths = bands.evaluate("band => [band.clientTop, band.clientLeft]")
        assert widths == pytest.approx([share * vh for share in expected], abs=1)
    expect(editor.page.locator(".is-padding")).to_have_attribute("title", re.compile("clockwise"))
    editor.keys("Escape")
    expect(bands).to_have_count(0)


def test_a_whole_look_without_typing_any_css(editor, host):
    page = editor.page
    editor.row("Row").click()
    for slider in ("Gap slider", "Border width", "Corners slider", "Padding at the sides"):
        page.mouse.click(*centre(editor.field(slider)))
    editor.field("Border line").select_option("dashed")
    editor.pick("Background kind", "Glow")
    button(page, "Pick gradient colour 1").click()
    button(page, "Wine").click()
    editor.field("Colour opacity").fill("0.5")
    editor.type("Gradient colour 2", "#14060a")
    editor.pick("Shadow", "Soft")

    editor.row("Aa").click()
    editor.field("Font").click()
    editor.keys("Escape")
    expect(button(page, "Lobster")).to_have_count(0)
    editor.field("Font").click()
    face = button(page, "Lobster").locator("span").first
    expect(face).to_have_css("font-family", re.compile("^Lobster"))
    face.click()
    button(page, "Pick colour").click()
    button(page.get_by_role("group", name="In this layout"), "#14060a").click()
    editor.field("Shared style").select_option(label="New, from this cell…")
    editor.pick("What to edit", "Layout")
    button(page, "style1").click()
    editor.type("Style name", "title")

    layout = editor.saved_layout(host)
    title, row = layout["screens"][0]["root"]["col"]
    assert title["cell"] == {"text": "Aa", "style": "title"}
    assert layout["styles"] == {"title": {"size": 8, "font": "lobster", "color": "#14060a"}}
    assert {key: row[key] for key in ("gap", "border", "radius", "pad", "bg")} == {
        "gap": "5vh",
        "border": "1vh dashed #ffffff",
        "radius": "4vh",
        "pad": "0 6vw",
        "bg": "radial-gradient(circle at 50% 40%, rgba(85,20,32,0.5), #14060a)",
    }


def test_what_is_not_allowed_stays_out_of_the_layout(editor):
    editor.click(editor.cell("Aa"))
    for label, typed in (("Size", "big"), ("Colour", "gren"), ("Background", "url(x)")):
        editor.field(label).fill(typed)
        expect(editor.field(label)).to_have_attribute("aria-invalid", "true")
    editor.field("Font").press("s")
    editor.status("Saved")
    editor.type("Size", "50")
    expect(editor.field("Size")).to_have_value("40")
    editor.keys("Escape", *["Shift+R"] * 16)
    expect(editor.page.get_by_role("alert")).to_have_text("Boxes nest at most 16 deep.")


def test_the_element_picker_searches_groups_and_shows_values(editor):
    editor.click(editor.cell("Aa"))
    button(editor.page, "Insert element").click()
    editor.page.keyboard.type("prize pool")
    expect(editor.inspector.locator(".elements h3")).to_have_text(["money"])
    editor.inspector.get_by_role("button", name="money.pot $1,350").click()
    expect(editor.cell("Aa$1,350")).to_be_visible()


def test_a_typed_condition_completes_marks_its_error_and_reads_back(editor):
    editor.click(editor.cell("Aa"))
    editor.field("Show when").click()
    editor.page.keyboard.type("players.l\n <= 10 or rond > 3")
    expect(editor.inspector.locator("mark")).to_have_text("rond")
    expect(editor.inspector).to_contain_text("Column 23: “rond” is not a variable. Did you mean")
    editor.type("Show when", "players.left <= 10 or round > 9")
    said = "When players left are at most 10 or the level is over 9.False in this preview"
    expect(editor.inspector).to_contain_text(said)

    editor.inspector.get_by_label("Number").last.fill("2")
    editor.pick("How the rules join", "All of these")
    editor.field("Comparison").select_option(label="over")
    expect(editor.field("Show when")).to_have_value("players.left > 10 and round > 2")
    expect(editor.inspector).to_contain_text("True in this preview")


def test_only_a_condition_waits_for_the_server(editor):
    held = []
    intercept(editor.page, "**/api/**", lambda route: held.append(route))
    editor.click(editor.cell("Aa"))
    editor.type("Text", "At once")
    editor.field("Show when").fill("round > 40")
    editor.row("Row").click()
    expect(editor.cell("At once")).to_be_visible()
    editor.page.unroute("**/api/**")
    expect(editor.cell("At once")).to_be_hidden(timeout=10_000)
    assert held


def test_variants_keep_their_order_and_mark_the_active_one(edit):
    variants = [{"when": "paused", "text": "Held"}, {"when": "preGame", "text": "Soon"}]
    editor = edit({"root": text("Base", variants=variants), "triggers": [CHIME]})
    editor.pick("Preview state", "Pre-game")
    entries = editor.inspector.locator(".entry .heading")
    expect(entries).to_have_text(["1. pausedshowing", "2. preGame"])
    expect(editor.problems).to_contain_text("Variant 2 never shows")
    entries.last.click()
    button(editor.page, "Try this variant earlier").click()
    expect(entries).to_have_text(["1. preGameshowing", "2. paused"])
    expect(editor.cell("Soon")).to_be_visible()
    expect(editor.problems).to_have_text("No problems found")


def test_hidden_and_empty_boxes_can_be_selected(edit):
    hidden = {"row": [text("Later")], "when": "onBreak"}
    editor = edit({"root": {"col": [text("Now"), hidden, text("<players.winner>")]}})
    editor.row("Later").click()
    expect(editor.cell("Later")).to_be_visible()
    for when, marks in (("running", 0), ("paused", 1)):
        editor.row("Now").click()
        editor.field("Show when").fill(when)
        expect(editor.inspector).to_contain_text("in this preview")
        expect(editor.row("Now").get_by_title("Hidden or empty")).to_have_count(marks)
    editor.keys("Control+z")
    expect(editor.cell("Later")).to_be_hidden()
    button(editor.page, "Show hidden and empty boxes").click()
    editor.click(editor.preview.locator(".stage-cell").last)
    expect(editor.field("Text")).to_have_value("<players.winner>")


def test_after_many_edits_the_preview_is_what_a_fresh_display_draws(edit, screens, host):
    words = ("100 / 200", "a few words that have to wrap", "Wide" * 4)
    cells = [text(w, fit=fit) for w in words for fit in (False, True)]
    hugging = [{"cell": {"text": w, "size": 12}} for w in words]
    editor = edit(
        {"root": {"col": [{"row": cells, "weight": 1}, {"row": hugging}, text("End", 3)]}}
    )
    editor.row("100 / 200").first.click()
    editor.keys(*["]"] * 9, "Control+d", "Control+d", "ArrowDown", "Delete", "Shift+C", "Control+z")
    editor.row("Wide" * 4).last.click()
    editor.keys("Control+d", "Delete", "Delete")
    sizes = "all => all.map((frame) => parseFloat(getComputedStyle(frame).fontSize))"
    edited = editor.preview.locator(".stage-frame").evaluate_all(sizes)
    game = host.new_game()
    host.do(game, "use_layout", layout=editor.save())
    fresh = screens.watching(game, TV).locator(".stage-frame").evaluate_all(sizes)
    assert edited == pytest.approx(fresh, abs=1.01)


def test_a_list_stops_and_starts_rolling_as_its_box_is_resized(edit):
    editor = edit({"root": {"col": [text("", payouts=True, scroll="up"), text("Below", 3)]}})
    rolling = editor.preview.locator(".stage-moving")
    for share, count in ((0.8, 0), (0.2, 1)):
        editor.drag(centre(editor.cell("Below"), down=0), centre(editor.preview, down=share))
        expect(rolling).to_have_count(count)


def test_a_change_of_shape_matches_the_display_and_is_one_undo(edit, screens, host):
    game = host.new_game()
    editor = edit(THREE | {"aspect": 1.7778})
    editor.click(editor.cell("Aa"), button="right")
    editor.choose("Screen shape")
    editor.field("Screen shape", editor.menu).select_option(label="9:16, a TV on its side")
    editor.keys("Escape")
    for name in ("Aa", "Bb", "Cc"):
        editor.click(editor.cell(name))
        expect(editor.field("Text")).to_have_value(name)
    editor.put_on_tv()

    sizes = (
        "all => all.map(box => [box.offsetWidth, box.offsetHeight, box.firstChild.style?.fontSize])"
    )
    on_tv = screens.watching(game, TV).locator(".stage-box").evaluate_all(sizes)
    assert editor.preview.locator(".stage-box").evaluate_all(sizes) == on_tv
    assert on_tv[0][:2] == [608, 1080]
    editor.keys("Control+z")
    expect(editor.preview.locator(".stage")).to_have_css("width", "1920px")
