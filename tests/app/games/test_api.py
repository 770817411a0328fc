import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from jsonschema import Draft202012Validator

from app.factory import create_app
from tests.support.games import level
from tests.support.serving import Host, close


def test_a_new_game_has_the_standard_structure_and_nobody_in_it(host):
    game = host.call("POST", "/games", {"name": "Friday"}, 201)
    assert (game["players"], game["payouts"], game["values"]["clock"]) == ([], [], "20:00")
    assert game["rows"][0] == level(20, 50, 100, ante=0, id="r1", game=None, breakNote=None)
    assert (game["settings"]["currency"], game["settings"]["locale"]) == ("USD", "en_US")
    assert host.call("GET", "/games")["games"] == [
        {
            "id": game["id"],
            "name": "Friday",
            "season": None,
            "publicCode": game["publicCode"],
            "archived": False,
            "date": None,
            "venue": "",
        }
    ]


def test_a_night_through_the_api(host, clock):
    game = host.new_game(buyIn={"prize": 5000, "fee": 500, "chips": 1000}, paidPlaces=2)
    for name in ("Ana", "Bo", "Cy"):
        game = host.do(game, "register", name=name)
    ana, bo, _ = (player["id"] for player in game["players"])
    host.do(game, "start")
    clock.advance(630)
    host.do(game, "rebuy", player=bo)
    host.do(game, "draw_seats")
    after = host.do(game, "bust", player=ana)

    assert after == host.read(game)
    assert after["version"] == game["version"] + 4
    assert [(p["name"], p["place"], p["table"]) for p in after["players"]] == [
        ("Ana", 3, None),
        ("Bo", None, 1),
        ("Cy", None, 1),
    ]
    assert after["payouts"] == [13_000, 7000]
    assert (after["values"]["clock"], after["values"]["blinds.now"]) == ("09:30", "50 / 100")
    assert (after["facts"]["running"], after["facts"]["players.left"]) == (True, 2)


def test_a_repeated_id_is_applied_once_even_after_undo(host):
    game = host.new_game()
    for _ in range(2):
        assert len(host.do(game, "register", id="tap")["players"]) == 1
    host.do(game, "undo")
    assert host.do(game, "register", id="tap")["players"] == []


def test_a_late_retry_of_a_pause_that_did_nothing_still_does_nothing(host):
    game = host.new_game()
    assert host.do(game, "pause", id="tap")["version"] == game["version"]
    host.do(game, "start")
    assert host.do(game, "pause", id="tap")["facts"]["running"]


def test_hosts_tapping_at_once_lose_and_double_nothing(app, host):
    game = host.new_game()

    def register(number):
        return app.test_client().post(
            f"/api/v1/games/{game['id']}/commands",
            json={"type": "register", "id": f"tap {number // 2}"},
            headers={"Authorization": f"Bearer {host.token}"},
        )

    with ThreadPoolExecutor(8) as pool:
        assert {response.status_code for response in pool.map(register, range(40))} == {200}
    assert len(host.read(game)["players"]) == 20


def test_undo_is_refused_once_something_else_has_happened(host):
    game = host.new_game(players=5)
    mine = host.do(game, "bust")["undo"]
    assert mine["summary"] == "Player 5 out in 5th"
    host.do(game, "rebuy")
    refusal = host.do(game, "undo", 409, entry=mine["entry"])
    assert "Rebuy taken" in refusal["error"]["message"]
    host.do(game, "undo")
    host.do(game, "start")
    assert host.do(game, "undo", entry=mine["entry"])["facts"]["players.left"] == 5


def test_the_last_fifty_actions_can_be_undone(host):
    game = host.new_game()
    for _ in range(52):
        host.do(game, "register")
    for _ in range(50):
        game = host.do(game, "undo")
    assert (len(game["players"]), game["undo"]) == (2, None)
    assert "nothing to undo" in host.do(game, "undo", 409)["error"]["message"]


def test_a_server_stopped_for_five_minutes_comes_back_five_minutes_on(app, host, clock):
    game = host.new_game(rows=[level(30)])
    host.do(game, "start")
    clock.advance(600)
    restarted = create_app(app.extensions["feltcast"].config)
    host.use(restarted)
    assert host.read(game)["values"]["clock"] == "20:00"
    close(restarted)


