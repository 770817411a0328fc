"""Keeping the tables even: what to propose, and who then moves."""

from collections.abc import Iterable
from random import Random
from typing import Literal

from common.values import Frozen, RuleError
from common.words import counted
from tournament.entry import Entry
from tournament.game import Game
from tournament.seating import SeatingPlan

# Eight-handed play combines at nine players, and six-handed at seven.
_FINAL_TABLE_SEATS = {6: 7, 8: 9}


class Proposal(Frozen):
    """A suggested change of tables, which the host confirms by sending `command`."""

    command: Literal["balance_tables", "break_table", "final_table"]
    words: str
    table: int | None = None
    to: int | None = None
    also: tuple[int, ...] = ()  # further tables to break with `table`


class Move(Frozen):
    player: str
    name: str
    table: int
    seat: int
    from_table: int | None
    from_seat: int | None


def proposal(game: Game) -> Proposal | None:
    floor = SeatingPlan(game)
    if game.over or len(floor.tables) < 2 or not any(floor.tables.values()):
        return None
    early = game.opened_early and bool(game.added_tables)
    if early and not game.clock.started and game.expected:
        return None  # each arrival goes to the shortest table
    filling = game.expected and not game.knockouts
    if not game.added_tables and not filling and game.left <= final_seats(game):
        words = f"{game.left} are left. Draw the final table."
        return Proposal(command="final_table", words=words)
    may_break = not game.added_tables or (early and game.clock.started)
    if may_break and (fewer := _breaking(game, floor)):
        return fewer
    if uneven := _uneven(floor):
        table, to = uneven
        words = f"Tables are {len(floor.tables[table])} and {len(floor.tables[to])}. "
        words += f"Move table {table}’s next big blind to table {to}."
        if not floor.tables[to]:
            words = f"Table {to} is empty. Fill it from the fullest tables."
        return Proposal(command="balance_tables", words=words, table=table, to=to)
    return None


def _breaking(game: Game, floor: SeatingPlan) -> Proposal | None:
    """All the spare tables break together, so that nobody moves twice."""
    if not (spare := _spare_tables(floor)):
        return None
    *others, last = map(str, sorted(spare))
    which = f"tables {', '.join(others)} and {last}" if others else f"table {last}"
    kept = counted(len(floor.tables) - len(spare), "table", "tables")
    words = f"Everyone fits on {kept}. Break {which}."
    if game.expected:
        words += f" {counted(len(game.expected), 'player is', 'players are')} still expected."
    return Proposal(command="break_table", words=words, table=spare[0], also=tuple(spare[1:]))


def final_seats(game: Game) -> int:
    seats = game.settings.seats_per_table
    return _FINAL_TABLE_SEATS.get(seats, seats)


def _spare_tables(floor: SeatingPlan) -> list[int]:
    """The highest tables whose players fit elsewhere. Tables with a locked player come last."""
    free, spare = sum(len(floor.free(table)) for table in floor.tables), []
    for table in sorted(floor.tables, key=lambda table: (_has_lock(floor, table), -table)):
        if (seats := len(floor.tables[table]) + len(floor.free(table))) <= free:
            spare.append(table)
            free -= seats
    return spare


def break_tables(floor: SeatingPlan, broken: Iterable[int], random: Random) -> None:
    players: list[Entry] = []
    free = sum(len(floor.free(table)) for table in floor.tables)
    for table in broken:
        if table not in floor.tables:
            raise RuleError(f"There is no table {table}.")
        free -= len(floor.free(table))
        players += [floor.lift(entry) for entry in floor.tables.pop(table).values()]
        if len(players) > free:
            raise RuleError(f"The other tables have no room for the players of table {table}.")
    floor.deal_in(random.sample(players, len(players)), random)


def redraw_final(game: Game, random: Random) -> Game:
    """Seat everyone at a locked player's table, or else the lowest. Locked players stay."""
    if game.left > final_seats(game):
        raise RuleError(f"The final table is drawn at {final_seats(game)} players.")
    game = game.but(
        blocked=(), added_tables=(), final_seats=max(game.left, game.settings.seats_per_table)
    )
    floor = SeatingPlan(game)
    table = min(floor.tables, key=lambda one: (not _has_lock(floor, one), one), default=1)
    players = [floor.lift(e) for e in game.still_in if not (e.locked and e.table == table)]
    floor.tables = {table: floor.tables.get(table, {})}
    floor.deal_in(players, random)
    return floor.game()


