"""The ways in which plain text might divide into cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from sheets.grid.model import MAX_LINES, Grid, TooManyRowsError, UnreadableError, grid_of

_SEPARATORS = {"tabs": "\t", "semicolons": ";", "bars": "|", "commas": ","}
_BETWEEN_ITEMS = re.compile(r"[;\t]|(?<!\d),|,(?!\d)")


def splittings(text: str) -> dict[str, Grid]:
    """By name, with the one that should win a tie first. A comma may as well be part of 1,200."""
    text = re.sub(r"\Asep=.\n", "\n", text)  # Excel's note of the separator
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MAX_LINES:
        lines = [(number, line) for number, line in lines if line.strip(",;\t ")]
    if len(lines) > MAX_LINES:
        raise TooManyRowsError
    ways: dict[str, Iterable[tuple[int, list[str]]]] = {
        name: _rows(text, separator) for name, separator in _SEPARATORS.items() if separator in text
    }
    if "  " in text:
        ways["spaces"] = ((number, re.split(r"\s{2,}", line.strip())) for number, line in lines)
    if _BETWEEN_ITEMS.search(text) and '"' not in text:
        ways["list"] = ((n, [item]) for n, line in lines for item in _BETWEEN_ITEMS.split(line))
    ways["lines"] = ((number, [_unquoted(line.strip())]) for number, line in lines)
    grids = {}
    for name, rows in ways.items():
        with suppress(UnreadableError):  # too wide or too long when divided this way
            grids[name] = grid_of(rows)
    return grids


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:  # a stray quotation mark, which must not swallow the lines after it
        for number, line in enumerate(text.split("\n")[start - 1 :], start):
            yield number, next(csv.reader([line[:100_000]], delimiter=separator), [])


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]++|"")*+)"', line)
    return quoted[1].replace('""', '"') if quoted else line
