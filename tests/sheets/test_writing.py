import io
from decimal import Decimal

from openpyxl import load_workbook

from sheets.reading.structure import read_structure
from sheets.structure_table import structure_table
from sheets.writing import to_csv, to_xlsx
from tournament import Break, Level

RISKY = ["=1+1", "+x", "-x", "@x"]


def test_csv_keeps_text_as_text_and_numbers_as_numbers():
    written = to_csv([RISKY, [-5, 2.0, Decimal("12.50"), None, "Zoë, Jr"]])
    assert written.decode() == "\ufeff'=1+1,'+x,'-x,'@x\r\n-5,2,12.50,,\"Zoë, Jr\"\r\n"


def test_a_workbook_holds_no_formulas():
    rows = [["Name"], RISKY, [1, Decimal("2.5"), None, "A rather long name\x01"]]
    sheet = load_workbook(io.BytesIO(to_xlsx({"Results: 1/2": rows}))).worksheets[0]
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [(text, "s") for text in RISKY]
    assert [cell.value for cell in sheet[3]] == [1, 2.5, None, "A rather long name"]
    assert (sheet["A1"].font.bold, sheet["A2"].font.bold) == (True, False)
    assert sheet.column_dimensions["D"].width > 18


def test_an_exported_structure_reads_back_the_same():
    rows = (
        Break(minutes=5),
        Level(minutes=7.5, small=0.25, big=0.5),
        Level(minutes=20, small=1.125, big=2.25),
        Break(minutes=10, note="=Colour up the 1,000s; 5 min"),
        Level(minutes=1440, small=0, big=2_000_000, ante=2_000_000),
        Break(minutes=600, note="Dinner"),
    )
    for written in (to_csv(structure_table(rows)), to_xlsx({"Blinds": structure_table(rows)})):
        reading = read_structure(written)
        assert reading.problems == []
        for read, row in zip(reading.rows, rows, strict=True):
            kept = row.model_dump(exclude={"id", "former_level", "break_note"})
            assert read.model_dump(include=set(kept)) == kept
