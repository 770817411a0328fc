"""Finding the words of `words.toml` in text."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

_PLAIN = str.maketrans("’‘′–—−ßłøđı", "'''---slodi")
_LONG_WORD = 5  # letters: "dauer" is found in "Leveldauer", but "min" is not found in "admin"


def _plain_letter(code: int) -> str:
    return unicodedata.normalize("NFKD", chr(code))[0].lower()[0].translate(_PLAIN)


_BLOCKS = (range(0x530), range(0x1E00, 0x2040), range(0xFF01, 0xFF5F))  # the last is full-width
_PLAIN_LETTERS = {code: _plain_letter(code) for block in _BLOCKS for code in block}


def fold(text: str) -> str:
    """Lower case, with no accents and plain punctuation. Each character keeps its position."""
    return text.lower() if text.isascii() else text.translate(_PLAIN_LETTERS)


def _load() -> dict[str, set[str]]:
    groups = defaultdict[str, set[str]](set)
    for language in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).values():
        for group, words in language.items():
            groups[group].update(fold(word.strip()) for word in words.split(","))
    return dict(groups)


_WORDS = _load()


def form(*groups: str, shortest: int = 1) -> str:
    """A regular expression for any word of those groups, in folded text."""
    words = {word for group in groups for word in _WORDS[group] if len(word) >= shortest}
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"


def is_word(text: str, *groups: str) -> bool:
    word = fold(text).strip(" .:!")
    return any(word in _WORDS[group] for group in groups)


@cache
def _finder(group: str, ending: str) -> re.Pattern[str]:
    whole, in_compound = rf"(?<![a-z]){form(group)}(?![a-z])", form(group, shortest=_LONG_WORD)
    return re.compile(f"{whole}|{in_compound}{ending}")


@lru_cache(maxsize=4096)
def mentions(text: str, group: str) -> bool:
    """Whether the text has such a word, alone or at the end of a compound."""
    return bool(_finder(group, "(?![a-z])").search(fold(text)))


@lru_cache(maxsize=4096)
def groups_in(heading: str, groups: tuple[str, ...]) -> tuple[set[str], int]:
    """Those of the groups that a heading has a word of, and how many unknown words it has."""
    without_camel_case = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading)
    words = " ".join(re.findall(r"[^\W_]+", fold(without_camel_case)))
    found = set()
    for group in (*groups, "filler", "currency"):
        words, count = _finder(group, "").subn(" ", words)
        if count and group in groups:
            found.add(group)
    return found, len(re.findall(r"\w\w+|\d", words))


def is_total(cell: str) -> bool:
    return len(cell) < 40 and mentions(cell, "total")


def is_caption(cell: str) -> bool:
    """Whether a cell names a figure above or below a table, as "Starting stack" does."""
    words = re.findall(r"[^\W\d_]+", cell.partition(":")[0])
    return bool(words) and all(is_word(word, "total", "caption") for word in words)
