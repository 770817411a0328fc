"""The date, the venue and the sales, in spreadsheets and in print."""

import csv
import io
from datetime import datetime

import pytest
from openpyxl import load_workbook

HOLD_EM = "No Limit Texas Hold 'Em"


@pytest.fixture
def game(host, clock):
    game = host.new_game(date="2027-01-15", venue="=The <Crown>", timeZone="Asia/Tokyo")
    host.do(game, "register", name="Ana", payment="card", bonusChips=500)
    clock.advance(60)
    host.do(game, "register", name="Bo")
    clock.advance(60)
    host.do(game, "rebuy", player="p1", payment="owed", price={"prize": 1250})
    host.do(game, "bust", player="p2")
    return host.do(game, "pay_out", player="p1")


def test_the_csv_keeps_its_released_columns_and_adds_the_rest_at_the_end(host, game):
    answer = host.client.get(f"/api/v1/games/{game['id']}/results.csv")
    headings, first, _ = csv.reader(io.StringIO(answer.data.decode("utf-8-sig")))
    assert ",".join(headings[:14]) == (
        "Place,Name,Entry,Rebuys,Add-ons,Cost,Still owed,Prize,Knockouts,Bounties,Net,Points,"
        "Also wins,Knocked out by"
    )
    assert first[:8] == ["1", "Ana", "Buy-in", "1", "0", "32.5", "12.5", "52.5"]
    assert first[14:] == ["0", "20", "52.5", "2027-01-15", "'=The <Crown>", "Friday", HOLD_EM]
    assert "2027-01-15" in answer.headers["Content-Disposition"]


def test_the_workbook_lists_each_sale_and_who_has_been_paid(host, game):
    data = host.client.get(f"/api/v1/games/{game['id']}/results.xlsx").data
    book = {sheet.title: list(sheet.values)[1:] for sheet in load_workbook(io.BytesIO(data))}
    assert [row[:6] for row in book["Sales"]] == [
        ("Ana", "Buy-in", datetime(2027, 1, 16, 4, 0), 20, 10_500, "Card"),
        ("Bo", "Buy-in", datetime(2027, 1, 16, 4, 1), 20, 10_000, "Cash"),
        ("Ana", "Rebuy", datetime(2027, 1, 16, 4, 2), 12.5, 10_000, "Owed"),
    ]
    assert [row[:3] for row in book["Summary"]] == [
        ("Paid in cash", 20, None),
        ("Paid by card", 20, None),
        ("Still owed", 12.5, None),
        ("Prizes", None, 52.5),
        ("Total", 52.5, 52.5),
    ]
    assert [row[:8] for row in book["Payouts"]] == [(1, "Ana", 52.5, 0, 52.5, 52.5, 0, 12.5)]


def test_every_row_of_every_sheet_says_which_night_it_is_from(host, game):
    data = host.client.get(f"/api/v1/games/{game['id']}/results.xlsx").data
    night = datetime(2027, 1, 15), "=The <Crown>", "Friday", HOLD_EM
    for sheet in load_workbook(io.BytesIO(data)):
        headings, *rows = sheet.values
        assert headings[-4:] == ("Date", "Venue", "Game", "Kind of poker")
        assert {row[-4:] for row in rows} == {night}


def test_a_game_with_no_date_takes_the_local_day_of_its_first_sale(host, game):
    host.do(game, "configure", settings={"date": None})
    assert ",2027-01-16," in host.client.get(f"/api/v1/games/{game['id']}/results.csv").text


@pytest.mark.parametrize("file", ["results.csv", "structure.csv"])
def test_a_program_gets_commas_unless_it_asks_for_the_locales_form(host, game, file):
    address = f"/api/v1/games/{game['id']}/{file}"
    plain = host.client.get(address).text
    host.do(game, "configure", settings={"locale": "de_DE"})
    assert host.client.get(address).text == plain
    local = host.client.get(f"{address}?form=locale").text
    assert list(csv.reader(io.StringIO(local), delimiter=";")) == [
        [cell.replace(".", ",") for cell in row] for row in csv.reader(io.StringIO(plain))
    ]
    assert "form" in host.client.get(f"{address}?form=german").json["error"]["message"]


def test_the_printed_sheet_says_when_and_where(host, game):
    sheet = host.client.get(f"/games/{game['id']}/sheet").text
    assert "Friday, January 15, 2027  ·  =The &lt;Crown&gt;" in sheet
