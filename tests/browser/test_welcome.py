"""A first run: the club, a TV and a first game."""

import re

from playwright.sync_api import expect

from app.accounts import service as accounts
from tests.support.browsing import LAPTOP, PHONE, button, choose_file, shows, toasts
from tests.support.media_files import flag, saved
from tests.support.serving import PASSWORD, Host

RUNNING = re.compile(r"19:\d\d")


def first_run(served, screens, device=LAPTOP):
    with served.app.app_context():
        link = f"/setup/{accounts.setup_secret()}"
    page = screens.blank(device)
    page.goto(link)
    page.get_by_label("Name").fill("Hana")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Create my account").click()
    return page


def has_done(page, *steps):
    done = page.get_by_role("region", name="Welcome").get_by_role("heading", name=": done")
    expect(done).to_contain_text(list(steps))
    expect(done).to_have_count(len(steps))


def pair_a_tv(page, screens):
    tv = screens.blank()
    tv.goto(page.locator(".pairing b").inner_text())
    code = tv.locator("[data-pairing-code]").get_attribute("data-pairing-code")
    page.get_by_label("The code on the TV").fill(code)
    button(page, "Pair").click()
    return tv


def make_a_game(page):
    page.get_by_role("link", name="Make a game").click()
    button(page, "Create game").click()
    page.wait_for_url(re.compile(r"/games/\d+"))


def is_not_welcomed(page):
    page.goto("/")
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()
    expect(page.get_by_role("region", name="Welcome")).to_have_count(0)


def test_a_host_with_only_a_phone_takes_every_step(served, screens):
    phone = first_run(served, screens, PHONE)
    expect(phone.get_by_role("link", name="Restore a backup")).to_be_visible()
    phone.get_by_label("The club’s name").press_sequentially("The Kings Arms")
    shows(phone, re.compile("The Kings Arms", re.I))
    has_done(phone, "Your club")
    button(phone, "Add a logo").click()
    choose_file(phone, button(phone, "Upload"), saved(flag(), "PNG"), "logo.png")
    logo = phone.locator(".stage-logo .stage-shown")
    expect(logo).to_have_attribute("src", re.compile("/uploads/"))

    phone.get_by_label("The code on the TV").fill("WRONG")
    button(phone, "Pair").click()
    toasts(phone, "No TV is showing that code")
    served.clock.advance(5)  # the wait after a wrong code
    tv = pair_a_tv(phone, screens)
    has_done(phone, "Your club", "A TV")
    button(phone, "Start the sample clock").click()
    shows(tv, RUNNING)

    make_a_game(phone)
    shows(tv, re.compile("Poker Night", re.I))
    is_not_welcomed(phone)


def test_a_game_can_come_first_and_the_tv_be_on_a_cable(served, screens):
    laptop = first_run(served, screens)
    make_a_game(laptop)
    laptop.goto("/")
    has_done(laptop, "A first game")
    expect(laptop.get_by_role("link", name="Restore a backup")).to_have_count(0)
    with laptop.expect_popup() as opened:
        button(laptop, "Open the display on this computer").click()
    shows(opened.value, re.compile("Poker Night", re.I))
    has_done(laptop, "A TV", "A first game")

    with laptop.expect_navigation():
        button(laptop, "Hide this").click()
    is_not_welcomed(laptop)


def test_another_account_has_no_club_step_and_pairs_without_a_game(served, screens, host):
    Host(served.app, "Olu", admin=False)
    page = screens.signed_in(name="Olu")
    page.goto("/")
    shows(page, "LEVEL")
    expect(page.get_by_label("The club’s name")).to_have_count(0)
    expect(page.get_by_role("link", name="Restore a backup")).to_have_count(0)
    shows(pair_a_tv(page, screens), "STARTING SOON")
    has_done(page, "A TV")


def test_it_never_comes_to_an_install_that_has_had_games(screens, host):
    game, page = host.new_game(), screens.signed_in()
    is_not_welcomed(page)
    host.call("DELETE", f"/games/{game['id']}")
    is_not_welcomed(page)


def test_a_home_host_with_a_tv_and_a_game_is_not_kept_waiting_for_a_club(served, screens):
    phone = first_run(served, screens, PHONE)
    pair_a_tv(phone, screens)
    has_done(phone, "A TV")
    make_a_game(phone)
    is_not_welcomed(phone)
