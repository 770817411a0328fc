"""The screens' socket, on a real server."""

import json
import re
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.games import level
from tests.support.serving import Host, Served, wait_until
from tests.support.sockets import open_socket, until_snapshot


def text_layout(text):
    return {"screens": [{"root": {"cell": {"text": text}}}]}


def test_a_screen_gets_everything_once_and_then_only_what_changed(served, host):
    game = host.new_game(players=3)
    plain = {"root": {"cell": {"text": "Nobody’s name is needed here"}}}
    with open_socket(served, game["publicCode"]) as screen:
        assert list(until_snapshot(screen)) == [
            "hello",
            "design",
            "structure",
            "prizes",
            "roster",
            "cues",
            "snapshot",
        ]
        for command, parts in (
            ({"type": "start"}, ["cues"]),
            ({"type": "rebuy"}, ["prizes"]),
            ({"type": "set_structure", "rows": [level()]}, ["structure", "cues"]),
            (
                {"type": "use_layout", "layout": host.add_layout(plain)["id"]},
                ["design", "roster", "cues"],
            ),
            ({"type": "bust"}, []),
        ):
            version = host.do(game, **command)["version"]
            messages = until_snapshot(screen)
            assert list(messages) == [*parts, "snapshot"]
            assert messages["snapshot"]["version"] == version


def test_unnamed_players_are_listed_in_their_order_beside_a_seat_map(served, host):
    game = host.new_game(players=20)
    host.do(game, "draw_seats")
    host.show(game, {"root": {"row": [{"cell": {"seats": True}}, {"cell": {"seatList": True}}]}})
    with open_socket(served, game["publicCode"]) as screen:
        players = until_snapshot(screen)["roster"]["players"]
    assert [player["name"] for player in players] == [f"Player {n}" for n in range(1, 21)]


def test_saving_or_deleting_the_layout_in_use_reaches_the_screen(served, host):
    game = host.new_game()
    path = f"/layouts/{host.show(game, text_layout('old'))['id']}"
    with open_socket(served, game["publicCode"]) as screen:
        until_snapshot(screen)
        host.call("PUT", path, text_layout("new"))
        assert until_snapshot(screen)["design"]["layout"] == text_layout("new")
        host.call("DELETE", path)
        assert until_snapshot(screen)["design"]["id"] == "default"


def test_the_largest_game_has_a_snapshot_under_8_kb(served, host):
    rows = [level(20, n, 2 * n, ante=n) for n in range(1, 201)]
    game = host.new_game("♠" * 120, rows, players=5000, paidPlaces=1000)
    with open_socket(served, game["publicCode"]) as screen:
        until_snapshot(screen)
        host.do(game, "start")
        assert json.loads(screen.recv(timeout=10))["type"] == "cues"
        assert len(screen.recv(timeout=10, decode=False)) < 8000


def test_a_spectator_never_gets_hidden_payouts_or_players_that_the_layout_does_not_draw(
    served, host
):
    game = host.new_game(players=8, showPayouts=False)
    host.show(game, {"screens": [{"root": {"cell": {"payouts": True}}}]})
    host.do(game, "register", name="Private Person")
    host.do(game, "set_prizes", prizes=[77_700, 55_500])
    with open_socket(served, game["publicCode"]) as screen:
        sent = json.dumps(list(until_snapshot(screen).values())[2:])
    page = served.app.test_client().get(f"/d/{game['publicCode']}").text
    for secret in ("$777", "77700", "$555", "Private Person"):
        assert secret not in sent + page


def test_a_screen_can_ask_the_time_and_nothing_else(served, host):
    game = host.new_game()
    with open_socket(served, game["publicCode"]) as screen:
        until_snapshot(screen)
        before = served.clock()
        screen.send('{"type": "start"}')
        assert before <= json.loads(screen.recv(timeout=10))["now"] <= served.clock()
    assert host.read(game)["facts"]["preGame"]


