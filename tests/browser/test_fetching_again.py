"""A screen whose first request for something was lost."""

import re

from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    TV,
    button,
    intercept,
    quick_clock,
    scan,
    settled,
    shows,
    watch,
)
from tests.support.font_files import font
from tests.support.listening import give_ears, tapped
from tests.support.samples import picture, sound
from tests.support.serving import wait_until

# The retries come every 50 ms, and are counted.
HURRIED = """
  const every = setInterval;
  window.rounds = 0;
  window.setInterval = (work, ms) =>
    ms === 4000 ? every(() => (window.rounds++, work()), 50) : every(work, ms);
"""


def losing(page, pattern):
    intercept(page, re.compile(pattern), lambda route: route.abort())
    return page


def paired_tv(screens, host, game, prepare=lambda page: page):
    tv = prepare(screens.blank(TV))
    tv.goto("/tv")
    code = tv.locator("[data-pairing-code]").inner_text()
    (screen,) = host.call("POST", f"/games/{game['id']}/screens", {"code": code})["screens"]
    shows(tv, game["name"])
    return tv, f"/games/{game['id']}/screens/{screen['id']}"


def test_a_paired_tv_drops_its_pairing_qr_code_and_gets_the_games(screens, host):
    game = host.new_game()
    tv, _ = paired_tv(screens, host, game, lambda page: losing(page, "/join"))
    expect(tv.locator(".stage-qr svg")).to_have_count(0)
    tv.unroute_all()
    expect(tv.locator(".stage-qr svg:visible")).to_have_count(1, timeout=10_000)
    assert scan(settled(tv)).endswith(game["publicCode"])


def test_pictures_and_fonts_arrive_in_the_end(screens, host):
    game, own = host.new_game(), host.upload(font(), "block.woff2")
    cells = [{"image": host.upload(picture())}, *({"text": "Hi", "font": f} for f in (own, "rye"))]
    host.show(game, {"root": {"col": [{"weight": 1, "cell": cell} for cell in cells]}})
    page = watch(losing(screens.blank(), "/uploads/|woff2"), game)
    expect(page.locator(".stage-shown.stage-missing")).to_have_count(1)
    page.unroute_all()
    page.wait_for_function("() => document.querySelector('.stage-shown').naturalWidth > 0")
    loaded = "[...document.fonts].filter((face) => face.status === 'loaded').map((f) => f.family)"
    wait_until(lambda: {"Rye", re.sub(r"\W", "", own)} <= set(page.evaluate(loaded)))


def test_a_font_that_is_gone_for_good_redraws_nothing_and_is_seldom_asked_for(screens, host):
    game, own = host.new_game(), host.upload(font(), "block.woff2")
    host.show(game, {"root": {"cell": {"text": "Hi", "font": own}}})
    page, asked = screens.blank(), []
    intercept(page, f"**{own}", lambda route: (asked.append(1), route.fulfill(status=404)))
    page.add_init_script(HURRIED)
    cell = watch(page, game).get_by_text("Hi", exact=True).element_handle()
    page.wait_for_function("() => window.rounds >= 60")
    assert 1 < len(asked) < 25
    assert cell.evaluate("(cell) => cell.isConnected")


def test_a_sound_is_fetched_again_before_it_is_due(screens, host):
    game, file = host.new_game(), host.upload(sound("mp3"))
    triggers = [{"when": "levelChange", "do": [{"sound": file}]}]
    host.show(game, {"root": {"col": []}, "triggers": triggers})
    page = losing(give_ears(screens.blank()), "/uploads/")
    with page.expect_event("requestfailed"):
        tapped(watch(page, game))
    with page.expect_response(re.compile(file)):
        page.unroute_all()


def test_a_tv_that_is_unmuted_while_it_is_off_has_sound(screens, host):
    tv, path = paired_tv(screens, host, host.new_game())
    host.call("PATCH", path, {"muted": True})
    expect(button(tv, "Turn sound on")).to_be_attached()
    tv.reload()
    expect(button(tv, "Turn sound on")).to_be_attached()
    tv.goto("about:blank")
    host.call("PATCH", path, {"muted": False})
    tv.goto("/tv")
    expect(button(tv, "Mute")).to_be_attached()


def test_a_phone_shows_the_whole_edit_code(screens):
    page = quick_clock(screens, PHONE | {"viewport": {"width": 320, "height": 640}})
    button(page, "Create Codes").tap()
    field = page.get_by_label("Edit Code", exact=True)
    assert field.evaluate(
        """async (input) => {
          input.value = input.value.replace(/\\w/g, "W");
          await document.fonts.ready;
          return input.scrollWidth <= input.clientWidth;
        }"""
    )


def test_a_handoff_whose_game_was_deleted_does_not_offer_to_continue(screens, host):
    code = host.call("GET", f"/games/{host.new_game()['id']}/handoff")["code"]
    page = screens.signed_in()
    page.goto(f"/clock#{code}")
    shows(page, "Friday")
    copy = max(game["id"] for game in host.call("GET", "/games")["games"])
    page.goto("about:blank")
    host.call("DELETE", f"/games/{copy}")
    page.goto(f"/clock#{code}")
    expect(page.get_by_role("dialog")).to_contain_text("has been deleted")
    expect(button(page, "Continue")).to_have_count(0)
    button(page, "New copy").click()
    shows(page, "Friday")
