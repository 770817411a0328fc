"""The pages' downloads suit a spreadsheet in the game's locale."""

import io

from openpyxl import load_workbook

from tests.support.browsing import PHONE, desk


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link, exact=True).click()
    return download.value.path().read_bytes()


def test_a_german_tournament_downloads_with_semicolons(screens, host):
    game = host.new_game(players=2, locale="de_DE")
    assert b"Level;Small blind;" in downloaded(desk(screens, game, "structure"), "CSV")
    page = desk(screens, game, "payouts")
    assert b"Place;Name;" in downloaded(page, "Results, CSV")
    assert "Sales" in load_workbook(io.BytesIO(downloaded(page, "Results, Excel")))


def test_a_german_ledger_downloads_with_semicolons_and_as_a_workbook(screens, host):
    table = host.call("POST", "/cash-games", {"name": "Freitag", "locale": "de_DE"}, 201)
    page = screens.signed_in(PHONE)
    page.goto(f"/c/{table['publicCode']}")
    assert b"Player;Money in;" in downloaded(page, "CSV")
    assert "Entries" in load_workbook(io.BytesIO(downloaded(page, "Excel")))
