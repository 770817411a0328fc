"""Making a game and running it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    button,
    choose_file,
    desk,
    enter,
    go_to,
    intercept,
    shows,
    sized,
    toasts,
)
from tests.support.games import level, rest
from tests.support.serving import wait_until

FIELD = [f"{first} {last}" for first in ("Ana", "Bo", "Zoë", "Tom") for last in "ABCDEF"][:22]


def search(page):
    return page.get_by_label("Find or add a player")


@pytest.mark.journey
def test_a_night_of_22_from_two_consoles_at_once(screens, host):
    price = {"prize": 2050, "fee": 275, "bounty": 500}
    game = host.new_game(
        buyIn=price, rebuy={"prize": 1025, "limit": 1}, addOn={"prize": 333, "fee": 0}
    )
    phone, laptop = desk(screens, game, device=PHONE), desk(screens, game, "players")
    tv = screens.watching(game, sized(960, 540))
    # The phone's Wi-Fi loses every third answer, after the server has acted.
    phone.evaluate(
        """() => { const { fetch } = window; const seen = new Set();
        window.fetch = async (path, how) => { const answer = await fetch(path, how);
          const isNew = how.body && !seen.has(how.body);
          if (isNew && seen.add(how.body).size % 3 === 0) throw new TypeError("lost");
          return answer; } }"""
    )

    button(laptop, "Paste a list").click()
    laptop.get_by_label("Names").fill("\n".join(FIELD[8:]))
    search(phone).press_sequentially("".join(f"{name}\n" for name in FIELD[:4]))
    expect(button(laptop, "Expect 14 players")).to_be_enabled()
    button(laptop, "Buy them in").click()
    button(laptop, "Buy in 14 players").click()
    search(phone).press_sequentially("".join(f"{name}\n" for name in FIELD[4:8]))
    button(phone, "Start").tap()
    shows(tv, re.compile(r"22\s/\s22"))

    for mine, theirs in zip(FIELD[:3], FIELD[3:6], strict=True):
        button(phone, f"Rebuy: {mine}").tap()
        button(laptop, f"Rebuy: {theirs}").click()
    shows(tv, re.compile(r"REBUYS\s+6"))
    button(phone, "Rebuy: Ana D").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Ana D has had the limit of 1 rebuy")
    button(phone, "Allow it anyway").click()  # a tap this quick would be a double one
    button(laptop, "Add-ons").click()
    for name in FIELD[:5]:
        laptop.get_by_role("dialog").get_by_label(name).check()
    laptop.keyboard.press("Escape")

    for mine, theirs in zip(FIELD[2:12], FIELD[12:], strict=True):
        for page, name in ((phone, mine), (laptop, theirs)):
            button(page, f"Bust: {name}").click()
        for page, taker in ((phone, "Ana A"), (laptop, "Ana B")):
            button(page.get_by_role("dialog"), taker).click()
        # Until a page has heard of both, its rows move, and it ignores a tap on one that just has.
        for page in (phone, laptop):
            for name in (mine, theirs):
                expect(button(page, f"Bust: {name}")).to_have_count(0)
    shows(tv, "FINAL TABLE")
    wait_until(lambda: host.read(game)["facts"]["players.left"] == 2)
    expect(phone.get_by_role("button", name="Bust:")).to_have_count(2)
    button(phone, "Bust: Ana B").tap()
    button(phone.get_by_role("dialog"), "Ana A").click()
    button(phone, "Bust and end the game").click()
    shows(tv, "Ana A")

    phone.get_by_role("link", name="See the results").tap()
    pool, fees, bounties = 22 * 2050 + 7 * 1025 + 5 * 333, 29 * 275, 22 * 500
    total = f"${(pool + fees + bounties) / 100:,.2f}"
    expect(phone.get_by_role("region", name="Summary")).to_contain_text(
        re.compile(f"Money in{re.escape(total)}.*Money out{re.escape(total)}")
    )
    players = host.read(game)["players"]
    assert sorted(one["place"] for one in players) == list(range(1, 23))
    assert [sum(one[key] for one in players) for key in ("prize", "bounties")] == [pool, bounties]
    assert len(host.call("GET", f"/games/{game['id']}/log")["actions"]) == 9 + 1 + 7 + 5 + 21
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    tab = phone.get_by_role("navigation").get_by_role("link", name="Run").bounding_box()
    assert tab["y"] + tab["height"] <= PHONE["viewport"]["height"]


@pytest.mark.journey
def test_players_hours_and_chips_make_a_game_and_a_preset_makes_it_again(screens, host):
    page = screens.at_home(PHONE | {"locale": "de-DE", "timezone_id": "Europe/Berlin"})
    page.get_by_role("link", name="New game").click()
    for label, typed in (("Name", "Freitag"), ("Starting stack", "20"), ("Buy-in", "12,505")):
        page.get_by_label(label, exact=True).fill(typed)
    expect(page.get_by_role("region", name="The night")).to_contain_text("Give bigger stacks")
    page.get_by_label("Starting stack").fill("2.000")
    expect(page.get_by_role("region", name="The night")).to_contain_text("24 minutes, not 20")
    page.get_by_label("Chips").fill("5 25 100")
    expect(page.get_by_role("alert")).to_have_text("Use at most 2 decimals.")
    page.get_by_label("Buy-in").fill("12,50")
    expect(page.get_by_role("region", name="The night")).to_contain_text(
        "11 levels, 2 breaks400 / 800"
    )
    page.get_by_label("Count 8 players in now").check()
    button(page, "Create game").click()
    shows(page, "100\xa0€")
    assert host.read({"id": 1})["settings"]["timeZone"] == "Europe/Berlin"

    page.goto("/games/1#setup")
    button(page, "Save as a preset").click()
    enter(page, "Preset name", "Immer")
    toasts(page, "Saved")
    button(page, "Delete").click()
    button(page, "Delete for good").click()
    page.get_by_role("link", name="New game").click()
    page.get_by_label("Structure").select_option(label="Preset: Immer")
    button(page, "Create game").click()
    shows(page, "10 / 20")
    page.goto("/")
    expect(page.get_by_role("link", name="Immer")).to_contain_text("0 of 0 in")
    button(page, "Play again").click()
    button(page, "Start empty").click()
    page.wait_for_url("**/games/3")


def test_the_structure_editor(screens, host):
    game = host.new_game(rows=[level(), level(10, 50, 100), rest()], startTime="19:00")
    page = desk(screens, game, "structure")
    expect(page.locator(".when small")).to_have_text(["7:00 PM", "7:10 PM", "7:20 PM"])
    enter(page, "Small blind of level 2", "1.5k")
    enter(page, "Minutes of level 1", "0")
    expect(page.get_by_role("alert")).to_have_text("The least is 1.")
    enter(page, "Minutes of level 1", "12")
    button(page, "Add level").click()
    for name in ("Move level 3 up", "Make level 1 a break", "Make the break after level 0 a level"):
        button(page, name).click()
    button(page, "Delete the break after level 3").click()
    button(page, "Lengths").click()
    page.get_by_label("From level").fill("2")
    enter(page, "To minutes", "15")
    toasts(page, "Lengths changed")
    assert [(row["minutes"], row["big"]) for row in host.read(game)["rows"]] == [
        (12, 50),
        (15, 3000),
        (15, 4000),
    ]

    button(page, "Import").click()
    choose_file(
        page, button(page, "Or choose a file"), b"SB;BB;Dauer\n5;10;20 min\n10;20;soon\n", "a.csv"
    )
    expect(page.locator(".import-line.asking")).to_contain_text("“soon”")
    expect(button(page, "Lengths needed")).to_be_disabled()
    assert len(host.read(game)["rows"]) == 3
    page.get_by_label("If no length").fill("25")
    button(page, "Use this structure").click()
    button(page, "Use it anyway").click()
    go_to(page, "Run")
    button(page, "Start").click()
    button(page, "Next level").click()
    button(page, "Add the next").click()
    expect(page.locator("#clock")).to_contain_text("next 15 / 30")
    page.goto(f"/games/{game['id']}/sheet")
    expect(page.get_by_role("row").last).to_have_text(re.compile(r"3\s+15 / 30\s+25 min\s+7:45 PM"))


def test_regulars_debts_and_corrections(screens, host):
    host.do(host.new_game("Last week"), "register", name="Zoë Kovač")
    game = host.new_game(players=3, collectLater=True)
    page = desk(screens, game, "players")
    search(page).fill("zoe")
    search(page).press("Enter")
    toasts(page, "Zoë Kovač bought in")
    search(page).fill("Bo")
    button(page, "Name an entry: Bo").click()
    for name in ("Rebuy: Zoë Kovač", "Bust: Bo", "Bust: Player 1"):
        button(page, name).click()
    page.get_by_title("Details: Zoë Kovač").click()
    button(page.get_by_label("Payment: Buy-in"), "Cash").click()
    expect(page.get_by_role("dialog")).to_contain_text("$40 in all, of which $20 is owed")
    page.get_by_title("Change or refund: Rebuy").click()
    button(page, "Refund").click()
    page.keyboard.press("Escape")
    page.get_by_title("Details: Bo", exact=True).click()
    enter(page, "Place", "3")
    toasts(page, "Bo moved to 3rd")
    button(page, "Bring back").click()
    page.get_by_title("Details: Player 2", exact=True).click()
    button(page, "Remove and refund").click()
    button(page, "Owing 2").click()
    button(page, "Card: Bo").click()
    expect(button(page, "Owing 1")).to_be_visible()

    go_to(page, "Log")
    button(page, "Undo: Bo paid by card").click()
    expect(button(page, "Undo: Player 2’s entry refunded")).to_be_visible()
    assert [(one["name"], one["place"], one["owed"]) for one in host.read(game)["players"]] == [
        (None, 3, 2000),
        ("Bo", None, 2000),
        ("Zoë Kovač", None, 0),
    ]


def test_prizes_and_prices(screens, host):
    game = host.new_game(players=10)
    page, tv = desk(screens, game, "payouts"), screens.watching(game)
    balance = page.get_by_label("Prizes against the pool")
    for typed, verdict in (
        ("110", "+$10 over"),
        ("99.50", "−$0.50 under"),
        ("100", "✓ Matches the pool"),
    ):
        enter(page, "Prize for place 1", typed)
        expect(balance).to_have_text(verdict)
    button(page, "Other rewards for place 1").click()
    enter(page, "A named prize", "Trophy")
    page.get_by_text("Guarantee, deductions").click()
    enter(page, "Guarantee", "1,000")
    enter(page, "Percentages", "60 30")
    expect(page.get_by_role("alert")).to_have_text("They total 90, not 100.")
    enter(page, "Percentages", "60 / 40")
    shows(tv, "$600 + Trophy")
    page.get_by_label("Show payouts").uncheck()
    expect(tv.locator(".stage")).not_to_contain_text("$600")

    go_to(page, "Setup")
    enter(page, "Fee", "5")
    page.get_by_role("button", name="Correct what is sold").click()
    page.get_by_label("Currency").select_option("GBP")
    enter(page, "Tournament name", "Sunday")
    shows(tv, re.compile("Sunday.*£25", re.S))
    button(page, "End the game").click()
    expect(page.get_by_role("dialog")).to_contain_text("10 players")
    button(page, "End it now").click()
    shows(tv, "GAME OVER")
    button(page, "Restart").click()
    button(page, "Restart the game").click()
    shows(tv, "STARTING SOON")
    host.call("DELETE", f"/games/{game['id']}")
    expect(tv.get_by_text("no longer here")).to_be_visible()


def test_it_forgives_a_double_click_and_keeps_what_is_being_typed(screens, host):
    game = host.new_game()
    host.do(game, "register_many", names=["Ana", "Bo", "Cy", "Dee"])
    page = desk(screens, game)
    button(page, "Bust: Ana").dblclick(delay=150)
    page.keyboard.press("ArrowDown")
    button(page, "Bust: Cy").press("Enter")
    expect(button(page, "Re-enter: Cy")).to_be_visible()
    view = host.read(game)
    assert ([one["place"] for one in view["players"]], view["values"]["clock"]) == (
        [4, None, 3, None],
        "10:00",
    )

    go_to(page, "Setup")
    page.get_by_label("Fee").first.fill("7")
    host.do(game, "rename", name="Other")
    expect(page.get_by_role("heading", name="Other")).to_be_visible()
    expect(page.get_by_label("Fee").first).to_have_value("7")


def test_double_taps_sell_nothing_and_choose_nobody(screens, host):
    game = host.new_game(buyIn={"bounty": 500})
    host.do(game, "register_many", names=FIELD[:8])
    page = desk(screens, game, device=PHONE)
    search(page).fill("Gus")
    for name in ("Buy-in", "Start", "Bust: Ana C"):
        button(page, name).dblclick(delay=150)
    expect(page.get_by_role("dialog")).to_contain_text("Who knocked out Ana C?")
    facts = host.read(game)["facts"]
    assert (facts["players.left"], facts["running"]) == (9, True)


def test_two_hosts_edits_to_the_structure_are_both_kept(screens, host):
    game = host.new_game(rows=[level(), level(10, 50, 100)])
    page = desk(screens, game, "structure")

    def overtaken(route):
        host.do(game, "set_structure", rows=[level(), level(10, 50, 400)])
        route.continue_()

    intercept(page, "**/commands", overtaken, times=1)
    enter(page, "Minutes of level 1", "15")
    expect(page.get_by_label("Big blind of level 2")).to_have_value("400")
    expect(page.locator(".chart figcaption")).to_contain_text("25 min")


def test_chip_rows_keep_their_order_and_what_is_being_typed(screens, host):
    chips = [{"value": value, "colour": "#112233"} for value in (5, 25)]
    game = host.new_game(chips=chips)
    page = desk(screens, game, "chips")
    first, second = page.get_by_label("Value of chip 1"), page.get_by_label("Value of chip 2")

    first.fill("7")
    host.do(game, "rename", name="Saturday")
    expect(page.get_by_role("heading", name="Saturday")).to_be_visible()
    expect(first).to_have_value("7")

    enter(page, "Value of chip 1", "100")
    wait_until(lambda: host.read(game)["settings"]["chips"][1]["value"] == 100)
    expect(button(page, "Undo")).to_be_visible()
    expect(first).to_have_value("100")
    expect(second).to_have_value("25")

    button(page, "Undo").click()
    expect(first).to_have_value("5")


def test_a_winners_long_unbroken_name_fits_the_banner_and_the_home_page(screens, host):
    name = "W" * 60
    game = host.do(host.new_game(), "register_many", names=[name, "Bo"])
    host.do(game, "bust", player="p2")
    fits = "(box) => box.scrollWidth <= Math.min(box.clientWidth, 390)"

    page = desk(screens, game, device=PHONE)
    assert page.locator(".notice", has_text=f"{name} wins.").evaluate(fits)
    page.goto("/")
    assert page.locator(".games .card", has_text=name).evaluate(fits)
