"""Live values in text, such as `<clock>`: their registry, their formats and templates."""

from elements import formats
from elements.faces import Face, read_faces
from elements.lines import said_as_typed, spoken, written
from elements.prizes import reward_in_words, shown_prizes
from elements.registry import (
    ELEMENTS,
    SPELLINGS,
    find_element,
    nearest_element,
    read_values,
)
from elements.speech import in_words
from elements.template import names_in, split
from elements.values import Value
from elements.wording import labels_of, reading

__all__ = [
    "ELEMENTS",
    "SPELLINGS",
    "Face",
    "Value",
    "find_element",
    "formats",
    "in_words",
    "labels_of",
    "names_in",
    "nearest_element",
    "read_faces",
    "read_values",
    "reading",
    "reward_in_words",
    "said_as_typed",
    "shown_prizes",
    "split",
    "spoken",
    "written",
]
