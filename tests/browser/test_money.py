"""Prices, typed prizes, places and closing up, on the desk and the classic timer."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, enter, go_to, intercept, toasts, watch
from tests.support.games import Night
from tests.support.serving import wait_until
from tournament import handoff_code


def field(page, label):
    return page.get_by_label(label, exact=True).first


def answer(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def prizes_are(page, *amounts):
    fields = page.get_by_label("Prize for place")
    expect(fields).to_have_count(len(amounts))
    for at, amount in enumerate(amounts):
        expect(fields.nth(at)).to_have_value(str(amount))


def test_a_new_price_asks_about_what_is_sold(screens, host):
    game = host.new_game(players=10)
    host.do(game, "rebuy")
    host.do(game, "register", name="Guest", price={"prize": 500})
    page = desk(screens, game, "setup")
    dialog = page.get_by_role("dialog")

    enter(page, "Prize", "25")
    expect(dialog).to_contain_text("10 buy-ins and 1 rebuy")
    expect(dialog).to_contain_text("from $225 to $280")
    answer(page, "Cancel")
    expect(field(page, "Prize")).to_have_value("20")

    field(page, "Prize").fill("25")
    field(page, "Fee").click()
    answer(page, "Correct what is sold")
    toasts(page, "Corrected 10 buy-ins and 1 rebuy")
    assert host.read(game)["pool"] == 28_000

    enter(page, "Starting stack", "5000")  # the answer serves for the next field too
    toasts(page, "from 120,000 to 65,000")
    assert host.read(game)["facts"]["chips.total"] == 65_000
    button(page, "Undo").click()
    toasts(page, "Undone")
    enter(page, "Starting stack", "5000")  # but not once it has been taken back
    answer(page, "From now on")
    toasts(page, "from now on")
    assert host.do(game, "register")["facts"]["chips.total"] == 125_000


def test_a_price_asks_only_about_the_sales_that_it_affects(screens, host):
    game = host.do(host.new_game(players=4), "rebuy")
    page = desk(screens, game, "setup", PHONE)
    for title in ("Add-ons", "Rebuys"):
        page.locator("summary", has_text=title).tap()
        enter(page.get_by_role("group", name=title), "Prize", "10")
    expect(page.get_by_role("dialog")).to_contain_text("Already sold: 1 rebuy.")
    answer(page, "Correct what is sold")
    toasts(page, "from $100 to $90")
    assert host.read(game)["settings"]["addOn"]["prize"] == 1000


def test_typed_prizes_stay_and_the_gap_is_shown_and_closed(screens, host):
    game = host.new_game(players=10)
    page = desk(screens, game, "payouts")
    button(page, "Keep these prizes").click()
    expect(button(page, "Spread the difference")).to_be_disabled()
    go_to(page, "Run")
    host.do(game, "register")
    expect(page.get_by_text("typed prizes are $20 less than the $220 pool")).to_be_visible()
    button(page, "Leave it").click()
    expect(page.get_by_role("link", name="See the prizes")).to_be_hidden()
    host.do(game, "rebuy")
    page.get_by_role("link", name="See the prizes").click()
    prizes_are(page, 100, 60, 40)
    button(page, "Spread the difference").click()
    prizes_are(page, 120, 72, 48)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    prizes_are(page, 100, 60, 40)

    enter(page, "A number", "2")
    prizes_are(page, 155, 85)
    button(page, "Restore what I typed").click()
    expect(page.get_by_text("typed prizes pay 3 places, and override")).to_be_visible()
    button(page, "Recalculate").click()
    prizes_are(page, 155, 85)


def test_a_typed_pool_is_held_against_the_takings_and_the_guarantee(screens, host):
    game = host.new_game(players=10)
    page = desk(screens, game, "payouts")
    enter(page, "Prize pool", "250")
    expect(page.get_by_text("typed pool is $50 more than the $200 collected")).to_be_visible()
    host.do(game, "configure", settings={"guarantee": 30_000})
    expect(page.get_by_text("lifts the typed pool from $250 to $300")).to_be_visible()
    button(page, "Use what is collected").click()
    toasts(page, "Undo")
    assert host.read(game)["settings"]["poolOverride"] is None


def test_a_stale_tick_is_refused_when_the_winnings_have_changed(screens, host):
    game = host.new_game(players=4, buyIn={"bounty": 500})
    host.do(game, "bust", player="p4", by="p1")
    page = desk(screens, game, "payouts")

    def overtaken(route):
        host.do(game, "bust", player="p3", by="p1")
        route.continue_()

    intercept(page, "**/commands", overtaken, times=1)
    page.get_by_label("Paid: Player 1").click()
    toasts(page, "Check the amount again")
    expect(page.get_by_label("Paid: Player 1")).not_to_be_checked()
    expect(page.get_by_label("Left to pay")).to_have_text("$10 left to pay")


def test_an_upgraded_pool_below_its_guarantee_can_be_lifted(screens, host):
    night = Night(players=4, poolOverride=5000, guarantee=10_000)
    code = handoff_code(night.game.but(guarantee_waived=True, prizes=(5000,)))
    page = desk(screens, host.call("POST", "/games/restore", {"code": code}, 201), "payouts")
    prizes_are(page, 50)
    button(page, "Apply the guarantee").click()
    prizes_are(page, 100)


def test_a_locked_game_says_so_and_can_be_unlocked(screens, host):
    game = host.do(host.new_game(players=10), "configure", settings={"lockPayouts": True})
    host.do(game, "register")
    page = desk(screens, game, "payouts")
    expect(page.get_by_text("locked prizes are $20 less")).to_be_visible()
    button(page, "Unlock").click()
    prizes_are(page, 110, 65, 45)


@pytest.mark.parametrize(
    ("terms", "places"), [({}, 7), ({"paidPlaces": 4}, 4), ({"shares": [60, 40]}, 2)]
)
def test_the_rounding_leaves_the_places_alone(screens, host, terms, places):
    game = host.new_game(players=22, rewards=[{"place": 23, "points": 1}], **terms)
    page = desk(screens, game, "payouts")
    expect(page.get_by_text("Beyond the field of 22")).to_have_count(1)
    page.get_by_text("Guarantee, deductions").click()
    page.get_by_label("Rounding").select_option("venue")
    wait_until(lambda: host.read(game)["settings"]["rounding"] == "venue")
    assert len(host.read(game)["payouts"]) == places
    button(page, "The standard table 5 places now").click()
    wait_until(lambda: len(host.read(game)["payouts"]) == 5)


def test_a_new_currency_keeps_every_value_and_asks_nothing(screens, host):
    game = host.do(host.new_game(players=4, poolOverride=9000), "start")
    host.do(game, "set_prizes", prizes=[6000, 3000])
    page = desk(screens, game, "setup")
    page.get_by_label("Currency").select_option("JPY")
    toasts(page, "JPY")
    view = host.read(game)
    assert (view["raised"], view["pool"], view["payouts"]) == (80, 90, [60, 30])


def test_the_date_and_the_venue(screens, host):
    game = host.new_game()
    page = desk(screens, game, "setup")
    field(page, "Date").press_sequentially("01142027")
    enter(page, "Venue", "The <b>Crown</b>")
    wait_until(lambda: host.read(game)["settings"]["venue"] == "The <b>Crown</b>")
    assert host.read(game)["settings"]["date"] == "2027-01-14"


def test_closing_up(screens, host):
    game = host.new_game(buyIn={"bounty": 500})
    for name, payment in (("Ana", "owed"), ("Bo", "card"), ("Cy", "cash"), ("Dee", "cash")):
        host.do(game, "register", name=name, payment=payment)
    host.do(game, "bust", player="p4", by="p1")
    page = desk(screens, game, "payouts", PHONE)
    expect(page.get_by_role("region", name="Summary")).to_contain_text("Cash$50Card$25Owed$25")
    to_pay = page.get_by_role("region", name="To pay out")
    expect(to_pay).to_contain_text("Still owes $25")
    page.get_by_label("Paid: Ana").check()
    expect(to_pay).to_contain_text("All paid")
    for player in ("p3", "p2"):
        host.do(game, "bust", player=player, by="p1")
    expect(to_pay).to_contain_text("Was paid $5, so $95 more to pay")
    page.get_by_label("Paid: Ana").check()
    expect(to_pay).to_contain_text("All paid")
    assert host.read(game)["summary"]["payouts"][0]["paidOut"] == 10_000
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_classic_timer_never_asks_and_keeps_typed_amounts_a_tap_away(screens, host):
    game = host.do(host.new_game(players=10, timer="classic", rebuy={"limit": 1}), "start")
    page = watch(screens.signed_in(), game)
    button(page, "Players & Payouts").click()
    enter(page, "Prize pool", "300")
    prizes_are(page, 150, 90, 60)
    enter(page, "Prize for place 1", "175")
    enter(page, "Prize", "10")
    prizes_are(page, 50, 30, 20)
    button(page, "Restore what I typed").click()
    prizes_are(page, 175, 90, 60)
    expect(field(page, "Prize pool")).to_have_value("300")

    for choice, rebuys, pool in (("Cancel", "0", "300"), ("Allow it anyway", "12", "220")):
        enter(page, "Rebuys", "12")
        expect(page.get_by_text("allows 10 in all")).to_be_visible()
        button(page, choice).click()
        expect(field(page, "Rebuys")).to_have_value(rebuys)
        expect(field(page, "Prize pool")).to_have_value(pool)


def test_a_freeroll_asks_for_no_payment_and_says_why_it_has_no_prizes(screens, host):
    game = host.do(host.new_game(buyIn={"prize": 0}), "register", name="Ana")
    page = desk(screens, game, "payouts")
    expect(page.get_by_role("region", name="Prizes")).to_contain_text("The pool is empty")
    go_to(page, "Players")
    page.get_by_title("Details: Ana").click()
    expect(page.locator(".sale")).to_contain_text("Buy-in · free")
    expect(button(page, "Owed")).to_have_count(0)
