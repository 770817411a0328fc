"""The games that a poll makes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.samples import picture

FRI, SAT = "2027-01-22", "2027-01-23"
INVITATION = {"name": "Poker", "days": [FRI, SAT], "start": "19:30", "place": "The Crown"}


def do(host, type, **fields):
    return host.call("POST", "/polls/1/commands", {"type": type, **fields})


def make(host, kind="tournament", **fields):
    return host.call("POST", "/polls/1/game", {"kind": kind, **fields}, 201)["url"]


def night(game):
    return [game["settings"][key] for key in ("date", "startTime", "venue")]


@pytest.fixture(autouse=True)
def _poll(host):
    host.call("POST", "/polls", INVITATION, 201)
    do(host, "answer", name="Ana", votes={FRI: "yes", SAT: "no"})
    do(host, "choose", day=FRI)


def test_the_tournament_takes_the_night_a_preset_and_the_regulars_photos(host):
    photo = host.upload(picture())
    past = host.new_game(buyIn={"prize": 5000}, shares=[60, 40], venue="Home")
    host.do(past, "register", name="ana", photo=photo)
    (preset,) = host.call("POST", "/presets", {"name": "Big", "game": past["id"]}, 201)["presets"]
    refusal = host.call("POST", "/polls/1/game", {"kind": "tournament", "preset": "gone"}, 404)
    assert "no preset" in refusal["error"]["message"]

    game = host.call("GET", make(host, preset=preset))

    assert [game["name"], *night(game)] == ["Poker", FRI, "19:30:00", "The Crown"]
    assert (game["settings"]["buyIn"]["prize"], game["settings"]["shares"]) == (5000, [60, 40])
    assert [(one["name"], one["photo"]) for one in game["expected"]] == [("Ana", photo)]
    assert game["summary"]["taken"] == 0


def test_a_large_field_does_not_pay_a_third(host):
    for number in range(15):
        do(host, "answer", name=f"P{number}", votes={FRI: "yes"})
    assert host.call("GET", make(host))["placesRule"] == "standard"


@pytest.mark.parametrize(("kind", "area"), [("tournament", "games"), ("cash", "cash-games")])
def test_many_presses_make_one_game_until_it_is_deleted(app, host, kind, area):
    def press(_):
        headers = {"Authorization": f"Bearer {host.token}"}
        answer = app.test_client().post(
            "/api/v1/polls/1/game", json={"kind": kind}, headers=headers
        )
        return answer.json["url"]

    with ThreadPoolExecutor(4) as pool:
        (url,) = set(pool.map(press, range(4)))
    (game,) = host.call("GET", f"/{area}")["games"]
    assert host.call("GET", "/polls/1/game")[kind]["url"] == url
    assert url not in app.test_client().get(f"/p/{host.call('GET', '/polls/1')['publicCode']}").text

    host.call("DELETE", f"/{area}/{game['id']}")
    assert host.call("GET", "/polls/1/game")[kind] is None
    assert make(host, kind) != url


def test_the_games_follow_the_poll_and_it_names_whose_answers_differ(host):
    urls = make(host), make(host, "cash")
    do(host, "answer", name="Bo", votes={SAT: "yes"})
    do(host, "choose", day=None)
    do(host, "edit", invitation=INVITATION | {"place": "The Anchor"})
    do(host, "choose", day=SAT)

    assert (make(host), make(host, "cash")) == urls
    assert night(host.call("GET", urls[0])) == [SAT, "19:30:00", "The Anchor"]
    made = host.call("GET", "/polls/1/game")
    assert made["tournament"]["unlisted"] == made["cash"]["unlisted"] == ["Bo"]
    assert [one["name"] for one in made["tournament"]["notComing"]] == ["Ana"]
    host.do(made["tournament"], "start")
    assert make(host) == urls[0]


def test_what_the_host_set_in_the_game_stays(host):
    game = host.call("GET", make(host))
    host.do(game, "configure", settings={"venue": "Upstairs", "date": "2027-01-29"})
    do(host, "edit", invitation=INVITATION | {"place": "The Anchor", "start": "20:00"})
    do(host, "choose", day=SAT)
    assert night(host.read(game)) == ["2027-01-29", "20:00:00", "Upstairs"]


@pytest.mark.parametrize("command", ["start", "finish"])
def test_a_game_that_has_begun_keeps_its_night(host, command):
    url = make(host)
    host.do(host.call("GET", url), command)
    do(host, "choose", day=SAT)
    assert make(host) != url
    assert host.call("GET", url)["date"] == FRI
    do(host, "choose", day=FRI)
    assert make(host) == url
