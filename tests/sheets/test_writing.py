import csv
import io
import re
import unicodedata
from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from sheets.reading.structure import read_structure
from sheets.structure_table import structure_table
from sheets.writing import Money, to_csv, to_xlsx
from tournament import Break, Level

RISKY = ["=1+1", "+x", "-x", "@x"]
LOCALES = {
    **dict.fromkeys(["de_DE", "fr_FR", "pl_PL", "pt_BR", "nl_NL", "de"], (";", ",")),
    **dict.fromkeys(["de_CH", "it_CH"], (";", ".")),
    **dict.fromkeys(["en_US", "en_GB", "es_MX", "ja_JP"], (",", ".")),
}
TEXT = st.text(",;\t\r\n\"' \xa0\u3000=+-@＝＋－＠A2", max_size=8)
NUMBER = st.decimals(-1000, 1000, places=2)
# Every table's first column holds a name, a place or a level.
ROW = st.builds(lambda first, rest: [first, *rest], TEXT, st.lists(TEXT | NUMBER, max_size=4))


def split(data, separator):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def is_formula(cell):
    bare = unicodedata.normalize("NFKC", cell).strip()
    return bare.startswith(tuple("=+-@")) and not re.fullmatch(r"-\d+([.,]\d+)?", bare)


def test_csv_keeps_text_as_text_and_numbers_as_numbers():
    written = to_csv([RISKY, [-5, 2.0, Decimal("12.50"), None, "Zoë, Jr"]])
    assert written.decode() == "\ufeff'=1+1,'+x,'-x,'@x\r\n-5,2,12.50,,\"Zoë, Jr\"\r\n"


@pytest.mark.parametrize("locale", LOCALES)
def test_csv_has_the_separator_and_decimal_mark_of_its_locale(locale):
    separator, mark = LOCALES[locale]
    row = ["St. Ana", Money(Decimal("-1234.50"), "EUR"), 7.5, date(2027, 1, 5)]
    assert split(to_csv([row], locale), separator) == [
        ["St. Ana", f"-1234{mark}50", f"7{mark}5", "2027-01-05"]
    ]


@settings(max_examples=500)
@given(st.lists(ROW, min_size=1, max_size=3), st.sampled_from(["en_US", "de_DE", "de_CH"]))
@example([["1", "Ana;=2+2", "Ana,=2+2", 'Ana;"=2+2', "Ana\t@x", "Ana\n-x", "＝2+2"]], "en_US")
@example([["1", "Ana;=2+2", "Ana,=2+2", 'Ana,"=2+2', "Ana;", Decimal("-2.50")]], "de_DE")
def test_no_text_becomes_a_formula_wherever_the_file_is_split(rows, locale):
    written = to_csv(rows, locale)
    for separator in ",;\t":
        assert not [cell for row in split(written, separator) for cell in row if is_formula(cell)]
    heedless_of_quotes = re.split(r"[,;\t\r\n]", written.decode("utf-8-sig"))
    assert not [cell for cell in heedless_of_quotes if is_formula(cell.strip('"'))]

    separator, mark = LOCALES[locale]
    for row, read in zip(rows, split(written, separator), strict=True):
        for cell, text in zip(row, read or [""], strict=True):
            if isinstance(cell, str):
                assert text.replace("\u2060", "") in (cell, f"'{cell}")
            else:
                assert text == str(cell).replace(".", mark)


@pytest.mark.parametrize(
    ("currency", "locale", "form"),
    [
        ("USD", "en_US", '"$"#,##0.00'),
        ("EUR", "de_DE", '#,##0.00 "€"'),
        ("CHF", "de_CH", '"CHF" #,##0.00'),
        ("JPY", "en_US", '"¥"#,##0'),
    ],
)
def test_a_workbook_has_real_money_and_dates(currency, locale, form):
    row = [Money(Decimal(-1250), currency), date(2027, 1, 5), datetime(2027, 1, 5, 9, 30)]
    sheet = load_workbook(io.BytesIO(to_xlsx({"Results": [row]}, locale))).worksheets[0]
    assert [(cell.value, cell.number_format) for cell in sheet[1]] == [
        (-1250, form),
        (datetime(2027, 1, 5), "yyyy-mm-dd"),
        (datetime(2027, 1, 5, 9, 30), "yyyy-mm-dd hh:mm"),
    ]


def test_a_workbook_holds_no_formulas():
    rows = [["Name"], RISKY, [1, Decimal("2.5"), None, "A rather long name\x01"]]
    sheet = load_workbook(io.BytesIO(to_xlsx({"Results: 1/2": rows}))).worksheets[0]
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [(text, "s") for text in RISKY]
    assert [cell.value for cell in sheet[3]] == [1, 2.5, None, "A rather long name"]
    assert (sheet["A1"].font.bold, sheet["A2"].font.bold) == (True, False)
    assert sheet.column_dimensions["D"].width > 18


@pytest.mark.parametrize("locale", LOCALES)
def test_an_exported_structure_reads_back_the_same(locale):
    rows = (
        Break(minutes=5),
        Level(minutes=7.5, small=0.25, big=0.5),
        Level(minutes=20.125, small=1.125, big=2.25, game="Omaha, +1 card"),
        Break(minutes=5, note='＝Tea; -5 min,"=soon"'),
        Break(minutes=10, note="=Colour up the 1,000s; 5 min"),
        Level(minutes=1440, small=0, big=2_000_000, ante=2_000_000),
        Break(minutes=600, note="Dinner"),
    )
    for written in (
        to_csv(structure_table(rows), locale),
        to_xlsx({"Blinds": structure_table(rows)}),
    ):
        reading = read_structure(written)
        assert reading.problems == []
        for read, row in zip(reading.rows, rows, strict=True):
            kept = row.model_dump(exclude={"id", "former_level", "break_note"})
            assert read.model_dump(include=set(kept)) == kept
