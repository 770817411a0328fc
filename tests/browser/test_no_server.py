"""A host runs the night while the server is away."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    LAPTOP,
    button,
    desk,
    enter,
    go_to,
    quick_clock,
    reads,
    shows,
    toasts,
    watch,
)
from tests.support.games import level, rest
from tests.support.listening import SMALL_TV, give_ears, hears, tapped, trigger, with_triggers
from tests.support.outages import is_kept, server_away
from tests.support.serving import wait_until

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]


def note(page):
    return page.locator(".presses-note")


def all_sent(page):
    expect(note(page)).to_be_hidden(timeout=20_000)


def pick(page, action, name):
    button(page, action).click()
    button(page.get_by_role("dialog"), name).click()


# Minutes since the last step, the button, whom it is for, and the same as a command.
NIGHT = [
    (0, "Start", None, {"type": "start"}),
    (2, "Buy-in", None, {"type": "register"}),
    (1, "Rebuy", "Bo", {"type": "rebuy", "player": "p2"}),
    (2, "Pause", None, {"type": "pause"}),
    (3, "+1m: one minute more", None, {"type": "nudge", "seconds": 60}),
    (0, "Resume", None, {"type": "start"}),
    (2, "Bust", "Cy", {"type": "bust", "player": "p3"}),
    (1, "Next level", None, {"type": "next"}),
    (2, "Bust", "Ana", {"type": "bust", "player": "p1"}),
    (1, "−1m: one minute less", None, {"type": "nudge", "seconds": -60}),
    (1, "Rebuy", "Flo", {"type": "rebuy", "player": "p6"}),
    (1, "Previous level", None, {"type": "previous"}),
    (4, "Pause", None, {"type": "pause"}),
]


def test_twenty_minutes_with_no_server_end_as_they_do_online(secure_screens, served, host):
    rows = [level(3, 25 * n, 50 * n) for n in range(1, 9)]
    away, online = (
        host.do(host.new_game(rows=[*rows[:3], rest(2), *rows[3:]]), "register_many", names=NAMES)
        for _ in range(2)
    )
    # Time stands still on both sides, and moves only when the night says so.
    served.clock.ms, served.clock.flowing = served.clock(), False
    page = secure_screens.signed_in()
    page.clock.install()
    is_kept(watch(page, away))
    instants = []
    with server_away(served, host):
        expect(page.locator("#link")).to_contain_text("Offline")
        for count, (minutes, name, whom, _) in enumerate(NIGHT, 1):
            served.clock.advance(60 * minutes)
            page.clock.fast_forward(60_000 * minutes + 600)  # two taps are not a double click
            pick(page, name, whom) if whom else button(page, name).click()
            expect(note(page)).to_contain_text(f"{count} action")
            if count == 7:
                page.reload()
        instants = page.evaluate(
            """Object.keys(localStorage).filter((key) => key.includes('press.'))
              .map((key) => JSON.parse(localStorage[key]).command.at).sort((a, b) => a - b)"""
        )
        shows(page, "5* / 7*")
        shown = page.locator(".stage").inner_text()
        served.clock.ms = instants[-1] + 1000
    all_sent(page)

    assert instants[-1] - instants[0] == pytest.approx(20 * 60_000, abs=60_000)
    for instant, (*_, command) in zip(instants, NIGHT, strict=True):
        served.clock.ms = instant
        host.do(online, **command)
    ours, theirs = host.read(away), host.read(online)
    for part in ("row", "values", "facts", "players", "summary", "pool"):
        assert ours[part] == theirs[part]
    assert ours["values"]["clock"] in shown
    assert (ours["pool"], ours["facts"]["players.left"]) == (9 * 2000, 5)
    assert "$120*" in shown
    shows(page, "$180")


def test_what_no_longer_applies_is_shown_until_it_is_dismissed(screens, served, host):
    game = host.do(host.do(host.new_game(), "register_many", names=NAMES), "start")
    page = desk(screens, game)
    page.route("**/commands", lambda route: route.abort())
    button(page, "Pause").click()
    expect(button(page, "Resume")).to_be_visible()
    go_to(page, "Players")
    for name in ("Bust: Cy", "Rebuy: Bo"):
        button(page, name).click()
    expect(note(page)).to_have_text("* 3 actions waiting")
    served.clock.advance(5)
    host.do(game, "next")
    host.do(game, "bust", player="p3")
    page.unroute("**/commands")
    expect(note(page)).to_have_text("2 actions not applied")
    page.reload()
    note(page).click()
    listed = page.get_by_role("dialog").get_by_role("listitem")
    expect(listed).to_contain_text(["PauseA newer change of the clock stands", "Knockout: CyCy is"])
    facts = host.read(game)["facts"]
    assert (facts["running"], facts["players.left"], facts["players.rebuys"]) == (True, 5, 1)
    button(listed.last, "Dismiss").click()
    button(listed, "Do it now").click()
    all_sent(page)
    assert not host.read(game)["facts"]["running"]


def test_a_newcomer_can_rebuy_and_a_waiting_knockout_can_be_undone(screens, served, host):
    game = host.do(host.do(host.new_game(), "register_many", names=NAMES), "start")
    page = desk(screens, game, "players")
    with server_away(served, host):
        enter(page, "Find or add a player", "Gus")
        button(page, "Rebuy: Gus").click()
        toasts(page, "Rebuy: Gus. Waiting for Feltcast.")
        button(page, "Bust: Bo").click()
        toasts(page, "Knockout: Bo")
        button(page.locator(".toast"), "Undo").click()
        expect(button(page, "Bust: Bo")).to_be_visible()
    all_sent(page)
    players = {one["name"]: (one["rebuys"], one["place"]) for one in host.read(game)["players"]}
    assert (players["Gus"], players["Bo"]) == ((1, None), (0, None))


def test_on_plain_http_a_typed_setting_outlives_the_page(screens, served, host):
    game = host.new_game()
    page = desk(screens, game, "setup")
    with server_away(served, host):
        enter(page, "Venue", "The Crown")
        expect(note(page)).to_have_text("* 1 action waiting")
        expect(page.get_by_label("Venue")).to_have_value("The Crown")
        page.close()
    page = page.context.new_page()
    page.goto(f"/games/{game['id']}")
    wait_until(lambda: host.read(game)["settings"]["venue"] == "The Crown")


def test_the_classic_timer_takes_presses_and_counts(screens, served):
    page = quick_clock(screens)
    button(page, "Players & Payouts").click()
    expect(page.get_by_label("Entries")).to_be_visible()
    with server_away(served):
        enter(page, "Entries", "14")
        expect(note(page)).to_have_text("* 1 action waiting")
        page.keyboard.press("Escape")
        button(page, "Start").click()
        button(page, "Next level").click()
        reads(page, "LEVEL 2")
        shows(page, "14")
    all_sent(page)
    page.reload()
    reads(page, "LEVEL 2")
    shows(page, "14")


@pytest.mark.parametrize("address", ["/d/{publicCode}?public=1", "/tv"])
def test_a_window_on_the_tv_cable_follows_and_keeps_its_sounds_right(
    screens, served, host, address
):
    game = host.new_game(rows=[level(1), level(1, 50, 100), level(20, 100, 200)], players=9)
    warning = trigger("clock.seconds <= 56", "beep", once=True)
    host.show(game, with_triggers(trigger("levelChange", "chime"), warning))
    page = desk(screens, game, device=LAPTOP)
    tv = give_ears(page.context.new_page())
    tv.set_viewport_size(SMALL_TV["viewport"])
    tv.goto(address.format(**game))
    if address == "/tv":
        code = tv.locator("[data-pairing-code]").inner_text()
        host.call("POST", f"/games/{game['id']}/screens", {"code": code})
    shows(tv, "9 left")
    tapped(tv)
    with server_away(served, host):
        button(page, "Start").click()
        shows(tv, re.compile("00:5[89]"))
        page.keyboard.press("Space")
        expect(button(page, "Resume")).to_be_visible()
        paused = page.locator("#clock .time").inner_text()
        shows(tv, paused)
        expect(tv.locator("#link")).to_contain_text("Waiting for Feltcast")
        tv.wait_for_function(
            "(start) => performance.now() > start + 4000", arg=tv.evaluate("performance.now()")
        )
        hears(tv)
        button(page, "Resume").click()
        hears(tv, "beep")
    all_sent(page)
    host.do(game, "next")
    hears(tv, "beep", "chime")
