"""Accounts, co-hosts, and what open pages do when access ends."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    LAPTOP,
    PHONE,
    button,
    desk,
    is_live_with,
    scan,
    sign_in,
    toasts,
    watch,
)
from tests.support.serving import PASSWORD, Host

NEW = "a brand new one"
REMOVED, SIGNED_OUT = "You can no longer run this game", "You have been signed out"


@pytest.fixture
def olu(served, host):
    return Host(served.app, "Olu <b>", admin=False)


@pytest.fixture
def game(host):
    return host.call("POST", f"/games/{host.new_game(players=3)['id']}/codes")


def says(page, heading):
    expect(page.get_by_role("heading", name=heading)).to_be_visible(timeout=15_000)


def administration(screens):
    page = sign_in(screens.blank(LAPTOP))
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("link", name="Administration").click()
    return page


def console(page, host, game):
    """Once its socket is open."""
    page.goto(f"/games/{game['id']}")
    host.do(game, "rename", name="Connected")
    says(page, "Connected")
    host.do(game, "rename", name=game["name"])
    return page


@pytest.mark.journey
def test_a_host_is_invited_and_later_given_a_new_password(screens, host):
    admin, phone = administration(screens), screens.blank(PHONE)
    admin.get_by_label("Who is it for?").fill("Bo <i>")
    button(admin, "Invite").click()
    expect(admin.locator("#invitations")).to_contain_text("Bo <i>")
    phone.goto(scan(admin))
    phone.get_by_label("Name").fill("Bo <i>")
    phone.get_by_label("Password").fill(PASSWORD)
    button(phone, "Create my account").click()
    says(phone, "Your games")

    admin.reload()
    button(admin, "Manage Bo <i>").click()
    button(admin, "Make a password-reset link").click()
    phone.goto(admin.get_by_label("Link", exact=True).input_value())
    phone.get_by_label("New password").fill(NEW)
    button(phone, "Save and sign in").click()
    says(phone, "Your games")


def test_the_administrator_opens_sign_up_and_cannot_lock_everyone_out(screens, host):
    admin, stranger = administration(screens), screens.blank(PHONE)
    admin.get_by_label("Let anyone create an account").check()
    button(admin.get_by_role("form", name="Visitors"), "Save").click()
    toasts(admin, "Saved")
    stranger.goto("/sign-in")
    stranger.get_by_role("link", name="Create an account").click()
    says(stranger, "Create an account")

    admin.reload()
    button(admin, "Manage Hana").click()
    button(admin, "Remove as administrator").click()
    button(admin.get_by_role("dialog", name="Remove Hana as administrator?"), "Remove").click()
    toasts(admin, "only administrator")


def test_a_token_is_made_and_revoked_in_settings(screens, served, host):
    page = screens.signed_in()
    page.goto("/settings")
    page.get_by_label("What is it for?").fill("Buttons")
    button(page, "Create token").click()
    host.token = page.get_by_label("Token", exact=True).input_value()
    host.use(served.app)
    host.call("GET", "/games")
    button(page, "Close").click()
    button(page, "Revoke Buttons").click()
    button(page.get_by_role("dialog"), "Revoke").click()
    expect(page.locator("#tokens")).not_to_contain_text("Buttons")
    host.call("GET", "/games", status=401)


def test_a_removed_co_hosts_console_closes_and_a_spectator_notices_nothing(
    screens, host, olu, game
):
    owner, spectator = desk(screens, game, "setup"), screens.watching(game)
    owner.get_by_label("Co-host’s account").fill(olu.name)
    button(owner, "Add co-host").click()
    expect(owner.get_by_role("region", name="Co-hosts")).to_contain_text(olu.name)
    theirs = console(screens.signed_in(name=olu.name), host, game)
    its_other_browser = screens.blank(LAPTOP)
    its_other_browser.goto(f"/clock#{game['editCode']}")
    is_live_with(its_other_browser, host, game)
    asked = []
    spectator.on("request", lambda request: "/api/" in request.url and asked.append(request.url))

    button(owner, f"Remove {olu.name}").click()
    expect(owner.get_by_role("dialog")).to_contain_text("1 browser with no account")
    button(owner.get_by_role("dialog"), "Remove").click()
    says(theirs, REMOVED)
    says(its_other_browser, REMOVED)
    is_live_with(spectator, host, game)
    assert asked == []


def test_new_codes_shut_out_the_old_while_the_owners_screens_follow(screens, host, game):
    owner, tv, dealer = desk(screens, game, "setup"), screens.blank(), screens.blank(LAPTOP)
    tv.goto("/tv")
    host.call("POST", f"/games/{game['id']}/screens", {"code": tv.text_content("#pairing")})
    dealer.goto(f"/clock#{game['editCode']}")
    dealer.wait_for_url("**/d/*")
    display, spectator = watch(screens.signed_in(), game), screens.watching(game)
    for page in (dealer, display, spectator, tv):
        is_live_with(page, host, game)
        page.evaluate("window.notReloaded = true")

    button(owner, "Replace codes…").click()
    button(owner, "Replace").click()
    says(dealer, REMOVED)
    expect(spectator.locator("#link")).to_have_text("This game is no longer here")
    address = f"{owner.url.partition('/games')[0]}/d/{host.read(game)['publicCode']}"
    expect(display).to_have_url(address)
    expect(owner.get_by_role("textbox", name="Public Link")).to_have_value(address)
    for page in (display, tv):
        is_live_with(page, host, game)
        assert (page.evaluate("window.notReloaded"), scan(page)) == (True, address)
    host.do(game, "rename", name="Still followed")
    says(owner, "Still followed")


def test_a_new_password_closes_another_browsers_console_and_not_this_ones(screens, host, game):
    here, there = screens.signed_in(), console(screens.signed_in(PHONE), host, game)
    tab = console(here.context.new_page(), host, game)
    here.goto("/settings")
    here.get_by_label("Current password").fill("wrong")
    here.get_by_label("New password").fill(NEW)
    button(here, "Change password").click()
    expect(here.get_by_role("alert")).to_have_text("That is not your current password.")
    here.get_by_label("Current password").fill(PASSWORD)
    here.get_by_label("Keep my API tokens working").check()
    button(here, "Change password").click()
    says(there, SIGNED_OUT)
    host.do(game, "rename", name="Still here")
    says(tab, "Still here")


def test_disabling_an_account_closes_its_display_and_its_cash_game(screens, host, olu):
    game, table = olu.new_game(), olu.call("POST", "/cash-games", {"name": "Cash"}, 201)
    display = is_live_with(watch(screens.signed_in(name=olu.name), game), olu, game)
    bank = display.context.new_page()
    bank.goto(f"/c/{table['publicCode']}")
    expect(bank.locator(".link-state")).to_have_text("Live")

    admin = administration(screens)
    button(admin, f"Manage {olu.name}").click()
    button(admin, "Disable account").click()
    button(admin, "Disable").click()
    says(display, SIGNED_OUT)
    says(bank, SIGNED_OUT)


def test_a_console_that_was_cut_off_at_the_time_asks_when_it_returns(
    screens, served, host, olu, game
):
    host.call("POST", f"/games/{game['id']}/hosts", {"name": olu.name})
    theirs = console(screens.signed_in(name=olu.name), host, game)
    served.stop()
    host.call("DELETE", f"/games/{game['id']}/hosts/2")
    served.start()
    says(theirs, REMOVED)
