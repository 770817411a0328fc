"""The door, and the lists and tables that go with it."""

import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, enter, go_to, intercept, toasts
from tests.support.editing import centre

SEAT = re.compile(r"Table \d+, seat \d+")


def expecting(host, *names, **settings):
    return host.do(host.new_game(**settings), "expect", names=names)


def search(page):
    return page.get_by_label("Find a player, or add a guest")


def notice(page):
    return page.get_by_role("status", name="Last arrival")


def lines(page):
    return page.locator("#door-lines > li")


def sold(host, game):
    return [(one["name"], one["sales"][0]["payment"]) for one in host.read(game)["players"]]


def test_one_tap_lets_one_person_in_however_often_it_lands(screens, host):
    game, page = expecting(host, "Cy", "Ana", "Bo"), screens.signed_in(PHONE)
    page.goto(f"/games/{game['id']}")
    spot = centre(button(page, "Card: Ana"))

    page.touchscreen.tap(*spot)
    expect(notice(page)).to_contain_text(SEAT)
    expect(button(notice(page), "Undo")).to_be_enabled()
    page.touchscreen.tap(*spot)

    expect(page.locator(".figures")).to_have_text("Expected2In1Taken$20")
    assert sold(host, game) == [("Ana", "card")]
    button(notice(page), "Undo").tap()
    expect(page.locator(".figures")).to_have_text("Expected3In0Taken$0")
    assert centre(button(page, "Card: Ana")) == spot


def test_two_doors_keep_their_lines_still_and_each_undoes_its_own(screens, host):
    game = expecting(host, "Bo", "Cy", "Di")
    one, other = (desk(screens, game, "door", PHONE) for _ in range(2))
    spot = centre(button(other, "Cash: Cy"))

    button(one, "Cash: Bo").tap()
    expect(lines(other).first).to_contain_text(SEAT)
    host.do(game, "expect", names=["Ana"])
    expect(lines(other).last).to_contain_text("Ana")
    other.touchscreen.tap(*spot)
    expect(lines(one).nth(1)).to_contain_text(SEAT)
    button(notice(one), "Undo").tap()

    expect(lines(other).first.get_by_label("Cash: Bo")).to_be_visible()
    assert sold(host, game) == [("Cy", "cash")]
    button(other, "Hide 1 done").click()
    expect(lines(other)).to_contain_text(["Ana", "Bo", "Di"])


def test_the_search_finds_regulars_guests_namesakes_and_those_in_or_out(screens, host):
    host.do(host.new_game("Last week"), "register", name="Łukasz")
    game = host.do(host.new_game(), "register_many", names=["Tom", "Ana", "Bo"])
    host.do(game, "draw_seats")
    host.do(game, "bust", player="p2")
    page = desk(screens, game, "players")
    expect(page.get_by_role("navigation").get_by_text("Door")).to_have_count(0)
    button(page, "Door").click()

    search(page).fill("luk")
    expect(lines(page).first).to_contain_text("A regular")
    search(page).press("Enter")
    page.keyboard.press("Enter")
    expect(notice(page)).to_contain_text("Łukasz is in")
    page.keyboard.type("Tom")
    expect(lines(page)).to_contain_text([SEAT, "Someone else of this name"])
    button(page, "Card: Tom").click()
    expect(lines(page)).to_contain_text([SEAT, SEAT])
    search(page).fill("an")
    expect(lines(page).first).to_contain_text("Out · re-enter for $20")
    button(page, "Card: Ana").click()
    expect(notice(page)).to_contain_text("Ana is in")

    added = [(one["name"], one["reEntry"]) for one in host.read(game)["players"][3:]]
    assert added == [("Łukasz", False), ("Tom", False), ("Ana", True)]


def test_an_arrival_has_own_terms_and_the_rest_are_not_coming(screens, host):
    game = expecting(host, "Ana", "Bo", "Cy")
    page = desk(screens, game, "door")
    sheet = page.get_by_role("dialog")

    page.get_by_title("More: Ana").click()
    sheet.get_by_label("To the prize pool").fill("1o")
    button(sheet, "Pay later").click()
    sheet.get_by_label("To the prize pool").fill("10")
    sheet.get_by_label("Bonus chips").fill("2k")
    button(sheet, "Pay later").click()
    expect(notice(page)).to_contain_text("Ana is in, and owes $10")
    assert host.read(game)["players"][0]["sales"][0]["bonusChips"] == 2000

    page.get_by_title("More: Bo").click()
    button(sheet, "Not coming").click()
    expect(lines(page).nth(1)).to_contain_text("Not coming")
    button(page, "The list and tables").click()
    button(sheet, "Clear the list").click()
    button(page.get_by_role("dialog", name="Clear the list?"), "Clear the list").click()
    expect(page.locator(".figures")).to_have_text("Expected0In1Taken$0")


def test_a_line_follows_its_own_player_whatever_they_are_called(screens, host):
    game = expecting(host, "Tom", "Tom")
    page = desk(screens, game, "door")
    expect(lines(page)).to_have_count(2)

    host.do(game, "register", name="Tom", someoneElse=True)
    host.do(game, "register", expected=game["expected"][1]["id"], payment="owed")
    host.do(game, "name_player", player="p2", name="Thomas")

    expect(lines(page)).to_contain_text(["TomCashCard", "ThomasOwes $20"])


