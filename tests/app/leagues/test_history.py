"""Bringing past nights and totals into a season."""

import base64
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.leagues.history import adding
from app.leagues.history.likeness import Likeness
from tests.support.leagues import League
from tests.support.saves import save

DAY = "2026-01-08"


@pytest.fixture
def league(host):
    return League(host)


def sheet(*names, date=DAY, game=""):
    return "".join(f'{date},{game},{place},"{name}"\n' for place, name in enumerate(names, 1))


def results(*nights):
    return f"Date,Game,Place,Name\n{''.join(nights)}".encode()


def request(league, files, matches):
    bodies = ({"file": base64.b64encode(data).decode()} for data in files)
    reports = [league.in_season("POST", "/history/preview", body) for body in bodies]
    assert [(one["problems"], one["asks"]) for one in reports] == [([], [])] * len(files)
    return {"files": [one["contents"] for one in reports], "matches": matches or {}}


def add(league, *files, matches=None):
    return league.in_season("POST", "/history", request(league, files, matches))["files"]


def added(league, *files, matches=None):
    return [one["nights"] for one in add(league, *files, matches=matches)]


def suggestions(league, *files):
    review = league.in_season("POST", "/history/review", request(league, files, None))
    return {one["name"]: one["suggestions"] for one in review["unknown"]}


def night(league):
    return league.host.call("GET", f"/nights/{league.nights()[0]['id']}")


def test_a_save_is_added_once(league):
    data = save("Ana", "Bo", prizes=[39.5], rebuys=["Bo"], bounty=5)

    first, second = (league.in_season("POST", "/import", data) for _ in range(2))

    placed = [{"place": 1, "name": "Ana", "prize": 3950}, {"place": 2, "name": "Bo", "prize": 0}]
    assert first == {"date": DAY, "results": placed, "added": True}
    assert second == first | {"added": False}
    assert league.table() == [("Ana", 2), ("Bo", 1)]
    kept = [(one["knockouts"], one["spent"], one["won"]) for one in night(league)["results"]]
    assert kept == [(2, 2500, 5450), (0, 5000, 0)]


