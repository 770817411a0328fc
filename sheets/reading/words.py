"""Finding the words of `words.toml` in text."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

_PLAIN = str.maketrans("’‘–—−ßłøđı", "''---slodi")
_STANDS_IN_COMPOUNDS = 5  # letters: "dauer" is found in "Leveldauer", but "min" not in "admin"


@lru_cache(maxsize=4096)
def _plain_letter(character: str) -> str:
    return unicodedata.normalize("NFKD", character.lower()[0])[0].lower()[0].translate(_PLAIN)


def fold(text: str) -> str:
    """Lower case, with no accents and plain punctuation. Each character keeps its position."""
    return text.lower() if text.isascii() else "".join(map(_plain_letter, text))


def _load() -> dict[str, list[str]]:
    groups = defaultdict(set)
    for language in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).values():
        for group, words in language.items():
            groups[group].update(fold(word.strip()) for word in words.split(","))
    return {group: sorted(words, key=lambda w: (-len(w), w)) for group, words in groups.items()}


_WORDS = _load()


def form(*groups: str) -> str:
    """A regular expression for any word of those groups, in folded text."""
    return f"(?:{'|'.join(re.escape(word) for group in groups for word in _WORDS[group])})"


def is_word(text: str, group: str) -> bool:
    return fold(text).strip(" .:!") in _WORDS[group]


@cache
def _finder(group: str) -> re.Pattern[str]:
    long = [re.escape(word) for word in _WORDS[group] if len(word) >= _STANDS_IN_COMPOUNDS]
    return re.compile("|".join([rf"(?<![a-z]){form(group)}(?![a-z])", *long]))


def mentions(text: str, group: str) -> bool:
    """Whether the text has such a word, alone or at the end of a compound."""
    text = fold(text)
    found = _finder(group).finditer(text)
    return any(not re.match("[a-z]", text[one.end() : one.end() + 1]) for one in found)


@lru_cache(maxsize=4096)
def groups_in(heading: str, groups: tuple[str, ...]) -> tuple[frozenset[str], int]:
    """Those of the groups that a heading has a word of, and how many words it has besides."""
    words = " ".join(
        re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading)))
    )
    found = set()
    for group in (*groups, "filler"):
        words, count = _finder(group).subn(" ", words)
        if count and group != "filler":
            found.add(group)
    return frozenset(found), sum(len(word) > 1 or word.isdigit() for word in words.split())


def is_total(cell: str) -> bool:
    return "total" in groups_in(cell, ("total", "figure"))[0] and len(cell) < 40


def is_figure(cell: str) -> bool:
    """Whether a cell names a figure above or below a table, as in "Starting stack, 10000"."""
    groups, others = groups_in(cell, ("total", "figure"))
    return bool(groups) and not others
