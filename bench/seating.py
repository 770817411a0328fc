"""The processor time of each seating command at 500 and at 5,000 entries, two to a table."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from app.games.views.api import CommandBody
from tournament import Game, Level, Settings, apply, new_game, proposal

ROUNDS = 5
SIZES = (500, 5000)

_parse = TypeAdapter[Any](CommandBody).validate_python


def _do(game: Game, kind: str, **fields: object) -> Game:
    command = _parse({"type": kind, **fields})
    after = apply(game, command, 0)
    command.describe(game, after)
    return after


def _without(game: Game, out: Callable[[int, int], bool]) -> Game:
    """Knocks out those at some tables and seats, much faster than a command for each."""
    gone = dict.fromkeys(e.id for e in game.entries if out(e.table or 0, e.seat or 0))
    entries = tuple(e.but(table=None, seat=None) if e.id in gone else e for e in game.entries)
    return game.but(entries=entries, knockouts=tuple(gone))


def tasks(size: int) -> dict[str, Callable[[], object]]:
    """Each is made ready on a running game of that many entries."""
    rows, tables = (Level(minutes=20, small=25, big=50),), size // 2
    empty = _do(new_game("Large", rows, Settings(seats_per_table=2)), "start")
    names = [f"Name {number}" for number in range(size)]
    full = _do(empty, "register_many", names=names)
    drawn = _do(full, "draw_seats")
    halved = _without(drawn, lambda _, seat: seat == 2)
    uneven = _without(drawn, lambda table, _: table == 1).but(added_tables=(1,))
    two_left = _without(drawn, lambda table, seat: table > 2 or seat == 2)
    opened = _do(empty, "open_tables", count=tables)
    spare = list(range(2, tables // 2 + 1))
    return {
        "Draw the seats": partial(_do, full, "draw_seats"),
        "Open the tables": partial(_do, empty, "open_tables", count=tables),
        "Buy everyone in, with seats": partial(_do, opened, "register_many", names=names),
        "Balance": partial(_do, uneven, "balance_tables", button=1, toButton=1),
        "Break half of the tables": partial(_do, halved, "break_table", table=1, also=spare),
        "Draw the final table": partial(_do, two_left, "final_table"),
        "Propose a break": partial(proposal, halved),
    }


def _ms(task: Callable[[], object]) -> float:
    began = time.process_time()
    task()
    return (time.process_time() - began) * 1000


def main() -> None:
    small, large = map(tasks, SIZES)
    print(f"| | {SIZES[0]:,} entries | {SIZES[1]:,} entries | Growth |\n|---|---|---|---|")
    for name in small:
        few, many = (min(_ms(of[name]) for _ in range(ROUNDS)) for of in (small, large))
        print(f"| {name} | {few:.1f} ms | {many:.0f} ms | {many / few:.1f}× |")


if __name__ == "__main__":
    main()
