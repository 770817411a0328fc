"""Coming back, trying again, and taking things back."""

import re

from playwright.sync_api import expect

from app.cli.backup import back_up, restore
from tests.support.browsing import (
    PHONE,
    TV,
    button,
    desk,
    go_to,
    intercept,
    quick_clock,
    shows,
    toasts,
    watch,
)
from tests.support.showcase import FIELD_NAMES, field


def apart(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return any(
        a[edge] + a[size] <= b[edge] or b[edge] + b[size] <= a[edge]
        for edge, size in (("x", "width"), ("y", "height"))
    )


def test_a_visitor_finds_the_code_field_and_the_way_back(screens, host):
    page = quick_clock(screens)
    clock = page.url
    page.goto("/")
    page.get_by_role("link", name="Load a code").click()
    expect(page.get_by_label("Edit, public or backup code")).to_be_focused()
    page.goto("/")
    page.get_by_role("link", name="Back to Poker Tournament").click()
    expect(page).to_have_url(clock)


def test_a_handoff_opened_again_offers_the_game_it_became(screens, host):
    link = host.call("GET", f"/games/{host.new_game(timer='classic')['id']}/handoff")["url"]
    page = screens.blank(PHONE)
    page.goto(link)
    page.wait_for_url("**/d/*")
    first = page.url
    for choice, same in (("Continue", True), ("New copy", False)):
        page.goto(link)
        button(page, choice).click()
        page.wait_for_url("**/d/*")
        assert (page.url == first) == same


def test_rebuy_bust_and_undo_try_again(screens, host):
    game = host.new_game(players=5, timer="classic")
    page = watch(screens.signed_in(), game)
    expect(button(page, "Create Codes")).to_be_visible()
    for name, news in (("Rebuy", re.compile("rebu", re.I)), ("Bust", "5th"), ("Undo", "Undone")):
        intercept(page, f"**/games/{game['id']}", lambda route: route.abort(), times=2)
        button(page.get_by_role("group", name="Controls"), name).click()
        toasts(page, news)
        page.wait_for_load_state("networkidle")


def test_a_field_typed_back_to_what_it_was_still_follows_the_game(screens, host):
    game = host.new_game(players=10, timer="classic")
    page = watch(screens.signed_in(), game)
    button(page, "Players & Payouts").click()
    remaining = page.get_by_label("Remaining", exact=True)
    remaining.click()
    page.keyboard.type("10")
    page.keyboard.press("Tab")
    host.do(game, "bust")
    expect(remaining).to_have_value("9")


def test_nothing_covers_the_classic_title_a_popup_or_the_offline_note(served, screens, host):
    game = host.new_game(players=5, timer="classic")
    phone, tv = watch(screens.signed_in(PHONE), game), screens.watching(game, TV)
    assert apart(phone.locator("#corner"), phone.locator(".stage").get_by_text("Friday"))
    button(phone, "Players & Payouts").click()
    button(phone, "Register").click()
    assert apart(phone.locator(".toast"), phone.get_by_role("dialog"))
    host.do(game, "start")
    host.do(game, "hand_for_hand")
    shows(tv, "HAND FOR HAND")
    expect(tv.locator(".stage")).not_to_contain_text(
        re.compile("paused", re.I), use_inner_text=True
    )
    served.stop()
    for page in (phone, tv):
        expect(page.locator("#link")).to_be_visible()
        assert apart(page.locator("#link"), page.locator("#corner"))
    served.start()


def test_a_console_follows_a_restored_backup_and_fills_a_new_table(served, screens, host, tmp_path):
    game, config = field(host, 6), served.app.extensions["feltcast"].config
    page = desk(screens, game, "tables", PHONE)
    host.do(game, "add_table")
    back_up(config, tmp_path / "backup")
    host.do(game, "break_table", table=2)
    host.do(game, "rename", name="Too late")
    expect(page.get_by_role("heading", name="Too late")).to_be_visible()
    served.stop()
    restore(config, tmp_path / "backup")
    served.start()

    button(page, "Choose").click()
    button(page.get_by_role("group", name="button at table 1"), "3").click()
    for seat in (2, 3, 4):
        expect(page.get_by_role("table", name="Moves")).to_contain_text(f"Table 2, seat {seat}")
        button(page, "Confirm").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("3 seated")).to_have_count(2)


NOTHING_IS_COVERED = """() => {
  const rect = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [banner, layout] = [rect(".stage-moves"), rect(".stage-screen > *")];
  return Math.abs(layout.top - banner.bottom) < 2 && layout.bottom < rect(".stage").bottom + 1;
}"""


def test_moves_are_listed_within_the_screen_and_an_undone_bust_is_back_in(screens, host):
    game = field(host, 18)
    phone, tv = screens.watching(game, PHONE), screens.watching(game)
    button(phone, "My seat").tap()
    button(phone, FIELD_NAMES[0]).click()
    expect(phone.get_by_role("dialog", name="My seat")).to_be_visible()
    host.do(game, "bust", player="p1")
    expect(phone.get_by_role("dialog", name="Well played")).to_be_visible()
    host.do(game, "undo")
    expect(phone.get_by_role("dialog", name="You are back in")).to_be_visible()

    host.do(game, "add_table")
    host.do(game, "break_table", table=2)
    for page in (phone, tv):
        banner = page.locator(".stage-moves")
        expect(banner).to_contain_text("to table 3")
        assert len(banner.inner_text().splitlines()) == 9
        assert banner.bounding_box()["height"] < 0.6 * page.viewport_size["height"]
        page.wait_for_function(NOTHING_IS_COVERED)


def test_a_deals_stacks_outlast_its_sheet_and_its_amounts_are_shown(screens, host):
    game = field(host, 3, paidPlaces=3, buyIn={"prize": 20_000, "chips": 1000})
    page, tv = desk(screens, game, "payouts", PHONE), screens.watching(game)
    button(page, "Make a deal").click()
    for name in FIELD_NAMES[:3]:
        page.get_by_label(f"Stack of {name}").fill("1000")
    page.get_by_label("Left to play for").fill("150")
    page.keyboard.press("Escape")
    button(page, "Make a deal").click()
    button(page, "Accept: ICM").click()
    expect(page.get_by_role("region", name="Prizes")).to_contain_text(
        re.compile(r"(Zoë .Agreed in the deal\$150){3}\+\$150 to play for")
    )
    shows(tv, re.compile(r"Zoë A.*\$150.*\$150 to play for", re.S))
    expect(button(page, "Make a deal")).to_have_count(0)
    button(page, "More").click()
    page.get_by_role("dialog").get_by_role("link", name="Setup").click()
    button(page, "End the game").click()
    expect(page.get_by_role("dialog")).to_contain_text("split the $150 left to play for")
    button(page, "End it now").click()
    shows(tv, re.compile(r"Zoë A.*\$200 each", re.S))
    go_to(page, "Payouts")
    expect(page.get_by_role("region", name="Prizes")).to_contain_text(
        re.compile(r"(1Zoë .Agreed in the deal\$200){3}")
    )
    go_to(page, "Players")
    expect(page.get_by_text("Winner · prize $200")).to_have_count(3)
