"""The host sees what was read from a paste or a file, and corrects it."""

import re

import pytest
from playwright.sync_api import expect

from sheets.writing import to_xlsx
from tests.support.browsing import (
    LAPTOP,
    PHONE,
    button,
    choose_file,
    desk,
    enter,
    hand_over,
    intercept,
    quick_clock,
    toasts,
)

PREVIEW = "**/api/v1/*/preview"
CLEAN = "SB,BB,Minutes\n25,50,20\n50,100,20\n100,200,15"
WINTER = """Lvl,SB,BB,BBA,Time
1,50,100,,20
2,100,200,200,20
Break,,,,15
3,200,400,400,20
End of rebuys,,,,10
4,300,600,600,20
Total,,,,105"""


@pytest.fixture
def game(host):
    return host.new_game()


def importing(screens, game, text="", device=LAPTOP):
    page = desk(screens, game, "structure", device)
    button(page, "Import").click()
    text_box(page).fill(text)
    return page


def listing(screens, game, text="", device=LAPTOP):
    page = desk(screens, game, "players", device)
    button(page, "Paste a list").click()
    text_box(page).fill(text)
    return page


def text_box(page):
    return page.get_by_role("dialog").locator("textarea")


def line(page, number):
    return page.locator(".import-line").filter(has=button(page, f"Correct line {number}"))


def editor(page, number, is_waiting=False):
    """An answer moves the lines, so none may be on its way unless the test holds it back."""
    expect(page.locator(".import")).to_have_attribute("aria-busy", str(is_waiting).lower())
    button(page, f"Correct line {number}").click()
    return page.get_by_role("group", name=f"Line {number}")


def counts(page):
    return page.locator(".import-counts")


def used(page, host, game):
    """The game's rows once the import is used: small blind, big blind and minutes."""
    button(page, "Use this structure").click()
    toasts(page, "Structure imported")
    return [(row.get("small"), row.get("big"), row["minutes"]) for row in host.read(game)["rows"]]


def test_a_clean_paste_takes_one_tap_and_offers_no_idle_choice(screens, host, game):
    page = importing(screens, game, CLEAN)
    expect(line(page, 2)).to_contain_text("Level 1 · 25 / 50 · 20 min")
    expect(counts(page)).to_have_text("3 levels")
    expect(page.get_by_role("dialog").get_by_label(re.compile("Sheet|Encoding"))).to_have_count(0)
    assert used(page, host, game) == [(25, 50, 20), (50, 100, 20), (100, 200, 15)]


def test_a_question_is_answered_with_one_tap_on_a_phone(screens, host, game):
    page = importing(screens, game, WINTER, PHONE)
    expect(counts(page)).to_contain_text("1 line left out")
    button(page, "1 question for you ›").tap()
    expect(line(page, 6).get_by_text("Is this a break?")).to_be_in_viewport(ratio=1)
    expect(line(page, 5).get_by_text("Level 3")).to_be_in_viewport(ratio=1)
    boxes = page.locator(".import :is(button, select, input)").evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect().toJSON())"
    )
    assert all(min(box["width"], box["height"]) >= 44 and box["right"] <= 390 for box in boxes)

    button(line(page, 6), "Leave out").tap()
    expect(counts(page)).to_have_text("4 levels and 1 break" + "2 lines left out")
    assert len(used(page, host, game)) == 5


def test_a_second_tap_on_an_answer_opens_no_line(screens, game):
    page = importing(screens, game, WINTER, PHONE)
    button(page, "1 question for you ›").tap()
    # Both taps bear one time, however slow the machine is.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 1 })")
    leave_out = button(line(page, 6), "Leave out")
    expect(leave_out).to_be_enabled()
    box = leave_out.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    expect(line(page, 6)).to_contain_text("Left out by you")
    page.touchscreen.tap(*spot)
    expect(page.locator(".import-editor")).to_have_count(0)

    line(page, 2).tap()
    expect(page.get_by_role("group", name="Line 2")).to_be_visible()


def test_an_open_question_is_passed_over_only_on_purpose(screens, host, game):
    page = importing(screens, game, WINTER)
    button(page, "Use this structure").click()
    button(page.get_by_role("dialog", name="1 question has no answer"), "Cancel").click()
    assert host.read(game)["version"] == game["version"]

    button(page, "Use this structure").click()
    button(page, "Use it anyway").click()
    toasts(page, "Structure imported")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_column_is_given_another_role_and_that_is_undone(screens, game):
    page = importing(screens, game, CLEAN)
    page.get_by_label("Column 3").select_option(label="Ante")
    expect(line(page, 2)).to_contain_text("25 / 50 · ante 20 · no length")
    button(page.get_by_role("dialog"), "Undo").click()
    expect(line(page, 2)).to_contain_text("25 / 50 · 20 min")
    expect(page.get_by_label("Column 3")).to_have_value("length")


