"""Cards and transitions, on a display and in the editor."""

import pytest
from playwright.sync_api import expect

from app.core import builtin
from tests.support.browsing import PHONE, button, has_drawn, scan, without_chrome
from tests.support.editing import CHIME, Editor

MAIN = {"name": "Main", "root": {"cell": {"text": "Level clock <clock>"}}}
PAUSED = {"name": "Paused", "when": "paused", "root": {"cell": {"text": "Paused"}}}
CARDS = [screen for screen in builtin.screens() if screen.get("overlay")]
WITH_CARDS = {
    "theme": {"colours": builtin.palettes()[1]["colours"]},
    "screens": [*CARDS[:2], MAIN, *CARDS[2:]],
    "triggers": builtin.card_triggers()[:1],
}
NOTE_MOVES = """() => {
  window.moves = [];
  addEventListener("animationstart", ({ target }) => {
    if (target.matches(".stage-screen")) moves.push(target.dataset.move);
  });
}"""


def card_on(page):
    return page.locator(".stage-card:not([data-move$=out])")


def says(card, *texts):
    expect(card.locator(".stage-text:visible")).to_have_text(list(texts), timeout=10_000)


def test_knockouts_take_turns_over_the_clock_on_every_screen(screens, host):
    game = host.new_game(players=3, paidPlaces=1)
    for name in ("Dana Kowalski", "Mira Okafor", "Tom"):
        host.do(game, "register", name=name)
    dana, mira, tom = (entry["id"] for entry in host.read(game)["players"] if entry["name"])
    host.show(game, WITH_CARDS)
    host.do(game, "start")
    tv = screens.watching(game)
    expect(tv.locator(".stage")).to_have_attribute("data-screen", "Main")

    host.do(game, "bust", player=dana, by=mira)
    host.do(game, "bust", player=tom)
    says(card_on(tv), "Knocked out · 6th place", "Dana Kowalski", "By", "Mira Okafor")
    expect(card_on(tv).locator(".stage-face:visible")).to_have_text(["DK", "MO"])
    expect(tv.get_by_text("Level clock")).to_be_visible()
    says(card_on(tv), "Knocked out · 5th place", "Tom")

    host.do(game, "configure", settings=host.read(game)["settings"] | {"showNames": False})
    phone = screens.watching(game, PHONE)
    says(card_on(phone), "Out in 5th", "Player 6")
    assert "Tom" not in phone.content()


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card["name"])
def test_a_ready_made_card_leaves_the_default_layouts_blinds_and_code_in_sight(screens, host, card):
    default = host.call("GET", "/layouts/default")["layout"]
    shown = {"when": "playerEliminated", "do": [{"takeover": card["name"], "seconds": 60}]}
    game = host.new_game(players=20)
    host.show(game, default | {"screens": [*default["screens"], card], "triggers": [shown]})
    host.do(game, "start")
    host.do(game, "bust")
    tv = without_chrome(screens.watching(game))
    blinds = tv.locator(".stage-screen:not(.stage-card) .stage-text", has_text="25 / 50")
    figures = blinds.bounding_box()
    top = card_on(tv).locator(".stage-text:visible").first.bounding_box()["y"]
    assert top > figures["y"] + figures["height"] * 0.95
    assert game["publicCode"] in scan(tv)


def test_the_preview_returns_from_where_a_new_screen_took_it(screens, host):
    editor = Editor.on(screens, host, {"screens": [MAIN]})
    states = editor.page.get_by_role("group", name="Preview state")
    for name, state in [("Game over", "Game over"), ("Phone", "Running")]:
        editor.keys("n")
        editor.choose(name)
        expect(button(states, state)).to_have_attribute("aria-pressed", "true")


def test_the_knockout_state_lays_its_card_over_the_main_screen(screens, host):
    editor = Editor(screens.signed_in(), "/layouts/broadcast/edit")
    editor.pick("Preview state", "Knockout")
    expect(card_on(editor.preview)).to_contain_text("wins $")
    expect(editor.preview.locator(".stage")).to_have_attribute("data-screen", "Main")


def test_screens_change_by_their_transition_or_else_at_once(screens, host):
    game = host.new_game(players=3)
    host.show(game, {"screens": [PAUSED, MAIN]})
    tv, calm = screens.watching(game), screens.watching(game, reduced_motion="reduce")
    for page in (tv, calm):
        page.evaluate(NOTE_MOVES)
    expect(has_drawn(tv, host.do(game, "start")).locator("[data-move]")).to_have_count(0)

    host.show(game, {"transition": "fade", "screens": [PAUSED | {"transition": "slide"}, MAIN]})
    paused = host.do(game, "pause")
    for page in (tv, calm):
        expect(has_drawn(page, paused).locator(".stage-screen")).to_have_count(1)
    assert (tv.evaluate("moves"), calm.evaluate("moves")) == (["slide-out", "slide-in"], [])


def test_a_ready_made_card_comes_and_goes_with_its_trigger(screens, host):
    main = {"name": "Main", "root": {"cell": {"text": "Level clock <clock>", "size": 9}}}
    editor = Editor.on(screens, host, {"screens": [main], "triggers": [CHIME]})
    for name in ("Winner", "Bubble", "Blinds up", "Knockout"):
        editor.keys("n")
        editor.choose(f"{name} card")
        expect(editor.screen(name)).to_contain_text("by trigger")
    expect(card_on(editor.preview)).to_contain_text("Knocked out · 12th place")
    expect(editor.cell("Level clock")).to_be_visible()
    expect(editor.problems).to_have_text("No problems found")

    editor.pick("Preview state", "Running")
    expect(card_on(editor.preview)).to_have_count(0)
    editor.show("Triggers")
    editor.page.get_by_role("button", name="Test").nth(1).click()
    expect(card_on(editor.preview)).to_contain_text("Priya")

    editor.screen("Bubble").click(button="right")
    editor.choose("Delete")
    saved = editor.saved_layout(host)
    shown = [trigger["do"][0].get("takeover") for trigger in saved["triggers"]]
    assert shown == [None, "Winner", "Blinds up", "Knockout"]
    assert [screen["name"] for screen in saved["screens"]] == ["Main", *shown[1:]]
