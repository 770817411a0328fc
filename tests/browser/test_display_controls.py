import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, button, intercept, shows, watch
from tests.support.serving import Host


@pytest.fixture
def game(host):
    return host.new_game(players=4)


@pytest.fixture
def page(screens, game):
    return watch(screens.signed_in(LAPTOP), game)


def toast(page, text):
    expect(page.locator(".toast")).to_contain_text(text, timeout=10_000)


def test_the_buttons_and_the_keys_move_the_clock(page, host, game):
    host.do(game, "start")
    host.do(game, "pause")
    host.do(game, "previous")
    steps = [
        ("−1m: one minute less", "ArrowDown", "09:00"),
        ("+1m: one minute more", "ArrowUp", "10:00"),
        ("Next level", "ArrowRight", re.compile(r"LEVEL\s2")),
        ("Previous level", "ArrowLeft", re.compile(r"LEVEL\s1")),
    ]
    for name, _, text in steps:
        button(page, name).click()
        shows(page, text)
    for _, key, text in steps:
        page.keyboard.press(key)
        shows(page, text)


def test_space_starts_and_pauses_whatever_was_clicked_last(page, host, game):
    button(page, "Bust").click()
    toast(page, "out in 4th")
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()
    page.keyboard.press("Space")
    expect(button(page, "Resume")).to_be_visible()
    assert host.read(game)["facts"]["players.left"] == 3


def test_buy_in_rebuy_and_undo_say_what_they_did(page, host, game):
    for name, said in (("Buy-in", "Player 5 bought in"), ("Rebuy", "Rebuy taken")):
        button(page, name).click()
        toast(page, said)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    toast(page, "Undone: Rebuy taken")
    button(page, "Undo").click()
    toast(page, "Undone: Player 5 bought in")
    assert host.read(game)["values"]["money.pot"] == "$80"


def test_names_bring_a_picker_and_the_last_knockout_asks_first(screens, host):
    game = host.new_game(players=1)
    for name in ("Ana", "Bo"):
        host.do(game, "register", name=name)
    page = watch(screens.signed_in(PHONE), game)
    for name in ("Bust", "Someone with no name"):
        button(page, name).tap()
    toast(page, "out in 3rd")
    for name in ("Bust", "Ana", "Cancel"):
        button(page, name).tap()
    assert not host.read(game)["facts"]["gameOver"]
    for name in ("Bust", "Ana", "Bust and end the game"):
        button(page, name).tap()
    shows(page, "GAME\xa0OVER\nBo")


def test_a_refused_command_says_why(page, host, game):
    host.do(game, "finish")
    button(page, "Rebuy").click()
    expect(page.get_by_role("alert")).to_contain_text("The game is over")


def test_the_last_knockout_asks_even_if_the_picker_was_opened_earlier(page, host, game):
    host.do(game, "set_entries", count=2)
    host.do(game, "register", name="Ana")
    button(page, "Bust").click()
    expect(button(page, "Ana")).to_be_visible()
    host.do(game, "bust")
    button(page, "Ana").click()
    expect(button(page, "Bust and end the game")).to_be_visible()


def test_a_command_that_cannot_get_through_says_so(page, served):
    served.stop()
    button(page, "Start").click()
    expect(button(page, "* 1 action waiting")).to_be_visible()


def test_a_command_whose_answer_is_lost_is_applied_once(page, host, game):
    def lose_the_answer(route):
        host.call("POST", f"/games/{game['id']}/commands", route.request.post_data_json)
        route.abort()

    intercept(page, "**/commands", lose_the_answer, times=1)
    button(page, "Buy-in").click()
    toast(page, "Player 5 bought in")
    assert len(host.read(game)["players"]) == 5


def test_another_host_sees_no_tray(screens, served, game):
    Host(served.app, "Otto")
    page = watch(screens.signed_in(name="Otto"), game)
    expect(page.get_by_role("group", name="Controls")).to_have_count(0)
