"""The sheets of an xlsx file, as the text that their cells show."""

import io
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import IO, Any

from sheets.reading.model import MAX_COLUMNS, MAX_SOURCE_ROWS, Table, UnreadableError, numbered
from sheets.reading.values import as_text

_MAX_UNPACKED_BYTES = 16 * 1024 * 1024
_MAX_ELEMENTS = 300_000  # reading time goes by XML elements, and a cell is two or three
_SLOW_PARTS = ("styles.xml", "workbook.xml")
_SLOW_WEIGHT = 6  # an element in a slow part counts as this many
_MAX_SHEETS = 20
_MAX_READINGS = 2  # of one part: a sheet is read for its size, and then for its cells


class _Archive(zipfile.ZipFile):
    """The limits count each part once, so many sheets must not lead to the same one."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._readings: Counter[object] = Counter()

    def open(self, name: Any, *more: Any, **options: Any) -> IO[bytes]:
        self._readings[name] += 1
        if self._readings[name] > _MAX_READINGS:
            raise zipfile.BadZipFile
        return super().open(name, *more, **options)


def tables(data: bytes) -> list[Table]:
    from openpyxl.reader.excel import ExcelReader

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _require_small(archive)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are of no use here
            reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            reader.archive = _Archive(data)
            reader.read()
            shown = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
            return [numbered(_rows(sheet)) for sheet in shown[:_MAX_SHEETS]]
    except UnreadableError:
        raise
    except Exception:  # a damaged workbook raises nearly anything
        raise UnreadableError(
            "This is no readable xlsx workbook. Save it as .xlsx or CSV."
        ) from None


def _require_small(archive: zipfile.ZipFile) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED_BYTES:
        raise UnreadableError("The workbook unpacks to over 16 MiB. Save one sheet as CSV.")
    elements = 0
    for entry in archive.infolist():
        with archive.open(entry) as part:
            xml = part.read(entry.file_size)  # the stated size may be a lie
        weight = _SLOW_WEIGHT if entry.filename.endswith(_SLOW_PARTS) else 1
        elements += weight * (xml.count(b"<") - xml.count(b"</"))
    if elements > _MAX_ELEMENTS:
        raise UnreadableError(
            "The workbook is over the limit of about 100,000 cells, counting those that are only "
            "formatted. Save one sheet as CSV, or copy the table and paste it."
        )


def _rows(sheet: Any) -> Iterator[list[str]]:
    for row in sheet.iter_rows(max_row=MAX_SOURCE_ROWS + 1, max_col=MAX_COLUMNS):
        width = max((cell.column for cell in row if cell.value is not None), default=0)
        yield [_text(cell.value, cell.number_format or "") for cell in row[:width]]


def _text(value: object, form: str) -> str:
    if isinstance(value, datetime):
        if "h" not in form.lower():
            return value.date().isoformat()
        value = value.time()
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        clock = f"{minutes // 60}:{minutes % 60:02}"
        return f"{clock}:{seconds:02}" if seconds or "s" in form.lower() else clock
    if isinstance(value, float):
        value = Decimal(f"{value:.13g}")  # without the dust that formulas leave
    return as_text(value)
