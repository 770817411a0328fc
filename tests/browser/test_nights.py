"""Making a night's game: New game, Play again, and a poll."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, enter


def test_new_game_keeps_a_typed_name_and_enter_creates_nothing(screens, host):
    past = host.new_game(venue="The Crown", paidPlaces=2)
    host.call("POST", "/presets", {"name": "Fridays", "game": past["id"]}, 201)
    page = screens.signed_in(PHONE | {"timezone_id": "Pacific/Kiritimati"})
    page.goto("/games/new")
    enter(page, "Name", "Birthday")
    expect(page.get_by_label("Structure")).to_be_focused()
    page.get_by_label("Structure").select_option(label="Preset: Fridays")
    button(page, "Create game").click()
    page.wait_for_url("**/games/2")

    game = host.read({"id": 2})
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    assert (game["name"], game["date"], game["venue"]) == ("Birthday", today, "The Crown")
    assert game["settings"]["paidPlaces"] == 2


def test_a_game_planned_for_45_pays_six_places(screens, host):
    page = screens.signed_in()
    page.goto("/games/new")
    page.get_by_text("Date, venue and paid places").click()
    expect(page.get_by_label("Places paid")).to_have_value("third")
    for label, typed in (("Players", "45"), ("Date", "2031-03-07"), ("Venue", "The Anchor")):
        enter(page, label, typed)
    page.get_by_label("Count 45 players in now").check()
    button(page, "Create game").click()
    page.wait_for_url("**/games/1")
    assert len(host.read({"id": 1})["payouts"]) == 6
    page.goto("/")
    expect(page.get_by_role("article")).to_contain_text("The Anchor")
    expect(page.get_by_role("article")).to_contain_text("Fri, Mar 7, 2031")


def test_a_wrong_date_that_is_folded_away_is_shown(screens, host):
    page = screens.signed_in()
    page.goto("/games/new")
    fold = page.get_by_text("Date, venue and paid places")
    fold.click()
    page.get_by_label("Date").fill("")
    fold.click()
    button(page, "Create game").click()
    expect(page.get_by_role("alert")).to_contain_text("Choose a date")


def test_play_again_proposes_a_name_that_follows_the_date(screens, host):
    host.do(host.new_game("Week 7, 7 March", date="2031-03-07"), "register", name="Ana")
    page = screens.at_home()
    button(page, "Play again").click()
    expect(page.get_by_label("Name")).to_have_value("Week 8, 14 March")
    page.get_by_label("Date").fill("")
    button(page, "Same players").click()
    expect(page.get_by_role("alert")).to_contain_text("Choose a date")
    page.get_by_label("Date").fill("2031-04-04")
    expect(page.get_by_label("Name")).to_have_value("Week 8, 4 April")
    button(page, "Same players").evaluate("(button) => { button.click(); button.click() }")
    page.wait_for_url("**/games/2#door")

    made, _ = host.call("GET", "/games")["games"]
    assert (made["name"], made["date"]) == ("Week 8, 4 April", "2031-04-04")
    assert [one["name"] for one in host.read(made)["expected"]] == ["Ana"]


def test_a_picker_tells_games_of_one_name_apart(screens, host):
    for venue in ("Home", "Club"):
        host.new_game(date="2031-03-07", venue=venue)
    host.new_game(date="2031-03-14", venue="Club")
    page = screens.signed_in()
    page.goto("/layouts")
    expect(page.locator(".showing option")).to_have_text(
        [
            "Friday · Fri, Mar 14, 2031",
            "Friday · Fri, Mar 7, 2031 · Club",
            "Friday · Fri, Mar 7, 2031 · Home",
        ]
    )


def test_a_poll_links_to_its_game_and_passes_on_later_answers(screens, host):
    day, past = "2031-03-07", host.new_game(buyIn={"prize": 5000})
    host.call("POST", "/presets", {"name": "Big", "game": past["id"]}, 201)
    poll = host.call("POST", "/polls", {"name": "Poker", "days": [day]}, 201)

    def do(type, **fields):
        host.call("POST", "/polls/1/commands", {"type": type, **fields})

    do("answer", name="Ana", votes={day: "yes"})
    do("choose", day=day)
    phone = screens.signed_in(PHONE)
    phone.goto(f"/p/{poll['publicCode']}")
    phone.get_by_label("Preset for the tournament").select_option(label="Big")
    button(phone, "Make a tournament").tap()
    phone.wait_for_url("**/games/2#door")
    phone.go_back()
    link = phone.get_by_role("link", name="Open the tournament")
    expect(link).to_have_attribute("href", "/games/2")

    do("answer", name="Bo", votes={day: "yes"})
    do("answer", answer=1, name="Ana", votes={day: "no"})
    for verb in ("Take off", "Add"):
        button(phone, verb).tap()
        expect(button(phone, verb)).to_have_count(0)
    game = host.read({"id": 2})
    assert [one["name"] for one in game["expected"]] == ["Bo"]
    assert game["settings"]["buyIn"]["prize"] == 5000


def test_new_game_shows_no_night_for_a_figure_that_it_has_rejected(screens, host):
    page = screens.at_home()
    page.get_by_role("link", name="New game").click()
    levels = page.get_by_role("table", name="Levels")
    expect(levels).to_be_visible()
    page.get_by_label("Hours").fill("4o")
    expect(levels).to_be_hidden()
    page.get_by_label("Structure").select_option(index=1)  # which has no Hours
    expect(levels).to_be_visible()
