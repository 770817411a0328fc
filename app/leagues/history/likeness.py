"""Names that may belong to one person. Each is filed under keys, so no name meets every other."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from common.names import name_key

_SHORTEST_WITH_A_TYPO = 4
_LONGEST_WITH_A_TYPO = 40
_CROWD = 20  # a key that more names share says nothing
# Only those that are not simply the start of the name, as Dan is of Daniel.
_NICKNAMES = """
    alexander sandy sasha, andrew andy drew, anthony tony, charles charlie chuck, daniel danny,
    david dave, edward eddie ted, elizabeth beth betty liz lizzie, francisco paco, henry hank harry,
    james jamie jim jimmy, jennifer jenny, john jack johnny jon, jose pepe, joseph joe joey,
    katherine catherine kate kathy katie, lawrence larry, margaret maggie meg peggy,
    michael mick mike mikey, nicholas nick nicky, patrick paddy, rebecca becky,
    richard dick rick ricky, robert bob bobby rob robbie, stephen steve steven, susan sue susie,
    thomas tom tommy, william bill billy will
"""
_FORMAL = {name: group.split()[0] for group in _NICKNAMES.split(",") for name in group.split()}

_Key = tuple[str, ...]


class Likeness:
    def __init__(self, names: Iterable[str]) -> None:
        self._filed = defaultdict[_Key, list[str]](list)
        for name in names:
            for key in {filed for filed, _ in _keys(name)}:
                self._filed[key].append(name)

    def like(self, name: str) -> list[str]:
        """The likeliest first."""
        groups = (self._filed.get(sought, ()) for _, sought in _keys(name))
        found = (other for group in groups if len(group) <= _CROWD for other in group)
        return [other for other in dict.fromkeys(found) if other != name]


def _keys(name: str) -> Iterator[tuple[_Key, _Key]]:
    """Pairs of a key to file the name under, and a key to look for."""
    key = name_key(name)
    nicknames = re.findall(r'["“(]([^\W\d]+)["”)]', key)
    last_name, _, first_names = re.sub(r'["“(][^\W\d]+["”)]', " ", key).partition(",")
    words = re.findall(r"\w+", f"{first_names} {last_name}".replace("'", ""))
    if not words:
        return
    first, last, joined = words[0], words[-1], "".join(words)
    yield from _shared("words", *sorted(words))
    yield from _shared("typo", joined)
    if len(words) == 1:
        yield from _shared("alone", _FORMAL.get(first, first))
        yield from _short("part", _FORMAL.get(first, first))
        yield from _beginnings(first, 3, "alone")
    else:
        for given in (first, *nicknames):
            yield from _shared("pair", _FORMAL.get(given, given), last)
        yield from _beginnings(first, 1, "first", last)
        yield from _beginnings(last, 1, "last", _FORMAL.get(first, first))
    # Numbers tell people apart, as in “Tom 2” and “Tom 3”.
    if _SHORTEST_WITH_A_TYPO <= len(joined) <= _LONGEST_WITH_A_TYPO:
        for at in (at for at, letter in enumerate(joined) if letter.isalpha()):
            rest = joined[:at] + joined[at + 1 :]
            is_long = len(joined) > _SHORTEST_WITH_A_TYPO
            yield from _shared("typo", rest) if is_long else _shared("short typo", *sorted(joined))
    for part in (first, last, *nicknames) if len(words) > 1 else nicknames:
        yield from _long("part", _FORMAL.get(part, part))


def _shared(*key: str) -> Iterator[tuple[_Key, _Key]]:
    yield key, key


def _short(*key: str) -> Iterator[tuple[_Key, _Key]]:
    """A short form meets the long forms that it could stand for, and they meet it."""
    yield ("short", *key), ("long", *key)


def _long(*key: str) -> Iterator[tuple[_Key, _Key]]:
    yield ("long", *key), ("short", *key)


def _beginnings(word: str, shortest: int, *context: str) -> Iterator[tuple[_Key, _Key]]:
    """So that Dan meets Daniel, but Daniel does not meet Danuta."""
    if word.isalpha():
        yield from _short(*context, word)
        for end in range(shortest, min(len(word), 8)):
            yield from _long(*context, word[:end])
