"""What is copied, shared or downloaded is the game as it is now."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, intercept, toasts, watch
from tests.support.long_names import CHINESE, long_names, register_long_names
from tournament import read_code

# Plain HTTP cannot read the clipboard, so this notes the selection that the browser copies.
NOTE_COPIES = """addEventListener("copy", () => {
  (window.copies ??= []).push(document.querySelector("textarea.offscreen").value);
})"""


@pytest.fixture
def game(host):
    return host.new_game(players=3, timer="classic")


@pytest.fixture
def page(screens, game):
    """The classic timer's Setup, with the handoff and the backup unfolded."""
    page = watch(screens.signed_in(), game)
    page.evaluate(NOTE_COPIES)
    expect(button(page, "Create Codes")).to_be_visible()
    button(page, "Setup").click()
    page.get_by_text("Hand off to another device").click()
    page.get_by_text("Optional offline backup").click()
    expect(button(page, "Copy Backup")).to_be_enabled()
    return page


def copied(page):
    return page.wait_for_function("() => window.copies?.shift()").json_value()


def rename(host, game, page, name):
    host.do(game, "rename", name=name)
    expect(page.get_by_label("Tournament name")).to_have_value(name)


def hold_next_command(page):
    """The list that is given back receives the request, for the test to let through."""
    held = []
    intercept(page, "**/commands", lambda route: held.append(route), times=1)
    return held


def release(page, held):
    while not held:
        page.evaluate("0")  # Playwright runs the route's handler only during a call
    held[0].continue_()


def test_each_press_of_copy_backup_copies_the_game_as_it_is(host, game, page):
    for name in ("First", "Second"):
        rename(host, game, page, name)
        button(page, "Copy Backup").click()
        code = copied(page)
        assert read_code(code).name == name
        expect(page.get_by_label("Offline Backup Code")).to_have_value(code)
        toasts(page, "Backup copied")


@pytest.mark.parametrize("name", ["Copy Backup", "Copy the Handoff link"])
def test_a_copy_waits_for_what_was_typed_just_before(page, name):
    held = hold_next_command(page)
    page.get_by_label("Tournament name").fill("Just typed")
    button(page, name).click()
    release(page, held)
    assert read_code(copied(page).rpartition("#")[2]).name == "Just typed"


def test_a_backup_that_lacks_a_change_is_copied_only_if_the_host_agrees(host, game, page):
    intercept(page, "**/handoff", lambda route: route.abort())
    rename(host, game, page, "Later")
    warning = page.locator(".warning", has_text="lacks the game’s latest changes")
    expect(warning).to_be_visible()
    button(page, "Copy Backup").click()
    expect(button(page, "Use it anyway")).to_be_visible()
    assert page.evaluate("window.copies") is None
    button(page, "Use it anyway").click()
    assert read_code(copied(page)).name == "Friday"

    page.unroute("**/handoff")
    expect(warning).to_have_count(0)
    link = page.get_by_role("textbox", name="Handoff link").input_value()
    assert read_code(link.rpartition("#")[2]).name == "Later"


def test_a_browser_that_will_not_copy_is_not_said_to_have(page):
    page.evaluate("() => { document.execCommand = () => false }")
    button(page, "Copy Backup").click()
    toasts(page, "would not copy")
    expect(page.get_by_label("Offline Backup Code")).not_to_be_empty()


def test_a_download_waits_for_what_was_typed_just_before(screens, game):
    page = desk(screens, game, "structure")
    held = hold_next_command(page)
    page.get_by_label("Minutes of level 1", exact=True).fill("777")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
        release(page, held)
    assert "777" in download.value.path().read_text("utf-8-sig")


def test_the_handover_link_follows_the_table_while_it_is_showing(screens, host):
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    page = screens.signed_in(PHONE)
    page.goto(f"/c/{table['publicCode']}")
    button(page, "Hand over").click()
    expect(page.get_by_label("Handover link")).to_be_visible()
    path = f"/cash-games/{table['id']}"
    host.call("POST", f"{path}/commands", {"type": "buy_in", "player": "Ana", "amount": 2000})
    link = host.call("GET", f"{path}/handoff")["url"]
    expect(page.get_by_label("Handover link")).to_have_value(link)


def test_a_link_that_the_browser_would_not_send_says_so(screens, host):
    poll = host.call("POST", "/polls", {"name": "Poker", "days": ["2031-01-10"]}, 201)
    page = screens.signed_in(PHONE)
    page.add_init_script("navigator.share = () => Promise.reject(new Error())")
    page.goto(f"/p/{poll['publicCode']}")
    button(page, "Send").click()
    toasts(page, "would not send")


@pytest.mark.slow
def test_the_longest_link_opens_in_a_browser(screens, host, game):
    register_long_names(host, game, 2450, CHINESE)
    page = screens.blank(PHONE)
    page.goto(host.call("GET", f"/games/{game['id']}/handoff")["url"], wait_until="commit")
    page.wait_for_url("**/d/*", wait_until="commit", timeout=60_000)


def test_a_game_too_large_for_a_code_says_so_and_offers_no_older_one(host, game, page):
    host.do(game, "expect", names=long_names(1300, CHINESE, seed=1))
    host.do(game, "expect", names=long_names(1300, CHINESE, seed=2))
    refusal = page.get_by_text("more than a handoff link or a backup code can carry")
    expect(refusal).to_be_visible()
    expect(page.get_by_role("textbox", name="Handoff link")).to_have_count(0)
    expect(button(page, "Copy Backup")).to_be_disabled()

    host.do(game, "undo")
    expect(button(page, "Copy Backup")).to_be_enabled()
    expect(refusal).to_have_count(0)
