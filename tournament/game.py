"""A game, and the figures that follow from it."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import Any, Self, TypeVar, TypeVarTuple

from pydantic import ValidationInfo, model_validator

from common.documents import TRUSTED
from common.names import name_key
from common.values import Frozen
from tournament import clock as clocks
from tournament import invariants
from tournament.clock import Clock
from tournament.entry import Entry, Expected
from tournament.message import Message, MoveNotice
from tournament.sales import Totals
from tournament.settings import Settings
from tournament.structure import Rows, round_at, with_ids

_Given = TypeVarTuple("_Given")
_Result = TypeVar("_Result")


class TypedAmounts(Frozen):
    """Prizes and a pool that a host typed. Either may be null."""

    prizes: tuple[int, ...] | None = None
    pool: int | None = None


class Game(Frozen):
    name: str
    rows: Rows
    clock: Clock
    settings: Settings = Settings()
    entries: tuple[Entry, ...] = ()
    expected: tuple[Expected, ...] = ()
    entries_issued: int = 0
    ids_issued: int = 0  # to sales and to expected players
    knockouts: tuple[str, ...] = ()  # entry ids, first out first
    prizes: tuple[int, ...] = ()  # what is paid: typed, calculated, locked or dealt
    typed_prizes: tuple[int, ...] | None = None
    set_aside: TypedAmounts | None = None  # replaced by calculated amounts, but not yet given up
    guarantee_waived: bool = False  # 0.1.0 stored a typed pool below the guarantee, and paid it
    over: bool = False
    layout: str | None = None
    message: Message | None = None
    move_notice: MoveNotice | None = None
    blocked: tuple[tuple[int, int], ...] = ()  # each a table and a seat
    added_tables: tuple[int, ...] = ()  # kept open, even if empty, until the next knockout
    opened_early: bool = False  # the added tables wait for arrivals, and only until the start
    final_seats: int | None = None  # a final table may have a seat more than the others
    hand_for_hand: bool = False
    left_to_play_for: int = 0  # after a deal

    @model_validator(mode="after")
    def _holds_its_invariants(self, info: ValidationInfo) -> Self:
        if info.context is TRUSTED:
            return self
        if not invariants.within_limits(self):
            raise ValueError("must be within Feltcast’s limits")
        if part := invariants.contradiction(self):
            raise ValueError(f"must have consistent {part}")
        return self

    def but(self, **changes: Any) -> Self:
        """Leaves the cached figures behind, but for the sums of entries that are the same."""
        copy, kept = super().but(**changes), () if "entries" in changes else ("sold", "buy_ins")
        for cached in vars(copy).keys() - type(self).model_fields.keys() - {*kept}:
            del vars(copy)[cached]
        return copy

    def once(self, work: Callable[["Game", *_Given], _Result], *given: *_Given) -> _Result:
        """`work(game, *given)`, worked out only the first time. Do not change the result.

        It is shared with the same game `at` other times, so `work` must not read the clock.
        """
        results: dict[object, _Result] = vars(self).setdefault("results", {})
        if (key := (work, *given)) not in results:
            results[key] = work(self, *given)
        return results[key]

    def at(self, now: int) -> "Game":
        """The same game with its clock read at `now`, and without notices that have ended."""
        message = self.message if self.message and now < self.message.until_ms else None
        moves = self.move_notice if self.move_notice and now < self.move_notice.until_ms else None
        clock = clocks.read(self.clock, self.rows, now, breaks_only=self.hand_for_hand)
        vars(self).setdefault("results", {})
        # No cached figure depends on these three, so the copy keeps them all.
        return self.model_copy(update={"clock": clock, "message": message, "move_notice": moves})

    def as_of(self, then: int, now: int) -> "Game":
        """Like `at`, for a past instant that may be before the clock was last read."""
        game = self.at(min(now, self.clock.since_ms or 0))  # the time may have been put back
        return game.but(clock=clocks.rewound(game.clock, game.rows, then)).at(then)

    @property
    def notices_end(self) -> list[int]:
        """The instants at which the host's message and the list of moves come down."""
        return [notice.until_ms for notice in (self.message, self.move_notice) if notice]

    @property
    def left(self) -> int:
        return len(self.entries) - len(self.knockouts)

    @property
    def still_in(self) -> list[Entry]:
        out = set(self.knockouts)
        return [entry for entry in self.entries if entry.id not in out]

    @cached_property
    def buy_ins(self) -> int:
        return sum(not entry.re_entry for entry in self.entries)

    @property
    def rebuys(self) -> int:
        return self.sold.rebuys

    @property
    def add_ons(self) -> int:
        return self.sold.add_ons

    @property
    def winner(self) -> Entry | None:
        return self.still_in[0] if self.over and self.left == 1 else None

    @cached_property
    def has_deal(self) -> bool:
        return any(entry.deal is not None for entry in self.entries)

    @property
    def still_to_play_for(self) -> int:
        return 0 if self.over else self.left_to_play_for

    @cached_property
    def places(self) -> dict[str, int]:
        """By entry id. Places count from the size of the field, so late entries shift them."""
        places = {id_: best for best, ids in self.finishes() for id_ in ids}
        return places | ({self.winner.id: 1} if self.winner else {})

    def finishes(self) -> Iterator[tuple[int, list[str]]]:
        """Each place and who holds it, the best first. Several hold one if they tied."""
        ties = {entry.id: entry.tie for entry in self.entries if entry.tie}
        if self.over and self.left > 1 and self.has_deal:  # a deal with a tie for first
            yield 1, [entry.id for entry in self.still_in]
        place = self.left + 1
        for _, level in groupby(reversed(self.knockouts), lambda id_: ties.get(id_, (id_,))):
            yield place, (ids := list(level))
            place += len(ids)

    @property
    def date(self) -> datetime.date | None:
        """The host's, or else the day of the first sale."""
        if self.settings.date:
            return self.settings.date
        sold = [(s.at_ms, s.skew_ms) for entry in self.entries for s in entry.sales if s.at_ms]
        if not sold:
            return None
        at, skew = min(sold, key=lambda pair: pair[0])
        return self.settings.local_time(at + skew).date()

    @property
    def seats(self) -> int:
        return self.final_seats or self.settings.seats_per_table

    @property
    def in_public(self) -> "Game":
        """The game as spectators see it: without names and photos if the host hides them."""
        if self.settings.show_names:
            return self
        return self.but(entries=tuple(e.but(name=None, photo=None) for e in self.entries))

    @cached_property
    def sold(self) -> Totals:
        return Totals.of(sale for entry in self.entries for sale in entry.sales)

    @property
    def chips_in_play(self) -> int:
        return self.sold.chips

    @cached_property
    def leaders(self) -> list[Entry]:
        """Those still in whose chips are known, the largest stack first."""
        return sorted((e for e in self.still_in if e.chips), key=lambda entry: -(entry.chips or 0))

    @property
    def average_stack(self) -> int:
        return (2 * self.chips_in_play + self.left) // (2 * self.left) if self.left else 0

    @property
    def collected(self) -> int:
        """The prize part of everything bought."""
        return self.sold.prize

    @property
    def deducted(self) -> list[int]:
        """The amount of each deduction, capped at the money that is left."""
        amounts = []
        collected = left = self.collected
        for deduction in self.settings.deductions:
            share = collected * round(deduction.percent * 100) // 10_000
            amounts.append(min(left, deduction.amount + share))
            left -= amounts[-1]
        return amounts

    @property
    def raised(self) -> int:
        """The pool that the sales make, before a guarantee or a typed pool."""
        return self.collected - sum(self.deducted)

    @property
    def pool(self) -> int:
        typed = self.settings.pool_override
        if typed is not None and self.guarantee_waived:
            return typed
        return max(self.settings.guarantee, self.raised if typed is None else typed)

    @property
    def round(self) -> int:
        return round_at(self.rows, self.clock.row)

    @property
    def tables(self) -> int:
        """The number of tables in use, or before the draw, the number that the players need."""
        in_use = {entry.table for entry in self.still_in if entry.table}
        in_use.update(self.added_tables)
        return len(in_use) or max(1, -(-self.left // self.settings.seats_per_table))

    @property
    def photos(self) -> set[str]:
        photos = [one.photo for one in self.entries] + [one.photo for one in self.expected]
        photos += [chip.photo for chip in self.settings.chips]
        return set(filter(None, [*photos, self.settings.classic.background]))

    def without_photos(self, gone: set[str]) -> "Game":
        settings, classic = self.settings, self.settings.classic
        chips = tuple(c.but(photo=None) if c.photo in gone else c for c in settings.chips)
        classic = classic.but(background=None) if classic.background in gone else classic
        entries = tuple(e.but(photo=None) if e.photo in gone else e for e in self.entries)
        expected = tuple(e.but(photo=None) if e.photo in gone else e for e in self.expected)
        settings = settings.but(chips=chips, classic=classic)
        return self.but(entries=entries, expected=expected, settings=settings)

    def entry(self, id_: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == id_), None)

    def entries_of(self, entry: Entry) -> list[Entry]:
        """All the entries of the player who has this one."""
        return [one for one in self.entries if one.person == entry.person]

    @cached_property
    def current_entries(self) -> dict[str, Entry]:
        """By person, in order of arrival: the entry that is still in, or else the last out."""
        by_id = {entry.id: entry for entry in self.entries}
        out = (by_id[id_] for id_ in self.knockouts if id_ in by_id)
        return {entry.person: entry for entry in (*self.entries, *out, *self.still_in)}

    def label_of(self, entry: Entry) -> str:
        """For lists of players, where the second of two Toms is “Tom (2)”."""
        return self._namesakes.get(entry.person) or entry.label

    @cached_property
    def _namesakes(self) -> dict[str, str]:
        labels, seen = {}, Counter[str]()
        for person, name in {e.person: e.name for e in self.entries if e.name}.items():
            seen[key := name_key(name)] += 1
            if seen[key] > 1:
                labels[person] = f"{name} ({seen[key]})"
        return labels

    def with_entries(self, entries: Iterable[Entry]) -> "Game":
        """Replace the entries, marking all but each player's first as re-entries."""
        marked, seen = [], set()
        for entry in entries:
            marked.append(entry.but(re_entry=entry.person in seen))
            seen.add(entry.person)
        return self.but(entries=tuple(marked))

    def with_entry(self, changed: Entry) -> "Game":
        entries = tuple(changed if entry.id == changed.id else entry for entry in self.entries)
        return self.but(entries=entries)


def blank_game(name: str, rows: Rows) -> Game:
    rows = with_ids(rows)
    return Game(name=name, rows=rows, clock=clocks.ready(rows))
