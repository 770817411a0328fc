"""Tables as files for a spreadsheet. Text that a person typed never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal

Cell = str | int | float | Decimal | date | None
Table = Iterable[Sequence[Cell]]

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_A_SHEET_NAME = re.compile(r"[\\/*?:\[\]]")
_LONGEST_SHEET_NAME = 31
_NARROWEST, _WIDEST = 8, 60


def to_csv(rows: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_csv_cell(cell) for cell in row] for row in rows)
    # Without the byte order mark Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def to_xlsx(sheets: Mapping[str, Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    if sheets:
        book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(_NOT_IN_A_SHEET_NAME.sub(" ", name)[:_LONGEST_SHEET_NAME])
        widths: dict[int, int] = {}
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(line, column)
                if isinstance(value, str):
                    cell.value = _NOT_IN_XML.sub("", value)
                    cell.data_type = "s"
                    if _FORMULA.match(value):
                        cell.quotePrefix = True  # stays text when someone edits it
                else:
                    cell.value = value
                if line == 1:
                    cell.font = Font(bold=True)
                widths[column] = max(widths.get(column, _NARROWEST), len(_shown(value)) + 2)
        for column, width in widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST)
        sheet.freeze_panes = "A2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _csv_cell(cell: Cell) -> str:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else _shown(cell)


def _shown(cell: Cell) -> str:
    if isinstance(cell, float):
        cell = Decimal(str(cell)).normalize()
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    return "" if cell is None else str(cell)