def test_the_leagues_currency_and_time_zone_apply(host):
    league = League(host, currency="JPY", timeZone="Asia/Tokyo")

    answer = league.in_season("POST", "/import", save("Ana", "Bo", prizes=[4000]))

    assert (answer["date"], answer["results"][0]["prize"]) == ("2026-01-09", 4000)
    assert night(league)["currency"] == "JPY"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (save("Ana", "Bo", "Cy", still_in=2), "unfinished"),
        (save(absent=["Ana"]), "empty"),
        (save("Ana", "Bo")[:300], "damaged"),
        (b"", "nothing to read"),
        (b"Place,Name\n1,Ana", "no date"),
        (results(sheet("Ana", date="03/04/2026")), "Which comes first"),
        (results(sheet("Ana"), sheet("Bo", date="2026-01-15")), "2 nights"),
        (b"Name,Points,Played\nAna,5,1", "totals"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_one_sure_night_is_refused(league, data, cause):
    assert cause in league.in_season("POST", "/import", data, 400)["error"]["message"]
    assert league.nights() == league.names() == []


def test_the_same_night_in_another_file_adds_nothing(league):
    backwards = "".join(reversed(sheet("ana", "Bo", "Cy").splitlines(keepends=True)))
    longer = results(sheet("Ana", "Bo", "Cy"), sheet("Bo", "Ana", date="2026-01-15"))
    points = f"Date,Name,Points\n{DAY},Ana,30\n{DAY},Bo,20\n{DAY},Cy,10".encode()

    assert added(league, save("Ana", "Bo", "Cy"), results(backwards), longer) == [1, 0, 1]
    assert added(league, longer, points) == [0, 0]


def test_two_games_of_one_day_are_both_kept(league):
    twice = results(sheet("Ana", "Bo", game="Early"), sheet("Ana", "Bo", game="Late"))

    assert added(league, twice, results(sheet("Bo", "Ana")), twice) == [2, 1, 0]


def test_a_game_that_another_time_zone_dates_a_day_later_is_known(league):
    names = ["Ana", "Bo", "Cy", "Di", "Ed"]
    league.play(*names, date=DAY)
    league.host.call("DELETE", f"/members/{league.member('Bo')}")

    assert added(league, save(*names, start="2026-01-09T01:00Z")) == [0]
    assert added(league, save(*reversed(names), start="2026-01-09T01:00Z")) == [1]


def test_a_corrected_night_is_still_known(league):
    add(league, save("Ana", "Bo"))
    league.host.call("PATCH", f"/nights/{night(league)['id']}", {"date": "2026-03-01"})

    assert added(league, save("Ana", "Bo")) == [0]


@pytest.mark.parametrize("export", ["game.csv", "game.xlsx", "season.csv", "season.xlsx"])
def test_feltcasts_own_exports_are_read_and_known(host, league, export):
    game = league.play("Ana", "=Bo", "Cy", date=DAY, buyIn={"prize": 2000})
    paths = {
        "game.csv": f"/games/{game['id']}/results.csv",
        "game.xlsx": f"/games/{game['id']}/results.xlsx",
        "season.csv": f"/seasons/{league.season}/results.csv",
        "season.xlsx": f"/seasons/{league.season}/season.xlsx",
    }
    data, other = host.client.get(f"/api/v1{paths[export]}").data, League(host)

    assert (added(league, data), added(other, data)) == ([0], [1])
    for key in ("name", "place", "spent", "won", "points"):
        ours, theirs = ([one[key] for one in night(each)["results"]] for each in (league, other))
        assert ours == theirs
    assert night(other)["buyIn"] == 2000


def test_an_erased_person_is_not_brought_back(league):
    totals = b"Name,Points,Played\nAna,10,2\nBo,5,2"
    add(league, save("Ana", "Bo", "Cy"), totals)
    league.host.call("DELETE", f"/members/{league.member('Bo')}")
    before = league.table()
    shorter = results(sheet("Ana", "Bo"), sheet("Di", date="2026-01-15"))

    add(league, save("Ana", "Bo", "Cy"), totals, shorter)

    assert league.names() == ["Ana", "Cy", "Di"]
    assert league.table()[:2] == before[:2]


def test_a_players_id_finds_them_under_a_new_nickname(league):
    add(league, save("Ana", "Bo"))

    add(league, save("Shark", "Bo", ids={"Shark": "id-Ana"}, start="2026-01-15T19:00Z"))

    assert league.table() == [("Ana", 4), ("Bo", 2)]


def test_two_players_of_one_name_stay_two(league):
    later = save("Tom#2", "Bo", start="2026-01-15T19:00Z")

    add(league, later, save("Tom", "Tom#2", "Bo"))

    assert league.table() == [("Tom (2)", 4), ("Tom", 3), ("Bo", 2)]


def test_a_confirmed_name_becomes_a_spelling_and_the_rest_are_new_members(league):
    league.call("POST", "/members", {"names": ["Robert Smith", "Ana Lee"]})
    data = results(sheet("Bob Smith", "ANA LEE", "Ann Lee", "Di"))
    # Ann Lee played against Ana Lee, so she is someone else.
    assert suggestions(league, data) == {"Ann Lee": [], "Bob Smith": ["Robert Smith"], "Di": []}

    for nights in ([1], [0]):
        assert added(league, data, matches={"Bob Smith": "Robert Smith"}) == nights

    assert league.table() == [("Robert Smith", 4), ("Ana Lee", 3), ("Ann Lee", 2), ("Di", 1)]
    assert league.members()[-1]["spellings"] == ["Bob Smith"]


def test_two_new_names_can_be_one_person(league):
    files = results(sheet("Tom W")), results(sheet("Tom Walsh", date="2026-01-15"))
    assert suggestions(league, *files) == {"Tom W": ["Tom Walsh"], "Tom Walsh": []}

    add(league, *files, matches={"Tom W": "Tom Walsh"})

    assert league.table() == [("Tom Walsh", 2)]


def test_matches_that_go_round_in_a_circle_make_one_member(league):
    files = results(sheet("Al")), results(sheet("Bo", date="2026-01-15"))

    add(league, *files, matches={"Al": "Bo", "Bo": "Al"})

    assert league.table() == [("Al", 2)]


def test_a_member_whom_a_game_added_outlasts_its_undo_once_they_have_history(host, league):
    game = league.plan("Ana")
    add(league, results(sheet("Ana")))

    host.do(game, "undo")

    assert league.table() == [("Ana", 1)]


def test_newer_totals_replace_the_earlier_ones(league):
    league.call("POST", "/members", {"names": ["Ana"]})
    bonus = {"member": league.member("Ana"), "points": 1, "reason": "Dealt"}
    league.in_season("POST", "/adjustments", bonus, 201)
    add(league, b"Name,Points,Played\nAna,10,2\nBo,5,2")

    (outcome,) = add(league, b"Name,Points,Played\nAna,20,3\nBo,5,2\nCy,1,1")

    assert (outcome["totals"], outcome["replacedTotals"]) == (2, 1)
    table = [(one["name"], one["points"], one["played"]) for one in league.standings()]
    assert table == [("Ana", 21, 3), ("Bo", 5, 2), ("Cy", 1, 1)]


def test_contents_that_no_preview_gave_are_refused(league):
    for contents in ("not Base64", "e30=x", base64.b64encode(b'{"nights": [1]}').decode()):
        league.in_season("POST", "/history", {"files": [contents]}, 400)


@pytest.mark.parametrize(
    "name",
    [
        "Smith, Robert",
        "Bob Smith",
        "Rob Smith",
        "R. Smith",
        "Robert S",
        "Robert",
        "Bob",
        "Smith",
        "Robret Smith",
        "Robert Smyth",
        "RobertSmith",
        'Robert "Ace" Smith',
        "Robert J Smith",
    ],
)
def test_likely_names_are_suggested(name):
    assert Likeness(["Robert Smith", "Rita Jones", "Al"]).like(name) == ["Robert Smith"]


@pytest.mark.parametrize("name", ["Rita Smith", "Robert Jones", "Tim", "Seat 13", "♠"])
def test_other_names_are_not(name):
    assert Likeness(["Robert Smith", "Tom", "Seat 12"]).like(name) == []


def test_ids_that_each_sheet_counts_afresh_do_not_mix_players_up(league):
    def numbered(date, *names):
        rows = (f"{date},{at},{name},{at}\n" for at, name in enumerate(names, 1))
        return f"Date,Place,Name,Player id\n{''.join(rows)}".encode()

    add(league, numbered(DAY, "Ana", "Bo"), numbered("2026-01-15", "Bo", "Cy"))
    add(league, numbered("2026-01-22", "Di", "Bo", "Di"))

    assert league.table() == [("Bo", 5), ("Di", 3), ("Ana", 2), ("Cy", 1), ("Di (2)", 1)]


def test_the_same_totals_add_nothing_after_a_merge(host, league):
    totals = b"Name,Points,Played\nBob,10,2\nRobert,5,1"
    add(league, totals)
    host.call("PUT", f"/members/{league.member('Bob')}/merge", {"into": league.member("Robert")})

    assert add(league, totals)[0]["totals"] == 0


def test_a_match_from_an_old_page_does_not_bring_back_an_erased_name(host, league):
    league.call("POST", "/members", {"names": ["Robert Smith"]})
    host.call("DELETE", f"/members/{league.member('Robert Smith')}")

    add(league, results(sheet("Bob", "Ana")), matches={"Bob": "Robert Smith"})

    assert league.names() == ["Ana", "Bob"]


def test_of_totals_that_are_added_together_the_fullest_count_once(league):
    april, march = b"Name,Points,Played\nAna,20,3", b"Name,Points,Played\nAna,10,2\nBo,5,2"

    for totals in ([1, 1], [0, 0]):
        assert [one["totals"] for one in add(league, april, march)] == totals

    assert league.table() == [("Ana", 20), ("Bo", 5)]


def test_the_same_players_points_at_another_venue_are_another_night(league):
    def points_at(venue):
        return f"Date,Venue,Name,Points\n{DAY},{venue},Ana,9\n{DAY},{venue},Bo,5".encode()

    league.play("Ana", "Bo", date=DAY, venue="The Crown")

    assert added(league, points_at("Crown"), points_at("Anchor")) == [0, 1]


def test_a_tie_with_a_guest_shares_the_points(league):
    add(league, results(f"{DAY},,1,Ana\n{DAY},,1,Guest\n{DAY},,3,Bo\n"))
    assert league.table() == [("Ana", 2.5), ("Bo", 1)]


def test_an_older_total_does_not_replace_a_newer_one(league):
    add(league, b"Name,Points,Played\nAna,20,3")

    (outcome,) = add(league, b"Name,Points,Played\nAna,10,2\nBo,5,2")

    assert (outcome["totals"], league.table()) == (1, [("Ana", 20), ("Bo", 5)])


def test_two_players_of_one_night_cannot_be_matched_to_one_member(league):
    body = request(league, [results(sheet("Bob", "Robert"))], {"Bob": "Robert"})

    refusal = league.in_season("POST", "/history", body, 409)

    assert "Bob and Robert played in the same night" in refusal["error"]["message"]
    assert league.names() == []


def points(**got):
    rows = "".join(f"{DAY},{name},{one}\n" for name, one in got.items())
    return f"Date,Name,Points\n{rows}".encode()


@pytest.mark.parametrize("order", [1, -1], ids=["places first", "points first"])
@pytest.mark.parametrize(
    ("got", "new"),
    [((40, 30, 20, 10), 0), ((9, 5, 1, 1), 0), ((10, 20, 30, 40), 1), ((30, 40, 20, 10), 1)],
)
def test_points_repeat_a_night_only_in_the_order_of_its_places(league, order, got, new):
    names = ["Ana", "Bo", "Cy", "Di"]
    files = results(sheet(*names)), points(**dict(zip(names, got, strict=True)))

    assert [added(league, one) for one in files[::order]] == [[1], [new]]


@pytest.mark.parametrize("order", [1, -1], ids=["places first", "points first"])
def test_the_seasons_own_points_repeat_a_night_in_any_order(host, order):
    league = League(host, rules={"knockoutPoints": 5})
    placed = f"Date,Place,Name,Knockouts\n{DAY},1,Ana,0\n{DAY},2,Bo,2\n{DAY},3,Cy,0".encode()
    files = placed, points(Ana=3, Bo=12, Cy=1)

    assert [added(league, one) for one in files[::order]] == [[1], [0]]


def test_points_for_playing_do_not_make_two_games_one(league):
    names = [f"{first}{last}" for first in "BCDF" for last in ("ara", "era", "ira", "ora", "ura")]
    add(league, results(sheet(*names)))
    rest = dict.fromkeys(names, 1)

    same, other = (
        points(**rest | {"Bara": 50, "Bera": 30}),
        points(**rest | {"Fura": 50, "Fora": 30}),
    )

    assert added(league, same, other) == [0, 1]


@pytest.mark.parametrize(
    ("rival", "nights", "plannings"), [("2025-05-01", 1, 3), (DAY, 0, 3), (None, 1, 1)]
)
def test_history_is_planned_before_its_transaction_and_again_if_outdated(
    league, monkeypatch, rival, nights, plannings
):
    game, plan, plans = league.host.new_game(), adding.Plan, []

    def meanwhile():
        league.host.do(game, "start")
        if rival:
            assert added(league, results(sheet("Ana", "Ben", date=rival))) == [1]

    def planning(*arguments):
        plans.append(made := plan(*arguments))
        if len(plans) == 1:
            with ThreadPoolExecutor(1) as other:
                other.submit(meanwhile).result()
        return made

    monkeypatch.setattr(adding, "Plan", planning)
    assert (added(league, results(sheet("Ana", "Ben"))), len(plans)) == ([nights], plannings)
