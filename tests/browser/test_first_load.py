"""What a screen fetches as it opens, and in what order."""

import json
import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE, TV, desk, has_drawn, intercept, shows, watch
from tests.support.outages import is_kept, server_away
from tests.support.samples import picture
from tests.support.serving import wait_until

WOOD, FELT = "/img/timer_beta/wood.jpg", "/img/timer_beta/felt-red.jpg"
# The page's timers of four seconds never fire, however slow the machine is.
PATIENT = """
  const after = setTimeout;
  window.waiting = [];
  window.setTimeout = (work, ms) => (ms === 4000 ? -waiting.push(work) : after(work, ms));
"""


def with_two_pictures(host):
    game = host.new_game()
    later = {"when": "onBreak", "bg": {"image": FELT}, "root": {"cell": {"text": "Tea"}}}
    first = {"bg": {"image": WOOD}, "root": {"cell": {"text": "Playing"}}}
    host.show(game, {"screens": [later, first]})
    return game


def pictures_asked_for(page):
    asked = []
    page.on("request", lambda one: asked.extend(re.findall("/img/.*", one.url)))
    return asked


def test_a_phone_gets_copies_of_its_size_and_a_tv_the_originals(screens, host):
    game = with_two_pictures(host)
    for device, query in ((PHONE, "?small=phone"), (TV, "")):
        page = screens.blank(device)
        asked = pictures_asked_for(page)
        with page.expect_response(re.compile(FELT)):
            watch(page, game)
        assert set(asked) == {WOOD + query, FELT + query}


def test_a_phones_preview_of_the_tv_draws_a_poster_at_the_tvs_size(screens, host):
    game = host.new_game()
    host.show(game, {"root": {"cell": {"image": host.upload(picture(size=(1920, 1080)))}}})
    page = desk(screens, game, device=PHONE)
    expect(page.locator("#monitor .stage-shown")).to_have_js_property("naturalWidth", 1920)


def stalled_on_its_background(screens, host):
    game, page, held = with_two_pictures(host), screens.blank(), []
    asked = pictures_asked_for(page)
    page.add_init_script(PATIENT)
    intercept(page, re.compile(WOOD), lambda route: held.append(route))
    page.goto(f"/d/{game['publicCode']}", wait_until="domcontentloaded")
    has_drawn(page, host.do(game, "start"))
    shows(page, "Playing")
    assert asked == [WOOD]
    return page, held[0]


def test_other_screens_pictures_wait_for_those_that_show(screens, host):
    page, background = stalled_on_its_background(screens, host)
    with page.expect_response(re.compile(FELT)):
        background.continue_()


def test_but_not_for_ever(screens, host):
    page, background = stalled_on_its_background(screens, host)
    with page.expect_response(re.compile(FELT)):
        page.evaluate("waiting.forEach((work) => work())")
    background.abort()


def test_the_socket_does_not_repeat_the_layout(screens, host):
    game, page, heard = host.new_game(), screens.blank(PHONE), []

    def listen(socket):
        socket.on("framereceived", lambda text: heard.append(json.loads(text)["type"]))

    page.on("websocket", listen)
    watch(page, game)
    wait_until(lambda: page.title() and "snapshot" in heard)
    assert not {"design", "structure", "prizes", "roster"} & set(heard)


def test_a_layout_that_was_changed_back_while_a_screen_was_away_reaches_it(screens, served, host):
    game = host.new_game()
    one, two = (
        host.add_layout({"root": {"cell": {"text": text}}})["id"] for text in ("One", "Two")
    )
    host.do(game, "use_layout", layout=one)
    page = screens.watching(game)
    has_drawn(page, host.do(game, "use_layout", layout=two))
    with server_away(served, host):
        page.context.set_offline(True)
    host.do(game, "use_layout", layout=one)
    page.context.set_offline(False)
    shows(page, "One")


def test_a_hosts_phone_has_its_pictures_with_no_server(secure_screens, served, host):
    game = host.new_game()
    host.show(game, {"root": {"cell": {"image": host.upload(picture(size=(3000, 750)))}}})
    page = is_kept(watch(secure_screens.signed_in(PHONE), game))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with server_away(served):
        page.reload()
        expect(page.locator(".stage-shown")).to_have_js_property("naturalWidth", 3000)