def test_a_line_is_left_out_and_reset_and_a_cell_is_mended(screens, host, game):
    page = importing(screens, game, CLEAN)
    button(editor(page, 2), "Leave out").click()
    expect(line(page, 2)).to_contain_text("Left out by you")
    enter(editor(page, 4), "Big blind", "250")
    expect(line(page, 4)).to_contain_text("Level 2 · 100 / 250")
    button(editor(page, 2), "Reset line").click()
    assert used(page, host, game) == [(25, 50, 20), (50, 100, 20), (100, 250, 15)]


def test_a_column_in_doubt_is_settled_and_an_unreadable_cell_is_mended(screens, host, game):
    page = importing(screens, game, "25\t50\t10\n50\t100\t15\n100\t2oo\t20\n200\t400\t25", PHONE)
    expect(counts(page)).to_contain_text("2 questions")
    page.get_by_label("Column 3").select_option(label="Minutes")
    expect(counts(page)).to_contain_text("1 question")
    button(line(page, 3), "Mend").tap()
    enter(page, "Big blind", "200")
    assert used(page, host, game)[2] == (100, 200, 20)


def test_the_headings_are_chosen_and_a_line_that_was_left_out_is_included(screens, host, game):
    page = listing(screens, game, "Regulars\nAna\n<b>Bo</b>\nTotal")
    button(editor(page, 1), "Headings").click()
    expect(line(page, 1)).to_contain_text("Headings")
    button(editor(page, 4), "Player").click()
    expect(line(page, 3)).to_contain_text("<b>Bo</b>")
    expect(counts(page)).to_have_text("3 names")
    button(editor(page, 1), "Not headings").click()
    button(page, "Expect 4 players").click()
    expect(page).to_have_url(re.compile("#door"))
    names = [one["name"] for one in host.read(game)["expected"]]
    assert names == ["Regulars", "Ana", "<b>Bo</b>", "Total"]


def test_every_row_needs_a_length_and_a_rejected_one_blocks_the_import(screens, host, game):
    page = importing(screens, game, "25/50\nBreak\n50/100")
    page.get_by_label("All levels").fill("20")
    expect(line(page, 3)).to_contain_text("20 min")
    expect(button(page, "Lengths needed")).to_be_disabled()
    page.get_by_label("All breaks").fill("10")
    expect(button(page, "Use this structure")).to_be_enabled()

    enter(page, "All levels (min)", "2000")
    expect(page.get_by_role("alert")).to_contain_text("The most is 1,440.")
    expect(button(page, "Use this structure")).to_be_disabled()
    page.get_by_label("All levels").fill("12")
    assert used(page, host, game) == [(25, 50, 12), (None, None, 10), (50, 100, 12)]


def test_a_length_for_the_rows_with_none_leaves_the_others_alone(screens, host, game):
    page = importing(screens, game, "SB,BB,Minutes\n25,50,20\n50,100,\n100,200,15")
    page.get_by_label("If no length").fill("45")
    expect(line(page, 3)).to_contain_text("45 min")
    button(page.get_by_role("dialog"), "Undo").click()
    expect(line(page, 3)).to_contain_text("no length")
    expect(page.get_by_label("If no length")).to_be_empty()

    page.get_by_label("If no length").fill("30")
    assert [minutes for *_, minutes in used(page, host, game)] == [20, 30, 15]


def test_another_sheet_drops_the_corrections_and_says_so(screens, game):
    sheets = {
        name: [["SB", "BB", "Minutes"], [small, 2 * small, 20], [2 * small, 4 * small, 20]]
        for name, small in (("Turbo", 25), ("Deepstack", 100))
    }
    page = importing(screens, game)
    hand_over(page.get_by_role("dialog"), "drop", to_xlsx(sheets), "winter.xlsx")
    button(page, "Keep this sheet").click()
    button(editor(page, 2), "Leave out").click()
    page.get_by_label("Sheet").select_option(label="Deepstack")
    expect(line(page, 2)).to_contain_text("Level 1 · 100 / 200")
    expect(page.get_by_text("The sheet changed, so 1 correction was dropped")).to_be_visible()

    button(page.get_by_role("dialog"), "Undo").click()
    expect(line(page, 2)).to_contain_text("Left out by you")
    expect(page.get_by_label("Sheet")).to_have_value("0")


def test_new_text_drops_the_corrections_until_it_is_undone(screens, game):
    page = listing(screens, game, "Ana\nBo", PHONE)
    button(editor(page, 1), "Leave out").click()
    text_box(page).press("Control+Home")
    text_box(page).press_sequentially("Cy\n")
    expect(counts(page)).to_have_text("3 names")
    expect(page.get_by_text("The text changed, so 1 correction was dropped")).to_be_in_viewport()

    button(page.get_by_role("dialog"), "Undo").click()
    expect(text_box(page)).to_have_value("Ana\nBo")
    expect(line(page, 1)).to_contain_text("Left out")


