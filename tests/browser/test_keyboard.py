"""A host needs no mouse, and can always see where the focus is."""

from playwright.sync_api import expect

from tests.support.browsing import button, desk, sized, toasts
from tests.support.leagues import League
from tests.support.serving import PASSWORD

SMALL_LAPTOP = sized(1366, 650)
MOST_TABS = 80
# A dialog needs no ring, since it is the only thing on the page.
SHOWS_FOCUS = """() => {
  const focused = document.activeElement;
  if (focused.matches(".dialog")) return true;
  const { top, bottom } = focused.getBoundingClientRect();
  const bar = focused.closest(".top, .dialog") ? null : document.querySelector(".desk-top");
  const inView = bottom > (bar?.getBoundingClientRect().bottom ?? 0) && top < innerHeight;
  return focused !== document.body && inView && getComputedStyle(focused).outlineStyle !== "none";
}"""


def has_focus(page):
    page.wait_for_function(SHOWS_FOCUS)


def tab_to(target):
    """By the shorter way, so that the focus never leaves the page."""
    page = target.page
    expect(target).to_be_visible()
    for _ in range(MOST_TABS):
        key = target.evaluate(
            """(one) => one === document.activeElement ? null
              : one.compareDocumentPosition(document.activeElement)
                & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab" """
        )
        if key is None:
            return
        page.keyboard.press(key)
        has_focus(page)
    raise AssertionError(f"Tab never reaches {target}")


def press(target, key="Enter"):
    tab_to(target)
    target.page.keyboard.press(key)


def type_in(target, text):
    tab_to(target)
    target.page.keyboard.type(text)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_night_from_signing_in_to_the_last_payout(screens, host):
    page = screens.blank(SMALL_LAPTOP)
    page.goto("/sign-in")
    type_in(page.get_by_label("Name"), "Hana")
    type_in(page.get_by_label("Password"), f"{PASSWORD}\n")
    press(link(page, "New game"))
    press(button(page, "Create game"))
    page.wait_for_url("**/games/1")

    press(link(page, "Players"))
    press(button(page, "Door"))
    for name in ("Ana", "Bo", "Cy", "Dee"):
        type_in(page.get_by_label("Find a player, or add a guest"), f"{name}\n")
        press(button(page, f"Cash: {name}"))
        expect(page.get_by_label("Last arrival")).to_contain_text(f"{name} is in")
        has_focus(page)
    press(link(page, "Run"))
    press(button(page, "Start"))
    press(button(page, "Rebuy: Bo"))
    toasts(page, "Bo rebought")

    press(button(page, "Bust: Dee"))
    expect(page.locator("#entries > li").last).to_be_focused()
    page.keyboard.press("Enter")  # a second press must not reach another button
    press(page.get_by_title("Details: Dee"))
    press(button(page, "Knocked out by…"))
    press(page.get_by_role("dialog").get_by_role("button", name="Ana"))
    expect(page.get_by_title("Details: Dee")).to_be_focused()

    press(link(page, "Payouts"))
    press(button(page, "Make a deal"))
    for at, stack in enumerate(("25k", "15k", "10k")):
        type_in(page.get_by_role("table", name="Deals").get_by_role("textbox").nth(at), stack)
    expect(button(page, "Accept: Chip chop")).to_be_enabled()
    press(button(page, "Accept: Chip chop"))
    expect(page.get_by_role("region", name="Prizes")).to_be_focused()
    expect(page.get_by_role("group", name="Places paid")).to_have_count(0)
    for name in ("Ana", "Bo", "Cy"):
        press(page.get_by_label(f"Paid: {name}"), "Space")
        toasts(page, f"{name} paid out")
        has_focus(page)
    expect(page.get_by_label("Left to pay")).to_contain_text("All paid")
    paid = host.read({"id": 1})["summary"]["payouts"]
    assert [(one["name"], one["paidOut"]) for one in paid] == [
        ("Ana", 5000),
        ("Bo", 3000),
        ("Cy", 2000),
    ]


def test_the_row_below_takes_the_focus_of_one_that_is_removed(screens, host):
    game = host.do(host.new_game(), "register_many", names=["Ana", "Bo", "Cy"])
    page = desk(screens, game, "players")
    press(page.get_by_title("Details: Bo"))
    press(button(page, "Remove and refund"))
    expect(page.locator("#entries > li", has_text="Cy")).to_be_focused()


def test_tab_goes_round_a_dialog_that_has_a_closed_fold(screens, host):
    league = League(host)
    host.call("DELETE", f"/games/{league.play('Ana', 'Bo')['id']}")
    page = screens.signed_in()
    page.goto(f"/leagues/{league.id}#nights")
    press(button(page, "Open night 1"))
    expect(page.get_by_text("Add a result", exact=True)).to_be_visible()
    press(button(page, "Take it out"), "Tab")
    expect(button(page, "Close")).to_be_focused()


def test_an_earlier_undo_does_not_lie_over_a_dialog(screens, host):
    page = desk(screens, host.do(host.new_game(), "register_many", names=["Ana", "Bo", "Cy"]))
    button(page, "Bust: Ana").click()
    toasts(page, "Ana out")
    button(page, "Message").click()
    assert page.locator(".toast").count() == 0
