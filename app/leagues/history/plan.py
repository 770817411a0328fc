"""What adding some files to a season would do."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import Field
from sqlalchemy import select

from app.db.connection import db
from app.leagues.history.files import Contents
from app.leagues.history.people import People, Who, is_erased
from app.leagues.history.repeats import Repeats, Seen, digest, source_of
from app.leagues.models import StoredAdjustment, StoredSeason
from common.names import name_key
from common.values import Frozen
from sheets.results.model import ReadNight, ReadResult, ReadTotal

TOTALS = -1  # stands among the numbers of the nights in which someone appears


class FileOutcome(Frozen):
    nights: int = Field(description="Those that are new to the season.")
    repeated_nights: int = Field(description="Those that the season or an earlier file has.")
    totals: int = Field(description="Those that are new, or that differ from the member's last.")
    replaced_totals: int = Field(description="Those of `totals` that replace an earlier one.")


class NewNight(NamedTuple):
    read: ReadNight
    source: str
    results: list[tuple[Who, ReadResult]]


def total_key(name: str) -> str:
    """It still knows the total of someone who was erased, without holding their name."""
    return f"total {digest(name_key(name))}"


class Plan:
    def __init__(
        self, season: StoredSeason, files: Sequence[Contents], matches: Mapping[str, str]
    ) -> None:
        nights = [night for file in files for night in file.nights]
        names = {one.name for night in nights for one in night.results}
        names |= {one.name for file in files for one in file.totals}
        self.people = People(season.league, matches, names)
        self.people.meet(nights)
        self.nights: list[NewNight] = []
        self.totals: dict[Who, ReadTotal] = {}
        self._repeats = Repeats(season, self.people)
        query = select(StoredAdjustment).filter_by(season_id=season.id)
        self.earlier = db.session.scalars(query.where(StoredAdjustment.played.is_not(None))).all()
        self._carried: dict[Who, list[tuple[float, int | None]]] = defaultdict(list)
        self._erased_keys = set()
        for one in self.earlier:
            member = self.people.members[one.member_id]
            self._carried[member.id].append((one.points, one.played))
            if is_erased(member.name):
                self._erased_keys.add(one.key)
        # Files come in the order of their names, which may put April before March.
        lines = ((one, at) for at, file in enumerate(files) for one in file.totals)
        in_order = sorted(lines, key=lambda line: line[0].played)
        self._newest_file = {self.people.named(one.name): at for one, at in in_order}
        self.files = [self._take(file, at) for at, file in enumerate(files)]

    @property
    def appearances(self) -> dict[Who, set[int]]:
        """For everyone who gains something: the new nights that they played."""
        played = defaultdict[Who, set[int]](set)
        for at, night in enumerate(self.nights):
            for who, _ in night.results:
                played[who].add(at)
        for who in self.totals:
            played[who].add(TOTALS)  # so that two who each have a total are not taken for one
        return played

    def _take(self, file: Contents, at: int) -> FileOutcome:
        claimed = set[int]()
        nights = sum(self._take_night(night, claimed) for night in file.nights)
        changed = self._changed(file.totals)
        totals = {who: one for who, one in changed.items() if self._newest_file[who] == at}
        replaced = sum(who in self._carried for who in totals)
        self.totals |= totals
        return FileOutcome(
            nights=nights,
            repeated_nights=len(file.nights) - nights,
            totals=len(totals),
            replaced_totals=replaced,
        )

    def _take_night(self, night: ReadNight, claimed: set[int]) -> bool:
        results = [(self.people.behind(r), r) for r in night.results if not is_erased(r.name)]
        finishes = self._repeats.finishes_in(night, results)
        seen = Seen(night.date, night.venue, source := source_of(night), finishes)
        repeated = self._repeats.find(seen, claimed)
        claimed.add(self._repeats.add(seen) if repeated is None else repeated)
        if repeated is None:
            self.nights.append(NewNight(night, source, results))
        return repeated is None

    def _changed(self, totals: Sequence[ReadTotal]) -> dict[Who, ReadTotal]:
        """Two lines of one file that are the same member add up. An older total is passed over."""
        summed: dict[Who, ReadTotal] = {}
        lines = defaultdict[Who, Counter[tuple[float, int | None]]](Counter)
        for one in totals:
            who = self.people.named(one.name)
            lines[who][one.points, one.played] += 1
            was_erased = isinstance(who, str) and total_key(one.name) in self._erased_keys
            if first := summed.get(who):
                points, played = first.points + one.points, first.played + one.played
                summed[who] = first.but(points=points, played=played)
            elif not was_erased and not is_erased(one.name):
                summed[who] = one
        return {
            who: one
            for who, one in summed.items()
            if one.played >= sum(played or 0 for _, played in self._carried.get(who, ()))
            and self._carried.get(who) != [(one.points, one.played)]
            # Members who were merged since still have a total each, which undoing it needs.
            and Counter(self._carried.get(who, ())) != lines[who]
        }