def test_an_unknown_code_is_told_so(served):
    with open_socket(served, "WRONG") as screen:
        assert [json.loads(message)["type"] for message in screen] == ["hello", "gone"]


def test_another_sites_page_may_not_connect(served, host):
    code = host.new_game()["publicCode"]
    with (
        pytest.raises(InvalidStatus, match="403"),
        open_socket(served, code, origin="http://x.test"),
    ):
        pass
    with open_socket(served, code, origin=served.url) as screen:
        assert "snapshot" in until_snapshot(screen)


def test_a_wrong_code_makes_the_next_socket_wait(tmp_path, database, clock):
    served = Served(tmp_path, database=database, clock=clock)
    code = Host(served.app).new_game()["publicCode"]
    with open_socket(served, "WRONG") as guess:
        assert [json.loads(message)["type"] for message in guess] == ["hello", "gone"]
    with pytest.raises(InvalidStatus, match="403"), open_socket(served, code):
        pass
    clock.advance(5)
    with open_socket(served, code) as screen:
        assert "snapshot" in until_snapshot(screen)
    served.stop()


def test_a_room_closes_behind_its_last_screen(served, host):
    code, hub = host.new_game()["publicCode"], served.app.extensions["live"].hub
    with open_socket(served, code) as screen:
        until_snapshot(screen)
        assert hub.languages(f"d/{code}")
    wait_until(lambda: not hub.languages(f"d/{code}"))


def stalled_screen(served, code):
    """One that reads nothing until asked, with little room in its buffers."""
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    sock.connect(("127.0.0.1", served.port))
    return open_socket(served, code, sock=sock, max_queue=1, close_timeout=0)


def flood(host, game, times):
    large = [host.add_layout(text_layout(str(n)) | {"x": "a" * 900_000})["id"] for n in range(2)]
    for turn in range(times):
        version = host.do(game, "use_layout", layout=large[turn % 2])["version"]
    return version


def test_a_stopped_reader_holds_nobody_up_and_skips_to_the_newest(served, host):
    game = host.new_game()
    with stalled_screen(served, game["publicCode"]) as stalled:
        newest = flood(host, game, 30)
        with open_socket(served, game["publicCode"]) as other:
            assert until_snapshot(other)["snapshot"]["version"] == newest
        seen = []
        while newest not in seen:
            seen.append(until_snapshot(stalled)["snapshot"]["version"])
    assert len(seen) < 20


def test_a_stopped_reader_does_not_hold_up_shutdown(served, host):
    game = host.new_game()
    with stalled_screen(served, game["publicCode"]):
        flood(host, game, 12)
        served.stop()
    served.start()
    assert served.app.test_client().get("/healthz").status_code == 200


def test_asking_the_time_in_a_new_row_brings_cues_that_reach_further(served, host):
    game = host.new_game(rows=[level(10, n, 2 * n) for n in range(1, 9)])
    says = {"when": "levelChange", "do": [{"announce": "<round.num>"}]}
    host.show(game, text_layout("Hi") | {"triggers": [says]})
    host.do(game, "start")

    def levels():
        return [cue["do"][0]["caption"] for cue in until_snapshot(screen)["cues"]["cues"]]

    with open_socket(served, game["publicCode"]) as screen:
        assert levels() == ["2", "3", "4", "5"]
        served.clock.advance(1210)
        screen.send("ping")
        assert levels() == ["4", "5", "6", "7"]


def test_a_screen_is_not_sent_the_parts_that_came_with_its_page_unless_they_changed(served, host):
    game = host.new_game(players=3)
    page = served.app.test_client().get(f"/d/{game['publicCode']}").text
    has = json.loads(re.search("data-boot='(.*?)'", page)[1])["has"]
    host.do(game, "set_structure", rows=[level()])
    address = f"ws://127.0.0.1:{served.port}/d/{game['publicCode']}/live?has={has}"
    with connect(address, proxy=None) as screen:
        sent = until_snapshot(screen)
    assert ("design" in sent, "structure" in sent) == (False, True)
