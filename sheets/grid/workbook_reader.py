"""The process that reads a workbook and answers with its sheets as JSON."""

import io
import json
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from common.isolation import serve
from languages import _, format_number
from sheets.grid.model import UnreadableError, as_text

_MAX_CELLS = 100_000
_MAX_SPAN = 200


def read(data: bytes) -> bytes:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets, cells = [], 0
        for name in shown:
            sheet = book.get_sheet_by_name(name)
            rows = enumerate(sheet.iter_rows() if sheet.height else (), start=1)
            filled = {number: row for number, row in rows if row.count("") < len(row)}
            cells += sum(len(row) - row.count("") for row in filled.values())
            if cells > _MAX_CELLS:
                raise UnreadableError(
                    _(
                        "The workbook is over the limit of {most} cells.",
                        most=format_number(_MAX_CELLS),
                    )
                )
            _repeat_merged(filled, sheet)
            sheets.append((name, [(n, list(map(_text, row))) for n, row in filled.items()]))
    except PasswordError:
        raise UnreadableError(_("The workbook is locked with a password.")) from None
    return json.dumps(sheets).encode()


def _repeat_merged(rows: dict[int, list[Any]], sheet: CalamineSheet) -> None:
    """An ante or a length that is merged down the page holds for each of its rows."""
    for (top, left), (bottom, _right) in sheet.merged_cell_ranges or ():
        first, at = rows.get(top + 1, []), left - (sheet.start or (0, 0))[1]
        if 0 <= at < len(first) and _text(first[at])[:1].isdigit():
            for number in rows.keys() & range(top + 2, min(bottom, top + _MAX_SPAN) + 2):
                rows[number][at] = first[at]


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes")
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}{f':{seconds:02}' if seconds else ''}"
    if isinstance(value, float):
        value = Decimal(f"{value:.13g}")  # without the dust that formulas leave
    return as_text(value)


if __name__ == "__main__":
    serve(read, UnreadableError)
