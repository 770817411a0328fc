"""Games in a season, and everything that follows from them."""

import csv
import io

import openpyxl
import pytest

from app.db.connection import db
from app.games.models import StoredGame, game_of
from app.scoring import following
from app.scoring.seasons import table_for
from app.screens.standings import standings
from tests.support.leagues import League, finish, player, text_of
from tests.support.serving import Host


@pytest.fixture
def league(host):
    return League(host)


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Auckland", "2027-01-16"), ("America/Los_Angeles", "2027-01-15")]
)
def test_a_game_with_no_time_zone_is_dated_by_its_leagues(host, zone, day):
    league = League(host, timeZone=zone)  # it is 19:00 UTC on the 15th
    league.play("Ana", "Bo")
    league.plan()

    assert [night["date"] for night in league.nights()] == [day, day]


def test_three_weeks_make_a_table(host):
    league = League(host, rules={"formula": "n - r + 1", "bestOf": 2})
    league.play("Ana", "Bo", "Cy", date="2027-01-01")
    league.play("bo", "CY", "Ana", "Di", date="2027-01-08")
    league.play("Cy", "Bo", date="2027-01-15")

    rows = [(s["rank"], s["name"], s["points"], s["played"]) for s in league.standings()]
    assert rows == [(1, "Bo", 6, 3), (2, "Ana", 5, 2), (2, "Cy", 5, 3), (4, "Di", 1, 1)]
    assert league.names() == ["Ana", "Bo", "Cy", "Di"]


def test_a_game_counts_once_it_is_over_and_is_live_until_then(host, league):
    game = league.plan("Ana", "Bo", "Cy")
    assert league.table("?live=true") == []
    host.do(game, "bust", player=player(game, "Cy"))
    assert league.table() == []
    assert league.table("?live=true") == [("Ana", 2.5), ("Bo", 2.5), ("Cy", 1)]
    host.do(game, "bust", player=player(game, "Ana"))
    assert league.table() == league.table("?live=true") == [("Bo", 3), ("Ana", 2), ("Cy", 1)]
    host.do(game, "undo")
    assert league.table() == []


def test_correcting_an_old_night_changes_the_table(host, league):
    old = league.play("Ana", "Bo", "Cy", date="2027-01-01")
    league.play("Ana", "Di", date="2027-01-08")
    host.do(old, "set_place", player=player(old, "Cy"), place=2)
    host.do(old, "name_player", player=player(old, "Bo"), name="Di")
    assert league.table() == [("Ana", 5), ("Cy", 2), ("Di", 2)]
    assert league.names() == ["Ana", "Cy", "Di"]
    host.do(old, "undo")
    assert league.table() == [("Ana", 5), ("Cy", 2), ("Bo", 1), ("Di", 1)]


def test_results_are_written_in_the_commands_transaction(host, league, monkeypatch):
    game, follow = league.plan("Ana", "Bo"), following.follow

    def failing(*given, **more):
        follow(*given, **more)
        raise OSError

    monkeypatch.setattr(following, "follow", failing)
    host.do(game, "bust", 500, player=player(game, "Bo"))
    assert (league.table(), host.read(game)["facts"]["players.left"]) == ([], 2)


def test_a_game_already_played_can_be_added_moved_and_taken_out(host, league):
    game = host.do(host.new_game(), "register_many", names=["Ana", "Bo"])
    finish(host, game, "Ana", "Bo")
    path = f"/games/{game['id']}/season"
    for _ in range(2):
        host.call("PUT", path, {"season": league.season})
    assert league.table() == [("Ana", 2), ("Bo", 1)]
    assert host.read(game)["season"] == {
        "id": league.season,
        "name": "Winter",
        "league": "Riverside",
    }
    assert (
        "Riverside"
        in host.call("PUT", path, {"season": League(host).season}, 409)["error"]["message"]
    )

    spring = league.call("POST", "/seasons", {"name": "Spring"}, 201)["id"]
    host.call("PUT", path, {"season": spring})
    assert league.table() == []
    league.season = spring
    assert league.table() == [("Ana", 2), ("Bo", 1)]
    host.call("PUT", path, {"season": None})
    assert (league.table(), host.read(game)["season"]) == ([], None)


