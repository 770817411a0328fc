"""The process that reads a workbook and answers with its sheets as JSON."""

import io
import json
from datetime import datetime, time, timedelta
from decimal import Decimal

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from common.isolation import serve
from sheets.grid.model import UnreadableError, as_text

_MAX_CELLS = 100_000


def read(data: bytes) -> bytes:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets, cells = [], 0
        for name in shown:
            sheet = book.get_sheet_by_name(name)
            rows = enumerate(sheet.iter_rows() if sheet.height else (), start=1)
            filled = [(number, row) for number, row in rows if row.count("") < len(row)]
            cells += sum(len(row) - row.count("") for _, row in filled)
            if cells > _MAX_CELLS:
                raise UnreadableError(f"The workbook is over the limit of {_MAX_CELLS:,} cells.")
            sheets.append((name, [(number, list(map(_text, row))) for number, row in filled]))
    except PasswordError:
        raise UnreadableError("The workbook is locked with a password.") from None
    return json.dumps(sheets).encode()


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
