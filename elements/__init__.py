"""Live values in text, such as `<clock>`: their registry, their formats and templates."""

from elements import formats
from elements.faces import Face, read_faces
from elements.lines import spoken, written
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

__all__ = [
    "ELEMENTS",
    "SPELLINGS",
    "Face",
    "Value",
    "find_element",
    "formats",
    "in_words",
    "names_in",
    "nearest_element",
    "read_faces",
    "read_values",
    "reward_in_words",
    "shown_prizes",
    "split",
    "spoken",
    "written",
]