def test_a_deleted_game_leaves_results_that_can_be_corrected(host, league):
    game, planned = league.play("Ana", "Bo", "Cy"), league.plan("Di")
    night = f"/nights/{league.nights()[0]['id']}"
    assert "Correct it there" in host.call("PATCH", night, {"field": 9}, 409)["error"]["message"]
    for one in (game, planned):
        host.call("DELETE", f"/games/{one['id']}")
    assert [one["game"] for one in league.nights()] == [None]

    host.call("PATCH", f"{night}/results/{league.member('Cy')}", {"place": 2})
    assert league.table() == [("Ana", 3), ("Bo", 1.5), ("Cy", 1.5)]
    host.call("DELETE", f"{night}/results/{league.member('Bo')}")
    host.call("PATCH", f"{night}/results/{league.member('Di')}", {"place": 4})
    host.call("PATCH", night, {"field": 3}, 409)
    host.call("PATCH", night, {"field": 10, "multiplier": 2})
    assert league.table() == [("Ana", 20), ("Cy", 18), ("Di", 14)]


def test_a_wrong_formula_is_refused_and_a_freeroll_is_named(host, league):
    for formula, words in (("n * log(r)", "Column 5"), ("1 / (r - 1)", "divides by zero")):
        refusal = league.in_season("PATCH", "", {"formula": formula}, 400)["error"]
        assert (words in refusal["message"], refusal["path"]) == (True, "formula")
        league.call("POST", "/seasons", {"name": "Spring", "formula": formula}, 400)
    tried = host.call("POST", "/formulas/try", {"formula": "n * b / e", "field": 2, "buyIn": 0})
    assert (tried["points"], "freeroll" in tried["warning"]) == ([None, None], True)

    league.in_season("PATCH", "", {"formula": "n * b / e"})
    league.play("Ana", "Bo", name="Free night", buyIn={"prize": 0})
    answer = league.in_season("GET", "/standings")
    assert (answer["standings"], answer["problems"][0]["name"]) == ([], "Free night")
    assert "divides by zero" in league.nights()[0]["fault"]


def test_two_hosts_changes_to_the_rules_both_hold(league):
    league.in_season("PATCH", "", {"bestOf": 3})
    rules = league.in_season("PATCH", "", {"knockoutPoints": 2})["rules"]
    assert (rules["bestOf"], rules["knockoutPoints"], rules["formula"]) == (3, 2, "n - r + 1")


def test_an_adjustment_is_added_once_and_only_for_a_member_of_the_league(host, league):
    league.play("Ana", "Bo")
    body = {"id": "tap", "member": league.member("Bo"), "points": 4, "reason": "Dealt"}
    for _ in range(2):
        (made,) = league.in_season("POST", "/adjustments", body, 201)["adjustments"]
    assert league.table() == [("Bo", 5), ("Ana", 2)]
    League(host).in_season("POST", "/adjustments", body, 404)
    league.in_season("DELETE", f"/adjustments/{made['id']}")
    assert league.table() == [("Ana", 2), ("Bo", 1)]


def test_the_fund_and_play_again(host):
    league = League(host, rules={"fundPercent": 10, "fundFeePercent": 20})
    game = league.play("Ana", "Bo", buyIn={"prize": 2000, "fee": 500})
    assert (game["pool"], league.in_season("GET")["fund"]) == (3600, "$6")
    host.call("PATCH", f"/nights/{league.nights()[0]['id']}", {"cap": 9, "multiplier": 2})

    assert host.call("GET", f"/games/{game['id']}/again")["season"] == "Winter"
    again = host.call("POST", f"/games/{game['id']}/again", {}, 201)
    assert len(again["settings"]["deductions"]) == 1
    assert [(n["state"], n["cap"], n["multiplier"]) for n in league.nights()][1] == (
        "planned",
        9,
        1,
    )


