"""Who sits where."""

from collections import defaultdict
from random import Random

from tournament.game import Entry, Game


def draw(game: Game, seed: int) -> Game:
    """Seat everyone still in, at as few tables as will do and as evenly as possible."""
    random, size = Random(seed), game.settings.seats_per_table
    players = game.still_in
    random.shuffle(players)
    tables = -(-len(players) // size)
    seated = {}
    for table in range(tables):
        group = players[table::tables]
        seats = random.sample(range(1, size + 1), len(group))
        for entry, seat in zip(group, seats, strict=True):
            seated[entry.id] = entry.but(table=table + 1, seat=seat)
    return game.but(entries=tuple(seated.get(entry.id, entry) for entry in game.entries))


def seat_newcomers(game: Game, seed: int) -> Game:
    """Once seats are drawn, give anyone without one a free seat at the shortest table."""
    players, size = game.still_in, game.settings.seats_per_table
    taken: dict[int, set[int]] = defaultdict(set)
    for entry in players:
        if entry.table and entry.seat:
            taken[entry.table].add(entry.seat)
    if not taken:
        return game

    random = Random(seed)
    seated: dict[str, Entry] = {}
    for entry in players:
        if entry.table:
            continue
        table = min(taken, key=lambda number: (len(taken[number]), number))
        if len(taken[table]) >= size:
            table = max(taken) + 1
        seat = random.choice([seat for seat in range(1, size + 1) if seat not in taken[table]])
        taken[table].add(seat)
        seated[entry.id] = entry.but(table=table, seat=seat)
    return game.but(entries=tuple(seated.get(entry.id, entry) for entry in game.entries))
