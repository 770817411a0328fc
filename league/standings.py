"""A season's table, and how each member came by their points."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import fsum, inf
from operator import attrgetter
from typing import NamedTuple

from common.names import name_key
from league.nights import Night
from league.points import Member, Members, Score, ScoredNight, Scorer
from league.rules import Rules

_POINTS = attrgetter("points")


class Adjustment(NamedTuple):
    id: int
    member: int
    points: float
    reason: str
    # For totals that were brought forward: the nights that they stand for, which may be 0.
    played: int | None = None


class Record(NamedTuple):
    """One member's season. Records sort into the order of the table."""

    merit: tuple[float, ...]  # the lowest first. Equal merit shares a rank
    alphabetical: str
    member: Member
    points: float
    played: int
    wins: int
    knockouts: int
    best_place: int | None
    games_short: int  # of the minimum


class Standing(NamedTuple):
    rank: int
    record: Record
    move: int | None  # places gained. None for someone who was not in the table


class Season:
    """`nights` are the finished ones, the oldest first. Nothing here changes afterwards."""

    def __init__(
        self,
        rules: Rules,
        members: Members,
        nights: Iterable[Night],
        adjustments: Iterable[Adjustment] = (),
    ) -> None:
        self.rules, self.members = rules, members
        self.score = Scorer(rules, members).score
        self.nights = list(map(self.score, nights))
        self.scores: dict[int, list[Score]] = {}
        for scored in self.nights:
            for member, score in scored.scores.items():
                self.scores.setdefault(member, []).append(score)
        self.adjustments: dict[int, list[Adjustment]] = {}
        for one in adjustments:
            self.adjustments.setdefault(members[one.member].id, []).append(one)

    @cached_property
    def standings(self) -> list[Standing]:
        """Moves are since the day of the last night."""
        last_day = self.nights[-1].night.date if self.nights else None
        earlier = dict(self._records)
        for member in {m for one in self.nights if one.night.date == last_day for m in one.scores}:
            before = [score for score in self.scores[member] if score.night.date != last_day]
            del earlier[member]
            if before or member in self.adjustments:
                earlier[member] = self._record(member, before)
        return list(_ranked(self._records.values(), _ranks(_ranked(earlier.values(), {}))))

    def standings_with(self, tonight: Sequence[ScoredNight]) -> Iterator[Standing]:
        """The table if those nights ended now. Only their players are worked out again."""
        if not tonight:
            return iter(self.standings)
        added = defaultdict(list)
        for scored in tonight:
            for member, score in scored.scores.items():
                added[member].append(score)
        changed = {m: self._record(m, [*self.scores.get(m, ()), *added[m]]) for m in added}
        return _ranked((self._records | changed).values(), self._rank_of)

    def counted(self, scores: Sequence[Score]) -> Sequence[Score]:
        """Those of one member's scores that count. Of two equal nights, the earlier does."""
        most = self.rules.best_of or len(scores)
        return sorted(scores, key=_POINTS, reverse=True)[:most] if len(scores) > most else scores

    @cached_property
    def venues(self) -> list[str]:
        spellings = {name_key(one.night.venue): one.night.venue for one in self.nights}
        return [venue for key, venue in sorted(spellings.items()) if key]

    def at_venue(self, venue: str) -> "Season":
        """Adjustments belong to no venue, so they are left out. So is the qualifying line."""
        return self._by_venue.get(name_key(venue)) or self._of(())

    @cached_property
    def fund(self) -> dict[str, int]:
        """In minor units, by currency."""
        amounts = Counter[str]()
        for one in self.nights:
            amounts[one.night.outcome.currency] += self.to_the_fund(one.night)
        return +amounts

    def to_the_fund(self, night: Night) -> int:
        outcome, key = night.outcome, name_key(self.rules.fund_name)
        deducted = sum(amount for name, amount in outcome.deductions if name_key(name) == key)
        return deducted + outcome.fees * round(self.rules.fund_fee_percent * 100) // 10_000

    def is_above_the_line(self, standing: Standing) -> bool:
        return standing.rank <= (self.rules.qualifying or 0) and not standing.record.games_short

    @cached_property
    def _by_venue(self) -> dict[str, "Season"]:
        nights = defaultdict(list)
        for one in self.nights:
            nights[name_key(one.night.venue)].append(one.night)
        return {key: self._of(there) for key, there in nights.items()}

    def _of(self, nights: Iterable[Night]) -> "Season":
        return Season(self.rules.but(qualifying=None), self.members, nights)

    @cached_property
    def _records(self) -> dict[int, Record]:
        """In the order of the table, which makes sorting it again quick."""
        listed = self.scores.keys() | self.adjustments.keys()
        records = sorted(self._record(member, self.scores.get(member, [])) for member in listed)
        return {record.member.id: record for record in records}

    @cached_property
    def _rank_of(self) -> dict[int, int]:
        return _ranks(self.standings)

    def _record(self, member: int, scores: Sequence[Score]) -> Record:
        rules, adjustments = self.rules, self.adjustments.get(member, ())
        points = round(self._total(self.counted(scores), adjustments), 2) + 0.0  # never -0.0
        played = len(scores) + sum(one.played or 0 for one in adjustments)
        places = [score.result.place or inf for score in scores]
        knockouts = sum([score.result.knockouts for score in scores])
        wins, best = places.count(1), min(places, default=inf)
        short = max(0, (rules.minimum_games or 0) - played)
        breaks = {
            "wins": -wins,
            "bestPlace": best,
            "played": -played,
            "knockouts": -knockouts,
            "lastNight": places[-1] if places else inf,
        }
        merit = (short > 0, -points, *[breaks[name] for name in rules.tie_breaks])
        who, best_place = self.members[member], None if best == inf else int(best)
        return Record(
            merit, name_key(who.name), who, points, played, wins, knockouts, best_place, short
        )

    def _total(self, counted: Sequence[Score], adjustments: Sequence[Adjustment]) -> float:
        earned = fsum(map(_POINTS, counted))
        if self.rules.total == "sum":
            return earned + fsum(one.points for one in adjustments)
        # An average that was brought forward weighs as much as the nights that it stands for.
        carried = [(a.points, max(1, a.played)) for a in adjustments if a.played is not None]
        earned += fsum(points * nights for points, nights in carried)
        average = earned / max(1, len(counted) + sum(nights for _, nights in carried))
        return average + fsum(one.points for one in adjustments if one.played is None)


def _ranked(records: Iterable[Record], ranks_before: dict[int, int]) -> Iterator[Standing]:
    rank, merit = 0, None
    for position, record in enumerate(sorted(records), 1):
        if record.merit != merit:
            rank, merit = position, record.merit
        before = ranks_before.get(record.member.id)
        yield Standing(rank, record, None if before is None else before - rank)


def _ranks(standings: Iterable[Standing]) -> dict[int, int]:
    return {standing.record.member.id: standing.rank for standing in standings}
