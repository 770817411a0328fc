"""A tournament's structure as a table to download."""

import re
from decimal import Decimal

from sheets.writing import Cell
from tournament import Level, Rows


def structure_table(rows: Rows) -> list[list[Cell]]:
    table: list[list[Cell]] = [["Level", "Small blind", "Big blind", "Ante", "Minutes", "Note"]]
    number = 0
    for row in rows:
        if isinstance(row, Level):
            number += 1
            amounts = map(_unambiguous, (row.small, row.big, row.ante))
            table.append([number, *amounts, row.minutes, None])
        else:
            table.append(["Break", None, None, None, row.minutes, row.note])
    games = [row.game if isinstance(row, Level) else None for row in rows]
    if any(games):
        return [[*cells, game] for cells, game in zip(table, ["Game", *games], strict=True)]
    return table


def _unambiguous(amount: float) -> Cell:
    """1.125 gains a zero, since in much of the world it would mean 1,125."""
    return Decimal(f"{amount}0") if re.fullmatch(r"\d+\.\d{3}", str(amount)) else amount
