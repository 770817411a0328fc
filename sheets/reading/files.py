"""From bytes to the tables that a file may hold."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from sheets.reading import markup, records, workbook
from sheets.reading.model import Table, UnreadableError, add_row, numbered

MAX_FILE_BYTES = 2 * 1024 * 1024
DELIMITERS = "\t;|,"

_REFUSED = {
    b"%PDF": "A PDF cannot be read. Copy the table out of it and paste that.",
    b"\xd0\xcf\x11\xe0": "An .xls or locked workbook cannot be read. Save it as .xlsx or CSV.",
    b"{\\rtf": "Rich text cannot be read. Copy the table out of it and paste that.",
}
_NOT_TEXT = "This is not text or a spreadsheet. Use CSV, TSV, xlsx, JSON or HTML, or paste it."
_WESTERN = "cp1252"
_ENCODINGS = [_WESTERN, "cp1250", "cp1251", "mac_roman", "cp932", "utf_16_le", "utf_16_be"]
# What comes along when a structure is copied out of a chat or a program.
_FENCE_OR_COMMENT = re.compile(r"(?m)^(?:```\w*| {0,20}// .*)$")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))


def open_file(data: bytes) -> str | list[Table]:
    """The tables of a workbook, a web page or JSON; anything else as plain text."""
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableError("The file is over 2 MiB. Copy out the part that is needed.")
    for start, refusal in _REFUSED.items():
        if data.startswith(start):
            raise UnreadableError(refusal)
    if data.startswith(b"PK\x03\x04"):
        return workbook.tables(data)
    text = re.sub(r"\r\n?", "\n", _decode(data).translate(_INVISIBLE))
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise UnreadableError(_NOT_TEXT)
    text = _FENCE_OR_COMMENT.sub("", text)
    if not text.strip():
        raise UnreadableError("There is nothing to read.")
    if records.is_json(text):
        return records.tables(text)
    return markup.tables(text) if markup.is_html(text) else text


def split(text: str, delimiter: str) -> Table:
    table: Table = []
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            add_row(table, line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise UnreadableError(f"Row {line} is too long, or leaves a quotation open.") from None
    return table


def lines(text: str) -> Table:
    return numbered([line] for line in text.split("\n"))


def splittings(text: str) -> Iterator[Table]:
    """Each way that the text might divide into cells. A comma may as well be part of 1,200."""
    for delimiter in DELIMITERS:
        if delimiter in text:
            yield split(text, delimiter)
    if "  " in text:
        yield split(re.sub(r" {2,}", "\t", re.sub(r"(?m)^ +", "", text)), "\t")
    yield lines(text)
    if "\n" not in text.strip() and text.count("/") > 1:
        yield lines(re.sub(r", |;", "\n", text))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-32" if data.startswith(codecs.BOM_UTF32_LE) else "utf-16"
        return data.decode(encoding, "replace")
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    from charset_normalizer import from_bytes

    # A few accents are too little to tell code pages apart, so the commonest wins when it fits.
    for encodings in ([] if b"\0" in data else [_WESTERN], _ENCODINGS):
        if encodings and (match := from_bytes(data, cp_isolation=encodings).best()):
            return str(match)
    return data.decode(_WESTERN, "replace")
