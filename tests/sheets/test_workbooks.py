"""tests/cases/club.* are `club_workbook()` as LibreOffice 7.4 saves it."""

from pathlib import Path

import pytest

from tests.support.workbooks import check_club_workbook, club_workbook


def test_xlsx_keeps_its_times_and_dates_and_hides_its_hidden_sheet():
    check_club_workbook(club_workbook())


@pytest.mark.parametrize("form", ["xls", "ods"])
def test_other_kinds_of_workbook_read_the_same(form):
    check_club_workbook((Path(__file__).parents[1] / f"cases/club.{form}").read_bytes())
