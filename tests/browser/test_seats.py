"""Changing seats during play, by one host or two, and what the room is told."""

import re

from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    button,
    desk,
    enter,
    flaws,
    go_to,
    has_drawn,
    shows,
    toasts,
)
from tests.support.editing import centre
from tests.support.showcase import field


def seats(host, game):
    return {one["name"]: (one["table"], one["seat"]) for one in host.read(game)["players"]}


def bust_at(host, game, table):
    player = next(one for one in host.read(game)["players"] if one["table"] == table)
    host.do(game, "bust", player=player["id"])


def deaf_desk(screens, game):
    """A page whose socket looks well, but brings no news once the page has loaded."""
    page = screens.signed_in(PHONE)
    page.route_web_socket(re.compile(".*"), lambda _: None)
    page.goto(f"/games/{game['id']}#tables")
    return page


def give_buttons(page, *tables):
    for table in tables:
        button(page.get_by_role("group", name=f"button at table {table}"), "3").click()


def test_a_stale_balance_sheet_moves_nobody_by_another_tables_button(screens, host):
    game = field(host, 18, seatsPerTable=6)
    for _ in range(2):
        bust_at(host, game, 3)
    page = deaf_desk(screens, game)
    button(page, "Choose").click()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("hand being played or just finished")
    give_buttons(page, 2, 3)
    expect(sheet.get_by_role("row")).to_have_count(1)
    expect(sheet.get_by_role("row")).to_contain_text("Now at table 2, seat")
    bust_at(host, game, 2)
    before = seats(host, game)
    button(page, "Confirm").click()
    expect(sheet).to_contain_text("Table 2 has 5 players, and table 1 has 6")
    assert seats(host, game) == before

    button(sheet, "Choose").click()
    give_buttons(page, 1, 3)
    expect(sheet.get_by_role("row")).to_have_count(1)
    host.do(game, "rename", name="Nothing to do with seats")
    button(page, "Confirm").click()
    expect(sheet).to_have_count(0)
    after = seats(host, game)
    assert [(before[n][0], after[n][0]) for n in before if before[n] != after[n]] == [(1, 3)]


def test_a_stale_page_does_not_draw_the_final_table_again(screens, host):
    game = field(host, 10)
    host.do(game, "bust", player="p1")
    page = deaf_desk(screens, game)
    host.do(game, "final_table")
    button(page, "See the draw").click()
    expect(page.get_by_role("dialog")).to_contain_text("at the final table already")
    expect(button(page, "Confirm")).to_be_disabled()


def test_a_finger_that_slides_from_a_player_scrolls(screens, host):
    game = field(host, 18)
    page, before = desk(screens, game, "tables", PHONE), seats(host, game)
    (x, y), (_, to) = (
        centre(page.get_by_role("button", name=f"Table {table}, seat 6").locator(".avatar"))
        for table in (2, 1)
    )
    touch = page.context.new_cdp_session(page)
    for step in range(11):
        kind, point = "touchMove" if step else "touchStart", {"x": x, "y": y + (to - y) * step / 10}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("() => scrollY > 0")
    assert seats(host, game) == before


def test_smaller_tables_ask_first_and_the_room_is_told_beside_a_message(screens, host):
    game = field(host, 18)
    page, tv, before = desk(screens, game, "tables"), screens.watching(game), seats(host, game)
    host.do(game, "send_message", text="Pizza", seconds=600)
    last = [name for name, (_, seat) in before.items() if seat == 9]
    enter(page, "Seats at a table", "8")
    expect(page.get_by_role("dialog")).to_contain_text(f"{last[0]} and {last[1]} must change seats")
    button(page, "Cancel").click()
    expect(page.get_by_label("Seats at a table")).to_have_value("9")
    enter(page, "Seats at a table", "8")
    button(page, "Move them").click()
    shows(tv, re.compile(f"Pizza.*{last[0]} to table 3", re.S))
    assert [name for name, seat in seats(host, game).items() if seat != before[name]] == last
    assert flaws(tv) == []
    button(page.locator(".toast"), "Undo").click()
    shows(tv, f"{last[0]} back to table {before[last[0]][0]}, seat 9")


def test_several_out_shows_the_tables_and_the_rule_that_applies(screens, host):
    game = field(host, 12)
    one, two = ([p["name"] for p in game["players"] if p["table"] == table] for table in (1, 2))
    host.do(game, "hand_for_hand")
    page = desk(screens, game)
    button(page, "Several out").click()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("players at different tables tie")
    for name in (f"{one[0]} Table 1", f"{two[0]} Table 2"):
        sheet.get_by_role("checkbox", name=name).check()
    expect(sheet.get_by_placeholder("Stack")).to_have_count(0)
    host.do(game, "hand_for_hand", on=False)
    expect(sheet).not_to_contain_text("different tables")
    for name, stack in ((one[0], "5"), (two[0], "9")):
        sheet.get_by_label(f"Stack of {name}").fill(stack)
    button(page, "Bust 2").click()
    toasts(page, f"{one[0]} out in 12th, {two[0]} out in 11th")


def test_several_out_on_a_stale_page_ties_nobody_by_a_rule_that_it_did_not_show(screens, host):
    game = field(host, 12)
    names = [next(p["name"] for p in game["players"] if p["table"] == table) for table in (1, 2)]
    page = deaf_desk(screens, game)
    go_to(page, "Players")
    button(page, "Several out at once").click()
    sheet = page.get_by_role("dialog")
    for name, stack in zip(names, "59", strict=True):
        sheet.get_by_role("checkbox", name=name).check()
        sheet.get_by_label(f"Stack of {name}").fill(stack)
    host.do(game, "hand_for_hand")
    button(page, "Bust 2").click()
    toasts(page, "Hand for hand has begun")
    expect(sheet).to_contain_text("players at different tables tie")
    button(page, "Bust 2").click()
    toasts(page, f"{names[0]} out in 11th, {names[1]} out in 11th")


def test_the_moves_and_a_message_are_taken_down_apart(screens, host):
    game = field(host, 12)
    host.do(game, "draw_seats", seed=2)
    host.do(game, "send_message", text="Pizza", seconds=600)
    page, tv = desk(screens, game), screens.watching(game)
    button(page, "Message").click()
    expect(button(page, "Take the moves down")).to_be_visible()
    host.do(game, "send_message", text="")
    button(page, "Take the last one down").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    has_drawn(tv, host.do(game, "send_message", text="Beer", seconds=600))
    expect(tv.locator(".stage-moves")).to_be_visible()
    button(page, "Message").click()
    button(page, "Take the moves down").click()
    expect(tv.locator(".stage-moves")).to_be_hidden()
    shows(tv, "Beer")
