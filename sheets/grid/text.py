"""The ways in which plain text might divide into cells."""

import csv
import io
import re
from collections.abc import Iterator

from sheets.grid.model import Grid, UnreadableError, grid_of, numbered

SEPARATORS = {"tabs": "\t", "semicolons": ";", "bars": "|", "commas": ","}


def splittings(text: str) -> Iterator[tuple[str, Grid]]:
    """Each with its name. All are tried, since a comma may as well be part of 1,200."""
    text = re.sub(r"\Asep=.\n", "\n", text)  # Excel's note of the separator
    for name, separator in SEPARATORS.items():
        if separator in text:
            yield name, grid_of(_rows(text, separator))
    if "  " in text:
        yield "spaces", grid_of(_rows(re.sub(r" {2,}", "\t", re.sub(r"(?m)^ +", "", text)), "\t"))
    yield "lines", numbered([_unquoted(line.strip())] for line in text.split("\n"))


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if text.count('"') % 2:
        text = text.replace('"', "")  # one stray mark would swallow every line after it
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise UnreadableError(f"Row {line} is too long, or leaves a quotation open.") from None


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
    return quoted[1].replace('""', '"') if quoted else line
