"""The layout document: its schema, and reading, checking and writing `.gntimer.json` files."""

from layouts.additions import additions
from layouts.files import MAX_FILE_BYTES, UNTITLED, LayoutFile, file_name, read_file, write_file
from layouts.problems import Json, LayoutError, Problem, TooLargeError, spell_path
from layouts.schema import MAX_NAME, SCHEMA
from layouts.strict_json import load_json
from layouts.trees import condition_trees

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_NAME",
    "SCHEMA",
    "UNTITLED",
    "Json",
    "LayoutError",
    "LayoutFile",
    "Problem",
    "TooLargeError",
    "additions",
    "condition_trees",
    "file_name",
    "load_json",
    "read_file",
    "spell_path",
    "write_file",
]