def test_a_sale_whose_answer_is_lost_is_made_once(screens, host):
    game = host.do(host.new_game(), "register", name="Tom")
    page = screens.signed_in(PHONE)
    page.route_web_socket(re.compile(""), lambda socket: None)
    page.goto(f"/games/{game['id']}#door")

    def lose_the_answer(route):
        host.do(game, **route.request.post_data_json)
        return route.abort()

    intercept(page, "**/commands", lose_the_answer)
    search(page).fill("Tom")
    button(page, "Cash: Tom").tap()
    expect(button(page, "* 1 action waiting")).to_be_visible()
    expect(button(page, "Cash: Tom")).to_have_count(0)
    page.unroute("**/commands")

    expect(button(page, "* 1 action waiting")).to_be_hidden(timeout=10_000)
    expect(notice(page)).to_contain_text("Tom (2) is in")
    expect(page.locator("li.busy")).to_have_count(0)
    assert page.locator(".toast").count() == 0
    assert sold(host, game) == [("Tom", "cash"), ("Tom", "cash")]


def test_a_finished_game_asks_before_it_reopens(screens, host):
    game = host.do(expecting(host, "Ana", players=2), "bust")
    page = desk(screens, game, "door")
    button(page, "Cash: Ana").click()
    expect(page.get_by_role("dialog")).to_contain_text("The game is over")
    button(page, "Cancel").click()
    assert host.read(game)["facts"]["gameOver"]


def test_a_home_game_starts_and_buys_everyone_in(screens, host):
    game = expecting(host, "Tom", "Tom", "Ana")
    page = desk(screens, game)
    expect(page.get_by_role("region", name="Expected")).to_contain_text("3 players still expected")
    button(page, "Buy everyone in").click()
    button(page.get_by_role("dialog"), "Cash").click()
    toasts(page, "3 players bought in")
    expect(page.get_by_role("navigation").get_by_text(re.compile("Door|Tables"))).to_have_count(0)


def test_five_hundred_are_expected(screens, host):
    page = desk(screens, expecting(host, *(f"Guest {n}" for n in range(500))), "door", PHONE)
    search(page).fill("st 499")
    button(page, "Cash: Guest 499").tap()
    expect(notice(page)).to_contain_text(SEAT)
    expect(page.get_by_role("region", name="At the door")).to_contain_text("56 tables")


def test_tables_are_opened_early_and_the_spare_ones_break_at_the_start(screens, host):
    game = expecting(host, *(f"Guest {n}" for n in range(20)))
    page = desk(screens, game, "tables")
    button(page, "Open tables").click()
    expect(button(page, "Open 3 tables")).to_be_visible()
    enter(page.get_by_role("dialog"), "Tables", "4")
    page.get_by_role("button", name="Table 4, seat 2: free").click()
    button(page, "Block this seat").click()
    expect(page.get_by_role("button", name="Table 4, seat 2: blocked")).to_be_visible()

    host.do(game, "register_expected", expected=[one["id"] for one in game["expected"][:12]])
    go_to(page, "Run")
    button(page, "Start").click()
    button(page, "See the draw").click()
    button(page, "Confirm").click()
    toasts(page, "2 tables broken")


def test_a_pasted_list_is_expected_and_keeps_two_people_of_one_name(screens, host):
    game = host.do(host.new_game(), "register", name="Ana")
    page = desk(screens, game, "players")
    button(page, "Paste a list").click()
    page.get_by_label("Names").fill("Tom\nAna\nTom\nBo")
    expect(page.get_by_role("dialog")).to_contain_text("expected already: Ana")
    button(page, "Expect 3 players").click()
    expect(lines(page)).to_contain_text(["Bo", "Tom", "Tom"])
    assert sold(host, game) == [("Ana", "cash")]

    go_to(page, "Players")
    button(page, "Paste a list").click()
    page.get_by_label("Names").fill("Di\nDi")
    expect(page.get_by_role("dialog")).to_contain_text("On the list more than once: Di")
    button(page, "Buy them in").click()
    expect(page.get_by_role("dialog")).to_contain_text("waits at the door")
    button(page, "Buy in 1 player").click()
    toasts(page, "1 player bought in")
    assert [one["name"] for one in host.read(game)["expected"]] == ["Tom", "Tom", "Bo", "Di"]


def test_add_ons_tell_namesakes_apart_and_record_the_payment(screens, host):
    game = host.do(host.new_game(), "register", name="Tom")
    host.do(game, "register", name="Tom", someoneElse=True)
    page = desk(screens, game, "players")
    button(page, "Add-ons").click()
    button(page, "Card").click()
    page.get_by_role("dialog").get_by_label("Tom (2)").check()
    expect(page.get_by_role("dialog")).to_contain_text("1 of 2")
    assert [sale["payment"] for sale in host.read(game)["players"][1]["sales"]] == ["cash", "card"]
