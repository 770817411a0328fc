"""Pairing, and what spectators may learn of the players."""

import re

import pytest

from tests.support.serving import Host
from tests.support.tvs import Tv, pair

HOUR = 3600


def test_a_code_expires_works_once_and_cannot_be_guessed_at_speed(app, host, clock):
    tv, path = Tv(app), f"/games/{host.new_game()['id']}/screens"
    old = tv.code
    clock.advance(600)
    host.call("POST", path, {"code": old}, 404)
    new = tv.code
    host.call("POST", path, {"code": new}, 429)
    clock.advance(5)
    host.call("POST", path, {"code": new})
    host.call("POST", path, {"code": new}, 404)


def test_a_tv_idles_between_games_and_joins_the_next_by_itself(app, host, clock):
    tv, first = Tv(app), host.new_game()
    pair(host, first, tv)
    host.do(first, "start")
    host.do(host.new_game("At the same time"), "start")
    host.do(first, "finish")
    assert tv.scene["tv"]["game"] == first["publicCode"]
    clock.advance(3 * HOUR)
    assert tv.scene["design"]["layout"]["screens"][0]["name"] == "Idle"
    clock.advance(7 * 24 * HOUR)
    Host(app, "Otto", admin=False).new_game()
    assert tv.scene["tv"]["game"] is None
    second = host.new_game()
    assert tv.scene["tv"]["game"] == second["publicCode"]
    host.call("DELETE", f"/games/{second['id']}")
    assert (tv.scene["tv"]["game"], tv.scene["tv"]["pairing"]) == (None, None)


def test_a_tvs_own_layout_has_its_own_triggers_and_follows_a_save(app, host):
    tv, game = Tv(app), host.new_game(players=4)
    path = f"/games/{game['id']}/screens/{pair(host, game, tv)['id']}"
    layout = {
        "root": {"cell": {"text": "One"}},
        "triggers": [{"when": "playerOut", "once": True, "do": [{"announce": "Out"}]}],
    }
    saved = host.add_layout(layout)
    host.call("PATCH", path, {"layout": saved["id"]})
    for command in ("start", "bust", "bust"):
        host.do(game, command)
    host.call("PUT", f"/layouts/{saved['id']}", layout | {"root": {"cell": {"text": "Two"}}})
    assert [cue["do"][0]["caption"] for cue in tv.scene["cues"]["cues"]] == ["Out"]
    assert "Two" in str(tv.scene["design"])

    otto = Host(app, "Otto", admin=False)
    otto.call(
        "DELETE", path.replace(f"/{game['id']}/", f"/{otto.new_game()['id']}/", 1), status=404
    )


def test_hidden_names_and_payouts_reach_no_spectator(app, host):
    game = host.new_game(showNames=False, showPayouts=False, announceMoves=True, seatsPerTable=2)
    host.do(game, "register_many", names=["Secret A", "Secret B", "Secret C"])
    says = {"when": "playerOut", "do": [{"announce": "<players.lastOut> <players.winner>"}]}
    cells = [{"cell": {kind: True}} for kind in ("seats", "seatList", "players", "payouts")]
    host.show(game, {"root": {"col": cells}, "triggers": [says]})
    client, path = app.test_client(), f"/d/{game['publicCode']}"
    for command in ("draw_seats", "start", "bust", "final_table", "bust"):
        who = (
            {"player": f"p{host.read(game)['facts']['players.left']}"} if command == "bust" else {}
        )
        host.do(game, command, **who)
        assert "Secret" not in "".join(
            client.get(path + more).text for more in ("", "/seats", "/seats/p1")
        )
    winner = client.get(f"{path}/seats/p1").json
    assert (winner["place"], winner["prize"]) == ("1st", "")


def test_turning_names_off_takes_them_out_of_what_is_showing(app, host):
    game = host.new_game(announceMoves=True, seatsPerTable=2)
    host.do(game, "register_many", names=["Secret A", "Secret B", "Secret C"])
    says = {"when": "playerOut", "do": [{"announce": "<players.lastOut>"}]}
    host.show(game, {"root": {"cell": {"text": "<message>"}}, "triggers": [says]})
    host.do(game, "draw_seats", seed=4)  # p1 and p2 sit apart, so that one of them must move
    host.do(game, "start")
    host.do(game, "bust", player="p3")
    host.do(game, "final_table")
    client, path = app.test_client(), f"/d/{game['publicCode']}"
    assert re.search(r"Secret \w to table", client.get(path).text)

    host.do(game, "configure", settings={"showNames": False})
    shown = client.get(path).text
    assert ("Secret" in shown, " to table " in shown, "Button on seat" in shown) == (
        False,
        True,
        True,
    )


def test_results_stay_up_until_another_game_starts(app, host, clock):
    tv, tonight = Tv(app), host.new_game()
    pair(host, tonight, tv)
    host.do(tonight, "start")
    host.do(tonight, "finish")
    clock.advance(2 * HOUR)
    later = host.new_game("Later")
    assert tv.scene["tv"]["game"] == tonight["publicCode"]
    host.do(later, "start")
    assert tv.scene["tv"]["game"] == later["publicCode"]


def test_a_game_that_starts_outranks_one_that_never_has(app, host):
    tv, next_week = Tv(app), host.new_game("Next week")
    pair(host, next_week, tv)
    tonight = host.new_game()
    assert tv.scene["tv"]["game"] == next_week["publicCode"]
    host.do(tonight, "start")
    assert tv.scene["tv"]["game"] == tonight["publicCode"]


def test_scanning_a_code_passes_over_an_archived_game(app, host, clock):
    current, code = host.new_game(), Tv(app).code
    clock.advance(1)
    host.call("PUT", f"/games/{host.new_game()['id']}/archive", {"archived": True})
    assert host.client.get(f"/pair/{code}").location.startswith(f"/games/{current['id']}?")


@pytest.mark.parametrize("idle", [False, True])
def test_a_tv_whose_layout_was_deleted_follows_its_game_and_says_so(app, host, idle):
    tv, game = Tv(app), host.new_game()
    host.do(game, "use_layout", layout="saloon")
    path, own = f"/games/{game['id']}/screens", host.add_layout({"root": {"cell": {"text": "A"}}})
    one = f"{path}/{pair(host, game, tv)['id']}"
    change = {"layout": own["id"], "game": None if idle else game["id"]}
    assert host.call("PATCH", one, change)["screens"][0]["layout"] == own["id"]
    host.call("DELETE", f"/layouts/{own['id']}")
    assert host.call("GET", path)["screens"][0]["layout"] is None
    host.call("PATCH", one, {"game": game["id"]})
    assert tv.scene["design"]["id"] == "saloon"


def test_with_names_off_a_re_entered_player_finds_their_new_number(app, host):
    game = host.new_game(players=2, showNames=False, reEntry={"allowed": True})
    host.do(game, "register", name="Ana")
    for command, fields in (("draw_seats", {}), ("bust", {"player": "p3"})):
        host.do(game, command, **fields)
    again = host.do(game, "register", player="p3")["players"]
    again = next(one for one in again if one["reEntry"])
    seats = f"/d/{game['publicCode']}/seats"
    names = app.test_client().get(seats).json["names"]
    assert (names["p3"], names[again["id"]]) == ("Player 3", "Player 4")
    for entry in ("p3", again["id"]):
        mine = app.test_client().get(f"{seats}/{entry}").json
        assert (mine["name"], mine["seat"]) == ("Player 4", again["seat"])
