"""What is true of every game. `Game` checks it when validated, and `apply` after each command."""

import re
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, TypeAdapter

from common.values import MAX_AMOUNT, Id, Name, Picture
from tournament.settings import MAX_PAID_PLACES

if TYPE_CHECKING:
    from tournament.game import Game

MAX_ENTRIES = 5000
MAX_REBUYS = 50_000
MAX_TABLES = 2500
LAST_INSTANT_MS = 10**13

ENTRY_ID = re.compile("p[1-9][0-9]{0,15}")
_Prizes = Annotated[tuple[int, ...], Field(max_length=MAX_PAID_PLACES)]
_texts = TypeAdapter(tuple[list[Name], list[Picture], Id | None, _Prizes])


def contradiction(game: "Game") -> str | None:
    """The part of the game that cannot be right, if there is one."""
    ids, out = {entry.id for entry in game.entries}, game.knockouts
    seats = [(e.table, e.seat) for e in game.entries if e.table is not None or e.seat is not None]
    sales = [sale for entry in game.entries for sale in entry.sales]
    last_seat, issued = game.seats, game.entries_issued
    sound = {
        "clock times": _clock_is_sound(game),
        "entries": len(ids) == len(game.entries)
        and all(ENTRY_ID.fullmatch(id_) and int(id_[1:]) <= issued for id_ in ids),
        "knockouts": len(ids.intersection(out)) == len(out) and (game.left > 0 or not ids),
        "bounties": all(e.out_by is None or e.out_by in ids for e in game.entries),
        "purchases": len({sale.id for sale in sales}) == len(sales)
        and sum(sale.purchase == "entry" for sale in sales) == len(game.entries)
        and all(e.sales and e.sales[0].purchase == "entry" for e in game.entries),
        "people": len({entry.person for entry in game.still_in}) == game.left,
        "seats": len(set(seats)) == len(seats)
        and all((table or 0) > 0 and 0 < (seat or 0) <= last_seat for table, seat in seats),
    }
    return next((part for part, holds in sound.items() if not holds), None)


def within_limits(game: "Game") -> bool:
    """For a game from outside. Each command limits its own input instead."""
    names = [game.name, *(entry.name for entry in game.entries if entry.name is not None)]
    names += [one.name for one in game.expected]
    aside = game.set_aside
    typed = [*(game.typed_prizes or ()), *((aside and aside.prizes) or ())]
    amounts = [*game.prizes, *typed, game.left_to_play_for, (aside and aside.pool) or 0]
    amounts += [n or 0 for e in game.entries for n in (e.deal, e.paid_out, e.number, e.stack)]
    sales = [sale for entry in game.entries for sale in entry.sales]
    times = [game.clock.since_ms, *(ms for one in sales for ms in (one.at_ms, one.time_of_day_ms))]
    times += [ms for entry in game.entries for ms in (entry.counted_ms, entry.out_ms)]
    return (
        _texts.validate_python((names, list(game.photos), game.layout, game.prizes))[0] == names
        and all(0 <= amount < 2**53 for amount in amounts)  # exact in a browser
        and all(0 <= (at or 0) < LAST_INSTANT_MS for at in times)
        and len(typed) <= 2 * MAX_PAID_PLACES
        and len(game.expected) <= MAX_ENTRIES
        and all(ENTRY_ID.fullmatch(entry.person) for entry in game.entries)
        and 0 <= game.entries_issued <= MAX_AMOUNT
        and game.rebuys + game.add_ons <= 2 * MAX_REBUYS
        and game.final_seats in (None, *range(2, 13))
        and len(game.blocked) <= 12 * MAX_TABLES
        and len(game.added_tables) <= MAX_TABLES
        and all(0 < table <= MAX_TABLES for table in game.added_tables)
        and all((entry.table or 0) <= MAX_ENTRIES for entry in game.entries)
    )


def _clock_is_sound(game: "Game") -> bool:
    clock, last_row = game.clock, len(game.rows) - 1
    return (
        0 <= clock.row <= last_row
        and 0 <= clock.left_ms <= game.rows[clock.row].ms
        and (not clock.ran_out or (clock.row == last_row and not clock.going))
        and (not clock.going or (clock.started and not game.over))
    )
