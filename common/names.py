"""Telling whether two names mean the same person."""

import re
from functools import lru_cache
from unicodedata import normalize


@lru_cache(maxsize=16_384)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, Latin accents or the shape of an apostrophe."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFD", name)).replace("’", "'").casefold()
