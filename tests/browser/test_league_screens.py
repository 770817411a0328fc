"""A league's game on the TV and on a player's phone."""

import pytest
from playwright.sync_api import expect

from app.core import builtin
from tests.support.browsing import PHONE, button, flaws, has_drawn, scan, shows, without_chrome
from tests.support.leagues import League, player
from tests.support.showcase import LONG_NAMES, LONG_TITLE, SIZES

TURN_MS = 35_000  # the standings have the first 20 seconds of each
TABLE = {"screens": [{"root": {"cell": {"standings": True, "standingsRows": 3, "size": 5}}}]}


def at_second(served, page, second):
    """Of a turn. Time then stands still, on the server and on the page."""
    now = (served.clock() // TURN_MS + 1) * TURN_MS + second * 1000
    served.clock.ms, served.clock.flowing = now, False
    page.clock.set_fixed_time(now / 1000)


@pytest.mark.parametrize("size", ["1920x1080", "768x1024"])
def test_each_built_in_shows_the_table_before_the_start_and_on_a_break(screens, served, host, size):
    rules = {"formula": "1000 * sqrt(n) / r", "qualifying": 4, "qualifyingFor": "the final"}
    league, names = League(host, rules=rules), [*LONG_NAMES[:3], *(f"Member {n}" for n in range(9))]
    league.play(*names, date="2027-01-01")
    league.play(*names[::-1][:9], date="2027-01-02")
    game, page = league.plan(*names, name=LONG_TITLE), screens.blank(SIZES[size])
    at_second(served, page, 5)
    page.goto(f"/d/{game['publicCode']}")
    without_chrome(page)
    faults = []
    for note, commands in (
        ("After 2 nights", ()),
        ("If the night ended now", ("start", "next", "next")),
    ):
        for command in commands:
            host.do(game, command)
        # Stream lies over a picture, and upright, Broadcast shows its screen for phones.
        for layout in sorted(
            {*builtin.layout_ids()} - {"stream", size == "768x1024" and "broadcast"}
        ):
            has_drawn(page, host.do(game, "use_layout", layout=layout))
            expect(page.locator(".stage-standings-note:visible")).to_have_text(note)
            expect(page.locator(".stage-standing:visible")).to_have_count(10)
            faults += [f"{layout}: {flaw}" for flaw in flaws(page)]
            assert scan(page).endswith(game["publicCode"]), layout
    assert not faults, "\n".join(faults)


def test_the_layouts_own_screen_has_its_turn_and_other_games_have_no_table(screens, served, host):
    league = League(host)
    league.play("Ana", "Bo")
    for game, second, screen in (
        (league.plan(), 25, "Pre-game"),
        (host.new_game(), 5, "Pre-game"),
        (league.plan(), 5, "Standings"),
    ):
        page = screens.blank()
        at_second(served, page, second)
        page.goto(f"/d/{game['publicCode']}")
        expect(page.locator(".stage")).to_have_attribute("data-screen", screen)


def test_the_cell_follows_a_knockout_the_rules_and_hidden_names(screens, host):
    league = League(host, rules={"qualifying": 1})
    league.play("Ana", "<b>Bo</b>", "Cy", "Di")
    game = league.plan("Ana", "<b>Bo</b>", "Cy")
    host.show(game, TABLE)
    page = screens.watching(game)
    points = page.locator(".stage-standing > b")
    expect(points).to_have_text(["4", "3", "2"])
    host.do(game, "bust", player=player(game, "Ana"))
    expect(points).to_have_text(["5.50", "5", "4.50"])
    expect(page.locator(".stage-member").first).to_have_text("<b>Bo</b>")
    expect(page.locator(".stage-tonight")).to_have_text(["+2.50", "+1", "+2.50"])
    shows(page, "THE LEADER QUALIFIES")
    league.in_season("PATCH", "", {"attendancePoints": 1})
    expect(points).to_have_text(["7.50", "7", "6.50"])
    host.do(game, "configure", settings={"showNames": False})
    expect(page.locator(".stage-standing:visible")).to_have_count(0)


def test_my_seat_has_tonights_points_with_no_seats_drawn(screens, host):
    league = League(host)
    game = host.do(league.plan("Ana", "Bo", "Cy"), "start")
    page = screens.watching(game, PHONE)
    button(page, "My seat").click()
    button(page, "Ana").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Points tonight: 2, if it ended now · 1st in Winter")
    assert league.code not in page.content()
    league.call("PATCH", "", {"public": True})
    host.do(game, "bust", player=player(game, "Ana"))
    expect(dialog).to_contain_text("Points tonight: 1 · 3rd in Winter")
    dialog.get_by_role("link", name="My season").click()
    expect(page.get_by_role("heading", name="Ana")).to_be_visible()


def test_the_cell_says_when_the_formula_leaves_a_night_out(screens, host):
    league = League(host, rules={"formula": "100 / b / r"})
    league.play("Ana", "Bo", buyIn={"prize": 2000})
    game = league.plan("Ana", "Bo", buyIn={"prize": 0})
    host.show(game, TABLE)
    note = screens.watching(game).locator(".stage-standings-note")
    host.do(game, "start")
    expect(note).to_have_text("The formula gives no points for tonight")
    host.do(game, "bust", player=player(game, "Bo"))
    expect(note).to_have_text("The formula gives no points for tonight")
    later = league.plan()
    host.show(later, TABLE)
    expect(screens.watching(later).locator(".stage-standings-note")).to_have_text(
        "After 2 nights · 1 not counted"
    )
