"""The league's page, and signing up on it."""

import re

import pytest

from tests.support.leagues import League, player, text_of
from tests.support.serving import Visitor

DAY = "2027-01-21"


@pytest.fixture
def league(host):
    return League(host, public=True, signUps=True)


def read(app, league, path=""):
    response = app.test_client().get(league.page + path)
    assert response.status_code == 200, text_of(response)
    return text_of(response)


def test_it_is_off_until_the_owner_turns_it_on_and_a_new_link_ends_the_old(app, host):
    league = League(host)
    league.play("Ana", "Bo")
    for path in ("", "/nights", "/rules", f"/members/{league.member('Ana')}", "/look.css"):
        assert app.test_client().get(league.page + path).status_code == 404
    assert "Only organisers can see" in text_of(host.client.get(league.page))
    league.call("PATCH", "", {"public": True})
    assert "1 Ana 2 2 Bo 1" in read(app, league)
    league.call("PATCH", "", {"newCode": True})
    assert app.test_client().get(league.page).status_code == 404


def test_a_members_page_shows_how_every_point_was_earned(app, host):
    rules = {"bestOf": 1, "knockoutPoints": 5, "qualifying": 1, "qualifyingFor": "the final"}
    league = League(host, rules=rules, public=True)
    league.play("Bo", "Ana", date="2027-01-01")
    game = league.play("Ana", "Bo", "Cy", date="2027-01-08")
    host.do(game, "set_bounty", player=player(game, "Bo"), by=player(game, "Ana"))
    late = {"member": league.member("Ana"), "points": -1, "reason": "Late"}
    league.in_season("POST", "/adjustments", late, 201)

    assert "1 Ana ▲ 1 7 The leader qualifies for the final 2 Bo ▼ 1 2" in read(app, league)
    page = read(app, league, f"/members/{league.member('Ana')}")
    assert "1st of 3 · 7 points Played 2 Wins 1 Knockouts 1" in page
    assert "1st of 3 Night 2 · 3 for the place + 5 for 1 knockout 8" in page
    assert "2nd of 2 Night 1 · 1 for the place · not counted 1 Late Adjustment -1" in page
    assert "sum of each member’s best 1 night" in read(app, league, "/rules")


def test_money_and_members_who_never_played_are_left_out(app, clock, league):
    league.in_season("PATCH", "", {"fundPercent": 10})
    league.call("POST", "/members", {"names": ["Secret Sam"]})
    league.play("Ana", "Bo")
    league.plan(date=DAY)
    night, ana = league.nights()[0]["id"], league.member("Ana")
    paths = ("", "/nights", f"/nights/{night}", "/rules", f"/members/{ana}")
    pages = [app.test_client().get(league.page + path).text for path in paths]
    assert not any("$" in page or "Secret" in page for page in pages)
    hidden = app.test_client().get(f"{league.page}/members/{league.member('Secret Sam')}")
    assert (hidden.status_code, "Secret" in hidden.text) == (404, False)

    league.call("PATCH", "", {"showMoney": True})
    assert ["$" in read(app, league, path) for path in paths] == [True, False, True, True, True]


def test_it_is_live_during_a_night_unless_the_game_hides_names(app, host, league):
    game = league.plan("Ana", "Bo", "Cy")
    host.do(game, "bust", player=player(game, "Cy"))
    assert "if the night ended now 1 Ana 2.50 1 Bo 2.50 3 Cy 1" in read(app, league)
    host.do(game, "configure", settings={"showNames": False})
    night = league.nights()[0]["id"]
    assert not any("Ana" in read(app, league, path) for path in ("", f"/nights/{night}"))


