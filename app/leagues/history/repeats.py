"""Telling whether a season has a night already, however it came, and even if it was corrected."""

import hashlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import select

from app.db.connection import db
from app.leagues.history.people import People, Who, is_erased
from app.leagues.models import StoredNight, StoredSeason
from app.scoring import seasons
from app.scoring.options import options_of
from common.names import name_key
from league import Member, Night, Outcome, Result
from league.points import Scorer
from sheets.results.model import ReadNight, ReadResult
from tournament.invariants import MAX_ENTRIES

_DAY = timedelta(days=1)
_SHARE_THAT_AGREES = 0.75
_TOO_MANY_FOR_CHANCE = 5  # players in the same order
_ROUNDING = 0.0051  # a sheet shows points to two decimals


class Finish(NamedTuple):
    place: int | None
    points: float | None  # with a place, those that the season gives it

    def agrees_with(self, other: "Finish") -> bool:
        return self.place == other.place and (bool(self.place) or self.points == other.points)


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
        scored_season = seasons.season_of(season)
        self._currency = options_of(season.league).currency
        anyone = {at: Member(at, "") for at in range(MAX_ENTRIES)}
        self._score = Scorer(scored_season.rules, anyone).score
        for scored in scored_season.nights:
            night = scored.night
            finishes: dict[Who, Finish] = {}
            erased = set()
            for one in reversed(night.outcome.results):
                member = people.members.get(one.member)
                if member and not is_erased(member.name):
                    score = scored.scores.get(member.id)
                    given = score.points if score else None
                    finishes[member.id] = Finish(one.place, given if one.place else one.points)
                else:
                    erased.add(one.place)
            source = sources.get(night.id)
            self.add(Seen(night.date, night.venue, source, finishes, frozenset(erased)))

    def finishes_in(
        self, night: ReadNight, results: Sequence[tuple[Who, ReadResult]]
    ) -> dict[Who, Finish]:
        """Of a night that is not stored yet."""
        numbered = tuple(
            Result(at, one.place, one.tied, one.knockouts, one.spent, points=one.points)
            for at, (_, one) in enumerate(results)
        )
        outcome = Outcome.model_construct(
            field=night.field, buy_in=night.buy_in, currency=self._currency, results=numbered
        )
        scores = self._score(Night(0, night.name, night.date, night.venue, 1, outcome)).scores
        return {
            who: Finish(one.place, scores[at].points if at in scores else None)
            for at, (who, one) in reversed(list(enumerate(results)))
        }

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
        finish.agrees_with(old.finishes[who])
        if who in old.finishes
        else isinstance(who, str) and finish.place in old.erased_places
        for who, finish in new.finishes.items()
    )
    if not is_elsewhere:
        agreeing += _fitting(new.finishes, old.finishes) + _fitting(old.finishes, new.finishes)
    sizes = len(new.finishes), len(old.finishes) + len(old.erased_places)
    if new.date != old.date:
        have_places = all(one.place for night in (new, old) for one in night.finishes.values())
        return have_places and agreeing >= max(_TOO_MANY_FOR_CHANCE, *sizes)
    return agreeing >= max(_SHARE_THAT_AGREES * min(sizes), min(2, max(sizes)))


def _fitting(placed: Mapping[Who, Finish], pointed: Mapping[Who, Finish]) -> int:
    """How many have a place in one night, and in the other only points that fit that place.

    They fit if the season gives them, or if they put the player as high among the rest.
    """
    pairs = [
        (one.place, one.points, other.points or 0)
        for who, one in placed.items()
        if one.place and (other := pointed.get(who)) and not other.place
    ]
    places, losses = sorted(place for place, _, _ in pairs), sorted(-got for _, _, got in pairs)
    fits, telling = [], []
    for place, given, got in pairs:
        first = max(bisect_left(places, place), bisect_left(losses, -got))
        end = min(bisect_right(places, place), bisect_right(losses, -got))
        fits.append(first < end or (given is not None and abs(given - got) < _ROUNDING))
        if -got < losses[-1]:
            telling.append(fits[-1])
    # Where most get the same few points for playing, they would fit any game.
    return sum(fits) if sum(telling) >= _SHARE_THAT_AGREES * len(telling) else 0
