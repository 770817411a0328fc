"""The guide's worked examples, each from a blank layout to a second page's display."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, TV, button, is_live_with, reads, scan, settled, shows
from tests.support.editing import Editor, centre


@pytest.fixture
def game(host):
    return host.new_game(players=9)


@pytest.fixture
def tv(screens, game):
    return screens.watching(game, TV)


@pytest.fixture
def editor(screens, tv):
    page = screens.signed_in()
    page.goto("/layouts")
    return Editor(page, page.get_by_role("link", name="New layout").get_attribute("href"))


def animation_of(tv):
    track = tv.locator(".stage-moving .stage-track")
    return track.evaluate("track => track.getAnimations()[0].animationName")


@pytest.mark.journey
def test_the_orange_ante(editor, tv, host, game):
    page = editor.page
    button(page, "Add the first box").click()
    editor.choose("Add text")
    page.keyboard.type("<blinds.sm\n / <blinds.big>")  # Enter completes the first name
    button(page, "Add a variant").click()
    variant = editor.inspector.locator(".entry")
    editor.field("Rule", variant).select_option(label="there is an ante")
    editor.type("Text", "<blinds.small> / <blinds.big> / <blinds.ante>", variant)
    expect(variant).to_contain_text("showing")

    button(page, "Style <blinds.ante>").click()
    style = page.get_by_role("group", name="<blinds.ante>")
    button(style, "Pick colour").click()
    button(style, "Orange").click()
    editor.pick("Bold", "Yes", style)
    editor.type("Scale", "0.7", style)
    editor.put_on_tv()

    expect(tv.locator(".stage")).to_have_text("25 / 50")
    for _ in range(3):
        host.do(game, "next")
    expect(tv.locator(".stage")).to_have_text("100 / 200 / 200")
    ante = tv.locator(".stage-text > span").last
    expect(ante).to_have_css("color", "rgb(255, 158, 79)")
    expect(ante).to_have_css("font-weight", "700")
    expect(ante).to_have_css("font-size", f"{0.7 * 6 * 10.8:g}px")


def test_the_rolling_payout_table(editor, tv, host, game):
    editor.add("text", "Places")
    editor.click(editor.cell("Places"), button="right")
    editor.choose("Use a payout table instead")
    editor.click(editor.cell("1st"), button="right")
    editor.choose("Only places still to be won", "Font", "Monospace")
    button(editor.menu, "Back").click()
    editor.choose("Scroll", "Up")
    editor.keys("Escape")
    editor.put_on_tv()

    shows(tv, "3rd")
    expect(tv.locator(".stage-moving")).to_have_count(0)
    host.do(game, "set_entries", count=60)
    shows(tv, "20th")
    assert animation_of(tv) == "stage-up"
    assert "Consolas" in tv.locator(".stage-cell").evaluate("cell => cell.style.fontFamily")
    for _ in range(41):
        host.do(game, "bust")
    expect(tv.locator(".stage-payouts").first.locator("div")).to_have_count(19)


def test_the_ticker(editor, tv):
    editor.add("text", "<clock>")
    editor.pick("What to edit", "Layout")
    button(editor.page, "Add a custom element").click()
    editor.type("Text of <custom1>", "Riverside Brewery")
    editor.add("text", "Tonight’s sponsor is <custom1>")
    editor.pick("Scroll", "Left")
    editor.pick("Pace", "Fast")
    editor.type("Weight", "")
    editor.pick("What to edit", "Layout")
    editor.type("Element name", "sponsor")
    expect(editor.row("Tonight’s sponsor is <sponsor>")).to_be_visible()
    editor.put_on_tv()

    shows(tv, "Tonight’s sponsor is Riverside Brewery")
    assert animation_of(tv) == "stage-left"
    ticker, foot = tv.locator(".stage-ticker").bounding_box(), 1080 * 0.98  # inside the padding
    assert foot - 100 < ticker["y"] < ticker["y"] + ticker["height"] < foot + 1


def test_the_desktop_only_qr_code(editor, tv, screens, game):
    editor.add("text", "<clock>")
    editor.add("a QR code")
    editor.type("Show when", "desktop")
    expect(editor.inspector).to_contain_text("When the screen is a TV or computer.True in this")
    editor.put_on_tv()

    expect(tv.locator(".stage")).to_have_text("10:00")
    phone = screens.blank(PHONE)
    phone.goto(scan(settled(tv)))
    shows(phone, "10:00")
    expect(phone.locator(".stage-qr")).to_be_hidden()


@pytest.mark.journey
def test_the_break_screen(editor, tv, host, game):
    editor.add("text", "Playing <blinds.now>")
    button(editor.page, "Add a screen").click()
    editor.choose("Break")
    expect(button(editor.page, "On break")).to_have_attribute("aria-pressed", "true")
    editor.row("Club logo").click()
    expect(editor.inspector).to_contain_text("Add the club’s logo in Settings")
    editor.page.mouse.dblclick(*centre(editor.cell("ON BREAK")))
    editor.page.keyboard.type("PIZZA IS HERE")
    editor.put_on_tv()

    shows(tv, "Playing 25 / 50")
    for command in ("start", "next", "next"):
        host.do(game, command)
    shows(tv, "PIZZA IS HERE")
    reads(tv, "WE COME BACK TO 100 / 200")


def test_the_final_table_screen(editor, screens, tv, host, game):
    page = editor.page
    host.do(game, "configure", settings={"seatsPerTable": 10})
    host.do(game, "set_entries", count=12)
    editor.add("text", "Playing on")
    button(page, "Add a screen").click()
    editor.choose("Blank")
    editor.add("a seat map")
    editor.pick("What to edit", "Screen")
    editor.type("Show screen when", "players.left <= 10 and players.left > 1")
    editor.put_on_tv()

    room = [tv, screens.watching(game, PHONE)]
    for command in ("start", "draw_seats", "bust"):
        host.do(game, command)
    for screen in room:
        shows(is_live_with(screen, host, game), "Playing on")
    host.do(game, "bust")
    for screen in room:
        expect(screen.locator(".stage-seats .stage-avatar")).to_have_count(10)
    host.do(game, "draw_seats")
    for screen in room:
        expect(screen.locator(".stage-seat .stage-avatar")).to_have_count(10)
