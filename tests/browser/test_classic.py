"""The classic timer, by the sections of its Help."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from layouts import PALETTES
from scripts import chromium
from tests.support.browsing import (
    LAPTOP,
    PHONE,
    TV,
    button,
    choose_file,
    colour_at,
    desk,
    enter,
    flaws,
    intercept,
    is_live_with,
    quick_clock,
    reads,
    scan,
    settled,
    shows,
    sized,
    toasts,
    watch,
)
from tests.support.editing import Editor
from tests.support.games import level, rest
from tests.support.listening import give_ears, hears, listening
from tests.support.samples import picture
from tests.support.serving import ROWS, Host, Served, wait_until
from tests.support.showcase import SIZES, every_state, found_club, largest, usual


@pytest.fixture
def game(host):
    return host.new_game(players=10, timer="classic", rounding="venue")


@pytest.fixture
def page(screens, game):
    return watch(give_ears(screens.signed_in()), game)


@contextmanager
def popup(page, name):
    button(page, name).click()
    yield page.get_by_role("dialog")
    page.keyboard.press("Escape")


def load(page, code):
    page.goto("/clock#load")
    enter(page, "Edit, public or backup code", code)


@pytest.mark.journey
def test_the_main_display_through_a_night(host, game, page):
    reads(
        page,
        "Friday",
        "Ready",
        "LEVEL 1",
        "25 / 50",
        "Next break in 20:00, for 05:00",
        "NEXT 50 / 100",
        "THEN Break",
    )
    for commands, texts in (
        (["start"], ["Running"]),
        (["next", "next"], ["BREAK", "On break", "NEXT 100 / 200"]),
        (["pause"], ["Paused", "PAUSED"]),
        (["start", "next"], ["LEVEL 3", "Ante 200", "No scheduled breaks"]),
    ):
        for command in commands:
            host.do(game, command)
        reads(page, *texts)
        expect(page.get_by_text("BREAK", exact=True).locator("visible=true")).to_have_count(
            int("BREAK" in texts)
        )
    host.do(game, "set_time", seconds=1)
    reads(page, "Finished")
    host.do(game, "register", name="Zoë")
    host.do(game, "set_remaining", count=1)
    reads(page, "Finished", "GAME OVER", "Zoë", "LEVEL 3")
    expect(page.locator(".stage")).not_to_contain_text(
        re.compile("00:00|scheduled|NEXT"), use_inner_text=True
    )


def test_a_break_tells_of_the_next_and_ends_with_the_game(screens, host):
    game = host.new_game(rows=[level(), rest(5), level(30), rest(15)], players=4, timer="classic")
    page = screens.watching(game)
    for command in ("start", "pause", "next"):
        host.do(game, command)
    reads(page, "On break", "Next break in 35:00, for 15:00")
    host.do(game, "finish")
    reads(page, "GAME OVER")
    expect(page.locator(".stage")).not_to_contain_text("On break", use_inner_text=True)


def test_the_last_blinds_return_when_a_closing_break_runs_out(screens, host):
    game = host.new_game(rows=ROWS[:3], players=4, timer="classic")
    page = screens.watching(game)
    for command in ("start", "next", "next"):
        host.do(game, command)
    reads(page, "On break")
    host.do(game, "set_time", seconds=1)
    reads(page, "Finished", "BLINDS 50 / 100", "No scheduled breaks")


def test_the_control_bar_and_its_keys_in_fullscreen(screens, host):
    found_club(host)
    page = quick_clock(screens)
    for name in ("Buy-in", "Buy-in", "Rebuy", "Start", "Next level", "−1m: one minute less"):
        button(page, name).click()
    reads(page, "$80", "3 / 3", "Rebuys 1", "Running", "LEVEL 2")
    button(page, "Fullscreen").click()
    for key, text in (("r", "Rebuys 2"), ("k", "2 / 3")):
        page.keyboard.press(key)
        reads(page, text)
    page.keyboard.press("k")
    button(page, "Cancel").click()
    button(page, "Restart").click()
    button(page, "Restart the game").click()
    reads(page, "$20", "1 / 1", "Ready", "20:00", "LEVEL 1")
    expect(page.get_by_role("link", name="Riverside")).to_have_attribute(
        "href", "//riverside.example/poker"
    )
    with popup(page, "Help") as help:
        expect(help).to_contain_text("Edit Code")


def test_quick_taps_each_count_a_player_in(screens):
    page = quick_clock(screens)
    button(page, "Buy-in").click(click_count=3)
    reads(page, "4 / 4")
    with popup(page, "Players & Payouts") as dialog:
        for name in ("Register", "Rebuy", "Bust"):
            button(dialog, name).dblclick()
        reads(page, "4 / 6", "Rebuys 2")


def test_quick_busts_still_ask_before_ending_the_game(screens, host):
    game = host.new_game(players=3, timer="classic")
    page = watch(screens.signed_in(), game)
    button(page, "Bust").evaluate("bust => { bust.click(); bust.click(); }")
    expect(page.get_by_role("dialog", name="End the game?")).to_be_visible()
    assert host.read(game)["facts"]["players.left"] == 2


def test_players_payouts_and_their_blocks(page):
    with popup(page, "Players & Payouts") as dialog:
        enter(dialog, "Entries", "13")
        # A count that is typed over an old one is refused.
        expect(dialog.get_by_label("Remaining")).to_have_value("13")
        for label, typed in (
            ("Rebuys", "4"),
            ("Remaining", "8"),
            ("Prize", "21"),
            ("Fee", "4"),
            ("Stack", "4000"),
            ("Paid places", "3"),
        ):
            enter(dialog, label, typed)
        reads(page, "$357", "8 / 13", "Rebuys 4", "8,500 170 BB", "68,000", "$180", "$105", "$72")
        expect(dialog.get_by_label("Total")).to_have_value("$25")
        enter(dialog, "Prize for place 1", "200")
        expect(dialog.get_by_label("Prizes against the pool")).to_have_text("+$20 over")
        enter(dialog, "Prize pool", "500")
        reads(page, "$500", "$250")
        button(dialog, "Register").click()
        reads(page, "$378", "9 / 14")
        enter(dialog, "Paid places", "20")
        expect(dialog).to_contain_text("enough for 14 places")
        dialog.get_by_label("Show payouts").uncheck()
    reads(page, "The payouts are hidden")


def test_the_structure_popup_and_closing_it_loses_nothing(page):
    button(page, "Structure").click()
    button(page, "Add break").click()
    page.get_by_label("Big blind of level 1").fill("75")
    page.mouse.click(5, 5)
    reads(page, "LEVEL 1", "25 / 75")
    with popup(page, "Structure") as dialog:
        expect(dialog.locator("[aria-current] input").first).to_have_value("25")
        dialog.get_by_label("Minutes of level 1").fill("12")
    reads(page, "12:00", "STRUCTURE", "Break 5 min", "Break 10 min")


def test_blocks_columns_colours_and_the_background(page):
    def across(text):
        return page.locator(".stage").get_by_text(text, exact=True).bounding_box()["x"]

    with popup(page, "Setup") as dialog:
        enter(dialog, "Tournament name", "Sunday")
        button(dialog.get_by_role("group", name="Side of Info"), "Right").click()
        dialog.get_by_label("Public Clock").first.uncheck()
        dialog.get_by_label("Show left column").uncheck()
        dialog.get_by_label("Show borders").uncheck()
        dialog.get_by_label("Colour Scheme").select_option("Black")
    wait_until(lambda: colour_at(page, 0.002, 0.5) == (0, 0, 0))
    reads(page, "Sunday")
    assert across("INFO") == across("STRUCTURE") > 900
    expect(page.locator(".stage")).not_to_contain_text(re.compile("PAY OUTS|PUBLIC CLOCK"))
    expect(button(page, "Help")).to_have_css("border-top-color", "rgba(0, 0, 0, 0)")

    button(page, "Setup").click()
    button(page, "Background Image").click()
    choose_file(page, button(page, "Upload"), picture("blue"), "sky.png")
    expect(page.get_by_role("dialog").get_by_alt_text("The background")).to_be_visible()
    page.keyboard.press("Escape")
    wait_until(lambda: colour_at(page, 0.002, 0.5) == (0, 0, 255))
    assert max(colour_at(page, 0.3, 0.05)) < 80  # behind the name
    for name in ("Setup", "Remove Background Image", "Cancel", "Remove Background Image", "Remove"):
        button(page, name).click()
    button(page.get_by_role("dialog", name="Tournament Setup"), "Close").click()
    wait_until(lambda: colour_at(page, 0.002, 0.5) == (0, 0, 0))


def test_setup_says_why_a_ticked_block_is_not_on_the_screen(screens):
    page = quick_clock(screens)
    with popup(page, "Setup") as dialog:
        block = dialog.get_by_role("listitem").filter(has_text="Public Clock")
        expect(block).to_contain_text("Needs codes first")
        expect(button(dialog, "Replace the public link…")).to_be_visible()
        button(dialog, "Create Codes").click()
        expect(button(dialog, "Replace codes…")).to_be_visible()
        expect(block).not_to_contain_text("Needs codes")
        dialog.get_by_label("Show right column").uncheck()
        expect(block).to_contain_text("The right column is hidden")


@pytest.mark.parametrize("device", [TV, PHONE], ids=["tv", "phone"])
def test_every_scheme_holds_the_largest_night(screens, host, device):
    game = largest(host)
    page = screens.watching(game, device)
    host.do(game, "start")
    for scheme in PALETTES:
        host.do(game, "configure", settings={"timer": "classic", "classic": {"scheme": scheme}})
        assert flaws(is_live_with(page, host, game)) == []
    below = page.locator(".stage").get_by_text("PUBLIC CLOCK").bounding_box()["y"] > 844
    assert below == (device is PHONE)
    label = page.locator(".stage").get_by_text("Total prize pool")
    assert label.evaluate("label => parseFloat(getComputedStyle(label).fontSize)") >= 12


@pytest.mark.parametrize("device", [LAPTOP, sized(820, 1180)], ids=["laptop", "upright tablet"])
def test_the_figures_stay_legible_however_many_blocks_share_a_column(screens, host, game, device):
    host.call("POST", f"/games/{game['id']}/codes")
    host.do(game, "set_rebuys", count=3)
    page = screens.watching(game, device)
    chips = page.locator(".stage").get_by_text(host.read(game)["values"]["chips.total"])
    for moved in ({}, {"structure": {"side": "left"}}, {"public": {"side": "left"}}):
        host.do(game, "configure", settings={"classic": moved})
        assert flaws(is_live_with(page, host, game)) == []
        assert chips.bounding_box()["height"] >= 18


SMALL_TEXT = """[...document.querySelectorAll(".stage-frame *")]
  .filter((one) => one.offsetParent && !one.firstElementChild && one.textContent.trim())
  .filter((one) => parseFloat(getComputedStyle(one).fontSize) < 10)
  .map((one) => `${getComputedStyle(one).fontSize}: ${one.textContent}`)"""


@pytest.mark.parametrize("size", ["844x390", "768x1024"])
def test_no_text_is_under_ten_pixels_even_above_a_hosts_bar(served, screens, host, size):
    game = usual(host)
    host.call("POST", f"/games/{game['id']}/codes")
    host.do(game, "configure", settings={"timer": "classic"})
    page, faults, seen = watch(screens.signed_in(SIZES[size]), game), [], set()
    for state in every_state(host, game):
        served.clock.advance(8)  # the next block's turn
        page.reload()
        seen.add(settled(page).locator(".stage").get_attribute("data-screen"))
        faults += [f"{state}: {fault}" for fault in page.evaluate(SMALL_TEXT) + flaws(page)]
    assert faults == []
    assert seen == {"Upright"} if size == "768x1024" else len(seen) > 2


def test_a_long_name_leaves_the_blocks_alone(screens, host, game):
    page = screens.watching(game, LAPTOP)
    info, name = page.locator(".stage").get_by_text("INFO"), "Riverside Charity Deepstack " * 4
    before = info.bounding_box()
    host.do(game, "rename", name=name)
    reads(page, name)
    settled(page)
    assert info.bounding_box() == before


def test_the_sound_plays_when_time_runs_out_and_not_on_next(screens, host, game, page):
    with popup(page, "Setup") as dialog:
        dialog.get_by_label("Level End Sound").select_option("Honk twice")
        wait_until(lambda: host.read(game)["settings"]["classic"]["sound"] == "honk")
        is_live_with(page, host, game)
        button(dialog, "Test Sound").click()
        hears(page, "honk")
    public = listening(screens, game)
    for command in ("start", "next", "previous"):
        host.do(game, command)
    host.do(game, "set_time", seconds=1)
    reads(public, "LEVEL 2")
    hears(public, "honk")


@pytest.mark.journey
def test_codes_are_made_loaded_kept_and_unloaded(served, screens):
    owner, helper, public = quick_clock(screens), screens.blank(PHONE), screens.blank(LAPTOP)
    with popup(owner, "Create Codes") as dialog:
        edit, watching = (
            dialog.get_by_role("textbox", name=f"{kind} Code").input_value()
            for kind in ("Edit", "Public")
        )
        button(dialog, "Copy the Edit Code").click()
        toasts(owner, "Edit Code copied")
    reads(owner, "PUBLIC CLOCK")
    assert scan(owner).endswith(watching.replace("-", ""))
    expect(button(owner, "Load Code")).to_be_hidden()

    load(helper, "WRONG")
    expect(button(helper, "Try again in 5")).to_be_disabled()
    served.clock.advance(5)
    helper.reload()
    load(helper, edit)
    button(helper, "Start").tap()
    load(public, watching)
    reads(public, "Running")
    public.goto("/clock")
    expect(public.get_by_role("group", name="Controls")).to_have_text("PublicStructureUnload Code")
    with popup(public, "Structure") as dialog:
        expect(dialog.locator(".current")).to_contain_text("50 / 100")
        expect(dialog.locator("input")).to_have_count(0)
    public.get_by_role("link", name="Unload Code").click()
    expect(button(public, "Load Code")).to_be_visible()

    address = owner.url
    for name in ("Setup", "Unload Codes", "Unload Codes"):
        button(owner, name).click()
    reads(owner, "Ready")
    owner.goto(address)
    reads(owner, "Running")
    expect(button(owner, "Pause")).to_have_count(0)


def test_a_handoff_and_a_backup_open_on_another_install(
    tmp_path, served, screens, host, game, page
):
    other = Served(tmp_path / "other", chromium.PLAIN_HOST)
    host.do(game, "register", name="Zoë")
    host.do(game, "start")
    host.do(game, "set_time", seconds=590)
    button(page, "Setup").click()
    page.get_by_text("Hand off to another device").click()
    page.get_by_text("Optional offline backup").click()
    link = host.call("GET", f"/games/{game['id']}/handoff")["url"]
    expect(page.get_by_role("textbox", name="Handoff link")).to_have_value(link)
    assert scan(page.get_by_role("img", name="QR code of the handoff")) == link

    served.stop()
    expect(page.get_by_text("Offline", exact=False).first).to_be_visible()
    button(page, "Generate Offline Backup Code").click()
    backup = page.get_by_label("Offline Backup Code").input_value()
    served.start()
    host.use(served.app)
    for install in (served, other):
        install.clock.advance(700)

    laptop = screens.blank(LAPTOP)
    laptop.goto(link.replace(served.url, other.url))
    reads(laptop, "11 / 11", "Running", "LEVEL 2")
    there = Host(other.app).call("POST", "/games/restore", {"code": link}, 201)
    assert abs(there["facts"]["clock.seconds"] - host.read(game)["facts"]["clock.seconds"]) <= 1
    assert there["players"][-1]["name"] == "Zoë"

    button(laptop, "Setup").click()
    laptop.get_by_text("Optional offline backup").click()
    for code, then in (
        (backup[:-9], lambda: toasts(laptop, "damaged")),
        (backup, lambda: reads(laptop, "Paused", "09:", "LEVEL 1")),
    ):
        laptop.get_by_label("Offline Backup Code").fill(code)
        button(laptop, "Load Backup").click()
        then()
    other.stop()


def test_two_timers_one_switch(screens, host):
    game = host.new_game()
    tv, page = screens.watching(game), desk(screens, game)
    page.goto("/settings")
    page.get_by_role("radio", name="Classic").check()
    toasts(page, "Saved")
    page.goto(f"/games/{game['id']}")
    shows(page, "STARTING SOON")

    page.get_by_role("link", name="Setup").click()
    for timer, text in (
        ("Classic", "PAY OUTS"),
        ("Layouts", "STARTING SOON"),
        ("Classic", "PAY OUTS"),
    ):
        button(page, timer).click()
        shows(tv, text)
    button(page, "Customise this").click()
    page.wait_for_url("**/edit?game=*")
    editor = Editor(page, page.url)
    expect(editor.cell("PAY OUTS")).to_be_visible()
    expect(editor.problems).to_have_text("No problems found")

    page.goto("/settings")
    expect(page.get_by_label("Classic")).to_be_checked()
    page.get_by_label("Layouts").check()
    toasts(page, "Saved")
    assert host.new_game()["settings"]["timer"] == "layouts"


def test_popups_that_failed_to_load_are_fetched_again_at_the_next_press(screens, game):
    page = screens.signed_in()
    intercept(page, "**/classic.js*", lambda route: route.abort())
    watch(page, game)
    button(page, "Setup").click()
    expect(page.get_by_role("alert")).to_contain_text("That could not be opened")

    page.unroute("**/classic.js*")
    button(page, "Setup").click()

    expect(page.get_by_role("dialog", name="Tournament Setup")).to_be_visible()
