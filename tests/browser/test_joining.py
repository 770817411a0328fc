"""A host, a TV and phones, on a plain-HTTP origin."""

import re

import pytest
from playwright.sync_api import expect

from app.accounts import service as accounts
from tests.support.browsing import LAPTOP, PHONE, TV, button, scan, settled, shows, watch
from tests.support.serving import PASSWORD

MARKUP = '<img src=x onerror="throw 1">\'</script>'


def face(page):
    """The clock, which is the largest of the running times."""
    times = page.locator(".stage-fit:visible:has(.stage-digit)").all()
    return max(times, key=lambda time: time.bounding_box()["height"]).inner_text()


@pytest.mark.journey
def test_from_the_first_start_to_a_tv_and_a_phone_that_stop_together(served, screens):
    with served.app.app_context():
        link = f"/setup/{accounts.setup_secret()}"
    laptop = screens.blank(LAPTOP)
    laptop.goto(link)
    laptop.get_by_label("Name").fill("Hana")
    laptop.get_by_label("Password").fill(PASSWORD)
    button(laptop, "Create my account").click()
    shows(laptop, "STARTING SOON")
    laptop.get_by_role("link", name="Sample Game").click()

    tv = screens.blank(TV)
    tv.goto(laptop.get_by_role("link", name="Open display").get_attribute("href"))
    assert tv.evaluate("isSecureContext") is False
    phone = screens.blank(PHONE)
    phone.goto(scan(settled(tv)))
    expect(phone.locator(".stage")).to_have_attribute("data-screen", "Phone")
    for screen in (tv, phone):
        expect(screen.get_by_role("group", name="Controls")).to_have_count(0)

    button(laptop, "Start").click()
    shows(phone, re.compile(r"19:\d\d"))
    button(laptop, "Pause").click()
    for screen in (tv, phone):
        shows(screen, "PAUSED")
    assert face(tv) == face(phone) == laptop.locator(".time").inner_text()

    button(laptop, "Bust: Dee").click()
    shows(tv, re.compile(r"PLAYERS\s+8\s/\s9"))
    shows(phone, re.compile(r"LEFT\s+8\s"))

    for screen in (tv, phone):
        screen.evaluate("window.sameLoad = true")
    laptop.get_by_label("Layout").select_option(label="Minimalist")
    for screen in (tv, phone):
        shows(screen, "Paused")
        assert screen.evaluate("window.sameLoad")


@pytest.mark.journey
def test_control_from_my_phone(screens, host):
    game = host.new_game(players=5)
    laptop = screens.signed_in()
    laptop.goto(f"/games/{game['id']}")
    button(laptop, "Control from my phone").click()
    link = scan(laptop.get_by_role("dialog"))

    phone = screens.blank(PHONE)
    phone.goto(link)
    button(phone, "Start").tap()
    expect(laptop.locator("#clock")).to_contain_text("Running")
    latecomer = screens.blank(PHONE)
    latecomer.goto(link)
    expect(latecomer.get_by_text("has been used")).to_be_visible()


def test_the_qr_code_enlarges_and_leads_to_help(served, screens, host):
    game = host.new_game()
    tv = screens.watching(game, TV)
    tv.get_by_role("img", name="QR code").click()
    assert scan(tv.get_by_role("dialog")) == f"{served.url}/d/{game['publicCode']}"
    assert tv.get_by_role("dialog").get_by_role("img").bounding_box()["height"] > 700
    button(tv, "Phone can’t connect?").click()
    expect(tv.get_by_role("dialog")).to_contain_text(re.compile("guest Wi-Fi.*firewall"))
    tv.keyboard.press("Escape")
    expect(tv.get_by_role("dialog")).to_have_count(0)


def test_markup_stays_text_everywhere(screens, host):
    game = host.new_game(MARKUP, players=2)
    host.do(game, "register", name=MARKUP)
    cell = {"text": f"{MARKUP}|<event.name>|<players.lastOut>|<own>", "nonsense" + MARKUP: 1}
    layout = {"root": {"cell": cell}, "customElements": {"own": "<b>x</b>"}}
    host.do(game, "use_layout", layout=host.add_layout(layout, MARKUP)["id"])

    page = watch(screens.signed_in(), game)
    button(page, "Bust").click()
    button(page, MARKUP).click()
    expect(page.locator(".toast")).to_contain_text(MARKUP)
    expect(page.locator(".stage")).to_have_text(f"{MARKUP}|{MARKUP}|{MARKUP}|<b>x</b>")
    for path in (page.url, "/", f"/games/{game['id']}", "/layouts", f"/games/{game['id']}/sheet"):
        page.goto(path)
        expect(page.locator("body")).to_contain_text(MARKUP)
        expect(page.locator("img[onerror]")).to_have_count(0)
