"""One host acts, and then another does, on a page that has not heard of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, button, enter, toasts, watch


@pytest.fixture
def game(host):
    game = host.new_game(addOn={"allowed": True, "limit": None})
    return host.do(game, "register_many", names=["Ana", "Bo", "Cy", "Di", "Ed", "Flo"])


def stale(screens, game, tab):
    page = screens.signed_in(LAPTOP)
    page.route_web_socket(re.compile(""), lambda _: None)
    page.goto(f"/games/{game['id']}#{tab}")
    return page


def bo(host, game):
    return next(one for one in host.read(game)["players"] if one["name"] == "Bo")


def test_paid_clears_only_the_debt_that_was_shown(screens, host, game):
    host.do(game, "rebuy", player="p2", payment="owed")
    page = stale(screens, game, "players")
    page.get_by_text("Owing 1").click()
    host.do(game, "rebuy", player="p2", payment="owed")
    button(page, "Cash: Bo").click()
    toasts(page, "Bo paid by cash")
    assert bo(host, game)["owed"] == 2000


def test_one_add_on_is_not_sold_twice(screens, host, game):
    page = stale(screens, game, "players")
    button(page, "Add-ons").click()
    host.do(game, "add_on", player="p2")
    page.get_by_role("checkbox", name="Bo").click()
    expect(page.get_by_text("Someone else has just sold Bo’s add-on")).to_be_visible()
    button(page, "Cancel").click()
    assert bo(host, game)["addOns"] == 1


def test_a_typed_count_removes_nobody_who_has_just_come(screens, host, game):
    page = stale(screens, game, "players")
    host.do(game, "set_entries", count=9)
    enter(page, "Entries in all", "7")
    toasts(page, "changed the entries from 6 to 9")
    expect(page.get_by_label("Entries in all", exact=True)).to_have_value("9")
    assert len(host.read(game)["players"]) == 9


def test_an_edited_chip_keeps_one_that_was_added(screens, host, game):
    chips = [{"value": value, "colour": "#ff0000"} for value in (5, 25)]
    host.do(game, "configure", settings={"chips": chips[:1]})
    page = stale(screens, game, "chips")
    host.do(game, "configure", settings={"chips": chips})
    enter(page, "Value of chip 1", "10")
    expect(page.get_by_label("Value of chip 2")).to_have_value("25")
    assert [chip["value"] for chip in host.read(game)["settings"]["chips"]] == [10, 25]


def test_an_edited_reward_keeps_one_that_was_added(screens, host, game):
    page = stale(screens, game, "payouts")
    button(page, "Other rewards for place 1").click()
    host.do(game, "configure", settings={"rewards": [{"place": 2, "prize": "A mug"}]})
    enter(page, "A named prize", "The trophy")
    expect(page.get_by_role("dialog")).to_have_count(0)
    rewards = host.read(game)["settings"]["rewards"]
    assert {one["place"]: one["prize"] for one in rewards} == {1: "The trophy", 2: "A mug"}


def test_undo_on_the_display_asks_before_it_undoes_another_hosts_action(screens, host, game):
    page = watch(screens.signed_in(LAPTOP), game)
    button(page, "Rebuy").click()
    button(page, "Bo").click()
    toasts(page, "Bo")
    host.do(game, "bust", player="p3")
    button(page.locator("#bar"), "Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("“Cy out in 6th”")
    button(page, "Cancel").click()
    assert host.read(game)["facts"]["players.left"] == 5


def test_a_hand_that_two_hosts_count_comes_off_the_clock_once(screens, host, game):
    for command in ("start", "hand_for_hand", "previous"):
        host.do(game, command)
    page = stale(screens, game, "run")
    host.do(game, "hand_played")
    button(page, "Hand played, −2m").click()
    toasts(page, "A hand has just been counted")
    assert host.read(game)["values"]["clock"] == "08:00"
