"""A host, a TV and phones, on a plain-HTTP origin."""

import re

from playwright.sync_api import expect

from app import accounts
from tests.browsing import LAPTOP, PHONE, TV, button, scan, settled, shows, watch
from tests.serving import PASSWORD

MARKUP = '<img src=x onerror="throw 1">\'</script>'


def face(page):
    """The clock, which is the largest of the running times."""
    times = page.locator(".stage-fit:visible:has(.stage-digit)").all()
    return max(times, key=lambda time: time.bounding_box()["height"]).inner_text()


def test_from_the_first_start_to_a_tv_and_a_phone_that_stop_together(served, screens):
    with served.app.app_context():
        link = f"/setup/{accounts.setup_secret()}"
    laptop = screens.blank(LAPTOP)
    laptop.goto(link)
    laptop.get_by_label("Name").fill("Hana")
    laptop.get_by_label("Password").fill(PASSWORD)
    button(laptop, "Create my account").click()
    shows(laptop, "STARTING SOON")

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


def test_a_new_game_from_a_ready_made_structure(screens, host):
    page = screens.signed_in(PHONE | {"locale": "de-DE", "timezone_id": "Europe/Berlin"})
    page.get_by_role("link", name="New game").click()
    page.get_by_label("Name").fill("Freitag")
    page.get_by_label("Turbo").check()
    page.get_by_label("Players").fill("6")
    page.get_by_label("Buy-in").fill("12.50")
    button(page, "Create game").click()
    shows(page, "75\xa0€")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    game = host.read({"id": 1})
    assert (game["values"]["clock"], game["values"]["chips.start"]) == ("10:00", "5.000")
    assert game["settings"]["timeZone"] == "Europe/Berlin"
    page.get_by_role("link", name="Games").click()
    expect(page.get_by_role("link", name="Freitag")).to_contain_text("6 of 6 in")
    button(page, "Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_the_game_page_runs_players_and_the_whole_game(screens, host):
    game = host.new_game(players=2)
    page = screens.signed_in()
    page.goto(f"/games/{game['id']}")
    page.get_by_label("Find or add a player").press_sequentially("Zoë K\nBo\n")
    for name in ("Rebuy: Zoë K", "Bust: Bo", "Bring back: Bo", "Add-on", "Zoë K"):
        button(page, name).click()
    expect(page.locator("#players")).to_contain_text("1 rebuy · 1 add-on")
    page.get_by_label("Find or add a player").fill("zoe")
    expect(page.locator("#players li")).to_have_count(1)

    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("tap Buy-in")

    button(page, "End the game").click()
    expect(page.get_by_role("dialog")).to_contain_text("Zoë K, Bo, 2 more")
    button(page, "End it now").click()
    expect(button(page, "Start")).to_be_disabled()
    shows(page, "GAME OVER")
    button(page, "Restart").click()
    button(page, "Restart the game").click()
    shows(page, "STARTING SOON")
    for opener, typed, shown in (
        ("Correct the count", "7", "$140"),
        ("Rename", "Sunday", "Sunday"),
    ):
        button(page, opener).click()
        page.get_by_role("dialog").locator("input").fill(typed)
        page.keyboard.press("Enter")
        shows(page, shown)
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()


def test_the_game_page_forgives_a_double_click_and_leaves_the_arrows_alone(screens, host):
    game = host.new_game()
    for name in ("Ana", "Bo", "Cy", "Dee"):
        host.do(game, "register", name=name)
    page = screens.signed_in()
    page.goto(f"/games/{game['id']}")
    button(page, "Bust: Ana").dblclick(delay=150)
    page.keyboard.press("ArrowDown")
    button(page, "Bust: Cy").press("Enter")
    expect(button(page, "Bring back: Cy")).to_be_focused()
    game = host.read(game)
    assert [player["place"] for player in game["players"]] == [4, None, 3, None]
    assert game["values"]["clock"] == "10:00"


def test_control_from_my_phone(screens, host):
    game = host.new_game(players=5)
    laptop = screens.signed_in()
    laptop.goto(f"/games/{game['id']}")
    button(laptop, "Control from my phone").click()
    link = scan(laptop.get_by_role("dialog"))

    phone = screens.blank(PHONE)
    phone.goto(link)
    button(phone, "Start").tap()
    expect(laptop.locator("#run")).to_contain_text("Running")
    latecomer = screens.blank(PHONE)
    latecomer.goto(link)
    expect(latecomer.get_by_text("has been used")).to_be_visible()


def test_the_qr_code_enlarges_and_leads_to_help(served, screens, host):
    game = host.new_game()
    tv = screens.watching(game)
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
    for path in (page.url, "/", f"/games/{game['id']}", "/layouts"):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("img[onerror]")).to_have_count(0)
