"""Tables as files for a spreadsheet. Text that a person typed never becomes a formula."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from babel import Locale
from babel.numbers import get_currency_precision, get_currency_symbol, get_decimal_symbol


@dataclass(frozen=True)
class Money:
    amount: Decimal  # in whole units
    currency: str


Cell = str | int | float | Decimal | Money | date | None
Table = Iterable[Sequence[Cell]]

_SIGN = r"[=+\-@＝＋－＠﹦﹢﹣﹫]"  # East Asian spreadsheets take the wide ones too
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")
# Split at the other separator, a file's quotes protect nothing, and a cell can begin inside a text.
_BEFORE_A_SIGN = re.compile(rf'(?:^|[,;\t\r\n])[\s"]*(?={_SIGN})')
# It cannot be seen and the importer drops it, so "Dinner, +10 min" looks and reads back the same.
_WORD_JOINER = "\u2060"
# LibreOffice offers to split at commas, semicolons and tabs all at once.
_NEEDS_QUOTES = re.compile(r'[,;\t\r\n"]')
_SEMICOLON_COUNTRIES = ("CH", "LI")  # even with a decimal point

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_A_SHEET_NAME = re.compile(r"[\\/*?:\[\]]")
_LONGEST_SHEET_NAME = 31
_NARROWEST, _WIDEST = 8, 60


def to_csv(rows: Table, locale: str = "en_US") -> bytes:
    """With the separator and the decimal mark that a spreadsheet in that locale expects.

    Dates are year first in every locale. LibreOffice takes no other form for a date unasked.
    """
    mark = "," if get_decimal_symbol(locale) == "," else "."
    # Babel's own list symbol is no guide: it is a semicolon even for English.
    semicolons = mark == "," or Locale.parse(locale).territory in _SEMICOLON_COUNTRIES
    separator = ";" if semicolons else ","
    text = "".join(separator.join(_csv_cell(cell, mark) for cell in row) + "\r\n" for row in rows)
    # Without the byte order mark Excel reads the file in the computer's own code page.
    return text.encode("utf-8-sig", errors="replace")


def to_xlsx(sheets: Mapping[str, Table], locale: str = "en_US") -> bytes:
    """The locale chooses a currency's symbol, and which side of an amount it stands on."""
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
                cell, width = sheet.cell(line, column), len(_shown(value))
                if isinstance(value, str):
                    cell.value = text = _NOT_IN_XML.sub("", value)
                    cell.data_type = "s"
                    if re.match(rf"\s*{_SIGN}", text):
                        cell.quotePrefix = True  # stays text when someone edits it
                elif isinstance(value, Money):
                    cell.value = value.amount
                    cell.number_format = _money_format(value.currency, locale)
                    width = len(f"{value.amount:,.3f} {value.currency}")  # too narrow shows ###
                else:
                    cell.value = value
                    if isinstance(value, datetime):
                        cell.number_format = "yyyy-mm-dd hh:mm"
                if line == 1:
                    cell.font = Font(bold=True)
                widths[column] = max(widths.get(column, _NARROWEST), width + 2)
        for column, width in widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST)
        sheet.freeze_panes = "A2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@lru_cache(maxsize=64)
def _money_format(currency: str, locale: str) -> str:
    """A spreadsheet shows the comma and the point of a format as its own marks."""
    number = f"#,##0.{'0' * get_currency_precision(currency)}".rstrip(".")
    symbol = get_currency_symbol(currency, locale)
    pattern = Locale.parse(locale).currency_formats["standard"]
    if "¤" not in pattern.prefix[0]:
        return f'{number} "{symbol}"'
    spaced = symbol[-1].isalpha() or not pattern.prefix[0].endswith("¤")
    return f'"{symbol}" {number}' if spaced else f'"{symbol}"{number}'


def _csv_cell(cell: Cell, decimal_mark: str) -> str:
    if isinstance(cell, str):
        marked = f"'{cell}" if _FORMULA.match(cell) else cell
        text = _BEFORE_A_SIGN.sub(rf"\g<0>{_WORD_JOINER}", marked)
    else:
        text = _shown(cell).replace(".", decimal_mark)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _shown(cell: Cell) -> str:
    if isinstance(cell, Money):
        cell = cell.amount
    if isinstance(cell, float):
        cell = Decimal(str(cell)).normalize()
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    return "" if cell is None else str(cell)
