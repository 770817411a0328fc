"""Who sits where."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush
from itertools import chain, count, islice
from random import Random

from common.values import RuleError
from tournament.entry import Entry
from tournament.game import Game
from tournament.invariants import MAX_TABLES


class SeatingPlan:
    """A mutable copy of a game's seating. `game()` gives the game with the changes."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._changed: dict[str, Entry] = {}
        self._blocked: dict[int, set[int]] = defaultdict(set)
        for table, seat in game.blocked:
            self._blocked[table].add(seat)
        self.tables: dict[int, dict[int, Entry]] = {table: {} for table in game.added_tables}
        for entry in game.still_in:
            if entry.table and entry.seat:
                self.tables.setdefault(entry.table, {})[entry.seat] = entry

    def game(self) -> Game:
        entries = tuple(self._changed.get(entry.id, entry) for entry in self._game.entries)
        added = tuple(table for table in self._game.added_tables if table in self.tables)
        return self._game.but(entries=entries, added_tables=added)

    def usable(self, table: int) -> list[int]:
        return [seat for seat in range(1, self._game.seats + 1) if seat not in self._blocked[table]]

    def free(self, table: int) -> list[int]:
        return [seat for seat in self.usable(table) if seat not in self.tables.get(table, ())]

    def shortest(self) -> int | None:
        """The table with the fewest players, among those with a free seat."""
        by_length = sorted(self.tables, key=lambda table: (len(self.tables[table]), table))
        return next((table for table in by_length if self.free(table)), None)

    def new_tables(self) -> Iterator[int]:
        """Opens a table each time that one is asked for, after the highest.

        Past `MAX_TABLES`, gaps are filled first, because no command can name a higher table.
        """
        first = max(self.tables, default=0) + 1
        for table in chain(range(first, MAX_TABLES + 1), count(1)):
            if table not in self.tables and self.usable(table):
                self.tables[table] = {}
                yield table

    def lift(self, entry: Entry) -> Entry:
        self.tables.get(entry.table or 0, {}).pop(entry.seat or 0, None)
        self._changed[entry.id] = entry.but(table=None, seat=None)
        return self._changed[entry.id]

    def seat(self, entry: Entry, table: int, seat: int) -> None:
        """Call `lift` on the entry first, to free its old seat."""
        seated = entry.but(table=table, seat=seat)
        self.tables.setdefault(table, {})[seat] = self._changed[entry.id] = seated

    def deal_in(self, entries: Iterable[Entry], random: Random) -> None:
        """Give each entry a random free seat at the table with the fewest players."""
        by_length = [(len(seated), table) for table, seated in self.tables.items()]
        heapify(by_length)
        new = self.new_tables()
        for entry in entries:
            free: list[int] = []
            while not free:  # a full table leaves the heap
                table = heappop(by_length)[1] if by_length else next(new)
                free = self.free(table)
            self.seat(entry, table, random.choice(free))
            heappush(by_length, (len(self.tables[table]), table))


def draw(game: Game, seed: int) -> Game:
    """Seat everyone afresh, at as few tables as will do. A locked player stays."""
    floor, random = SeatingPlan(game), Random(seed)
    players = [floor.lift(entry) for entry in game.still_in if not (entry.locked and entry.seat)]
    kept = {table for table, seated in floor.tables.items() if seated or game.added_tables}
    floor.tables = {table: floor.tables[table] for table in kept}
    room = sum(len(floor.free(table)) for table in kept)
    for table in (n for n in count(1) if n not in kept):
        if room >= len(players):
            break
        floor.tables[table] = {}
        room += len(floor.free(table))
    floor.deal_in(random.sample(players, len(players)), random)
    return floor.game()


def seat_newcomers(game: Game, seed: int) -> Game:
    """Once seats are drawn or tables are open, give anyone without a seat a free one."""
    floor = SeatingPlan(game)
    if not floor.tables:
        return game
    floor.deal_in((entry for entry in game.still_in if not entry.table), Random(seed))
    return floor.game()


def refitted(game: Game, seed: int) -> Game:
    """Move only those whose seat is past the last: along their table, or else to another."""
    floor = SeatingPlan(game)
    standing = []
    displaced = [entry for entry in game.still_in if (entry.seat or 0) > game.seats]
    for entry in sorted(displaced, key=lambda entry: (not entry.locked, entry.seat)):
        lifted = floor.lift(entry)
        if entry.table and (free := floor.free(entry.table)):
            floor.seat(lifted, entry.table, free[0])
        else:
            standing.append(lifted)
    room = sum(len(floor.free(table)) for table in floor.tables)
    new = floor.new_tables()
    while room < len(standing):
        room += len(floor.free(next(new)))
    floor.deal_in(standing, Random(seed))
    return floor.game()


def with_tables(game: Game, count: int) -> Game:
    """Open tables, or close empty ones, until there are that many."""
    floor = SeatingPlan(game)
    floor.tables = {table: seated for table, seated in floor.tables.items() if seated}
    if len(floor.tables) > count:
        raise RuleError(f"Players are seated at {len(floor.tables)} tables. Break one first.")
    tables = [*floor.tables]
    tables += islice(floor.new_tables(), max(0, min(count, MAX_TABLES) - len(tables)))
    return game.but(added_tables=tuple(sorted(tables)), opened_early=not game.clock.started)


def require_drawn(game: Game) -> SeatingPlan:
    floor = SeatingPlan(game)
    if not floor.tables:
        raise RuleError("Draw the seats first.")
    return floor
