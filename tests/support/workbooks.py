"""A workbook as a host keeps one, with times, dates and a hidden sheet."""

import io
from datetime import date, datetime, time, timedelta

from openpyxl import Workbook

from sheets.reading.names import read_names
from sheets.reading.report import Choices
from sheets.reading.structure import preview_structure
from tests.support.imports import in_short

SHEETS = {
    "Lengths": [
        [],
        [None, "Friday", date(2027, 1, 8)],
        [None, "Level", "SB", "BB", "Length"],
        [None, 1, 0.25, 0.5, time(0, 20)],
        [None, "Break", None, None, timedelta(minutes=10)],
        [None, 2, 1.125, 2.25, time(1, 0)],
    ],
    "Old": [["SB", "BB"], *([small, 2 * small] for small in range(1, 30))],
    "Starts": [
        ["Start", "Blinds"],
        [datetime(2027, 1, 8, 23, 30), "25/50"],
        [datetime(2027, 1, 8, 23, 45), "50/100"],
        [datetime(2027, 1, 9, 0, 0), "75/150"],
        [datetime(2027, 1, 9, 0, 15), "100/200"],
    ],
    "Dates": [["Level", "Blinds"], [1, date(2027, 5, 10)], [2, "25/50"]],
    "Players": [["Name", "Joined"], ["Łukasz Żółć", date(2026, 3, 1)], ["Ann Lee"]],
}


def club_workbook():
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in SHEETS.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book["Old"].sheet_state = "hidden"
    book.save(file)
    return file.getvalue()


def check_club_workbook(data):
    lengths, starts, dates = (preview_structure(data, Choices(sheet=at)) for at in range(3))
    assert lengths.sheets == ["Lengths", "Starts", "Dates", "Players"]
    assert (in_short(lengths), lengths.problems) == ("0.25/0.5 20, break 10, 1.125/2.25 60", [])
    assert [row.line for row in lengths.rows] == [4, 5, 6]
    assert (in_short(starts), starts.problems) == ("25/50 15, 50/100 15, 75/150 15, 100/200", [])
    assert [(one.line, "is a date" in one.message) for one in dates.problems] == [(2, True)]
    players = read_names(data)
    assert (players.names, players.problems) == (["Łukasz Żółć", "Ann Lee"], [])