@pytest.mark.parametrize(
    ("body", "path", "words"),
    [
        ({}, "name", "is missing"),
        ({"name": " "}, "name", "at least 1"),
        ({"name": "a\x00"}, "name", "control characters"),
        ({"name": "a", "colour": 1}, "colour", "not a known key"),
        ({"name": "a", "rows": []}, "rows", "at least one level"),
        ({"name": "a", "rows": [level()] * 201}, "rows", "at most 200"),
        ({"name": "a", "rows": [level(id="x")] * 2}, "rows", "“x” twice"),
        ({"name": "a", "rows": [level(), level(0)]}, "rows[1].minutes", "or equal to 1"),
        ({"name": "a", "rows": [level(1441)]}, "rows[0].minutes", "1440"),
        ({"name": "a", "rows": [level(small=9, big=1)]}, "rows[0]", "small blind above"),
        ({"name": "a", "rows": [{"minutes": 5}]}, "rows[0].kind", "is missing"),
        ({"name": "a", "settings": {"buyIn": {"prize": 20.5}}}, "settings.buyIn.prize", "integer"),
        ({"name": "a", "settings": {"buyIn": {"fee": -1}}}, "settings.buyIn.fee", "equal to 0"),
        ({"name": "a", "settings": {"currency": "chips"}}, "settings.currency", "such as USD"),
        ({"name": "a", "settings": {"locale": "../x"}}, "settings.locale", "such as en_US"),
        ({"name": "a", "settings": {"timeZone": "../x"}}, "settings.timeZone", "Europe/London"),
        ({"name": "a", "settings": {"timeZone": "Europe"}}, "settings.timeZone", "Europe/London"),
        ({"name": "a", "settings": {"paidPlaces": 1001}}, "settings.paidPlaces", "1000"),
        ({"name": "a", "settings": {"startTime": 1900}}, "settings.startTime", "19:00"),
        ({"name": "a", "settings": {"showPayouts": "no"}}, "settings.showPayouts", "boolean"),
        ({"name": "a", "settings": {"paid_places": 1}}, "settings.paid_places", "not a known"),
        ({"name": "\u200b"}, "name", "can be seen"),
        ([], "", "must be an object"),
        (b"{", "", "stops short"),
        (b"[" * 5000, "", "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_game_is_refused_with_its_place_and_nothing_is_stored(host, body, path, words):
    error = host.call("POST", "/games", body, 400)["error"]
    assert error["path"] == path
    assert words in error["message"]
    assert host.call("GET", "/games")["games"] == []


@pytest.mark.parametrize(
    ("command", "status", "path"),
    [
        ({"type": "dance"}, 400, "type"),
        ({"type": ["start"]}, 400, "type"),
        ({"type": "nudge"}, 400, "seconds"),
        ({"type": "nudge", "seconds": True}, 400, "seconds"),
        ({"type": "set_time", "seconds": -1}, 400, "seconds"),
        ({"type": "bust"}, 409, ""),
        ({"type": "use_layout", "layout": "nowhere"}, 404, ""),
        ({"type": "rename", "name": "n" * 2**20}, 413, ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_command_changes_nothing(host, command, status, path):
    game = host.new_game()
    assert host.do(game, status=status, **command)["error"]["path"] == path
    assert host.read(game) == game


def test_another_host_can_neither_see_nor_run_the_game(app, host):
    game, other = host.new_game(), Host(app, "Otto", admin=False)
    other.call("GET", f"/games/{game['id']}", status=404)
    other.call("POST", f"/games/{game['id']}/phone-link", status=404)
    other.do(game, "start", 404)
    other.call("GET", f"/games/{10**30}", status=404)
    assert other.call("GET", "/games")["games"] == []


def test_the_description_covers_every_route_and_matches_the_answers(app, host):
    description = app.test_client().get("/api/v1/openapi.json").json
    routes = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/")]
    described = [ways for path, ways in description["paths"].items() if path.startswith("/api/")]
    assert sum(map(len, described)) == len(routes)

    operation = description["paths"]["/api/v1/games/{game_id}/commands"]["post"]
    takes, gives = (
        Draft202012Validator(part["content"]["application/json"]["schema"] | description)
        for part in (operation["requestBody"], operation["responses"]["200"])
    )
    assert takes.is_valid({"type": "nudge", "seconds": 60})
    assert not takes.is_valid({"type": "nudge"})
    assert not takes.is_valid({"type": "set_structure", "rows": [level(0)]})
    gives.validate(host.new_game(players=3))
    assert "NaN" not in json.dumps(description)
