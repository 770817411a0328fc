"""The poll, the cash game and Cash-Up, on phones."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, enter, go_to, scan, toasts


def card(page, title):
    return page.get_by_role("region", name=title, exact=True)


def fits(page):
    return page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("nav")]
        .every((box) => box.scrollWidth <= Math.min(box.clientWidth, 390))"""
    )


def vote(within, *votes):
    for row, one in zip(within.locator(".ballot .pills").all(), votes, strict=True):
        button(row, one).tap()


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).tap()
    return download.value.path().read_text("utf-8-sig")


@pytest.mark.journey
def test_a_poll_from_offering_dates_to_a_game(screens, host):
    phone = screens.at_home(PHONE)
    go_to(phone, "Poll")
    button(phone, "Make the poll").tap()
    expect(phone.get_by_role("alert")).to_contain_text("at least one date")
    button(phone, "Later month").tap()
    for day in (11, 18):
        phone.locator(".month button").nth(day - 1).tap()
    expect(phone.get_by_role("alert")).to_have_count(0)
    assert fits(phone)
    button(phone, "Make the poll").tap()
    button(phone, "Edit poll").tap()
    expect(phone.locator(".month [aria-pressed=true]")).to_have_text(["11", "18"])
    button(phone, "Close").tap()

    guest = screens.blank(PHONE)
    guest.goto(phone.get_by_label("Poll link").input_value())
    guest.get_by_label("Your name").fill("<b>Zoë</b>")
    vote(guest, "Yes", "No")
    button(guest, "Send answer").tap()
    expect(phone.locator(".best")).to_contain_text(re.compile(r"\b11\b.*<b>Zoë</b>"))
    guest.reload()
    button(guest, "Change").tap()
    vote(guest, "Maybe", "Yes")
    button(guest, "Send answer").tap()

    button(phone, "Add an answer").tap()
    phone.get_by_label("Name", exact=True).fill("Tom")
    vote(phone, "No", "Yes")
    button(phone, "Save answer").tap()
    expect(guest.locator(".best")).to_contain_text(re.compile(r"\b18\b.*2 yes"))
    expect(guest.get_by_role("button", name="Choose")).to_have_count(0)

    phone.locator(".best").get_by_role("button").tap()
    assert "SUMMARY:Poker Night" in downloaded(guest, "Add to calendar")
    assert fits(guest)
    button(phone, "Make a tournament").tap()
    phone.wait_for_url("**/games/1*")
    assert [one["name"] for one in host.read({"id": 1})["expected"]] == ["<b>Zoë</b>", "Tom"]


def test_a_poll_says_when_its_link_works_only_on_this_wifi(screens, served, host):
    poll = host.call("POST", "/polls", {"name": "Poker", "days": ["2027-01-22"]}, 201)
    at_home = replace(served.app.extensions["feltcast"].config, public_url="http://192.168.1.20")
    served.app.extensions["feltcast"] = replace(served.app.extensions["feltcast"], config=at_home)
    phone = screens.signed_in(PHONE)
    phone.goto(f"/p/{poll['publicCode']}")
    expect(card(phone, "Invite")).to_contain_text("only on this Wi-Fi")


@pytest.mark.journey
def test_a_cash_game_from_the_first_buy_in_to_settling_up(screens, host):
    phone = screens.at_home(PHONE)
    go_to(phone, "Cash Game")
    button(phone, "Open the table").tap()
    for name in ("Ana", "Bo", "Cy"):
        enter(phone, "New player", name)
        button(phone, "Buy in").click()  # taps this quick, in one place, would be a double tap
        toasts(phone, f"{name} bought in for $20")

    button(phone, "Top up Bo").tap()
    for typed, reason in (("2o", "“2o” is not a number"), ("10.505", "at most 2 decimals")):
        phone.get_by_label("Amount in USD").fill(typed)
        phone.get_by_label("Amount in USD").press("Enter")
        expect(phone.get_by_role("alert")).to_contain_text(reason)
        expect(phone.get_by_label("Amount in USD")).to_have_value(typed)
    enter(phone, "Amount in USD", "100")
    toasts(phone, "Bo topped up $100")
    button(card(phone, "Ledger"), "Undo").tap()
    expect(phone.locator(".totals")).to_contain_text("Money in$60")

    button(phone, "Hand over").tap()
    expect(phone.get_by_label("Handover link")).to_be_visible()
    banker, table = screens.blank(PHONE), screens.blank(PHONE)
    banker.goto(scan(phone))
    button(banker, "Share").tap()
    table.goto(banker.get_by_label("Read-only link").input_value())
    button(banker, "Close").tap()

    for name, amount in (("Bo", "0"), ("Cy", "14,50")):
        button(banker, f"Cash out {name}").click()  # as above
        enter(banker, "Amount in USD", amount)
        toasts(banker, f"{name} cashed out")
    button(banker, "Cash out Ana").click()
    button(banker, "Count chips").tap()
    banker.get_by_label("Chips of $5").press_sequentially("9o")
    expect(button(banker.get_by_role("dialog"), "Cash out")).to_be_visible()
    banker.get_by_label("Chips of $5").fill("9")
    button(banker, "Cash out $45").tap()
    expect(card(table, "Settle up")).to_contain_text("$0.50 less than the money in")

    button(banker, "Correct Ana’s cash-out").tap()
    enter(banker, "Chips of $0.25", "2")
    button(banker, "Save $45.50").tap()
    owed = card(table, "Settle up").get_by_role("listitem")
    expect(owed).to_have_text(["Bo pays Ana$20", "Cy pays Ana$5.50"])
    expect(card(banker, "Settle up")).to_be_in_viewport(ratio=1)
    expect(card(table, "Players").get_by_role("button")).to_have_count(0)
    assert "Ana,20.00,45.50,0.00,25.50" in downloaded(table, "CSV")
    assert fits(banker)
    address = banker.url
    banker.goto("/")
    banker.get_by_role("link", name="Back to Cash Game").tap()
    expect(banker).to_have_url(address)


