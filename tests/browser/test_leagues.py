"""A league, as its organiser and its players use it."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from app.core import builtin
from tests.support.browsing import PHONE, button, desk, enter, go_to, intercept, toasts
from tests.support.leagues import League, finish, player
from tests.support.serving import Host, wait_until


def open_league(screens, league, tab="standings", **options):
    page = screens.signed_in(**options)
    page.goto(f"/leagues/{league.id}#{tab}")
    return page


def tab(page, name):
    page.get_by_role("navigation", name="League").get_by_role("link", name=name).click()


def has_table(page, *rows):
    for part, texts in (("a", [n for n, _ in rows]), (".points", [p for _, p in rows])):
        expect(page.get_by_role("list", name="Table").locator(part)).to_have_text(texts)


@pytest.mark.journey
def test_from_no_league_to_a_table(screens, host):
    page = screens.at_home()
    page.goto("/games/new")
    expect(button(page, "Create game")).to_be_visible()
    expect(page.get_by_label("Counts in")).to_have_count(0)
    go_to(page, "Leagues")
    enter(page, "League’s name", "Riverside")
    button(page, "By place").click()
    page.get_by_label("Points for 1st, 2nd, 3rd…").fill("50, 30")
    page.get_by_label("Everyone else").fill("5")
    expect(page.get_by_label("Points by place", exact=True).locator("dd").nth(2)).to_have_text("5")
    button(page, "Start the season").click()

    page.get_by_role("link", name="Plan a night").click()
    expect(page.get_by_label("Counts in").locator(":checked")).to_contain_text("Riverside")
    button(page, "Create game").click()
    page.wait_for_url("**/games/1*")
    game = host.do({"id": 1}, "register_many", names=["Ana", "Bo", "Cy"])
    finish(host, game, "Bo", "Ana", "Cy")
    page.goto("/leagues")
    page.get_by_role("link", name="Riverside").click()
    has_table(page, ("Bo", "50"), ("Ana", "30"), ("Cy", "5"))


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_planned_night_shows_its_date_which_is_the_clubs_own_today(screens, host, zone):
    league = League(host)
    page = open_league(screens, league, timezone_id=zone)
    page.clock.set_fixed_time("2031-03-07T10:30:00Z")
    page.get_by_role("link", name="Plan a night").click()
    day = {"Pacific/Kiritimati": "2031-03-08", "Pacific/Pago_Pago": "2031-03-06"}[zone]
    expect(page.get_by_label("Date", exact=True)).to_be_in_viewport()
    button(page, "Create game").click()
    page.wait_for_url("**/games/1*")
    assert [night["date"] for night in league.nights()] == [day]


def test_back_closes_a_dialog_with_its_tab(screens, host):
    league = League(host)
    league.play("Ana", "Bo")
    page = open_league(screens, league)
    tab(page, "Nights")
    button(page, "Open night 1").click()
    expect(page.get_by_role("link", name="Open the game")).to_be_visible()
    page.go_back()
    has_table(page, ("Ana", "2"), ("Bo", "1"))
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_table_loads_on_a_link_that_is_slower_than_its_refresh(screens, host):
    league = League(host)
    league.play("Ana", "Bo")
    page, held = screens.signed_in(), []
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.route(f"**/api/v1/leagues/{league.id}", lambda route: held.append(route))
    page.route("**/members", lambda route: held.append(route))
    page.goto(f"/leagues/{league.id}")
    for at in range(2):
        wait_until(lambda at=at: page.title() and len(held) > at)
        page.clock.run_for(3000)
        held[at].continue_()
    has_table(page, ("Ana", "2"), ("Bo", "1"))


def test_the_table_returns_to_all_venues_when_the_chosen_one_goes(screens, host):
    league = League(host)
    league.play("Ana", "Bo", venue="The Crown")
    away = league.play("Cy", "Dee", venue="The Swan")
    page = open_league(screens, league)
    button(page, "The Swan").click()
    has_table(page, ("Cy", "2"), ("Dee", "1"))
    host.call("PUT", f"/games/{away['id']}/season", {"season": None})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    has_table(page, ("Ana", "2"), ("Bo", "1"))


def test_a_typed_formula_is_tried_before_it_is_used_and_can_be_undone(screens, host):
    league = League(host)
    league.play("Ana", "Bo")
    page = open_league(screens, league, "rules")
    button(page, "Formula").click()
    field = page.get_by_role("textbox", name="Formula")
    field.fill("10 * log(n)")
    expect(page.get_by_role("alert")).to_contain_text("Column 6")
    expect(page.locator("mark")).to_have_text("l")
    field.fill("n * b / e / r")
    expect(page.get_by_role("alert")).to_contain_text("In a freeroll")
    field.fill("100 / r")
    button(page, "Use these points").click()
    toasts(page, "scored again")
    assert league.table() == [("Ana", 100), ("Bo", 50)]
    button(page, "Undo").click()
    toasts(page, "Undone")
    enter(page, "For playing", "-0.5")
    tab(page, "Standings")
    has_table(page, ("Ana", "1.5"), ("Bo", "0.5"))


def test_members_are_imported_merged_unmerged_and_erased(screens, host):
    league = League(host)
    league.play("Bob", "Ana")
    league.play("Robert", "Ana")
    page = open_league(screens, league, "members", device=PHONE)
    button(page, "Import").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Ana\n<b>Cy</b>")
    button(page, "Add 1 member").click()

    button(page, "Edit Bob").click()
    page.get_by_text("Merge", exact=True).click()
    button(page, "Robert").click()
    button(page, "Merge into Robert").click()
    toasts(page, "Bob is now Robert")
    assert league.table() == [("Robert", 4), ("Ana", 2)]
    button(page, "Undo").click()
    button(page, "Edit Bob").click()
    button(page, "Erase this person").click()
    button(page, "Erase for good").click()
    expect(page.locator(".rows li > div > b")).to_have_text(["<b>Cy</b>", "Ana", "Robert"])


def test_a_played_game_is_added_doubled_adjusted_and_posted(screens, host, tmp_path):
    league = League(host)
    finish(host, host.do(host.new_game(), "register_many", names=["Ana", "Bo"]), "Ana", "Bo")
    page = open_league(screens, league, "nights")
    button(page, "Add a game").click()
    button(page, "Add Friday").click()
    button(page, "Open night 1").click()
    enter(page, "Multiply its points by", "2")
    expect(page.get_by_role("dialog")).to_contain_text("2 for the place × 2")
    button(page, "Close").click()

    def lose_the_answer(route):
        league.in_season("POST", "/adjustments", route.request.post_data_json, 201)
        route.abort()

    tab(page, "Standings")
    button(page, "Adjust points").click()
    button(page, "Bo").click()
    page.get_by_label("Reason").fill("Dealt")
    intercept(page, "**/adjustments", lose_the_answer, times=1)
    button(page, "+5 for Bo").click()
    toasts(page, "not answering")
    expect(page.locator("form.busy")).to_have_count(0)
    button(page, "+5 for Bo").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    has_table(page, ("Bo", "7"), ("Ana", "4"))

    with page.expect_download() as download:
        button(page, "Picture").click()
    picture = Image.open(download.value.path()).convert("RGB")
    assert (picture.width, picture.getpixel((0, 0))) == (1080, (14, 20, 18))
    assert (238, 241, 234) in {colour for _, colour in picture.getcolors(10**6)}


def test_a_phone_signs_up_comes_to_the_door_and_follows_the_night(screens, host):
    league = League(host, public=True, signUps=True)
    league.call("POST", "/members", {"names": ["Robert"]})
    host.call("PATCH", f"/members/{league.member('Robert')}", {"addSpelling": "Bob"})
    game = league.plan("Ana", date="2099-01-22")
    phone = screens.blank(PHONE)
    phone.goto(league.page)
    phone.get_by_text("I’m in").click()
    phone.get_by_label("Name").fill("Cy")
    host.do(game, "rename", name="While Cy types")
    button(phone, "Sign up").click()
    expect(phone.get_by_text("Cy is in")).to_be_visible()

    door = desk(screens, game, "door")
    button(door, "Cash: Cy").click()
    expect(door.locator(".arrival")).to_contain_text("Cy is in")
    door.get_by_role("searchbox").fill("bob")
    expect(door.get_by_text("A member")).to_be_visible()
    expect(door.get_by_text("A new guest")).to_have_count(0)
    button(door, "Cash: Robert").click()
    expect(door.locator(".arrival")).to_contain_text("Robert is in")

    host.do(game, "bust", player=player(host.read(game), "Ana"))
    points = phone.get_by_role("list", name="Standings").locator(".points")
    expect(points).to_have_text(["2.50", "2.50", "1"])
    host.do(game, "bust", player=player(host.read(game), "Cy"))
    expect(points).to_have_text(["3", "2", "1"])
    league.call("PATCH", "", {"public": False})
    expect(phone.get_by_text("page is turned off")).to_be_visible()


def test_the_owner_turns_the_page_on_in_the_leagues_colours(screens, served, host):
    league, palette = League(host), builtin.palettes()[-1]
    Host(served.app, "Cleo", admin=False)
    page = open_league(screens, league, "settings")
    page.get_by_label("Anyone with the link can see it").check()
    expect(page.get_by_label("Link", exact=True)).to_have_value(served.url + league.page)
    enter(page, "Organiser’s account", "cleo")
    expect(button(page, "Remove Cleo")).to_be_visible()
    button(page, "Own colours").click()
    page.get_by_role("button", name=palette["name"]).click()
    button(page, "Save colours and fonts").click()
    toasts(page, "Saved the league’s colours")

    phone = screens.blank(PHONE)
    phone.goto(league.page)
    shown = phone.evaluate("getComputedStyle(document.body).getPropertyValue('--background')")
    assert shown == palette["colours"]["background"]
    cleos = open_league(screens, league, "settings", name="Cleo")
    expect(cleos.get_by_label("Show money")).to_be_disabled()


def test_a_game_is_put_in_a_season_from_its_desk_and_asks_before_leaving(screens, host):
    league, game = League(host), host.new_game()
    page = desk(screens, game, "setup")
    choice = page.get_by_label("Counts in")
    choice.select_option(label="Riverside: Winter")
    toasts(page, "counts in that season")
    expect(choice).to_have_value(str(league.season))
    choice.select_option(label="No league")
    button(page, "Cancel").click()
    expect(choice).to_have_value(str(league.season))
    assert len(league.nights()) == 1


@pytest.mark.parametrize(
    ("action", "warning"),
    [("Restart", "Its points leave the table of Winter"), ("Delete", "Winter keeps its results")],
)
def test_a_host_is_told_what_becomes_of_a_finished_nights_points(screens, host, action, warning):
    page = desk(screens, League(host).play("Ana", "Bo"), "setup")
    button(page, action).click()
    expect(page.get_by_text(warning)).to_be_visible()
