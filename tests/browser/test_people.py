"""Finding and adding players, their sheets, and taps that must not land on something else."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, desk, enter, shows, toasts
from tests.support.serving import wait_until

NAMES = ["Ana", "Bo", "Cy", "Di"]


def playing(host, names=NAMES, **settings):
    return host.do(host.new_game(**settings), "register_many", names=names)


def search(page):
    return page.get_by_label("Find or add a player")


def listed(page):
    return page.locator("#entries .who span > b:not(.stage-avatar b)")


def labels(host, game):
    return [one["label"] for one in host.read(game)["players"]]


def details(page, label):
    page.get_by_title(f"Details: {label}", exact=True).click()
    return page.get_by_role("dialog")


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_enter_adds_or_finds_and_leaves_no_text_behind(screens, host):
    playing(host, ["Łukasz Groß", "Marta", "Mario"])
    game = host.do(playing(host, ["Joanna", "Daniel"]), "expect", names=["Søren"])
    page = desk(screens, game)
    search(page).fill("gross")
    expect(button(page, "Add: Łukasz Groß")).to_be_visible()
    search(page).fill("sor")
    expect(page.locator(".absent").first).to_contain_text("SørenExpected")

    for typed, news in (
        ("sor", "Søren bought in"),
        ("Ann", "Ann bought in"),
        ("luk", "Łukasz Groß bought in"),
        ("Mar", "Which “Mar”?"),
        ("Dan", "Nobody was added"),
    ):
        enter(page, "Find or add a player", typed)
        toasts(page, news)
        expect(search(page)).to_have_value("")
    expect(listed(page)).to_have_text(["Daniel"])
    button(page, "Add: Dan").click()
    toasts(page, "Dan bought in")
    assert labels(host, game) == ["Joanna", "Daniel", "Søren", "Ann", "Łukasz Groß", "Dan"]
    assert host.read(game)["expected"] == []


def test_a_finished_game_and_a_typed_count_ask_first(screens, host):
    game = host.do(playing(host, NAMES[:2]), "bust", player="p1")
    page = desk(screens, game, "players")
    for ask in (
        lambda: enter(page, "Find or add a player", "Anx"),
        button(page, "Re-enter: Ana").click,
        lambda: enter(page, "Entries in all", "5"),
    ):
        ask()
        expect(page.get_by_role("dialog")).to_contain_text("The game is over. A new entry reopens")
        button(page, "Cancel").click()
        expect(page.get_by_label("Entries in all")).to_have_value("2")
        search(page).press("Escape")
    assert host.read(game)["version"] == game["version"]

    enter(page, "Entries in all", "5")
    button(page, "Allow it anyway").click()
    expect(button(page, "In 4")).to_be_visible()


def test_two_toms_are_told_apart_joined_and_parted(screens, host):
    game = host.do(playing(host, ["Tom", "Ana", "Bo"]), "draw_seats")
    page = desk(screens, game, "players")
    search(page).fill("Tom")
    button(page, "Add: another Tom").click()
    button(page, "Add another Tom").click()
    expect(listed(page)).to_have_text(["Ana", "Bo", "Tom", "Tom (2)"])
    phone = screens.watching(game, PHONE)
    button(phone, "My seat").click()
    button(phone, "Tom (2)").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Tom (2)Table 1")

    host.do(game, "name_player", player="p4", name="Thomas")
    expect(phone.get_by_role("dialog")).to_contain_text("ThomasTable 1")

    button(page, "Bust: Thomas").click()
    enter(details(page, "Thomas"), "Name", "Tim")
    expect(page.get_by_role("dialog", name="Tim").get_by_role("heading")).to_have_text("Tim")
    expect(listed(page)).to_have_text(["Ana", "Bo", "Tim", "Tom"])
    button(page, "Same person as…").click()
    page.get_by_role("dialog").get_by_role("button", name="Tom").click()
    toasts(page, "Tim and Tom are one personUndo")
    expect(button(page, "All 3")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_contain_text("TomTable 1")

    button(details(page, "Tom").get_by_label("Entry 2"), "Someone else’s…").click()
    enter(page, "Whose was it?", "Tim")
    expect(listed(page)).to_have_text(["Ana", "Bo", "Tim", "Tom"])


def test_a_re_entered_player_is_listed_once_and_their_knockout_can_be_repaired(screens, host):
    game = playing(host, buyIn={"bounty": 500}, collectLater=True)
    host.show(game, {"root": {"cell": {"players": True}}})
    host.do(game, "bust", player="p1")
    host.do(game, "register", player="p1")
    host.do(game, "bust", player="p2", by="p5")
    page, tv = desk(screens, game, "players"), screens.watching(game)
    shows(tv, "Ana")
    assert tv.locator(".stage").inner_text().count("Ana") == 1
    expect(page.get_by_label("Which players")).to_have_text("All 4In 3Out 1Owing 4")
    button(page, "Owing 4").click()
    button(page, "Card: Ana").click()
    expect(button(page, "Owing 3")).to_be_visible()
    expect(page.locator("#entries li").first).to_contain_text("✓ Paid")
    assert host.read(game)["summary"]["card"] == 5000

    button(page, "All 4").click()
    sheet = details(page, "Ana")
    button(sheet, "Was not out…").click()
    button(page, "Take it back").click()
    expect(sheet).to_contain_text("$25 in all. Made 1 knockout. Has won $5")


def test_sales_are_made_and_corrected_one_by_one(screens, host):
    game = playing(host)
    page = desk(screens, game, device=PHONE)
    button(details(page, "Ana"), "Card or own price…").click()
    page.get_by_label("To the prize pool").press_sequentially("1o")
    expect(page.get_by_role("dialog")).to_contain_text("To pay: –")
    page.get_by_label("To the prize pool").fill("12.50")
    button(page, "Card").click()
    toasts(page, "Ana rebought")
    button(page, "Rebuy: Ana").click()

    sheet = details(page, "Ana")
    expect(sheet.locator(".sale b")).to_have_text(["Buy-in · $20", "Rebuy · $12.50", "Rebuy · $20"])
    sheet.get_by_title("Change or refund: Buy-in").click()
    enter(sheet, "Bonus chips", "2k")
    enter(sheet, "Fee", "3")
    expect(sheet.locator(".sale").first).to_contain_text(re.compile(r"\$23.*12,000\schips"))
    button(sheet.locator(".sale").last, "Owed").click()
    expect(sheet).to_contain_text("$55.50 in all, of which $20 is owed")
    assert host.read(game)["summary"]["card"] == 1250

    sheet.get_by_title("Change or refund: Rebuy").first.click()
    button(sheet.locator(".sale").nth(1), "Refund").click()
    expect(sheet).to_contain_text("$43 in all, of which $20 is owed")


def test_any_knockout_can_say_who_made_it(screens, host):
    game = host.do(playing(host, [*NAMES, "Ed"]), "start")
    page = desk(screens, game, "players")
    button(page, "Bust: Ana").click()
    button(page, "By whom?").click()
    button(page.get_by_role("dialog"), "Bo").click()
    toasts(page, "Ana knocked out by Bo")

    button(page, "Several out at once").click()
    for name in ("Bo", "Cy"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_label("Stack of Bo").press_sequentially("25,00o")
    expect(button(page, "Bust 2")).to_be_disabled()
    page.get_by_label("Stack of Bo").clear()
    page.get_by_label("Knocked out by").select_option(label="Ed")
    button(page, "Bust 2").click()
    toasts(page, "by Ed")
    assert [one["knockouts"] for one in host.read(game)["players"]] == [0, 1, 0, 0, 2]


def test_a_second_tap_lands_on_nothing_else(screens, host):
    game = playing(host)
    page = desk(screens, game, "players", PHONE)

    def tap_twice(name, changed):
        button(page, name).click(trial=True)
        spot = middle_of(button(page, name))
        page.mouse.click(*spot)
        page.wait_for_function(changed)
        page.mouse.click(*spot)

    resting = "() => document.querySelector('#entries [aria-disabled]')"
    tap_twice("Bust: Ana", resting)  # Re-enter appears
    tap_twice("Re-enter: Ana", "() => document.querySelector('[aria-label=\"Rebuy: Ana\"]')")
    button(page, "In 4").click()
    expect(page.locator("#entries [aria-disabled]")).to_have_count(0)
    tap_twice("Bust: Bo", resting)
    button(page, "Rebuy: Di").click()
    wait_until(lambda: host.read(game)["players"][3]["rebuys"])
    assert [(one["place"], one["rebuys"]) for one in host.read(game)["players"]] == [
        *((5, 0), (4, 0), (None, 0)),
        *((None, 1), (None, 0)),
    ]


@pytest.mark.parametrize(
    ("tab", "which", "action"),
    [
        ("run", None, "Rebuy"),
        ("run", None, "Bust"),
        ("players", "In 6", "Bust"),
        ("players", "Owing 6", "Card"),
    ],
)
def test_quick_taps_down_the_list_all_count(screens, host, tab, which, action):
    game = playing(host, [*NAMES, "Ed", "Flo"], collectLater=True)
    host.do(game, "set_prizes", prizes=[12000])  # so that a rebuy brings up a notice
    page = desk(screens, host.do(game, "start"), tab, PHONE)
    if which:
        button(page, which).click()
    spots = [middle_of(button(page, f"{action}: {name}")) for name in NAMES[:3]]

    for name, spot in zip(NAMES, spots, strict=False):
        page.touchscreen.tap(*spot)
        toasts(page, name)


def test_a_second_tap_does_not_answer_the_question_that_the_first_opened(screens, host):
    page = desk(screens, playing(host, buyIn={"bounty": 500}), device=PHONE)
    spot = middle_of(button(page, "Bust: Bo"))
    page.mouse.click(*spot)
    page.get_by_role("dialog").wait_for()
    page.mouse.click(*spot)
    expect(page.get_by_role("alert")).to_contain_text("That tap did nothing")
    button(page, "Decide later").click()
    toasts(page, "Bo out in 4thBy whom?")


def test_a_deal_is_not_worked_out_from_a_rejected_figure(screens, host):
    game = host.do(playing(host, NAMES[:2]), "start")
    page = desk(screens, game, "players")
    button(page, "Make a deal").click()
    accept = button(page, "Accept: ICM")
    page.get_by_label("Stack of Bo").fill("5000")
    for label, good in (("Left to play for", "5"), ("Stack of Ana", "15000")):
        page.get_by_label("Stack of Ana").fill("15000")
        page.get_by_label(label).fill(good)
        expect(accept).to_be_enabled()
        page.get_by_label(label).press("o")
        expect(accept).to_be_disabled()
        expect(page.get_by_role("row", name="Bo")).to_contain_text("–––")
        page.get_by_label(label).fill(good)
        expect(accept).to_be_enabled()
