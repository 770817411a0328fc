"""Telling whether a season has a night already, however it came, and even if it was corrected."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import select

from app.db.connection import db
from app.leagues.history.people import People, Who, is_erased
from app.leagues.models import StoredNight, StoredSeason
from app.scoring import seasons
from common.names import name_key
from sheets.results.model import ReadNight

_DAY = timedelta(days=1)
_SHARE_THAT_AGREES = 0.75
_TOO_MANY_FOR_CHANCE = 5  # players in the same order


class Finish(NamedTuple):
    place: int | None
    points: float | None

    def agrees_with(self, other: "Finish", *, is_elsewhere: bool) -> bool:
        """A place cannot be compared with points, so then it is enough that both played there."""
        return self == other or (not is_elsewhere and (self.place is None) != (other.place is None))


class Seen(NamedTuple):
    date: date
    venue: str
    source: str | None
    finishes: Mapping[Who, Finish]
    erased_places: frozenset[int | None] = frozenset()


def source_of(night: ReadNight) -> str:
    """It outlasts any correction to the night, and holds no name that would have to be erased."""
    results = sorted((r.place or 0, float(r.points), name_key(r.name)) for r in night.results)
    return digest(f"{night.date} {results}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class Repeats:
    def __init__(self, season: StoredSeason, people: People) -> None:
        self._nights: list[Seen] = []
        self._by_date = defaultdict[date, list[int]](list)
        self._by_source = defaultdict[str | None, list[int]](list)
        query = select(StoredNight.id, StoredNight.source).filter_by(season_id=season.id)
        sources = {row.id: row.source for row in db.session.execute(query)}
        for night in (scored.night for scored in seasons.season_of(season).nights):
            finishes: dict[Who, Finish] = {}
            erased = set()
            for one in reversed(night.outcome.results):
                member = people.members.get(one.member)
                if member and not is_erased(member.name):
                    finishes[member.id] = Finish(one.place, None if one.place else one.points)
                else:
                    erased.add(one.place)
            source = sources.get(night.id)
            self.add(Seen(night.date, night.venue, source, finishes, frozenset(erased)))

    def add(self, night: Seen) -> int:
        """Gives a number by which `find` knows it."""
        at = len(self._nights)
        self._nights.append(night)
        self._by_date[night.date].append(at)
        self._by_source[night.source].append(at)
        return at

    def find(self, night: Seen, claimed: set[int]) -> int | None:
        """One file never holds a night twice, so those that it has `claimed` are passed over."""
        for at in self._by_source[night.source]:
            if at not in claimed:
                return at
        days = (night.date, night.date - _DAY, night.date + _DAY)
        near = (at for day in days for at in self._by_date[day] if at not in claimed)
        return next((at for at in near if _is_same(night, self._nights[at])), None)


def _is_same(new: Seen, old: Seen) -> bool:
    """Most results agree. A time zone can move a night by a day, and then all must."""
    here, there = name_key(new.venue), name_key(old.venue)
    is_elsewhere = here not in there and there not in here
    agreeing = sum(
        finish.agrees_with(old.finishes[who], is_elsewhere=is_elsewhere)
        if who in old.finishes
        else isinstance(who, str) and finish.place in old.erased_places
        for who, finish in new.finishes.items()
    )
    sizes = len(new.finishes), len(old.finishes) + len(old.erased_places)
    if new.date != old.date:
        have_places = all(one.place for night in (new, old) for one in night.finishes.values())
        return have_places and agreeing >= max(_TOO_MANY_FOR_CHANCE, *sizes)
    return agreeing >= max(_SHARE_THAT_AGREES * min(sizes), min(2, max(sizes)))
