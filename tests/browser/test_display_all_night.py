"""A display that is left alone all night."""

import re
import time
from dataclasses import replace

import ifaddr
from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    button,
    intercept,
    is_live_with,
    scan,
    settled,
    shows,
    sleep_through,
    watch,
)
from tests.support.games import level


def test_a_screen_with_the_wrong_time_shows_the_right_clock(served, screens, host):
    game = host.new_game(rows=[level(20)])
    host.do(game, "start")
    served.clock.advance(330)
    page = screens.blank()
    page.clock.set_system_time(time.time() - 7 * 3600)
    shows(watch(page, game), re.compile(r"14:[23]\d"))

    page.clock.set_system_time(time.time() + 7 * 3600)  # someone sets the TV's clock
    served.clock.advance(60)
    shows(page, re.compile(r"13:[123]\d"))


def test_cut_off_it_says_so_changes_level_and_then_catches_up(served, screens, host):
    game = host.new_game(players=6)
    host.do(game, "start")
    page = screens.blank()
    page.clock.install()
    is_live_with(watch(page, game), host, game)

    served.stop()
    expect(page.get_by_text("Offline")).to_be_visible()
    for seconds, texts in ((610, ("LEVEL 2", "50 / 100", "100 BB")), (600, ("ON BREAK", "50 BB"))):
        served.clock.advance(seconds)
        page.clock.fast_forward(seconds * 1000)
        for text in texts:
            shows(page, text)

    served.start()
    host.use(served.app)
    host.do(game, "bust")
    shows(page, re.compile(r"PLAYERS\s+5\s/\s6"))
    expect(page.get_by_text("Offline")).to_be_hidden()


def test_a_connection_that_goes_silent_is_replaced(served, screens, host):
    game, page, sockets = host.new_game(), screens.blank(), []
    page.clock.install()
    page.on("websocket", lambda socket: sockets.append(socket))
    is_live_with(watch(page, game), host, game)
    page.evaluate(
        "() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {} }"
    )
    page.clock.run_for(14_000)
    page.evaluate("() => { WebSocket.prototype.send = window.send }")
    is_live_with(page, host, game)
    assert len(sockets) > 1


def test_hidden_for_45_minutes_it_wakes_on_level_three(served, screens, host):
    game, page = host.new_game(rows=[level(20)] * 5), screens.blank(PHONE)
    page.clock.install()
    watch(page, game)
    host.do(game, "start")
    shows(page, "LEVEL 1")
    sleep_through(page, served, 45 * 60)
    shows(page, re.compile(r"LEVEL\s3\s+(15:00|14:5\d)"))


def test_it_reloads_for_a_new_version_but_not_for_a_restart(served, screens, host):
    game = host.new_game()
    page = screens.watching(game)
    page.evaluate("window.sameLoad = true")
    served.stop()
    served.start()
    host.use(served.app)
    assert is_live_with(page, host, game).evaluate("window.sameLoad")

    intercept(
        page, "**/d/*", lambda route: route.fulfill(status=502), times=1
    )  # a proxy, too early
    served.stop()
    with page.expect_navigation(timeout=15_000) as navigation:
        served.start(build="newer")
    assert navigation.value.ok
    shows(page, "STARTING SOON")


def test_over_plain_http_one_tap_keeps_the_screen_awake(screens, host):
    page = screens.blank(PHONE)
    # Looking at a page through Playwright counts as a tap, so the page reports by itself.
    page.add_init_script(
        """setInterval(() => {
            const banner = document.getElementById("banner");
            if (banner && !banner.hidden) console.log(banner.textContent);
        }, 50)"""
    )
    with page.expect_console_message(lambda message: "Tap anywhere" in message.text):
        page.goto(f"/d/{host.new_game()['publicCode']}")
    page.touchscreen.tap(100, 400)
    expect(page.locator("#banner")).to_be_hidden()
    state = "video => [video.paused, video.muted, video.loop]"
    assert page.locator("video").evaluate(state) == [False, False, False]

    button(page, "More").tap()
    page.get_by_label("Keep this screen awake").uncheck()
    assert page.locator("video").evaluate("video => video.paused")
    page.reload()
    button(page, "More").tap()
    expect(page.get_by_label("Keep this screen awake")).not_to_be_checked()


def test_where_there_is_a_wake_lock_it_is_used(served, screens, host):
    page = screens.blank()
    page.add_init_script("navigator.wakeLock.request = async (kind) => (window.locked = kind)")
    page.goto(f"http://localhost:{served.port}/d/{host.new_game()['publicCode']}")
    assert (page.evaluate("window.locked"), page.locator("video").count()) == ("screen", 0)


def test_the_fullscreen_button_fades_and_comes_back(screens, host):
    page = screens.blank()
    page.clock.install()
    watch(page, host.new_game())
    page.clock.fast_forward(5000)
    expect(page.locator("#bar")).to_have_css("opacity", "0")
    page.mouse.move(500, 500)
    expect(page.locator("#bar")).to_have_css("opacity", "1")
    button(page, "Fullscreen").click()
    expect(button(page, "Leave fullscreen")).to_be_visible()


def test_the_home_screen_icon_remembers_the_game(screens, host):
    game = host.new_game()
    page = screens.watching(game, PHONE)
    manifest = host.client.get(page.locator("link[rel=manifest]").get_attribute("href")).json
    assert (manifest["start_url"], manifest["display"]) == (
        f"/d/{game['publicCode']}",
        "standalone",
    )
    with host.client.get(manifest["icons"][0]["src"]) as icon:
        assert icon.data.startswith(b"\x89PNG")


def test_through_localhost_the_qr_code_explains_or_follows_the_hosts_choice(
    served, screens, host, monkeypatch
):
    def pretend(**config):
        shared = served.app.extensions["feltcast"]
        served.app.extensions["feltcast"] = replace(shared, config=replace(shared.config, **config))

    game = host.new_game()
    address = f"http://localhost:{served.port}/d/{game['publicCode']}"
    tv = screens.blank()
    pretend(public_url=None)
    tv.goto(address)
    expect(tv.locator(".stage-qr")).to_contain_text("Phones can’t")

    # The server stays on loopback. These addresses only ever appear in a picture.
    ips = [ifaddr.IP(ip, 24, "net") for ip in ("192.0.2.1", "192.0.2.2")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("net", "net", ips)])
    pretend(host="0.0.0.0")
    tv.reload()
    assert scan(settled(tv)) == address.replace("localhost", "192.0.2.1")

    first_code = tv.locator(".stage-qr").inner_html()
    laptop = screens.signed_in()
    laptop.goto(f"/games/{game['id']}")
    button(laptop, "Phone can’t connect?").click()
    laptop.get_by_label("Address in the QR code").select_option("192.0.2.2")
    tv.wait_for_function(
        "before => document.querySelector('.stage-qr').innerHTML !== before",
        arg=first_code,
    )
    assert scan(tv) == address.replace("localhost", "192.0.2.2")
