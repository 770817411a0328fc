"""Pages that reload with no server."""

import socket
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, enter, reads, shows, sign_in, watch
from tests.support.games import level
from tests.support.outages import is_kept, kept, server_away
from tests.support.samples import picture, sound
from tests.support.serving import wait_until


def pages_kept(page):
    return {key for key in kept(page) if key.startswith(("/d/", "/games/", "/cash-up"))}


def pages_of(game):
    return {f"/games/{game['id']}", f"/d/{game['publicCode']}"}


def forget_downloads(page):
    """Or the browser's ordinary cache would stand in for a file that was not kept."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_a_desk_and_its_display_reload_with_no_server_after_one_visit(secure_screens, served, host):
    game = host.new_game(players=6)
    page = is_kept(desk(secure_screens, game))
    is_kept(page, host.do(game, "rename", name="Saturday"))
    wait_until(lambda: pages_kept(page) == pages_of(game))
    forget_downloads(page)
    with server_away(served, host):
        page.reload()
        expect(page.locator(".live")).to_have_text("Offline")
        expect(page.locator("body")).to_contain_text("Saturday")
        display = watch(page.context.new_page(), game, "?device=tv")
        expect(display.locator("#link")).to_contain_text("Offline")
    expect(page.locator(".live")).to_have_text("Live", timeout=15_000)
    expect(display.locator("#link")).to_be_hidden(timeout=15_000)
    assert not [key for key in kept(page) if key.startswith("/api/")]


def test_a_copy_shows_the_clock_as_it_is_now(secure_screens, served, host):
    game = host.new_game(rows=[level(20), level(20)])
    served.clock.advance(3 * 3600)  # the device's clock is not the server's
    page = watch(secure_screens.signed_in(), game)
    is_kept(page, host.do(game, "start"))
    with server_away(served):
        page.clock.install(time=page.evaluate("Date.now()") / 1000 + 7 * 60)
        page.reload()
        shows(page, "12:")


def test_a_visitors_classic_timer_reloads_with_its_popups_bundle(secure_screens, served):
    page = secure_screens.blank(PHONE)
    page.goto("/clock#fresh")
    reads(page, "Ready")
    forget_downloads(is_kept(page))
    with server_away(served):
        page.reload()
        reads(page, "Ready")
        script = (
            page.locator("link[href*='classic.css']").get_attribute("href").replace("css", "js")
        )
        assert page.evaluate("script => import(script).then(Object.keys)", script) == ["start"]


def test_a_layouts_pictures_and_sounds_are_kept_until_no_page_needs_them(
    secure_screens, served, host
):
    game = host.new_game()
    files = [host.upload(picture()), host.upload(sound("mp3"))]
    triggers = [{"when": "levelChange", "do": [{"sound": files[1]}]}]
    host.show(game, {"root": {"col": [{"cell": {"image": files[0]}}]}, "triggers": triggers})
    page = desk(secure_screens, game)
    wait_until(lambda: set(files) <= kept(page))
    forget_downloads(page)
    with server_away(served, host):
        for file in files:
            assert page.evaluate("file => fetch(file).then(({ ok }) => ok)", file)
    host.show(game, {"root": {"col": [{"cell": {"text": "Plain"}}]}})
    wait_until(lambda: not set(files) & kept(page))


def test_only_a_hosts_browser_keeps_a_public_display(secure_screens, served, host):
    game = host.new_game()
    spectator = secure_screens.watching(game, PHONE)
    page = is_kept(watch(secure_screens.signed_in(), game, "?public=1"))
    assert spectator.evaluate("navigator.serviceWorker.getRegistrations()") == []
    with server_away(served):
        page.reload()
        expect(page.locator("#link")).to_contain_text("Offline")
        expect(button(page, "Start")).to_have_count(0)


@contextmanager
def hanging(port):
    with socket.create_server(("127.0.0.1", port)):
        yield


@contextmanager
def bad_gateway(port):
    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(502)

    with ThreadingHTTPServer(("127.0.0.1", port), Proxy) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            proxy.shutdown()


@pytest.mark.parametrize("stand_in", [hanging, bad_gateway])
def test_the_copy_serves_when_something_else_holds_the_port(secure_screens, served, host, stand_in):
    page = is_kept(desk(secure_screens, host.new_game()))
    with server_away(served), stand_in(served.port):
        page.reload()
        expect(page.locator(".live")).to_have_text("Offline")


def test_a_copy_gives_way_to_a_new_build_and_the_old_one_goes(secure_screens, served, host):
    page = is_kept(desk(secure_screens, host.new_game()))
    old = page.locator("script[src]").get_attribute("src")
    with server_away(served, build="newer"):
        page.reload()
        expect(page.locator(".live")).to_have_text("Offline")
    expect(page.locator("script[src$='v=newer']")).to_be_attached(timeout=15_000)
    assert old not in kept(is_kept(page))
    assert len(page.evaluate("caches.keys()")) == 1


def test_signing_out_empties_the_store_and_nothing_else(secure_screens, host):
    page = is_kept(desk(secure_screens, host.new_game()))
    page.evaluate("localStorage.setItem('feltcast.volume', '0.5')")
    page.goto("/")
    button(page, "Sign out").click()
    expect(button(page, "Sign in")).to_be_visible()
    assert kept(page) == set()
    assert page.evaluate("localStorage.getItem('feltcast.volume')") == "0.5"


def test_a_deleted_games_copy_goes_whether_or_not_it_is_open(secure_screens, host):
    shut, shown = host.new_game(), host.new_game()
    page = is_kept(desk(secure_screens, shut))
    page.goto(f"/games/{shown['id']}")
    wait_until(lambda: pages_kept(page) == pages_of(shut) | pages_of(shown))
    for game in (shut, shown):
        host.call("DELETE", f"/games/{game['id']}")
    wait_until(lambda: pages_kept(page) == pages_of(shut))
    page.goto("/")
    wait_until(lambda: not pages_kept(page))


def test_a_copy_finds_out_that_access_ended_while_it_was_away(secure_screens, served, host):
    page = is_kept(desk(secure_screens, host.new_game()))
    with server_away(served):
        page.reload()
        page.context.clear_cookies()
    expect(page.get_by_text("You have been signed out")).to_be_visible(timeout=15_000)
    assert kept(page) == set()


def test_only_the_five_latest_games_are_kept(secure_screens, host):
    page, games = secure_screens.signed_in(), [host.new_game() for _ in range(6)]
    for game in games:
        page.goto(f"/games/{game['id']}")
        is_kept(page)
    wait_until(lambda: pages_kept(page) == set().union(*map(pages_of, games[1:])))


def test_cash_up_reloads_with_no_server_and_keeps_its_count(secure_screens, served):
    phone = secure_screens.blank(PHONE)
    phone.goto("/cash-up")
    enter(phone, "Chips of 5", "4")
    forget_downloads(is_kept(phone))
    with server_away(served):
        phone.get_by_label("Chips of 0.10").fill("3")
        phone.reload()
        expect(phone.get_by_label("Total")).to_have_text("20.30")
        button(phone, "Clear").tap()
        phone.reload()
        expect(phone.get_by_label("Chips of 5", exact=True)).to_have_value("")


def test_each_kept_page_has_a_manifest_that_opens_it(secure_screens, host):
    game, page = host.new_game(), secure_screens.signed_in()
    for path in (*pages_of(game), "/cash-up"):
        page.goto(path)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"].endswith(path)


def test_on_plain_http_a_host_is_asked_before_losing_the_page(screens, served, host):
    page, asked = desk(screens, host.new_game()), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    button(page, "Start").click()
    page.reload()
    button(page, "Pause").click()  # a browser asks only on a page that has been touched
    assert asked == []
    with server_away(served):
        expect(page.locator(".live")).to_have_text("Offline")
        with page.expect_event("dialog"):
            page.evaluate("setTimeout(() => location.reload())")
        assert asked == ["beforeunload"]
    expect(page.locator(".live")).to_have_text("Live")


def test_a_page_carries_on_after_its_host_signs_in_again_in_another_window(screens, host):
    page = desk(screens, host.new_game())
    expect(page.locator(".live")).to_have_text("Live")
    page.context.clear_cookies()
    sign_in(page.context.new_page())
    button(page, "Start").click()
    expect(button(page, "Pause")).to_be_visible()
    expect(page.locator(".live")).to_have_text("Live")
    expect(page.get_by_text("out of date")).to_have_count(0)