def test_a_buy_in_whose_answer_is_lost_is_entered_once(screens, host):
    game = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    phone = screens.signed_in(PHONE)
    phone.goto(f"/c/{game['publicCode']}")
    phone.evaluate(
        """() => { const { fetch } = window;
        window.fetch = async (...request) => {
          await fetch(...request); window.fetch = fetch; throw new TypeError("lost"); } }"""
    )
    enter(phone, "New player", "Ana")
    button(phone, "Buy in").tap()
    toasts(phone, "Ana bought in")
    assert host.call("GET", f"/cash-games/{game['id']}")["moneyIn"] == 2000


@pytest.mark.parametrize(
    ("tab", "verb"), [("Poll", "Make the poll"), ("Cash Game", "Open the table")]
)
def test_a_tap_while_the_new_page_loads_makes_no_second_one(screens, host, tab, verb):
    phone = screens.at_home(PHONE)
    go_to(phone, tab)
    if tab == "Poll":
        phone.locator("form [aria-pressed]:enabled").last.tap()
    sent = button(phone, verb).evaluate(
        """async (submit) => {
        const { fetch } = window;
        let sent = 0;
        window.fetch = (...request) => (sent++, fetch(...request));
        submit.click();
        await new Promise((leaving) => navigation.onnavigate = (event) => {
          event.preventDefault(); // as if the next page were slow to come
          leaving();
        });
        await new Promise((drawn) => setTimeout(drawn));
        submit.click();
        await new Promise((drawn) => setTimeout(drawn));
        return sent; }"""
    )
    assert sent == 1


def test_cash_up_needs_no_account_and_remembers_a_chip_set(screens):
    phone = screens.blank(PHONE)
    phone.goto("/cash-up")
    enter(phone, "Chips of 0.10", "3")
    enter(phone, "Chips of 5", "4")
    expect(phone.get_by_label("Total")).to_have_text("20.30")
    enter(phone, "Chips of 1", "2.5")
    expect(phone.get_by_role("alert")).to_have_text("Use a whole number.")
    expect(phone.get_by_label("Total")).to_have_text("–")
    button(phone, "Clear").tap()
    expect(phone.get_by_role("alert")).to_have_count(0)

    button(phone, "Edit chips").tap()
    enter(phone, "Value of chip 1", "0.05")
    phone.reload()
    expect(phone.get_by_label("Chip set")).to_have_value("My chips")
    enter(phone, "Chips of 0.05", "7")
    expect(phone.get_by_label("Total")).to_have_text("0.35")
    assert fits(phone)


def test_cash_up_is_on_the_home_page_and_not_in_the_navigation(screens, host):
    phone = screens.at_home(PHONE)
    places = ["Poll", "Cash Game", "Tournament", "Leagues", "Layouts", "Settings"]
    expect(phone.get_by_role("navigation").get_by_role("link")).to_have_text(places)
    assert fits(phone)
    phone.get_by_role("link", name="Cash-Up").tap()
    expect(phone.get_by_role("heading", name="Cash-Up")).to_be_visible()


def table_with_ana(screens):
    phone = screens.at_home(PHONE)
    go_to(phone, "Cash Game")
    button(phone, "Open the table").tap()
    enter(phone, "New player", "Ana")
    button(phone, "Buy in").click()
    toasts(phone, "Ana bought in for $20")
    return phone


def test_enter_moves_to_the_next_chip_and_too_large_a_cash_out_asks(screens, host):
    phone = table_with_ana(screens)
    button(phone, "Cash out Ana").tap()
    button(phone, "Count chips").tap()
    counts = phone.locator(".chip-count input")
    counts.first.press("Enter")
    expect(counts.nth(1)).to_be_focused()
    counts.last.fill("90")
    counts.last.press("Enter")
    expect(phone.get_by_text("more than the $20 on the table")).to_be_visible()
    button(phone, "Cancel").click()
    expect(counts.last).to_have_value("90")
    assert host.call("GET", "/cash-games/1")["chipsOut"] == 0
    counts.last.press("Enter")
    button(phone, "Cash out anyway").click()
    toasts(phone, "Ana cashed out")
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_after_a_handover_the_old_table_leads_to_the_new(screens, host):
    phone, watcher, banker = table_with_ana(screens), screens.blank(PHONE), screens.blank(PHONE)
    watcher.goto(phone.url)
    button(phone, "Hand over").tap()
    banker.goto(phone.get_by_label("Handover link").input_value())
    expect(button(banker, "Top up Ana")).to_be_visible()
    for page in (phone, watcher):
        expect(page.locator(".link-state")).to_have_text("Handed over")
        expect(button(page, "Top up Ana")).to_have_count(0)
        page.get_by_role("link", name="Go to the new table").click()
        expect(page).to_have_url(banker.url)
