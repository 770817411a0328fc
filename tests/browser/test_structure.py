"""The structure editor, and what the screens make of structures and prizes."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, enter, reads, sized, toasts, watch
from tests.support.games import level, rest

SMALL_PHONE = PHONE | sized(360, 740)


def test_an_import_during_play_stays_on_the_level(screens, host):
    game = host.new_game(rows=[level(), level(), rest(), level(), level()])
    for command in ("start", "pause", "next", "next", "next"):
        host.do(game, command)
    page = desk(screens, game, "structure")
    button(page, "Import").click()
    pasted = "SB,BB,Minutes,Game\n" + "".join(f"{n}0,{2 * n}0,20,Razz\n" for n in range(1, 6))
    page.get_by_role("dialog").get_by_role("textbox").first.fill(pasted)
    button(page, "Use this structure").click()
    toasts(page, "Structure imported")
    expect(page.locator(".levels [aria-current]").get_by_label("Game of level 3")).to_have_value(
        "Razz"
    )


def test_a_level_keeps_its_blinds_and_game_through_being_a_break(screens, host):
    game = host.new_game(rows=[level(), level(10, 75, 150, ante=25)])
    page, tv = desk(screens, game, "structure"), screens.watching(game)
    expect(page.get_by_label("Game of level 2")).to_have_count(0)
    page.get_by_label("Mixed games").check()
    enter(page, "Game of level 2", "Razz")
    reads(tv, "Razz")
    button(page, "Make level 2 a break").click()
    toasts(page, "Changed to a break")
    page.reload()
    button(page, "Make the break after level 1 a level").click()
    for label, value in (("Big blind", "150"), ("Ante", "25"), ("Game", "Razz")):
        expect(page.get_by_label(f"{label} of level 2")).to_have_value(value)

    enter(page, "Big blind of level 2", "0")
    expect(page.locator(".levels").get_by_role("alert")).to_have_text("A big blind cannot be 0.")
    page.goto(f"/games/{game['id']}/sheet")
    expect(page.get_by_role("row").last).to_contain_text("Razz")


@pytest.mark.parametrize("timer", ["layouts", "classic"])
def test_a_million_is_readable_on_a_small_phone(screens, host, timer):
    rows = [level(120, big, big, ante=big) for big in (1500, 25_000, 800_000, 1_000_000)]
    game = host.new_game(rows=rows, timer=timer)
    if timer == "classic":
        page = watch(screens.signed_in(SMALL_PHONE), game)
        button(page, "Structure").tap()
    else:
        page = desk(screens, game, "structure", SMALL_PHONE)
    expect(page.get_by_label("Ante of level 4")).to_have_value("1,000,000")
    cut_off = """(inputs) => inputs.filter((input) => input.scrollWidth > input.clientWidth
      || parseFloat(getComputedStyle(input).fontSize) < 12).map((input) => input.value)"""
    assert page.locator(".levels input").evaluate_all(cut_off) == []
    more = button(page, "More for level 1").bounding_box()
    assert more["width"] >= 44
    assert more["x"] + more["width"] <= 360


def test_the_prize_table_shows_points_only_if_the_layout_asks(screens, host):
    game = host.new_game(players=3, rewards=[{"place": 1, "points": 10}])
    tables = [{"cell": {"payouts": True}}, {"cell": {"payouts": True, "payoutsPoints": True}}]
    host.show(game, {"v": 1, "root": {"row": tables}})
    shown = screens.watching(game).locator(".stage-payouts")
    expect(shown).to_have_text(["1st$60", "1st$60 + 10 pts"])
