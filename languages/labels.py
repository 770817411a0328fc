"""The words in Feltcast's own layouts, which are translated and which a club can reword.

A text such as `PAUSED  ·  LEVEL <round.num>` is taken phrase by phrase. A phrase is the same in
capitals or broken over lines, so each is translated, or reworded, once.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

from languages.catalogues import language

CONTEXT = "label"

_ELEMENT = re.compile(r"(<[A-Za-z][A-Za-z0-9.]*>)")
# A line that is only an element is a figure under its label.
_BETWEEN = re.compile(r"(\s*(?:·|///)\s*| {3,}|\n(?=<[\w.]+>$))")


@dataclass(frozen=True)
class Labels:
    language: str
    reworded: tuple[tuple[str, str], ...] = ()  # each a phrase, and the club's own words for it

    def label(self, text: str) -> str:
        return _relabelled(self, text) if self.by_key else text

    @cached_property
    def by_key(self) -> dict[str, str]:
        ours = (one for one in language(self.language).messages if one.context == CONTEXT)
        pairs = [*((str(one.id), str(one.string)) for one in ours), *self.reworded]
        return {key_of(phrase): words for phrase, words in pairs}


def phrases_in(text: str) -> Iterator[str]:
    """Each on one line, and no longer in capitals."""
    for piece in _BETWEEN.split(text)[::2]:
        if re.search(r"[A-Za-z]{2}", _ELEMENT.sub("", piece)):
            plain = " ".join(piece.replace("\u2011", "-").split())
            lowered = _around_elements(str.lower, plain)
            yield lowered[0].upper() + lowered[1:] if _is_in_capitals(plain) else plain


def key_of(phrase: str) -> str:
    return " ".join(phrase.replace("\u2011", "-").split()).casefold()


@lru_cache(maxsize=8192)
def _relabelled(labels: Labels, text: str) -> str:
    pieces = _BETWEEN.split(text)
    for at in range(0, len(pieces), 2):
        if words := labels.by_key.get(key_of(pieces[at])):
            pieces[at] = _set_like(pieces[at], words)
    return "".join(pieces)


def _set_like(phrase: str, words: str) -> str:
    """In the phrase's capitals, and on as many lines as it had."""
    if _is_in_capitals(phrase):
        words = _around_elements(str.upper, words)
    if "\u00a0" in phrase or "\u2011" in phrase:
        words = words.replace(" ", "\u00a0").replace("-", "\u2011")
    return _on_lines(words, phrase.count("\n") + 1)


def _on_lines(text: str, count: int) -> str:
    """Broken where that leaves the longest line shortest."""
    words = text.split(" ", 12)
    cuts = combinations(range(1, len(words)), min(count, len(words)) - 1)
    ways = ([" ".join(words[a:b]) for a, b in pairwise((0, *at, len(words)))] for at in cuts)
    return "\n".join(min(ways, key=lambda lines: max(map(len, lines))))


def _is_in_capitals(phrase: str) -> bool:
    return _ELEMENT.sub("", phrase).isupper()


def _around_elements(change: Callable[[str], str], text: str) -> str:
    pieces = _ELEMENT.split(text)
    pieces[::2] = map(change, pieces[::2])
    return "".join(pieces)