def test_a_table_for_each_venue_and_files_in_which_names_stay_text(host, league):
    league.play("=1+1", "<b>Bo</b>", venue="The Crown")
    league.play("<b>Bo</b>", "Cy", venue="A/B")
    assert league.table("?venue=the crown") == [("=1+1", 2), ("<b>Bo</b>", 1)]

    def get(path):
        return host.client.get(f"/api/v1/seasons/{league.season}/{path}")

    rows = list(csv.reader(io.StringIO(get("standings.csv").data.decode("utf-8-sig"))))
    assert [row[1:3] for row in rows[1:]] == [["<b>Bo</b>", "3"], ["'=1+1", "2"], ["Cy", "1"]]
    book = openpyxl.load_workbook(io.BytesIO(get("season.xlsx").data))
    sheets = ["Standings", "Results", "Nights", "Adjustments", "1 A B", "2 The Crown"]
    assert book.sheetnames == sheets
    assert (book["Results"]["G2"].value, book["Results"]["G2"].data_type) == ("=1+1", "s")
    page = get("standings.html")
    assert "1 <b>Bo</b> 3 2 =1+1 2" in text_of(page)
    assert not any(text in page.text for text in ("<b>Bo", "href=", "src=", "url(", "$"))


def test_deleting_a_season_or_a_league_leaves_the_games(app, host, league):
    cleo = Host(app, "Cleo", admin=False)
    league.call("POST", "/organisers", {"name": "Cleo"})
    other = League(host)
    games = league.play("Ana", "Bo"), other.play("Ana", "Bo")
    league.in_season("DELETE")
    other.call("DELETE", "")
    assert [host.read(game)["season"] for game in games] == [None, None]
    assert (league.names(), cleo.call("GET", "/games")["games"]) == (["Ana", "Bo"], [])


def test_correcting_one_result_keeps_anothers_tie_with_an_unnamed_entry(host):
    league = League(host)
    game = host.do(league.plan("Ana", "Bo"), "register")
    host.do(game, "bust", player="p2")
    host.do(game, "finish")
    host.call("DELETE", f"/games/{game['id']}")
    result = f"/nights/{league.nights()[0]['id']}/results/{league.member('Bo')}"
    host.call("PATCH", result, {"knockouts": 1})
    assert league.table() == [("Ana", 2.5), ("Bo", 1)]


def test_a_knockout_reaches_the_screens_of_the_seasons_other_live_game(host):
    league = League(host)
    here, there = league.plan("Ana", "Bo"), league.plan("Cy", "Di", "Ed")
    host.do(there, "start")
    version = host.read(here)["version"]

    host.do(there, "pause")
    assert host.read(here)["version"] == version
    host.do(there, "bust", player=player(there, "Ed"))
    assert host.read(here)["version"] == version + 1


def test_a_tvs_table_counts_every_live_game_of_the_season(app, host):
    league = League(host)
    here, there = league.plan("Ana", "Bo"), league.plan("Cy", "Di", "Ed")
    host.do(league.plan("Secret", "Sam", showNames=False), "start")
    league.plan("Not", "Begun")
    host.do(here, "start")
    host.do(there, "bust", player=player(there, "Ed"))

    for game in (here, there):
        with app.test_request_context():
            stored = db.session.get_one(StoredGame, game["id"])
            rows = standings(table_for(stored, game_of(stored)), 10, "en_US")["rows"]
        assert [(one["rank"], one["name"], one["points"], one["tonight"]) for one in rows] == [
            (1, "Cy", "2.50", "+2.50"),
            (1, "Di", "2.50", "+2.50"),
            (3, "Ana", "1.50", "+1.50"),
            (3, "Bo", "1.50", "+1.50"),
            (5, "Ed", "1", "+1"),
        ]
