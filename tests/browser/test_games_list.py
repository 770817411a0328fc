"""The home page of a host who has years of games."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE, button


def test_paging_searching_and_the_archive(screens, host):
    games = [host.new_game(f"Night {n}", venue="Le Café" if n < 2 else "") for n in range(26)]
    host.call("PUT", f"/games/{games[0]['id']}/archive", {"archived": True})
    page = screens.at_home(PHONE)
    names = page.locator(".games h2")
    expect(names).to_have_count(24)
    page.get_by_role("link", name="Older").click()
    expect(names).to_have_text(["Night 1"])

    page.get_by_label("Name, venue or date").fill("cafe")
    button(page, "Search").click()
    expect(page.get_by_role("link", name="Newer")).to_have_count(0)
    expect(names).to_have_text(["Night 1"])
    page.get_by_role("link", name="Archived (1)").click()
    expect(names).to_have_text(["Night 0"])

    page.get_by_label("Name, venue or date").fill("<b>nothing")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No game here matches “<b>nothing”.")).to_be_visible()


def test_a_long_search_fits_a_phone_and_back_forgets_it(screens, host):
    for number in range(9):
        host.new_game(f"Night {number}")
    page = screens.at_home(PHONE)
    search = page.get_by_label("Name, venue or date")
    search.fill("x" * 120)
    search.press("Enter")
    expect(page.get_by_text("No game here matches")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.go_back()
    expect(page.locator(".games h2")).to_have_count(9)
    expect(search).to_have_value("")


def test_a_list_that_the_browser_kept_in_memory_catches_up(screens, host):
    game = host.new_game("Friday")
    page = screens.at_home()
    expect(page.locator(".games h2")).to_have_text(["Friday"])
    host.do(game, "rename", name="Saturday")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.locator(".games h2")).to_have_text(["Saturday"])
