"""A host runs the night while the server is away."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    LAPTOP,
    PHONE,
    button,
    desk,
    enter,
    go_to,
    intercept,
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
    # Time stands still on both sides, and moves only when the night says so.
    served.clock.ms, served.clock.flowing = served.clock(), False
    rows = [level(3, 25 * n, 50 * n) for n in range(1, 9)]
    away, online = (
        host.do(host.new_game(rows=[*rows[:3], rest(2), *rows[3:]]), "register_many", names=NAMES)
        for _ in range(2)
    )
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
    intercept(page, "**/commands", lambda route: route.abort())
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
    wait_until(lambda: not host.read(game)["facts"]["running"])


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


@pytest.mark.parametrize("is_covered", [False, True])
def test_a_window_on_the_tv_cable_is_back_as_soon_as_a_press_gets_through(
    screens, served, host, is_covered
):
    game = under_way(host)
    page = desk(screens, game)
    tv = watch(page.context.new_page(), game, "?public=1")
    tv.evaluate("() => { Math.random = () => 1000 }")  # puts its own next try minutes away
    tv.evaluate("(value) => void Object.defineProperty(document, 'hidden', { value })", is_covered)
    with server_away(served, host):
        expect(tv.locator("#link")).to_contain_text("Offline")
        button(page, "Pause").click()
        expect(tv.locator("#link")).to_contain_text("Waiting for Feltcast")
    all_sent(page)
    host.do(game, "bust", player="p1")
    shows(tv, "5 / 6")


def under_way(host, **settings):
    return host.do(host.do(host.new_game(**settings), "register_many", names=NAMES), "start")


def cut_off(page):
    """The socket stays up, and commands are lost."""
    intercept(page, "**/commands", lambda route: route.abort())
    return page


def add_another(page, name):
    page.get_by_label("Find or add a player").fill(name)
    button(page, f"Add: another {name}").click()
    page.get_by_role("dialog").locator(".primary").click()
    expect(button(page, f"Rebuy: {name} (2)")).to_be_visible()


def test_two_newcomers_of_one_name_are_kept_apart(screens, served, host):
    game = under_way(host)
    page = desk(screens, game, "players")
    with server_away(served, host):
        enter(page, "Find or add a player", "Gus")
        expect(note(page)).to_be_visible()
        add_another(page, "Gus")
        button(page, "Rebuy: Gus").click()
        button(page, "Bust: Gus (2)").click()
        expect(note(page)).to_have_text("* 4 actions waiting")
    all_sent(page)
    players = {one["label"]: (one["rebuys"], one["place"]) for one in host.read(game)["players"]}
    assert (players["Gus"], players["Gus (2)"]) == ((1, None), (0, 8))


def test_a_refused_newcomers_knockout_does_not_fall_on_a_namesake(screens, host):
    game = under_way(host, registrationUntilLevel=1)
    page = cut_off(desk(screens, game, "players"))
    host.do(game, "next")
    add_another(page, "Bo")
    button(page, "Bust: Bo (2)").click()
    expect(note(page)).to_have_text("* 2 actions waiting")
    page.unroute("**/commands")
    expect(note(page)).to_have_text("2 actions not applied")
    assert host.read(game)["facts"]["players.left"] == 6


def test_a_window_that_has_not_heard_of_a_newcomer_does_not_refuse_their_rebuy(screens, host):
    game = under_way(host)
    page = cut_off(desk(screens, game, "players"))
    other = cut_off(page.context.new_page())
    other.route_web_socket(re.compile(""), lambda _: None)
    other.goto(f"/games/{game['id']}#players")
    enter(page, "Find or add a player", "Gus")
    button(page, "Rebuy: Gus").click()
    expect(note(other)).to_have_text("* 2 actions waiting")
    intercept(
        page,
        "**/commands",
        lambda route: route.abort() if "rebuy" in route.request.post_data else route.continue_(),
    )
    expect(note(other)).to_have_text("* 1 action waiting")
    expect(button(other, "Rebuy: Gus")).to_have_count(1)
    other.unroute("**/commands")
    all_sent(other)
    assert host.read(game)["facts"]["players.rebuys"] == 1


def test_do_it_now_does_it_once_however_often_it_is_tapped(screens, served, host):
    game = under_way(host)
    page = cut_off(desk(screens, game))
    button(page, "Next level").click()
    expect(note(page)).to_be_visible()
    served.clock.advance(5)
    host.do(game, "nudge", seconds=60)
    page.unroute("**/commands")
    expect(note(page)).to_have_text("1 action not applied")
    page.reload()  # to hear that the server's time has jumped
    note(cut_off(page)).click()
    button(page, "Do it now").click()
    assert button(page, "Do it now").count() == 0
    expect(note(page)).to_have_text("* 1 action waiting")
    page.unroute("**/commands")
    all_sent(page)
    assert host.read(game)["row"] == 1


def test_typed_entries_can_be_corrected_and_knocked_out(screens, served, host):
    game = host.new_game(players=0)
    page = desk(screens, game, "players")
    with server_away(served, host):
        for count, typed in enumerate(["9", "7"], 1):
            enter(page, "Entries in all", typed)
            expect(note(page)).to_contain_text(f"{count} action")
        go_to(page, "Run")
        expect(page.get_by_text("7 still in with no name")).to_be_visible()
        page.get_by_role("button", name="Bust").click()
        expect(page.get_by_text("6 still in with no name")).to_be_visible()
    all_sent(page)
    assert host.read(game)["values"]["players.line"] == "6/7"


def test_rows_that_are_added_with_no_server_are_edited_one_by_one(screens, served, host):
    game = host.do(host.new_game(rows=[level(10), level(20, 50, 100)]), "start")
    page = desk(screens, game, "structure")
    with server_away(served, host):
        button(page, "Repeat level 1").click()
        expect(note(page)).to_have_text("* 1 action waiting")
        button(page, "Add break").click()
        expect(note(page)).to_have_text("* 2 actions waiting")
        enter(page, "Minutes of level 2", "15")
        expect(note(page)).to_have_text("* 3 actions waiting")
        enter(page, "Minutes of the break after level 3", "5")
        expect(note(page)).to_have_text("* 4 actions waiting")
    all_sent(page)
    assert [row["minutes"] for row in host.read(game)["rows"]] == [10, 15, 20, 5]


def test_the_prizes_say_that_they_are_not_final_and_a_typed_pool_stays(screens, host):
    game = under_way(host)
    page = cut_off(desk(screens, game, "payouts"))
    enter(page, "Prize pool", "500")
    expect(page.get_by_label("Prizes against the pool")).to_have_text("* Not final")
    expect(page.get_by_label("Prize pool", exact=True)).to_have_value("500")
    page.unroute("**/commands")
    expect(page.get_by_label("Prizes against the pool")).to_have_text("✓ Matches the pool")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_note_moves_no_button_from_under_a_finger(screens, host, device):
    page = cut_off(desk(screens, under_way(host), device=device))
    before = button(page, "Rebuy: Bo").bounding_box()
    button(page, "Pause").click()
    expect(note(page)).to_be_in_viewport(ratio=1)
    assert button(page, "Rebuy: Bo").bounding_box() == before


def test_a_page_that_cannot_store_its_presses_says_so_and_asks_before_it_goes(screens, host):
    game = under_way(host)
    page = cut_off(screens.signed_in())
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    page.goto(f"/games/{game['id']}")
    button(page, "Rebuy: Bo").click()
    note(page).click()
    expect(page.get_by_role("dialog")).to_contain_text("keep this page open")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    asked.value.dismiss()
    page.unroute("**/commands")
    all_sent(page)
    assert host.read(game)["facts"]["players.rebuys"] == 1


def test_the_last_knockout_stops_the_clock_as_it_does_online(screens, served, host):
    game = host.do(host.new_game(players=2), "start")
    page = watch(screens.signed_in(), game)
    with server_away(served, host):
        button(page, "Bust").click()
        button(page, "Bust and end the game").click()
        expect(button(page, "Resume")).to_be_visible()
        button(page.locator("#bar"), "Undo").click()
        expect(note(page)).to_have_text("* 2 actions waiting")
        expect(button(page, "Resume")).to_be_visible()
        shown = page.locator(".stage").inner_text()
    all_sent(page)
    values = host.read(game)["values"]
    assert (values["clock.status"], values["players.line"]) == ("Paused", "2/2")
    assert values["clock"] in shown


def test_a_knockout_counts_the_buy_ins_that_were_tapped_just_before(screens, host):
    game = host.do(host.new_game(players=1), "start")
    page = cut_off(watch(screens.signed_in(), game))
    for key in "bbk":
        page.keyboard.press(key)
    expect(note(page)).to_have_text("* 3 actions waiting")
    page.unroute("**/commands")
    all_sent(page)
    assert host.read(game)["values"]["players.line"] == "2/3"
