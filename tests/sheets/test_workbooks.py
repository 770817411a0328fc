"""tests/cases/club.* are `club_workbook()` as LibreOffice 7.4 saves it."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from sheets.reading.structure import read_structure
from tests.support.imports import in_short
from tests.support.workbooks import check_club_workbook, club_workbook


def test_xlsx_keeps_its_times_and_dates_and_hides_its_hidden_sheet():
    check_club_workbook(club_workbook())


@pytest.mark.parametrize("form", ["xls", "ods"])
def test_other_kinds_of_workbook_read_the_same(form):
    check_club_workbook((Path(__file__).parents[1] / f"cases/club.{form}").read_bytes())


def test_a_figure_merged_down_the_page_holds_for_each_row():
    book, file = Workbook(), io.BytesIO()
    rows = [["SB", "BB", "Ante", "Minutes"], [25, 50, None, 20], [50, 100, 10], [75, 150]]
    for row in ([], *rows, [100, 200, None, 15]):
        book.active.append([None, *row])
    for cells in ("E3:E5", "D4:D5", "H9:H12"):
        book.active.merge_cells(cells)
    book.save(file)
    read = in_short(read_structure(file.getvalue()))
    assert read == "25/50 20, 50/100/10 20, 75/150/10 20, 100/200 15"
