"""The layout document: its schema, and reading, checking and writing `.gntimer.json` files."""

from layouts.additions import additions
from layouts.budgets import MAX_TRIGGER_ACTIONS
from layouts.classic import PALETTES, classic_layout, narrow_height
from layouts.files import MAX_FILE_BYTES, UNTITLED, LayoutFile, file_name, read_file, write_file
from layouts.gamenight import dropped, refused
from layouts.problems import Json, LayoutError, Problem, TooLargeError, spell_path
from layouts.references import ARTWORK, FOLDERS, kind_of, reference_to, references, relinked
from layouts.schema import MAX_NAME, SCHEMA
from layouts.strict_json import load_json
from layouts.themes import COLOUR_ROLES, FONT_ROLES, with_palette
from layouts.trees import condition_trees
from layouts.videos import video_addresses
from layouts.waiting import idle_layout, pairing_layout
from layouts.walk import of_kind

__all__ = [
    "ARTWORK",
    "COLOUR_ROLES",
    "FOLDERS",
    "FONT_ROLES",
    "MAX_FILE_BYTES",
    "MAX_NAME",
    "MAX_TRIGGER_ACTIONS",
    "PALETTES",
    "SCHEMA",
    "UNTITLED",
    "Json",
    "LayoutError",
    "LayoutFile",
    "Problem",
    "TooLargeError",
    "additions",
    "classic_layout",
    "condition_trees",
    "dropped",
    "file_name",
    "idle_layout",
    "kind_of",
    "load_json",
    "narrow_height",
    "of_kind",
    "pairing_layout",
    "read_file",
    "reference_to",
    "references",
    "refused",
    "relinked",
    "spell_path",
    "video_addresses",
    "with_palette",
    "write_file",
]
