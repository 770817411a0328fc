"""What every built-in layout promises.

Loading pages and playing nights is the slow part, so one page wears each layout in turn, and all
that is asked of a device is asked in one night.
"""

import re

import pytest

from app.core import builtin
from tests.support.browsing import flaws, has_drawn, scan, shows, without_chrome
from tests.support.showcase import (
    CLUB,
    LONG_NAMES,
    LONG_TITLE,
    SIZES,
    bare,
    every_state,
    field,
    largest,
)


def each_layout(page, host, game):
    for layout in builtin.layout_ids():
        has_drawn(page, host.do(game, "use_layout", layout=layout))
        yield layout


def words(page):
    return page.locator(".stage").inner_text()


def screen_of(page):
    return page.locator(".stage").get_attribute("data-screen")


def shows_the_club(page, **_):
    return all(text.lower() in words(page).lower() for text in CLUB.values())


def shows_the_logo(page, **_):
    return page.locator(".stage-logo").is_visible()


def says_paused_only_when_paused(page, state, **_):
    return ("paused" in words(page).lower()) == state.startswith("paused")


def shows_a_break(page, state, **_):
    # `Break in 20:00` is not a break.
    return state != "break" or re.search(r"(?im)on break|^break$", words(page))


def names_the_winner(page, state, **_):
    return state != "game over" or LONG_NAMES[0] in words(page)


def has_a_qr_code_that_scans(page, state, layout, game):
    if layout == "stream":  # its viewers are not on the room's network
        return True
    # Minimalist shows its code only while there is no play.
    playing = () if layout == "minimalist" else ("running", "final table")
    return state not in ("pre-game", *playing) or scan(page).endswith(game["publicCode"])


def has_a_header_and_labels_that_can_be_read(page, **_):
    wanted = re.compile(f"{LONG_TITLE}|{CLUB['name']}|PHONE")
    frames = page.locator(".stage-frame:visible", has_text=wanted)
    sizes = frames.evaluate_all("all => all.map((one) => getComputedStyle(one).fontSize)")
    return all(float(size.removesuffix("px")) >= 11 for size in sizes)


def has_no_tiny_text(page, **_):
    frames = page.locator(".stage-frame:visible", has_text=re.compile(r"\S"))
    return frames.evaluate_all(
        """(all) => all.every((one) => one.matches('.stage-picture-frame')
          || parseFloat(getComputedStyle(one).fontSize) >= 10)"""
    )


def shows_the_sponsors(page, **_):
    return page.locator(".stage-slides:visible").count() == 1


def counts_down_to_the_start(page, state, **_):
    """The first level's length would read as a time of day."""
    text = words(page)
    counting = re.search(r"(?is)starts at\s\d+:\d\d.*\d\dm\s\d\ds", text)
    waiting = state in ("pre-game", "seats drawn")
    return bool(counting) == (state == "seats drawn") and not (waiting and "1:30:00" in text)


def lists_the_seats_before_the_start(page, state, **_):
    return bool(page.locator(".stage-seat-list:visible").count()) == (state == "seats drawn")


EVERYWHERE = (
    has_no_tiny_text,
    shows_the_sponsors,
    counts_down_to_the_start,
    lists_the_seats_before_the_start,
)
PROMISES = {
    "1920x1080": (
        shows_the_club,
        shows_the_logo,
        says_paused_only_when_paused,
        has_a_qr_code_that_scans,
    ),
    "1024x768": (has_a_qr_code_that_scans,),
    "768x1024": (has_a_qr_code_that_scans, has_a_header_and_labels_that_can_be_read),
    "844x390": (),
    "390x844": (says_paused_only_when_paused, shows_a_break, names_the_winner),
}


@pytest.mark.parametrize("size", PROMISES)
def test_the_largest_night_has_no_flaws_and_shows_what_it_should(screens, host, size):
    game = largest(host)
    page = screens.watching(game, SIZES[size])
    without_chrome(page)  # a caption soon passes
    faults = []
    for state in every_state(host, game):
        for layout in each_layout(page, host, game):
            now = {"page": page, "state": state, "layout": layout, "game": game}
            promises = (*EVERYWHERE, *PROMISES[size])
            broken = [f"not {kept.__name__}" for kept in promises if not kept(**now)]
            faults += [f"{layout}, {state}: {fault}" for fault in flaws(page) + broken]
    assert not faults, "\n".join(faults)


def test_a_new_game_shows_its_structure_once(screens, host):
    page = screens.watching(host.new_game())
    shows(page, "Prizes to be")
    assert page.locator(".stage").inner_text().count("Break") == 1


def test_a_game_of_eight_keeps_its_main_screen(screens, host):
    game = bare(host)
    host.do(game, "set_entries", count=8)
    host.do(game, "start")
    page = screens.watching(game)
    for layout in each_layout(page, host, game):
        # PCF goes by the count of players, as the timer guide says.
        assert screen_of(page) == ("Final table" if layout == "pcf" else "Main"), layout


def test_pcf_shows_its_final_table_from_ten_players(screens, host):
    game = field(host, 11)
    host.do(game, "use_layout", layout="pcf")
    page = screens.watching(game)
    assert screen_of(page) == "Main"
    has_drawn(page, host.do(game, "bust", player="p1"))
    assert screen_of(page) == "Final table"
    assert page.locator(".stage-seats .stage-avatar").count() == 10
