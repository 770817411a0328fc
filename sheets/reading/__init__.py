"""Structures and lists of players, from the files and pasted text that hosts already have.

`files` turns bytes into tables of text. `headings`, `columns` and `prose` say what each cell
stands for, `values` and `times` read it, and `structure` puts the rows together.
"""

from sheets.reading.files import MAX_FILE_BYTES
from sheets.reading.model import Reading, UnreadableError
from sheets.reading.names import read_names
from sheets.reading.structure import read_structure

__all__ = [
    "MAX_FILE_BYTES",
    "Reading",
    "UnreadableError",
    "read_names",
    "read_structure",
]
