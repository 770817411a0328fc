"""Gathering entries into nights, and finding what is wrong with one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import inf

from common.names import name_key
from common.values import MAX_AMOUNT
from languages import ordinal
from sheets.results.model import MOST_COUNTED, Entry, Occasion, ReadNight, ReadResult
from tournament.invariants import MAX_ENTRIES

_NO_PLACE = "It has no place, so it counts only in the field."
_TWICE = "This name is in the night twice, with the same result. Is it one player?"
_NO_WINNER = "Nobody is 1st in this night. Check its date, game and venue."
_NAMESAKES = "Two players have this name, and would count as one. Give one of them an initial."


def by_night(entries: Iterable[Entry]) -> dict[Occasion, list[Entry]]:
    nights, spellings = defaultdict(list), dict[object, Occasion]()
    for entry in entries:
        if one := entry.occasion:
            key = one.date, name_key(one.name), name_key(one.venue), one.id
            nights[spellings.setdefault(key, one)].append(entry)
    return nights


def refusal(entries: list[Entry]) -> str | None:
    """Why a night cannot be used at all."""
    if len(entries) > MAX_ENTRIES:
        return f"A night holds at most {MAX_ENTRIES:,} entries, and this has more."
    left = sum(not _has_a_result(one) for one in entries)
    if left and not any(one.place == 1 or one.points is not None for one in entries):
        who = "1 player has" if left == 1 else f"{left} players have"
        return f"The night is unfinished: {who} no place, and nobody has won."
    return None


def doubts(entries: list[Entry]) -> Iterator[tuple[int, str]]:
    """Questions about a night, each with its line."""
    seen, bought_in = set(), set()
    for one in filter(lambda entry: entry.name, entries):
        if not _has_a_result(one):
            yield one.line, _NO_PLACE
        elif (_person(one), one.place) in seen:
            yield one.line, _TWICE
        elif one.is_first and _person(one) in bought_in:
            yield one.line, _NAMESAKES
        seen.add((_person(one), one.place))
        bought_in |= {_person(one)} if one.is_first else set()
    holders = Counter(one.place for one in entries if one.place)
    placed = [one for one in entries if one.place]
    if placed and 1 not in holders and not placed[0].field:
        yield placed[0].line, _NO_WINNER
    for place, following in pairwise(sorted(holders)):
        if place + holders[place] > following:
            last = [one for one in placed if one.place == place][-1]
            tie = f"{holders[place]} players are {ordinal(place)}, yet one is {ordinal(following)}."
            yield last.line, f"{tie} If these are two games, give each its own date or name."
            return


def night_of(occasion: Occasion, entries: list[Entry]) -> ReadNight | None:
    """None if it has no date yet, or no result with a name."""
    hits = Counter(name_key(one.out_by) for one in entries)
    theirs = defaultdict(list)
    for one in sorted(entries, key=lambda one: (one.place or inf, -(one.points or 0))):
        if one.name:
            theirs[_person(one)].append(one)
    results = [_result(own, hits) for own in theirs.values() if _has_a_result(own[0])]
    if not results or not occasion.date:
        return None
    holders = Counter(one.place for one in results)
    holders.update(one.place for one in entries if not one.name)
    results = [one.but(tied=holders[one.place]) if one.place else one for one in results]
    prices = Counter(sorted(one.buy_in for one in entries if one.buy_in is not None))
    return ReadNight(
        date=occasion.date,
        name=occasion.name,
        venue=occasion.venue,
        field=max(len(entries), *(max(one.field, one.place or 0) for one in entries)),
        buy_in=max(prices, key=prices.__getitem__, default=min(one.spent for one in results)),
        results=results,
    )


def _person(entry: Entry) -> tuple[str, str]:
    return entry.player_id, "" if entry.player_id else name_key(entry.name)


def _has_a_result(entry: Entry) -> bool:
    return entry.place is not None or entry.points is not None


def _result(own: list[Entry], hits: Counter[str]) -> ReadResult:
    """A player's last entry has their best place, and comes first. The rest adds up."""
    last = own[0]
    counted = [one.knockouts for one in own if one.knockouts is not None]
    return ReadResult(
        name=last.name,
        player_id=last.player_id,
        place=last.place,
        points=last.points or 0,
        knockouts=min(MOST_COUNTED, sum(counted) if counted else hits[name_key(last.name)]),
        **{
            key: min(MAX_AMOUNT, sum(getattr(one, key) for one in own))
            for key in ("spent", "prize", "bounties")
        },
    )