def test_the_host_chooses_how_the_text_is_divided(screens, game):
    page = listing(screens, game, "Żaneta Lee, Bo Park, Cy Diaz")
    expect(counts(page)).to_have_text("3 names")
    page.get_by_label("Divided as").select_option("lines")
    expect(page.locator(".read-as")).to_have_text(["Żaneta Lee, Bo Park, Cy Diaz"])
    text_box(page).press("x")
    expect(page.get_by_text("The text changed, so 1 correction was dropped")).to_be_visible()


def test_an_encoding_in_doubt_is_confirmed_with_one_tap(screens, game):
    page = listing(screens, game, device=PHONE)
    data = "Jiří Dvořák\nTomáš Novák".encode("cp1250")
    choose_file(page, button(page, "Or choose a file"), data, "a.csv")
    expect(page.get_by_label("Encoding")).to_have_value("cp1250")
    expect(counts(page)).to_contain_text("1 question")
    button(page, "The letters are right").tap()
    expect(counts(page)).to_have_text("2 names")


def test_the_host_chooses_a_files_encoding(screens, game):
    page = listing(screens, game)
    choose_file(page, button(page, "Or choose a file"), "Łukasz Żółć".encode("cp1250"), "a.csv")
    for encoding, name in (("cp1252", "£ukasz ¯ó³æ"), ("cp1250", "Łukasz Żółć")):
        page.get_by_label("Encoding").select_option(encoding)
        expect(page.locator(".read-as")).to_have_text(name)


def test_a_file_that_cannot_be_read_says_why_and_the_paste_comes_back(screens, game):
    page = importing(screens, game, CLEAN)
    expect(counts(page)).to_have_text("3 levels")
    choose_file(page, button(page, "Or choose a file"), b"x" * (2**21 + 1), "big.csv")
    expect(page.get_by_role("alert")).to_have_text("That is over the limit of 2 MiB.")
    expect(button(page, "Use this structure")).to_be_disabled()
    button(page.get_by_role("dialog"), "Undo").click()
    expect(counts(page)).to_have_text("3 levels")


def test_a_failed_request_loses_nothing(screens, host, game):
    page = importing(screens, game, CLEAN)
    expect(counts(page)).to_have_text("3 levels")
    intercept(page, PREVIEW, lambda route: route.abort())
    button(editor(page, 2), "Leave out").click()
    enter(editor(page, 3), "Minutes", "30")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect(button(page, "Use this structure")).to_be_disabled()

    page.unroute(PREVIEW)
    button(page, "Try again").click()
    assert used(page, host, game) == [(50, 100, 30), (100, 200, 15)]


def test_an_answer_that_arrives_late_is_ignored(screens, host, game):
    page, held = importing(screens, game, CLEAN), []
    expect(counts(page)).to_have_text("3 levels")
    intercept(page, PREVIEW, lambda route: route.continue_() if held else held.append(route))
    button(editor(page, 2), "Leave out").click()
    button(editor(page, 3, is_waiting=True), "Leave out").click()
    expect(counts(page)).to_contain_text("2 lines left out")

    with page.expect_request_finished(lambda request: request == held[0].request):
        held[0].continue_()
    assert used(page, host, game) == [(100, 200, 15)]


def test_a_keyboard_alone_corrects_a_line_and_closing_keeps_the_work(screens, game):
    page = importing(screens, game, CLEAN)
    page.get_by_label("Column 3").focus()
    for key in ("Tab", "ArrowDown", "Enter", "Tab", "6", "0", "Enter"):
        page.keyboard.press(key)
    expect(line(page, 2)).to_contain_text("25 / 60")
    for key in ("Enter", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_label("All levels")).to_be_focused()

    page.keyboard.press("Escape")
    button(page, "Import").click()
    expect(line(page, 2)).to_contain_text("25 / 60")
    button(page, "Cancel").click()
    button(page, "Import").click()
    expect(text_box(page)).to_be_empty()


def test_a_question_among_5000_names_is_one_tap_away(screens, game):
    rows = [[f"Player {n}", "no" if n == 4321 else "yes"] for n in range(2, 5002)]
    page = listing(screens, game, device=PHONE)
    data = to_xlsx({"Club": [["Name", "Coming"], *rows]})
    choose_file(page, button(page, "Or choose a file"), data, "club.xlsx")
    button(page, "1 question for you ›").tap()
    expect(line(page, 4321)).to_be_in_viewport()
    expect(page.locator(".import-line")).to_have_count(100)
    button(line(page, 4321), "Player").tap()
    expect(button(page, "Expect 5,000 players")).to_be_enabled(timeout=15_000)


def test_a_visitor_imports_into_the_classic_timer(screens, host):
    page = quick_clock(screens)
    button(page, "Structure").click()
    button(page, "Import").click()
    text_box(page).fill("35/70 20 min\n70/140 20 min")
    button(page, "Use this structure").click()
    expect(page.locator(".stage")).to_contain_text("140")
