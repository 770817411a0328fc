"""From bytes to the sheets that a file holds."""

import re
from typing import NamedTuple

from languages import N_, _
from sheets.grid import director, markup, records, workbook
from sheets.grid.model import MAX_LINES, MAX_SHEETS, Sheet, TooManyRowsError, UnreadableError

MAX_FILE_BYTES = 2 * 1024 * 1024
ENCODINGS = {
    "ascii": N_("Plain text (ASCII)"),
    "utf-8": "Unicode (UTF-8)",
    "utf-8-sig": N_("Unicode (UTF-8, marked)"),
    "utf-16": "Unicode (UTF-16)",
    "utf-16-le": "Unicode (UTF-16LE)",
    "utf-16-be": "Unicode (UTF-16BE)",
    "utf-32": "Unicode (UTF-32)",
    "cp1252": N_("Western European (Windows)"),
    "mac-roman": N_("Western European (Mac)"),
    "cp1250": N_("Central European (Windows)"),
    "iso8859-2": N_("Central European (ISO)"),
    "cp1251": N_("Cyrillic (Windows)"),
    "cp1253": N_("Greek (Windows)"),
    "cp1254": N_("Turkish (Windows)"),
    "cp1257": N_("Baltic (Windows)"),
    "cp932": N_("Japanese (Shift JIS)"),
    "gb18030": N_("Chinese (GB)"),
    "cp949": N_("Korean"),
}
# Given these too, or all that it knows, chardet often takes Western names for one of them.
_GUESSED = ENCODINGS.keys() - {"cp1253", "cp1257", "gb18030", "cp949"}

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_REFUSED = {
    b"%PDF": N_("A PDF cannot be read. Copy the table out of it and paste that."),
    b"{\\rtf": N_("Rich text cannot be read. Copy the table out of it and paste that."),
}
_NOT_TEXT = N_(
    "This is not text or a spreadsheet. Use CSV, xlsx, xls, ods, JSON or HTML, or paste it."
)
_MARKDOWN = re.compile(r"(?m)^```\w*$|\*\*(\w[^*\n]*)\*\*")  # a code fence, or bold text


class Opened(NamedTuple):
    sheets: list[Sheet]
    encoding: str | None = None  # a workbook has none
    is_in_doubt: bool = False


def open_file(data: bytes, encoding: str | None = None) -> Opened:
    """`encoding` overrules the guess. Raises `UnreadableError`."""
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableError(_("The file is over 2 MiB. Copy out the part that is needed."))
    for start, refusal in _REFUSED.items():
        if data.startswith(start):
            raise UnreadableError(_(refusal))
    if data.startswith(_WORKBOOKS):
        return Opened(_filled(workbook.sheets(data)))
    import chardet  # slow to load

    is_in_doubt = False
    if not encoding:
        guess = chardet.detect(
            data, include_encodings=_GUESSED, compat_names=False, max_bytes=MAX_FILE_BYTES
        )
        encoding = guess["encoding"]
        # It takes many a short Western list for Slovak or Hungarian, but few for Polish.
        is_in_doubt = (
            guess["confidence"] < 0.5 and encoding != "cp1252" and guess["language"] != "pl"
        )
    if not encoding:
        raise UnreadableError(_(_NOT_TEXT))
    text = re.sub(r"\r\n?", "\n", data.decode(encoding, "replace"))
    text = re.sub(r"[\x00-\x08\x0e-\x1b\ufeff]", "", text)
    if director.is_save(text):
        return Opened(director.sheets(text), encoding, is_in_doubt)
    text = _MARKDOWN.sub(r"\1", text)
    if records.is_json(text):
        return Opened(_filled(records.sheets(text)), encoding, is_in_doubt)
    sheets = markup.sheets(text) if markup.is_html(text) else [Sheet(_("Text"), text)]
    return Opened(_filled(sheets), encoding, is_in_doubt)


def _filled(sheets: list[Sheet]) -> list[Sheet]:
    filled = [s for s in sheets if (s.content.strip() if isinstance(s.content, str) else s.content)]
    if not filled:
        raise UnreadableError(_("There is nothing to read."))
    if len(filled) > MAX_SHEETS:
        raise UnreadableError(
            _("The file holds over {most} tables. Copy out the one needed.", most=MAX_SHEETS)
        )
    if sum(len(one.content) for one in filled if isinstance(one.content, list)) > MAX_LINES:
        raise TooManyRowsError
    return filled
