"""The display at exact instants. The server's time and the screen's move only when told."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.browsing import shows
from tests.support.games import level
from tests.support.listening import SMALL_TV, give_ears, hears, trigger

LAYOUT = {
    "screens": [{"root": {"cell": {"text": "<round.orBreak> <clock> at <time.now>"}}}],
    "triggers": [trigger("levelChange", "chime")],
}


def started(served, host, rows, at="2027-01-15T20:00Z"):
    served.clock.flowing = False
    served.clock.ms = round(datetime.fromisoformat(at).timestamp() * 1000)
    game = host.new_game(rows=rows, timeZone="America/New_York")
    host.show(game, LAYOUT)
    host.do(game, "start")
    return game


def stopped_screen(served, screens, game):
    page = screens.blank(SMALL_TV)
    page.clock.install(time=served.clock() / 1000 - 3600)
    page.clock.pause_at(served.clock() / 1000)
    give_ears(page).goto(f"/d/{game['publicCode']}")
    return page


def cut_off(served, host, game, page):
    """Once it has caught up, so that no answer about the time arrives after that has been moved."""
    for name in ("Nearly", "Caught up"):
        host.do(game, "rename", name=name)
        expect(page).to_have_title(name)
    served.stop()


def test_a_server_that_was_stopped_for_five_minutes_has_counted_them(served, screens, host):
    game = started(served, host, [level(30)])
    served.clock.advance(300)
    shows(stopped_screen(served, screens, game), "Level 1 25:00")
    served.stop()
    served.clock.advance(300)
    served.start()
    shows(stopped_screen(served, screens, game), "Level 1 20:00")


@pytest.mark.parametrize(
    ("began", "later"),
    [("2027-01-15T23:50-05:00", "12:05 AM"), ("2027-03-14T01:50-05:00", "3:05 AM")],
    ids=["midnight", "daylight saving"],
)
def test_a_level_keeps_its_length_when_the_time_of_day_jumps(served, screens, host, began, later):
    game = started(served, host, [level(20)], began)
    page = stopped_screen(served, screens, game)
    cut_off(served, host, game, page)
    page.clock.fast_forward("15:00")
    shows(page, f"Level 1 05:00 at {later}")


def test_the_last_moment_reads_one_second_and_the_level_comes_with_its_sound(served, screens, host):
    game = started(served, host, [level(10), level(20)])
    page = stopped_screen(served, screens, game)
    page.mouse.click(5, 100)
    expect(page.locator("#banner")).to_be_hidden()
    cut_off(served, host, game, page)
    page.clock.fast_forward(599_600)
    shows(page, "Level 1 00:01")
    page.clock.run_for(400)
    shows(page, "Level 2 20:00")
    hears(page, "chime")
    assert page.evaluate("heard()[0].at") == pytest.approx(served.clock() + 600_000, abs=300)
