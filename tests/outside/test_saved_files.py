"""Files as LibreOffice saves them: `python3 scripts/test.py spreadsheets`."""

import shutil
import subprocess

import pytest

from sheets.reading.structure import read_structure
from sheets.writing import to_xlsx
from tests.support.imports import in_short
from tests.support.workbooks import check_club_workbook, club_workbook

assert shutil.which("soffice"), "LibreOffice Calc is needed, with soffice on the PATH"


@pytest.fixture(scope="module")
def resaved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    office = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]

    def resaved(data, form):
        (folder / "book.xlsx").write_bytes(data)
        command = [*office, "--convert-to", form, "--outdir", "saved", "book.xlsx"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
        return (folder / f"saved/book.{form}").read_bytes()

    return resaved


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_a_workbook_keeps_its_times_and_dates_and_hides_its_hidden_sheet(resaved, form):
    check_club_workbook(resaved(club_workbook(), form))


@pytest.mark.parametrize("form", ["csv", "html"])
def test_a_sheet_saved_as_text(resaved, form):
    rows = [["Durée", "Petite", "Grosse"], [20, 500, 1000], [10, "Pause"], [15, 1000, 2000]]
    report = read_structure(resaved(to_xlsx({"Blindes": rows}), form))
    assert (in_short(report), report.problems) == ("500/1000 20, break 10, 1000/2000 15", [])
