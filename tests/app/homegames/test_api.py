"""Polls, cash games and settlements, through HTTP."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
from openpyxl import load_workbook
from websockets.sync.client import connect

from app.http.links import reach_of
from tests.support.serving import PASSWORD, Host, Visitor

FRI, SAT = "2027-01-22", "2027-01-23"


@pytest.fixture
def poll(host):
    return host.call("POST", "/polls", {"name": "Poker", "days": [SAT, FRI], "start": "19:30"}, 201)


@pytest.fixture
def table(host):
    return host.call("POST", "/cash-games", {"name": "Friday"}, 201)


def invited(app, poll):
    guest = Visitor(app)
    assert guest.client.get(f"/p/{poll['publicCode']}").status_code == 200
    return guest


def answer(guest, poll, name, vote, status=200):
    body = {"name": name, "votes": {FRI: vote}}
    return guest.call("PUT", f"/p/{poll['publicCode']}/answer", body, status)


def do(who, game, type, status=200, **fields):
    area = "polls" if game["type"] == "poll" else "cash-games"
    return who.call("POST", f"/{area}/{game['id']}/commands", {"type": type, **fields}, status)


def test_a_guest_changes_their_own_answer_and_nobody_elses(app, host, poll):
    ana, bo = invited(app, poll), invited(app, poll)
    answer(ana, poll, "Ana", "yes")
    assert "already an answer for Ana" in answer(bo, poll, "ana", "no", 409)["error"]["message"]
    bo.call("DELETE", f"/p/{poll['publicCode']}/answer")
    do(bo, poll, "remove_answer", 401, answer=1)

    changed = answer(ana, poll, "Ana R", "maybe")
    assert changed["poll"]["answers"] == [{"id": 1, "name": "Ana R", "votes": {FRI: "maybe"}}]
    do(host, poll, "answer", answer=1, name="Ana", votes={SAT: "yes"})
    assert ana.call("DELETE", f"/p/{poll['publicCode']}/answer")["poll"]["answers"] == []


def test_answering_needs_the_pages_cookie_and_its_csrf_token(app, poll):
    assert "cookies" in answer(Visitor(app), poll, "Ana", "yes", 400)["error"]["message"]
    guest = invited(app, poll)
    del guest.client.environ_base["HTTP_X_CSRFTOKEN"]
    answer(guest, poll, "Ana", "yes", 403)


def test_a_chosen_date_gives_a_calendar_file_and_games_with_those_players(app, host, poll):
    calendar, making = f"/p/{poll['publicCode']}/night.ics", f"/polls/{poll['id']}/game"
    for name, vote in (("Ana", "yes"), ("Bo", "maybe"), ("Cy", "no")):
        do(host, poll, "answer", name=name, votes={FRI: vote})
    assert app.test_client().get(calendar).status_code == 409
    do(host, poll, "choose", day=FRI)
    assert "DTSTART:20270122T193000" in app.test_client().get(calendar).text

    url = host.call("POST", making, {"kind": "tournament"}, 201)["url"]
    assert [player["name"] for player in host.call("GET", url)["expected"]] == ["Ana"]
    host.call("POST", making, {"kind": "cash", "maybes": True}, 201)
    assert [one["name"] for one in host.call("GET", "/cash-games/2")["players"]] == ["Ana", "Bo"]


@pytest.mark.parametrize(
    ("days", "reason"),
    [([], "at least one"), (["2027-02-30"], "must be a date"), ([FRI] * 21, "at most 20")],
)
def test_bad_dates_are_refused_with_the_reason(host, days, reason):
    refusal = host.call("POST", "/polls", {"name": "Poker", "days": days}, 400)
    assert reason in refusal["error"]["message"]


def test_another_host_can_only_look(app, host, poll, table):
    other = Host(app, "Olu", admin=False)
    do(other, poll, "choose", 404, day=FRI)
    do(other, table, "buy_in", 404, player="Ana", amount=1)
    other.call("GET", f"/cash-games/{table['id']}/handoff", status=404)
    other.call("DELETE", f"/cash-games/{table['id']}", status=404)
    host.call("GET", f"/cash-games/{poll['id']}", status=404)
    assert "&#34;banker&#34;:null" in other.client.get(f"/c/{table['publicCode']}").text


def test_a_wrong_code_makes_the_next_one_wait(app, clock, table):
    client, page = app.test_client(), f"/c/{table['publicCode'].lower()}"
    assert [client.get(path).status_code for path in ("/p/WRONG", page)] == [404, 429]
    clock.advance(5)
    assert client.get(page).status_code == 200


def test_a_command_is_applied_once_even_after_it_is_undone(host, table):
    first = do(host, table, "buy_in", id="a", player="Ana", amount=2000)
    assert do(host, table, "buy_in", id="a", player="Ana", amount=2000) == first
    do(host, table, "top_up", id="b", player="Ana", amount=500)
    assert "topped up $5" in str(do(host, table, "undo", 409, entry=first["undo"]["entry"]))
    do(host, table, "undo")
    assert do(host, table, "top_up", id="b", player="Ana", amount=500)["moneyIn"] == 2000


def test_the_last_fifty_steps_can_be_undone(host, table):
    for _ in range(52):
        do(host, table, "buy_in", player="Ana", amount=1)
    assert [do(host, table, "undo")["moneyIn"] for _ in range(50)][-1] == 2
    do(host, table, "undo", 409)


def test_entries_made_at_the_same_moment_are_all_kept(app, host, table):
    def buy_in(n):
        path, body = f"/api/v1/cash-games/{table['id']}/commands", {"player": f"p{n}", "amount": 1}
        headers = {"Authorization": f"Bearer {host.token}"}
        app.test_client().post(path, json={"type": "buy_in", **body}, headers=headers)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(buy_in, range(12)))
    assert host.call("GET", f"/cash-games/{table['id']}")["moneyIn"] == 12


@pytest.mark.parametrize("sum_", [{"amount": 12.5}, {"amount": "20"}, {"amount": -1}, {}])
def test_an_amount_must_be_whole_minor_units(host, table, sum_):
    assert "amount" in do(host, table, "buy_in", 400, player="Ana", **sum_)["error"]["message"]


def test_the_spreadsheet_keeps_names_as_text_and_losses_as_numbers(app, host, table):
    for player, took in (("=1+1", 450), ("Bo", 3550)):
        do(host, table, "buy_in", player=player, amount=2000)
        do(host, table, "cash_out", player=player, amount=took)
    lines = app.test_client().get(f"/c/{table['publicCode']}/ledger.csv").text.splitlines()
    assert "'=1+1,20.00,4.50,0.00,-15.50" in lines
    assert {"'=1+1,Bo,15.50", "Bo,Cash-out,35.50,2027-01-15 19:00"} < set(lines)


def test_the_ledger_comes_in_the_locales_form_and_as_a_workbook(app, host):
    table = host.call("POST", "/cash-games", {"name": "Freitag", "locale": "de_DE"}, 201)
    for player, took in (("Ana", 450), ("Bo", 3550)):
        do(host, table, "buy_in", player=player, amount=2000)
        do(host, table, "cash_out", player=player, amount=took)
    get, ledger = app.test_client().get, f"/c/{table['publicCode']}/ledger"
    assert "Ana,20.00,4.50,0.00,-15.50" in get(f"{ledger}.csv").text
    assert 'Ana;"20,00";"4,50";"0,00";"-15,50"' in get(f"{ledger}.csv?form=locale").text
    book = load_workbook(io.BytesIO(get(f"{ledger}.xlsx").data))
    assert {sheet.title: list(sheet.values)[1] for sheet in book} == {
        "Results": ("Ana", 20, 4.5, 0, -15.5),
        "Payments": ("Ana", "Bo", 15.5),
        "Entries": ("Ana", "Buy-in", 20, datetime(2027, 1, 15, 19, 0)),
    }


def test_a_handover_outlives_the_game_and_follows_its_visitor_into_an_account(app, host, table):
    before = do(host, table, "buy_in", player="Ana", amount=2000)
    link = {"code": host.call("GET", f"/cash-games/{table['id']}/handoff")["url"]}
    host.call("DELETE", f"/cash-games/{table['id']}")

    banker = Visitor(app)
    taken = banker.call("POST", "/cash-games/restore", link, 201)
    assert taken["lines"] == before["lines"]
    do(banker, taken, "top_up", player="Ana", amount=500)
    assert banker.call("POST", "/cash-games/restore", link, 201)["moneyIn"] == 2500
    banker.call("POST", "/cash-games", {"name": "More"}, 403)

    banker.client.post("/sign-in", data={"name": "Hana", "password": PASSWORD})
    assert host.call("GET", f"/cash-games/{taken['id']}")["moneyIn"] == 2500


def test_settlements(host):
    paid = host.call("POST", "/settlements", {"balances": {"Ana": 500, "Bo": -500, "Cy": 0}})
    assert paid == {"payments": [{"from": "Bo", "to": "Ana", "amount": 500}]}
    refusal = host.call("POST", "/settlements", {"balances": {"Ana": 1}}, 400)["error"]
    assert (refusal["path"], "add up to zero" in refusal["message"]) == ("balances", True)


def test_cash_up_offers_a_hosts_chip_sets_to_that_host_alone(app, host):
    host.new_game("Secret Society", chips=[{"value": 7, "colour": "#123456"}])
    assert "Secret Society" in host.client.get("/cash-up").text
    page = app.test_client().get("/cash-up").text
    assert ("Home case" in page, "Secret Society" in page) == (True, False)


@pytest.mark.parametrize(
    ("origin", "reach"),
    [
        ("http://localhost:8000", "computer"),
        ("http://192.168.1.20:8000", "wifi"),
        ("http://laptop.local", "wifi"),
        ("https://poker.example.org", "anywhere"),
    ],
)
def test_how_far_a_link_reaches(origin, reach):
    assert reach_of(f"{origin}/p/CODE") == reach


def test_the_tables_socket_follows_the_ledger_until_it_is_deleted(served, host):
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    with connect(f"ws://127.0.0.1:{served.port}/c/{table['publicCode']}/live", proxy=None) as phone:
        assert [json.loads(phone.recv(10))["type"] for _ in range(2)] == ["hello", "cash"]
        do(host, table, "buy_in", player="Ana", amount=2000)
        assert json.loads(phone.recv(10))["moneyIn"] == 2000
        host.call("DELETE", f"/cash-games/{table['id']}")
        assert json.loads(phone.recv(10)) == {"type": "gone"}
