"""Nothing that Feltcast puts on a display hides the layout, or anything else of its own."""

import io
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import (
    ANY_TV,
    UNTAPPED,
    button,
    has_drawn,
    painted,
    photograph,
    watch,
)
from tests.support.showcase import SIZES, field

SCREENS = {"1280x720": ANY_TV} | {size: SIZES[size] for size in ("1920x1080", "390x844", "844x390")}
PARTS = (
    "#link, #banner, #bar > *, .toast, .stage-message, .stage-moves, .stage-caption, .stage-screen"
)
# What can be seen of each part, once nothing is gliding.
SEEN = """async (parts) => {
  await Promise.all(document.getAnimations().filter((one) => one instanceof CSSTransition)
    .map((one) => one.finished.catch(() => {})));
  const picture = document.querySelector("#window").getBoundingClientRect();
  return [...document.querySelectorAll(parts)]
    .filter((part) => part.checkVisibility() && getComputedStyle(part.parentNode).opacity > 0)
    .map((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const scrolls = part.closest(".classic #window");
      const box = [left, top, right, scrolls ? Math.min(bottom, picture.bottom) : bottom];
      return [part.id || part.className, box];
    });
}"""
FONT_SIZES = "[...document.querySelectorAll('.stage-frame')].map((one) => one.style.fontSize)"
ANNOUNCES = [{"when": "levelChange", "do": [{"announce": "The blinds are going up. " * 4}]}]
CLOCK = {"cell": {"text": "<clock>", "fit": True}}


def seen(page):
    return page.evaluate(SEEN, PARTS)


def collisions(page):
    parts, (width, height) = seen(page), page.viewport_size.values()
    found = [
        f"{name} is off the screen"
        for name, (left, top, right, bottom) in parts
        if min(left, top, width - right, height - bottom) < -1
    ]
    for (one, a), (other, b) in combinations(parts, 2):
        if min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1:
            found.append(f"{one} and {other}")
    return found


@pytest.mark.parametrize("size", SCREENS)
def test_everything_at_once_hides_nothing_and_refits_nothing(served, screens, host, size):
    game = field(host, 18)
    host.show(game, {"screens": [{"root": CLOCK}], "triggers": ANNOUNCES})
    page = screens.signed_in(SCREENS[size], steady=False)
    page.add_init_script(UNTAPPED)
    page.clock.install()
    watch(page, game)
    sizes = page.evaluate(FONT_SIZES)
    host.do(game, "add_table")
    host.do(game, "break_table", table=2)
    expect(page.locator(".stage-moves")).to_contain_text("to table 3")
    button(page, "Next level").click()
    expect(page.locator(".stage-caption")).to_be_visible()
    button(page, "Buy-in").click()
    expect(page.locator(".toast")).to_be_visible()
    served.stop()
    expect(page.locator("#link")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.5)
    page.mouse.move(9, 9)
    assert {"link", "banner", "corner", "transport", "stage-screen"} <= dict(seen(page)).keys()
    assert collisions(page) == []
    assert page.evaluate(FONT_SIZES) == sizes
    served.start()


@pytest.mark.parametrize("size", ["1280x720", "390x844", "844x390"])
def test_a_spectators_bar_and_the_winner_hide_nothing_on_either_timer(screens, host, size):
    game = field(host, 2)
    host.show(game, {"root": CLOCK})
    page = screens.blank(SCREENS[size], steady=False)
    page.add_init_script(UNTAPPED)
    watch(page, game)
    page.mouse.move(9, 9)
    host.do(game, "bust", player="p1")
    expect(page.locator(".stage-message")).to_contain_text("wins!")
    assert collisions(page) == []
    host.do(game, "configure", settings={"timer": "classic"})
    has_drawn(page, host.do(game, "send_message", text="Pizza is here"))
    assert collisions(page) == []


@pytest.mark.parametrize("size", ["390x844", "844x390"])
def test_the_offline_note_leaves_the_classic_title_clear(served, screens, host, size):
    game = host.new_game(players=3, timer="classic")
    page = watch(screens.signed_in(SCREENS[size], steady=False), game)
    served.stop()
    expect(page.locator("#link")).to_be_visible()
    button(page, "Buy-in").click()
    expect(page.locator(".presses-note")).to_be_visible()
    seen(page)  # waits for the glide
    notes = page.locator("#notes").bounding_box()
    title = page.locator(".stage").get_by_text(game["name"]).bounding_box()
    assert title["y"] >= notes["y"] + notes["height"]
    served.start()


def test_the_game_has_the_whole_screen_again_once_the_pointer_rests(screens, host):
    page = screens.signed_in(ANY_TV, steady=False)
    page.clock.install()
    game = host.new_game()
    host.show(game, {"root": CLOCK})
    watch(page, game).mouse.move(9, 9)
    assert dict(seen(page))["stage-screen"][3] < 670
    page.clock.fast_forward(5000)
    assert seen(page) == [["stage-screen", [0, 0, 1280, 720]]]


def test_a_transparent_page_shows_nothing_of_ours_until_the_pointer_moves(screens, host):
    game = host.new_game()
    third = {"col": [{"col": [], "weight": 2}, {"cell": {"text": "x", "bg": "red"}, "weight": 1}]}
    host.show(game, {"screens": [{"root": third}], "triggers": ANNOUNCES, "transparent": True})
    host.do(game, "send_message", text="Pizza is here")
    page = screens.signed_in(ANY_TV, steady=False)
    page.add_init_script(UNTAPPED)
    watch(page, game)
    assert seen(page) == [["stage-screen", [0, 0, 1280, 720]]]
    with painted(page):
        picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    assert picture.getchannel("A").getbbox() == (0, 480, 1280, 720)
    page.mouse.move(9, 9)
    expect(page.locator("#banner")).to_be_visible()
    assert "corner" in dict(seen(page))
    assert collisions(page) == []


def test_phones_cannot_join_can_be_read_whatever_the_cells_colours(screens, host, monkeypatch):
    monkeypatch.setattr("app.http.boot.phone_url", lambda _: None)
    game = host.new_game()
    host.show(game, {"root": {"cell": {"qr": "display", "color": "white", "bg": "ivory"}}})
    words = screens.watching(game).get_by_text("Phones can’t")
    assert photograph(words).convert("L").getextrema() == (0, 255)
