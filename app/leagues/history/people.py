"""Finding the member behind each name in the files. Nothing here changes the league."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from sqlalchemy import select

from app.db.connection import db
from app.leagues.models import League, Spelling
from app.scoring import members
from common.names import name_key
from sheets.results.model import ReadNight, ReadResult

Who = int | str  # a member's id, or the name of someone who is not a member yet

_ERASED = name_key(members.ERASED_NAME)
_COUNTED_ID = re.compile(r"\D{0,7}\d{1,4}")
_NUMBERED = re.compile(r" \(\d+\)$")


def id_key(result: ReadResult) -> str:
    """No name has capitals in its key. Another sheet may give a small number to someone else."""
    name = f" {name_key(result.name)}" if _COUNTED_ID.fullmatch(result.player_id) else ""
    return f"ID {result.player_id}{name}"


def is_erased(name: str) -> bool:
    """A season's own export has such names, and they stand for nobody."""
    return name_key(name) == _ERASED


class People:
    """`matches` gives, for a name that the league does not know, another name of that person."""

    def __init__(self, league: League, matches: Mapping[str, str], in_files: Iterable[str]) -> None:
        self.members = members.everyone(league.id)
        query = select(Spelling.key, Spelling.text, Spelling.member_id)
        rows = db.session.execute(query.filter_by(league_id=league.id))
        found = [
            (key, text, self.members[id_].id) for key, text, id_ in rows if id_ in self.members
        ]
        self.spellings = {text: id_ for _, text, id_ in found if text}
        self.stored_keys = {key for key, _, _ in found}
        self._known: dict[str, Who] = {key: id_ for key, _, id_ in found}
        # An old page may still offer the name of someone who has been erased since.
        there = {*self._known, *map(name_key, in_files)} - {_ERASED}
        self._matches = {
            name_key(name): other
            for name, other in matches.items()
            if {name_key(other), name_key(_NUMBERED.sub("", other))} & there
        }

    def named(self, name: str) -> Who:
        passed = []
        while (key := name_key(name)) not in self._known and key in self._matches:
            passed.append(key)
            name = self._matches.pop(key)  # so that a circle of matches ends
        who = self._known.setdefault(key, name)
        self._known.update(dict.fromkeys(passed, who))
        return who

    def meet(self, nights: Sequence[ReadNight]) -> None:
        """Learn whose each id is. Nights with namesakes come first, since they tell them apart."""
        for night in sorted(nights, key=_has_no_namesakes):
            keyed = {id_key(one): one.name for one in night.results if one.player_id}
            taken = {self._known[key] for key in keyed if key in self._known}
            for key, name in keyed.items():
                if key not in self._known:
                    self._known[key] = who = self._other_than(taken, name)
                    taken.add(who)

    def behind(self, result: ReadResult) -> Who:
        return self._known[id_key(result)] if result.player_id else self.named(result.name)

    def name_of(self, who: Who) -> str:
        return who if isinstance(who, str) else self.members[who].name

    def _other_than(self, taken: set[Who], name: str) -> Who:
        """As in a game, the second Tom of a night is “Tom (2)”."""
        if (who := self.named(name)) not in taken:
            return who
        numbered = (self.named(f"{name[:110]} ({number})") for number in count(2))
        return next(who for who in numbered if who not in taken)


def _has_no_namesakes(night: ReadNight) -> bool:
    return len({name_key(one.name) for one in night.results}) == len(night.results)
