"""Chip counts, from a host's phone to the TV and the deal sheet."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, flaws, reads, sleep_through, toasts

NAMES = ["Ana", "Bo", "Cy", "Di"]
LEADERS = {"root": {"cell": {"leaders": True, "leadersRows": 3, "size": 5}}}


@pytest.fixture
def game(host):
    game = host.new_game(seatsPerTable=2)
    host.do(game, "register_many", names=NAMES)
    host.do(game, "open_tables", count=2)
    for number in range(4):
        host.do(
            game, "move_player", player=f"p{number + 1}", table=number // 2 + 1, seat=number % 2 + 1
        )
    host.show(game, LEADERS)
    return host.do(game, "start")


def type_stacks(page, *stacks):
    for stack in stacks:
        page.keyboard.type(stack)
        page.keyboard.press("Enter")


def reopen(page):
    """A second tap this soon after the first would be taken for half of a double tap."""
    button(page, "Count chips").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_host_counts_table_by_table_and_the_tv_follows(screens, served, host, game):
    tv, page = screens.blank(), desk(screens, game, "players", PHONE)
    tv.clock.install()
    tv.goto(f"/d/{game['publicCode']}")
    button(page, "Count chips").tap()
    type_stacks(page, "4,000", "17k")
    reads(tv, "Bo", "17,000 340 BB", "Ana", "4,000 80 BB", "2 of 4 counted just now")

    expect(page.get_by_label("Stack of Cy")).to_be_focused()
    type_stacks(page, "18980", "20")
    expect(page.get_by_role("dialog")).to_have_count(0)
    reads(tv, "Cy", "Bo", "Ana", "Counted just now")
    expect(tv.locator(".stage")).not_to_contain_text("Di")
    assert flaws(tv) == []

    sleep_through(tv, served, 7 * 60)
    reads(tv, "Counted 7 min ago")
    host.do(game, "configure", settings={"showNames": False})
    reads(tv, "Player 3", "Player 2", "Player 1")


def test_typed_stacks_outlast_the_sheet_and_another_hosts_knockout(screens, host, game):
    page = desk(screens, game, "players", PHONE)
    button(page, "Count chips").tap()
    page.get_by_label("Stack of Ana").fill("900,000")
    page.get_by_label("Stack of Bo").fill("500")
    page.keyboard.press("Escape")
    host.do(game, "bust", player="p2")
    reopen(page)
    expect(page.get_by_label("Stack of Bo")).to_have_count(0)
    button(page, "Save, and on to the next table").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Ana would have more than all the 40,000")
    button(page, "Save anyway").tap()
    expect(page.get_by_label("Stack of Cy")).to_be_visible()
    assert {p["name"]: p["stack"] for p in host.read(game)["players"] if p["stack"]} == {
        "Ana": 900_000
    }


def test_no_typed_stack_is_left_behind_by_a_change_of_table(screens, host, game):
    page = desk(screens, game, "players", PHONE)
    button(page, "Count chips").tap()
    page.get_by_label("Stack of Ana").fill("100")
    page.get_by_role("dialog").get_by_label("Table").select_option("2")
    toasts(page, "1 stack counted")
    page.get_by_label("Stack of Cy").fill("300")
    page.keyboard.press("Escape")
    host.do(game, "bust", player="p2")
    host.do(game, "move_player", player="p3", table=1, seat=2)
    reopen(page)
    expect(page.get_by_label("Stack of Cy")).to_have_count(0)
    page.get_by_label("Stack of Di").fill("400")
    button(page, "Save").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    stacks = {player["name"]: player["stack"] for player in host.read(game)["players"]}
    assert stacks == {"Ana": 100, "Bo": None, "Cy": 300, "Di": 400}


def test_clearing_every_count_asks_first(screens, host, game):
    host.do(game, "set_stacks", stacks={"p1": 100, "p3": 300})
    page = desk(screens, game, "players", PHONE)
    for name in ("Count chips", "Clear all counts", "Clear them"):
        button(page, name).tap()
    toasts(page, "2 chip counts removed")


def test_the_deal_starts_from_the_counts_and_asks_about_old_ones(screens, served, host, game):
    host.do(game, "set_stacks", stacks={"p1": 25_000, "p2": 5000, "p3": 5000, "p4": 5000})
    served.clock.advance(6 * 60)
    page = desk(screens, game, "players")
    button(page, "Make a deal").click()
    expect(page.get_by_label("Stack of Ana")).to_have_value("25,000")
    button(page, "Accept: ICM").click()
    expect(page.get_by_role("dialog")).to_contain_text("from a count 6 min ago")
    button(page, "Accept anyway").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert host.read(game)["values"]["players.winner"] == "Ana"