class Phone:
    def __init__(self, app, league):
        self.client, self.league = Visitor(app).client, league
        self.client.get(league.page)

    def sign_up(self, name, status=303):
        path = f"{self.league.page}/nights/{self.league.nights()[-1]['id']}/sign-ups"
        response = self.client.post(path, data={"name": name})
        assert response.status_code == status, text_of(response)
        return text_of(response)

    @property
    def says(self):
        return text_of(self.client.get(self.league.page))

    @property
    def withdrawal(self):
        return re.search(r'action="([^"]*/withdraw[^"]*)"', self.client.get(self.league.page).text)[
            1
        ]

    def withdraw(self):
        assert self.client.post(self.withdrawal).status_code == 303


@pytest.fixture
def game(host, league):
    game = league.plan(date=DAY, venue="The Crown", startTime="19:30")
    host.call("PATCH", f"/nights/{league.nights()[0]['id']}", {"cap": 2})
    return game


@pytest.fixture
def phones(app, league, game):
    """Ana and Bo are in, and Cy and Di wait."""
    phones = {name: Phone(app, league) for name in ("Ana", "Bo", "Cy", "Di")}
    for name, phone in phones.items():
        phone.sign_up(name)
    return phones


def expected(host, game):
    return [one["name"] for one in host.read(game)["expected"]]


def test_sign_ups_are_expected_up_to_the_cap_and_then_wait(host, league, game, phones):
    phones["Ana"].sign_up("ana")
    assert (expected(host, game), league.names()) == (["Ana", "Bo"], [])
    assert "Thu, Jan 21 · 7:30 PM · The Crown Friday Ana is in" in phones["Ana"].says
    assert (
        "Di is 2nd on the waiting list Withdraw 2 of 2 places taken · 2 waiting"
        in phones["Di"].says
    )
    assert "Ana" not in phones["Di"].says

    phones["Ana"].withdraw()
    assert expected(host, game) == ["Bo", "Cy"]
    host.call("PATCH", f"/nights/{league.nights()[0]['id']}", {"cap": None})
    assert expected(host, game) == ["Bo", "Cy", "Di"]
    host.do(game, "register", name="Bo")
    assert league.names() == ["Bo"]


def test_nobody_can_withdraw_someone_else(app, host, league, game, phones):
    other = Phone(app, league)
    assert other.client.post(phones["Ana"].withdrawal).status_code == 403
    host.do(game, "expect", names=["Robert"])
    host.call("PATCH", f"/members/{league.member('Robert')}", {"addSpelling": "Bob"})
    for name in ("ANA", "Cy", "Bob"):
        assert "is on the list already" in other.sign_up(name, 409)
    host.do(game, "register", name="Ana")
    assert phones["Ana"].client.post(phones["Ana"].withdrawal).status_code == 409
    assert expected(host, game) == ["Bo", "Robert"]


def test_a_hosts_undo_neither_loses_a_sign_up_nor_revives_one(app, host, league, game):
    ana, bo = Phone(app, league), Phone(app, league)
    ana.sign_up("Ana")
    host.do(game, "rename", name="Oops")
    ana.withdraw()
    bo.sign_up("Bo")
    assert host.do(game, "undo")["name"] == "Friday"
    assert expected(host, game) == ["Bo"]


def test_a_host_removes_someone_and_undoes_it(host, league, game, phones):
    host.do(game, "remove_expected", expected=[host.read(game)["expected"][0]["id"]])
    assert expected(host, game) == ["Bo", "Cy"]
    assert "An organiser took Ana off the list" in phones["Ana"].says
    host.do(game, "undo")
    assert expected(host, game) == ["Ana", "Bo"]
    assert "Cy is 1st on the waiting list" in phones["Cy"].says

    night = f"/nights/{league.nights()[0]['id']}"
    cy, di = host.call("GET", night)["waitingList"]
    assert host.call("DELETE", f"{night}/waiting/{cy['id']}")["waitingList"] == [di]


def test_erasing_takes_a_sign_up_whose_name_was_corrected(host, league, game, phones):
    host.do(game, "register", name="Ana")
    host.do(game, "name_player", player="p1", name="Anabel")
    host.call("DELETE", f"/members/{league.member('Anabel')}")
    assert "Ana" not in phones["Ana"].says