def to_balance(floor: SeatingPlan, table: int | None, to: int | None) -> tuple[int, int]:
    """The tables that lose and gain a player. Those given must be as full, and as short, as any."""
    if not (uneven := _uneven(floor)):
        raise RuleError("The tables are as even as they can be.")
    for meant, due in zip((table, to), uneven, strict=True):
        if meant and meant not in floor.tables:
            raise RuleError(f"There is no table {meant}.")
        if meant and (size := len(floor.tables[meant])) != len(floor.tables[due]):
            raise RuleError(
                f"The tables have changed. Table {meant} has {counted(size, 'player', 'players')}, "
                f"and table {due} has {len(floor.tables[due])}."
            )
    if table and not _can_spare(floor, table):
        raise RuleError(f"Everyone at table {table} is locked to their seat.")
    if to and not floor.free(to):
        raise RuleError(f"Table {to} has no free seat.")
    return table or uneven[0], to or uneven[1]


def balance(floor: SeatingPlan, table: int, button: int, to: int, to_button: int) -> Game:
    """Whoever is due the big blind takes the free seat that it will reach soonest."""
    source = floor.tables[table]
    in_turn = _clockwise(_big_blind(source, button), source)
    mover = next(source[seat] for seat in in_turn if not source[seat].locked)
    seat = _clockwise(_big_blind(floor.tables[to], to_button), floor.free(to))[0]
    floor.seat(floor.lift(mover), to, seat)
    return floor.game()


def moves(before: Game, after: Game) -> list[Move]:
    """The players who changed seats, sorted by their new seats."""
    earlier = {entry.id: entry for entry in before.entries}
    found = [
        Move(
            player=e.id,
            name=after.label_of(e),
            table=e.table,
            seat=e.seat,
            from_table=was.table,
            from_seat=was.seat,
        )
        for e in after.still_in
        if e.table
        and e.seat
        and (was := earlier.get(e.id))
        and (was.table, was.seat) != (e.table, e.seat)
    ]
    return sorted(found, key=lambda move: (move.table, move.seat))


def require_as_agreed(agreed: Iterable[Move], before: Game, after: Game) -> None:
    """Refuse moves other than those that a host was shown, and say what has changed."""
    meant, made = ({m.but(name="") for m in some} for some in (agreed, moves(before, after)))
    if meant != made:
        raise RuleError(f"{_what_changed(meant, made, before)}, so nobody was moved.")


def _what_changed(meant: set[Move], made: set[Move], game: Game) -> str:
    entries = {entry.id: entry for entry in game.entries}
    for move in sorted(meant, key=lambda move: move.player):
        if not (entry := entries.get(move.player)):
            return "One of those players has left the game"
        if entry.id in game.knockouts:
            return f"{game.label_of(entry)} is out"
        if (entry.table, entry.seat) != (move.from_table, move.from_seat):
            return f"{game.label_of(entry)} is now at table {entry.table}, seat {entry.seat}"
    if others := {move.player for move in made} - {move.player for move in meant}:
        other = entries[min(others)]
        where = f", at table {other.table}, seat {other.seat}," if other.seat else ""
        return f"{game.label_of(other)}{where} would now have to move"
    return "The other players’ seats have changed"


def _can_spare(floor: SeatingPlan, table: int) -> bool:
    return not all(entry.locked for entry in floor.tables[table].values())


def _has_lock(floor: SeatingPlan, table: int) -> bool:
    return any(entry.locked for entry in floor.tables[table].values())


def _uneven(floor: SeatingPlan) -> tuple[int, int] | None:
    """The fullest table that can spare a player and the shortest, if they differ by two."""
    sources = [table for table in floor.tables if _can_spare(floor, table)]
    table = max(sources, key=lambda one: (len(floor.tables[one]), one), default=None)
    to = floor.shortest()
    if table and to and len(floor.tables[table]) - len(floor.tables[to]) > 1:
        return table, to
    return None


def _clockwise(after: int, seats: Iterable[int]) -> list[int]:
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def _big_blind(seated: dict[int, Entry], button: int) -> int:
    """Heads-up, the button has the small blind. It may also stand at an empty seat."""
    order = _clockwise(button, seated) or [button]
    heads_up = len(order) == 2 and button in seated
    return order[0 if heads_up or len(order) == 1 else 1]
