"""No tap destroys in silence: it can be undone, or it asks first and names what goes."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, enter, toasts
from tests.support.editing import Editor, centre
from tests.support.samples import picture
from tests.support.serving import Host, wait_until

DAYS = ["2031-01-10", "2031-01-17", "2031-01-24"]


def question(page, title):
    return page.get_by_role("dialog", name=title)


def agree(page, title, label):
    button(question(page, title), label).click()


def undo(page, news):
    toasts(page, news)
    button(page.locator(".toast"), "Undo").click()


def double_click(target):
    """Slowly enough for the page to change between the two clicks."""
    target.dblclick(delay=150)


def presets(host):
    return list(host.call("GET", "/presets")["presets"].values())


@pytest.fixture
def poll(host):
    poll = host.call("POST", "/polls", {"name": "Poker", "days": DAYS}, 201)
    answer(host, poll, "<b>Zoë</b>", DAYS[0])
    return poll


def answer(host, poll, name, day):
    command = {"type": "answer", "name": name, "votes": {day: "yes"}}
    host.call("POST", f"/polls/{poll['id']}/commands", command)


def read(host, poll):
    return host.call("GET", f"/polls/{poll['id']}")


def opened(page, poll):
    page.goto(f"/p/{poll['publicCode']}")
    return page


def test_deleting_a_preset_asks_and_names_it(screens, host):
    host.call("POST", "/presets", {"name": "<i>Fridays", "game": host.new_game()["id"]}, 201)
    page = screens.signed_in()
    page.goto("/games/new")
    page.get_by_label("Structure").select_option(label="Preset: <i>Fridays")
    double_click(button(page, "Delete preset"))
    agree(page, "Delete the preset “<i>Fridays”?", "Cancel")
    assert len(presets(host)) == 1

    button(page, "Delete preset").click()
    agree(page, "Delete the preset", "Delete")
    toasts(page, "Deleted the preset")
    assert presets(host) == []


def test_saving_over_a_preset_asks_and_cancel_keeps_the_typed_name(screens, host):
    old = host.new_game(paidPlaces=2)
    host.call("POST", "/presets", {"name": "Fridays", "game": old["id"]}, 201)
    page = desk(screens, host.new_game(paidPlaces=5), "setup")
    button(page, "Save as a preset").click()
    enter(page, "Preset name", "Fridays ")
    expect(question(page, "Replace the preset “Fridays”?")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Preset name")).to_be_focused()
    expect(page.get_by_label("Preset name")).to_have_value("Fridays")
    assert [one["settings"]["paidPlaces"] for one in presets(host)] == [2]

    button(page, "Save").click()
    agree(page, "Replace the preset", "Replace")
    toasts(page, "Saved")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [one["settings"]["paidPlaces"] for one in presets(host)] == [5]


def test_removing_a_friends_answer_asks_and_names_them(screens, host, poll):
    page = opened(screens.signed_in(PHONE), poll)
    button(page, "Change <b>Zoë</b>’s answer").click()
    double_click(button(page, "Remove"))
    agree(page, "Remove <b>Zoë</b>’s answer?", "Cancel")
    assert len(read(host, poll)["answers"]) == 1

    button(page, "Remove").click()
    agree(page, "Remove <b>Zoë</b>’s answer?", "Remove")
    expect(page.get_by_text("Nobody has answered yet")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_withdrawing_ones_own_answer_asks(screens, host, poll):
    page = opened(screens.blank(PHONE), poll)
    page.get_by_label("Your name").fill("Tom")
    for name in ("Yes", "Send answer", "Change", "Withdraw"):
        button(page, name).first.click()
    expect(question(page, "Withdraw your answer?")).to_contain_text("as Tom")
    assert len(read(host, poll)["answers"]) == 2
    agree(page, "Withdraw your answer?", "Withdraw")
    wait_until(lambda: len(read(host, poll)["answers"]) == 1)


def test_removing_a_date_names_whose_votes_go_even_if_they_have_just_answered(screens, host, poll):
    page = opened(screens.signed_in(PHONE), poll)
    button(page, "Edit poll").click()
    double_click(button(page, "Remove Fri, Jan 10, 2031"))
    answer(host, poll, "Tom", DAYS[0])
    expect(page.locator(".best")).to_contain_text("Tom")
    button(page, "Save").click()
    asked = question(page, "Remove 1 date?")
    expect(asked).to_contain_text("The votes of <b>Zoë</b> and Tom for Fri, Jan 10, 2031")
    assert read(host, poll)["invitation"]["days"] == DAYS
    button(asked, "Remove and save").click()
    expect(page.locator(".tallies > li")).to_have_count(2)

    for name in ("Edit poll", "Remove Fri, Jan 17, 2031", "Save"):  # nobody voted on this one
        button(page, name).click()
    expect(page.locator(".tallies > li")).to_have_count(1)


def test_deleting_a_poll_or_a_cash_game_says_what_goes_with_it(screens, host, poll):
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    page = screens.signed_in(PHONE)
    for address, presses, title, contents, onward in (
        (f"/p/{poll['publicCode']}", ("Edit poll", "Delete poll"), "Poker", "answers", "polls"),
        (f"/c/{table['publicCode']}", ("Setup", "Delete game"), "Friday", "ledger", "cash"),
    ):
        page.goto(address)
        for name in presses:
            button(page, name).click()
        expect(question(page, f"Delete {title}?")).to_contain_text(contents)
        agree(page, f"Delete {title}?", "Delete")
        page.wait_for_url(f"**/{onward}")


def test_a_cleared_count_and_a_forgotten_chip_set_come_back(screens):
    page = screens.blank(PHONE)
    page.goto("/cash-up")
    button(page, "Edit chips").click()
    double_click(button(page, "Remove chip 1"))
    expect(page.locator(".chip-edit")).to_have_count(4)
    button(page, "Save set").click()

    enter(page, "Chips of 5", "4")
    button(page, "Clear").click()
    undo(page, "Cleared a count of 20")
    expect(page.get_by_label("Chips of 5")).to_have_value("4")

    button(page, "Edit chips").click()
    button(page, "Forget this set").click()
    undo(page, "Forgot My chips")
    page.reload()
    expect(page.get_by_label("Chip set")).to_have_value("My chips")


def test_a_double_click_removes_one_deduction_or_chip_and_undo_returns_it(screens, host):
    deductions = [{"name": name, "amount": 100} for name in ("Dealers", "Pizza", "Cards")]
    chips = [{"value": value, "colour": "#ffffff"} for value in (5, 25, 100)]
    game = host.new_game(players=4, deductions=deductions, chips=chips)
    page = desk(screens, game, "payouts")
    page.get_by_text("Guarantee, deductions and percentages").click()
    double_click(button(page, "Remove this deduction").first)
    undo(page, "Removed the deduction for Dealers")
    toasts(page, "Undone")

    page = desk(screens, game, "chips", PHONE)
    spot = centre(button(page, "Remove chip 1"))
    for _ in range(2):
        page.touchscreen.tap(*spot)
    undo(page, "Removed the 5 chip")
    toasts(page, "Undone")
    assert host.read(game)["settings"] == game["settings"]


def test_a_double_click_deletes_one_level(screens, host):
    game = host.new_game()
    page = desk(screens, game, "structure")
    double_click(button(page, "Delete level 1"))
    undo(page, "Deleted level 1")
    toasts(page, "Undone")
    assert host.read(game)["rows"] == game["rows"]


def test_a_setting_that_moves_players_or_wipes_the_percentages_says_so_and_offers_undo(
    screens, host
):
    game = host.do(host.new_game(players=8, shares=[70, 30]), "draw_seats")
    for tab, label, news in (
        ("setup", "Seats at a table", "The seat draw"),
        ("payouts", "A number", "percentages"),
    ):
        page = desk(screens, game, tab)
        enter(page, label, "3")
        undo(page, news)
        toasts(page, "Undone")
    after = host.read(game)
    assert (after["players"], after["settings"]) == (game["players"], game["settings"])


def test_an_add_on_that_is_ticked_off_by_mistake_can_be_undone(screens, host):
    game = host.new_game()
    for name in ("Ana", "Bo"):
        host.do(game, "register", name=name)
    host.do(game, "add_on", player="p1")
    page = desk(screens, game, "players")
    button(page, "Add-ons").click()
    page.get_by_role("dialog").get_by_label("Ana").click()
    undo(page, "Ana")
    toasts(page, "Undone")
    assert host.read(game)["players"][0]["addOns"] == 1


def test_a_double_click_neither_deletes_a_picture_nor_chooses_one(screens, host):
    host.upload(picture(), "Mascot.png")
    page = screens.signed_in()
    page.goto("/settings")
    page.get_by_label("Logo").click()
    double_click(button(page, "Delete Mascot"))
    page.mouse.dblclick(*centre(button(question(page, "Delete “Mascot”?"), "Cancel")), delay=150)
    expect(question(page, "Choose a picture")).to_be_visible()
    assert len(host.uploads()) == 1


def test_a_removed_logo_comes_back(screens, host):
    club = host.call("PUT", "/club", {"name": "Aces", "logo": host.upload(picture())})
    page = screens.signed_in()
    page.goto("/settings")
    page.get_by_label("Logo").click()
    button(page, "No picture").click()
    undo(page, "Removed the logo")
    toasts(page, "Undone")
    expect(page.locator("#logo img")).to_be_visible()
    assert host.call("GET", "/club") == club


def test_the_administrator_is_asked_before_links_or_visitors_clocks_go(served, screens, host):
    Host(served.app, "Olu")
    host.call("POST", "/invitations", {"name": "Bo"}, 201)
    page = screens.signed_in()
    page.goto("/admin")
    double_click(button(page, "Revoke Bo"))
    assert len(host.call("GET", "/accounts")["invitations"]) == 1
    agree(page, "Revoke the invitation “Bo”?", "Revoke")
    expect(button(page, "Revoke Bo")).to_have_count(0)

    button(page, "Manage Olu").click()
    button(page, "Remove as administrator").click()
    expect(question(page, "Remove Olu as administrator?")).to_contain_text("Their invitations")
    agree(page, "Remove Olu as administrator?", "Remove")
    expect(page.locator("#accounts")).to_contain_text("OluHost")

    enter(page, "Days that a quick clock is kept unopened", "2")
    expect(question(page, "only 2 days?")).to_contain_text("deleted for good")
    agree(page, "only 2 days?", "Save")
    toasts(page, "Saved")


def test_in_the_editor_a_discarded_draft_comes_back_and_a_double_click_deletes_once(screens, host):
    layout = {
        "screens": [{"root": {"cell": {"text": "One"}}}],
        "triggers": [{"when": "paused", "do": [{"announce": word} for word in "ABC"]}],
    }
    editor = Editor.on(screens, host, layout)
    page = editor.page
    page.get_by_role("button", name=re.compile("^Triggers")).click()
    page.locator(".trigger .heading").click()
    double_click(button(page, "Delete this action").first)
    expect(button(page, "Delete this action")).to_have_count(2)

    button(page, "More").click()
    editor.choose("Discard the draft")
    undo(page, "Discarded the draft")
    expect(button(page, "Delete this action")).to_have_count(2)