def test_refusals_name_their_cause(app, host, league, game):
    phone = Phone(app, league)
    assert "Type your name" in phone.sign_up("  ", 400)
    for name in ("ana@example.org", "Ana 07700 900123"):
        assert "only your name" in phone.sign_up(name, 400)
    league.call("PATCH", "", {"signUps": False})
    assert "not taking sign-ups" in phone.sign_up("Ana", 409)
    league.call("PATCH", "", {"signUps": True})
    host.do(game, "start")
    assert "has begun" in phone.sign_up("Ana", 409)


def test_it_stays_on_the_season_with_results_until_the_next_begins(app, host, league):
    league.play("Ana", "Bo", date="2027-01-01")
    league.season = league.call("POST", "/seasons", {"name": "Spring"}, 201)["id"]
    game = league.plan("Cy", "Di", date=DAY)
    assert "1 Ana 2" in read(app, league)
    host.do(game, "start")
    assert "1 Cy" in read(app, league)


def test_a_nickname_gives_away_no_name_that_the_page_does_not_show(app, host, league):
    league.play("Anabel", "Cy", date="2027-01-01")
    league.call("POST", "/members", {"names": ["Robert Secret"]})
    for name, spelling in (("Robert Secret", "Bob"), ("Anabel", "Ana")):
        host.call("PATCH", f"/members/{league.member(name)}", {"addSpelling": spelling})
    game, phone = league.plan(date=DAY), Phone(app, league)
    for name in ("Bob", "Bob", "Ana"):
        phone.sign_up(name)
    assert expected(host, game) == ["Bob", "Anabel"]
    assert "Secret" not in phone.says + Phone(app, league).sign_up("Bob", 409)


def test_a_member_let_in_under_another_spelling_holds_one_place(host, league, game, phones):
    league.call("POST", "/members", {"names": ["Bo", "Cy"]})
    for name, spelling in (("Bo", "Bob"), ("Cy", "Cyril")):
        host.call("PATCH", f"/members/{league.member(name)}", {"addSpelling": spelling})
    host.do(game, "register", name="Bob")
    assert expected(host, game) == ["Ana"]
    assert "Bo is in" in phones["Bo"].says
    host.do(game, "undo")
    assert expected(host, game) == ["Ana", "Bo"]
    host.do(game, "register", name="Cyril")
    assert "Di is 1st on the waiting list" in phones["Di"].says


@pytest.mark.parametrize(
    "steps",
    [
        [("register", {"name": "Cy"})],
        [("register_many", {"names": ["cy"]})],
        [("expect", {"names": ["Cy"]}), ("register", {"name": "Cy"})],
        [("register", {}), ("name_player", {"player": "p1", "name": "Cy"})],
        [("register", {"name": "Cu"}), ("name_player", {"player": "p1", "name": "Cy"})],
    ],
    ids=["bought in", "in a list", "expected", "named", "corrected"],
)
def test_someone_let_in_by_name_does_not_wait_again_once_renamed(host, league, game, phones, steps):
    for command, fields in steps:
        answer = host.do(game, command, **fields)
    host.do(game, "name_player", player=answer["players"][0]["id"], name="Cyril Ode")

    night = f"/nights/{league.nights()[0]['id']}"
    assert [one["name"] for one in host.call("GET", night)["waitingList"]] == ["Di"]
    assert "Cy is in" in phones["Cy"].says
    host.call("PATCH", night, {"cap": None})
    assert expected(host, game) == ["Ana", "Bo", "Di"]


def test_a_member_expected_under_another_spelling_stops_waiting(host, league, game, phones):
    league.call("POST", "/members", {"names": ["Cy"]})
    host.call("PATCH", f"/members/{league.member('Cy')}", {"addSpelling": "Cyril"})
    host.do(game, "expect", names=["Cyril"])
    assert "Di is 1st on the waiting list" in phones["Di"].says
    host.do(game, "undo")
    assert "Cy is 1st on the waiting list" in phones["Cy"].says
