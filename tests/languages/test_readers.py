"""Logs, reports and refusals come in the language of whoever reads them."""

import json

import pytest
from websockets.sync.client import connect

from app.http.language import HEADER
from languages import speaking
from sheets.grid import records
from sheets.grid.model import UnreadableError
from tests.support.games import level


def asked_in(language, host, method, path, body=None):
    data = body if isinstance(body, bytes | None) else json.dumps(body)
    headers = {HEADER: language}
    return host.client.open(f"/api/v1{path}", method=method, data=data, headers=headers).json


def test_a_log_is_in_its_readers_language_whoever_pressed(host):
    path = f"/games/{host.new_game(players=3)['id']}"
    buy_in = {"settings": {"showNames": False}, "type": "configure"}
    for command in ({"type": "start"}, buy_in, {"type": "bust"}, {"type": "undo"}):
        asked_in("de", host, "POST", f"{path}/commands", command)

    def log(language):
        return [one["summary"] for one in asked_in(language, host, "GET", f"{path}/log")["actions"]]

    assert log("en")[:4] == [
        "Undone: Player 3 out in 3rd",
        "Player 3 out in 3rd",
        "Show names changed",
        "Game started",
    ]
    assert log("de")[2:4] == ["Einstellungen geändert", "Spiel gestartet"]
    assert log("fr")[0] == "Annulé\xa0: " + log("fr")[1]
    assert "Joueur 3" in log("fr")[1]


def test_a_cash_games_last_step_reaches_each_phone_in_its_language(served, host):
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    command = {"type": "buy_in", "player": "{Ana}", "amount": 2000}
    asked_in("pl", host, "POST", f"/cash-games/{table['id']}/commands", command)

    def seen(language):
        url = f"ws://127.0.0.1:{served.port}/c/{table['publicCode']}/live?lang={language}"
        with connect(url, proxy=None) as socket:
            return next(one for one in map(json.loads, socket) if one["type"] == "cash")["undo"]

    assert seen("en")["summary"] == "{Ana} bought in for $20"
    assert seen("de")["summary"] == "{Ana} hat sich für $20 eingekauft"


def test_a_reader_in_its_own_process_refuses_in_the_uploaders_language(host):
    refusal = asked_in("de", host, "POST", "/media?name=a.svg", b"<svg><g></svg>")
    assert refusal["error"]["message"].startswith("Dieses SVG ist beschädigt")


def test_json_that_is_too_long_is_refused_in_the_readers_language():
    with speaking("de"), pytest.raises(UnreadableError, match=r"200\.000 Werte"):
        records.sheets(json.dumps([0] * 200_001))


def test_a_stale_undo_quotes_a_line_that_ends_in_a_german_ordinal(host):
    game = host.new_game(players=4)
    stale = host.do(game, "bust")["undo"]["entry"]
    host.do(game, "bust")
    undo = {"type": "undo", "entry": stale}
    refusal = asked_in("de", host, "POST", f"/games/{game['id']}/commands", undo)
    assert refusal["error"]["message"].endswith("raus als 3.“.")


def test_a_wrong_field_is_refused_in_the_senders_language(host):
    def refusal(**body):
        return asked_in("de", host, "POST", "/games", {"name": "A", "rows": [level()]} | body)

    assert "höchstens 120 Zeichen" in refusal(name="a" * 121)["error"]["message"]
    assert "über dem Big Blind" in refusal(rows=[level(20, 100, 50)])["error"]["message"]
    assert refusal(name=5)["error"]["message"] == "name ist ungültig."
