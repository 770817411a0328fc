"""What happened on one night. Money is in minor units."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import tournament
from common.documents import Format
from common.values import Frozen
from tournament import Game


class Result(NamedTuple):
    """One member's night. It is stored as a list, so a new field goes at the end."""

    member: int
    place: int | None  # of their last entry
    tied: int = 1  # how many entries hold that place
    knockouts: int = 0
    spent: int = 0
    won: int = 0
    points: float | None = None  # from a record that gave no place


class Outcome(Frozen):
    field: int  # every entry, with a name or without
    buy_in: int
    currency: str
    results: tuple[Result, ...]
    fees: int = 0
    deductions: tuple[tuple[str, int], ...] = ()

    def with_results(self, results: Iterable[Result]) -> "Outcome":
        """For results that were typed or read from a file, in which equal places are ties.

        Entries with no name that shared a place still do.
        """
        ordered = sorted(results, key=by_place)
        held = Counter({one.place: one.tied for one in self.results})
        unnamed = held - Counter(one.place for one in self.results)
        holders = Counter(one.place for one in ordered) + unnamed
        tied = tuple(one._replace(tied=holders[one.place] if one.place else 1) for one in ordered)
        last = max((one.place or 0 for one in tied), default=0)
        return self.but(results=tied, field=max(self.field, len(tied), last))


OUTCOME_FORMAT = Format("night", Outcome)


class Night(NamedTuple):
    id: int
    name: str
    date: datetime.date
    venue: str
    multiplier: float
    outcome: Outcome


def by_place(result: Result) -> tuple[float, float]:
    return result.place or float("inf"), -(result.points or 0)


def outcome_of(game: Game, members: Mapping[str, int]) -> Outcome:
    """As if the game ended now, with all who are still in sharing the first places.

    `members` gives the member for each `person` who has a name.
    """
    places, holders = game.places, Counter(game.places.values())
    entries = defaultdict(list)
    for one in tournament.results(game):
        if (member := members.get(one.entry.person)) is not None:
            place = places.get(one.entry.id, 1)
            tied = game.left if place == 1 and game.left else holders[place]
            won = one.prize + one.bounties
            entries[member].append(Result(member, place, tied, one.knockouts, one.cost, won))
    names = (deduction.name for deduction in game.settings.deductions)
    return Outcome.model_construct(
        field=len(game.entries),
        buy_in=game.settings.buy_in.total,
        currency=game.settings.currency,
        results=tuple(sorted(map(combined, entries.values()), key=by_place)),
        fees=game.sold.fee,
        deductions=tuple(zip(names, game.deducted, strict=True)),
    )


def combined(results: list[Result]) -> Result:
    """One player's entries. The last to go out gives the place, and the rest adds up."""
    if len(results) == 1:
        return results[0]
    return min(results, key=by_place)._replace(
        knockouts=sum(one.knockouts for one in results),
        spent=sum(one.spent for one in results),
        won=sum(one.won for one in results),
    )
