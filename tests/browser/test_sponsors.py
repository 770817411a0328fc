"""Sponsors, from Settings to a screen; and the wait before the start."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browsing import button, colour_at, desk, enter, shows, toasts
from tests.support.editing import Editor
from tests.support.samples import picture
from tests.support.serving import wait_until
from tests.support.showcase import add_sponsors

SLIDES = {"weight": 1, "cell": {"slides": True, "slideSeconds": 2}}
WHITE, DARK, RED = (255, 255, 255), (20, 24, 29), (179, 32, 44)


def listed(host):
    return host.call("GET", "/club/sponsors")["sponsors"]


def test_each_logo_takes_its_turn_on_a_plate_that_suits_it_with_the_network_cut(screens, host):
    add_sponsors(host)
    game = host.new_game()
    host.show(game, {"root": SLIDES})
    page = screens.watching(game)
    expect(page.locator(".stage-deck img")).to_have_count(3)
    page.context.set_offline(True)
    for plate in WHITE, DARK, RED:
        wait_until(lambda plate=plate: colour_at(page, 0.03, 0.5) == plate, 30)
    assert page.locator(".stage-deck *").count() == 6


def test_sponsors_are_reordered_and_removed_with_undo(screens, host):
    add_sponsors(host)
    first, second, third = listed(host)
    page = screens.signed_in()
    page.goto("/settings")
    button(page, "Show sponsor 1 later").click()
    toasts(page, "Saved the order")
    expect(button(page, "Show sponsor 2 later")).to_be_focused()
    button(page, "Remove sponsor 2").click()
    toasts(page, "Removed")
    assert listed(host) == [second, third]
    button(page, "Undo").click()
    toasts(page, "Undone")
    assert listed(host) == [second, first, third]


def test_sponsors_that_are_uploaded_together_are_all_added(screens, host):
    page = screens.signed_in()
    page.goto("/settings")
    button(page, "Add a sponsor").click()
    files = [
        {"name": f"{colour}.png", "mimeType": "image/png", "buffer": picture(colour)}
        for colour in ("red", "blue")
    ]
    with page.expect_file_chooser() as chooser:
        button(page, "Upload").click()
    chooser.value.set_files(files)
    expect(page.locator("#sponsors img")).to_have_count(2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(listed(host)) == 2


def test_a_slideshow_is_given_pictures_of_its_own_in_the_editor(screens, host):
    add_sponsors(host)
    editor = Editor.on(screens, host, {"screens": [{"root": {"col": [SLIDES]}}]})
    page = editor.page
    slides = page.locator(".stage-deck").first
    expect(slides.locator("img")).to_have_count(3)
    editor.row("Slideshow").click()
    page.get_by_text("Add a picture").click()
    page.get_by_role("dialog").locator("button:has(img)").first.click()
    expect(slides.locator("img")).to_have_count(1)


def test_a_host_sets_the_starting_time_and_the_tv_counts_down(screens, host):
    game = host.new_game(timeZone="UTC")
    tv = screens.watching(game)
    shows(tv, "Welcome")
    page = desk(screens, game)
    for minutes, words in (95, "1h 3"), (-5, "Any minute"):
        enter(page, "Start time", f"{datetime.now(UTC) + timedelta(minutes=minutes):%H:%M}")
        shows(tv, words)


def test_a_seat_list_that_has_no_need_to_scroll_names_each_player_once(screens, host):
    game = host.new_game()
    host.do(game, "register_many", names=["Ana", "Tom"])
    host.do(game, "draw_seats")
    page = screens.watching(game)
    expect(page.locator(".stage-seat-list").get_by_text("Ana").filter(visible=True)).to_have_count(
        1
    )
