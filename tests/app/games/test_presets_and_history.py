"""Presets, past games, the log and spreadsheets."""

import csv
import io
from unittest.mock import patch

from openpyxl import load_workbook

from tests.support.samples import picture
from tests.support.serving import Host


def test_a_preset_is_not_replaced_when_the_request_says_not_to(host):
    wish = {"name": "Fridays", "replace": False}
    saved = host.call("POST", "/presets", wish | {"game": host.new_game()["id"]}, 201)
    other = host.new_game(paidPlaces=2)
    refusal = host.call("POST", "/presets", wish | {"game": other["id"]}, 409)
    assert refusal["error"]["path"] == "name"
    assert host.call("GET", "/presets") == saved


def test_a_preset_makes_the_same_game_and_keeps_its_pictures(host):
    chips = [{"value": 5, "colour": "#ffffff", "photo": host.upload(picture())}]
    game = host.do(host.new_game(players=4, chips=chips, paidPlaces=2), "use_layout", layout="neon")
    for _ in range(2):
        presets = host.call("POST", "/presets", {"name": "Fridays", "game": game["id"]}, 201)
    ((id_, preset),) = presets["presets"].items()
    host.call("DELETE", f"/games/{game['id']}")
    assert host.uploads()[0]["uses"] == ["the preset “Fridays”"]
    made = host.call("POST", "/games", preset, 201)
    assert [made[key] for key in ("rows", "settings", "layout")] == [
        game["rows"],
        game["settings"],
        "neon",
    ]
    assert host.call("DELETE", f"/presets/{id_}") == {"presets": {}}


def test_play_again_archive_and_delete(app, host):
    game = host.new_game(players=2)
    host.do(game, "register_many", names=["Ana", "Bo"])
    for command in ("start", "bust", "finish"):
        host.do(game, command)
    path = f"/games/{game['id']}"
    again = host.call("POST", f"{path}/again", {"players": True}, 201)
    assert ([one["name"] for one in again["expected"]], again["facts"]["preGame"]) == (
        ["Ana", "Bo"],
        True,
    )
    assert [one["name"] for one in host.call("GET", "/regulars")["regulars"]] == ["Ana", "Bo"]

    assert host.call("PUT", f"{path}/archive", {"archived": True})["archived"]
    Host(app, "Otto", admin=False).call("DELETE", path, status=404)
    assert [one["id"] for one in host.call("DELETE", path)["games"]] == [again["id"]]
    assert app.test_client().get(f"/d/{game['publicCode']}").status_code == 404


def test_the_log_says_who_did_what_and_when(host, clock):
    game = host.new_game(rebuy={"allowed": False})
    host.do(game, "register", name="Ana")
    assert host.do(game, "rebuy", 409, player="p1")["error"]["overridable"]
    clock.advance(5)
    host.do(game, "undo")
    newest, oldest = host.call("GET", f"/games/{game['id']}/log")["actions"]
    assert (newest["who"], newest["summary"], newest["at"] - oldest["at"]) == (
        "Hana",
        "Undone: Ana bought in",
        5000,
    )
    assert host.call("GET", f"/games/{game['id']}/log?before={newest['entry']}")["actions"] == [
        oldest
    ]


def test_results_are_numbers_and_a_name_stays_text(host):
    game = host.new_game('Fri"\u00e9/day', buyIn={"prize": 1250})
    host.do(game, "register_many", names=["Bo", "=1+1"])
    host.do(game, "bust", player="p1")
    answer = host.client.get(f"/api/v1/games/{game['id']}/results.xlsx")
    assert "results.xlsx" in answer.headers["Content-Disposition"]
    book = load_workbook(io.BytesIO(answer.data))
    first = dict(zip(*[[cell.value for cell in row] for row in book["Results"][1:2]], strict=True))
    assert [first[key] for key in ("Place", "Name", "Prize", "Net")] == [1, "=1+1", 25, 12.5]
    assert book["Results"]["B2"].data_type == "s"
    assert [cell.value for cell in list(book["Summary"])[-1][:3]] == ["Total", 25, 25]
    text = host.client.get(f"/api/v1/games/{game['id']}/results.csv").data.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1][1] == "'=1+1"


def test_an_exported_structure_reads_back(host):
    plan = {"players": 8, "hours": 4, "stack": 2000, "bigBlind": 20, "chips": [5]}
    rows = host.call("POST", "/structures/generate", plan)["rows"]
    data = host.client.get(f"/api/v1/games/{host.new_game(rows=rows)['id']}/structure.csv").data
    read = host.call("POST", "/structures/read", data)
    assert read["problems"] == []
    assert [(row["minutes"], row["big"]) for row in read["rows"]] == [
        (row["minutes"], row.get("big", 0)) for row in rows
    ]
    assert "2 MiB" in host.call("POST", "/structures/read", b"1" * 2**22, 413)["error"]["message"]


def test_a_big_blind_of_0_makes_a_game_only_from_a_stored_preset(host):
    body = {"name": "Antes", "rows": [{"kind": "level", "minutes": 10, "small": 0, "big": 0}]}
    assert "big blind of 0" in host.call("POST", "/games", body, 409)["error"]["message"]
    with patch("app.games.views.api.require_big_blinds"):  # as 0.1.0 made it
        game = host.call("POST", "/games", body, 201)
    saved = host.call("POST", "/presets", {"name": "Antes", "game": game["id"]}, 201)
    host.call("POST", "/games", *saved["presets"].values(), 201)
