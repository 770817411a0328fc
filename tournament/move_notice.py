"""What the screens say when players change seats."""

from collections.abc import Iterable, Sequence

from common.names import name_key
from tournament import tables
from tournament.game import Game
from tournament.message import Message, Mover

_SHOWN_MS = 40_000  # long enough for the host to make the next move
_SHOWN_MS_A_MOVE = 5000
_MOVES_TO = " to table "


def announced(before: Game, after: Game, now: int, afterwards: Sequence[str]) -> Game:
    """New moves join those still showing, whose players may not have looked up yet."""
    new = {
        move.player: Mover(player=move.player, from_table=move.from_table, from_seat=move.from_seat)
        for move in tables.moves(before, after)
    }
    if not (new and before.clock.started):
        return after
    showing = {mover.player: mover for mover in before.message.movers} if before.message else {}
    movers = tuple((showing | new).values())
    until = now + _SHOWN_MS + _SHOWN_MS_A_MOVE * len(new)
    message = Message(
        text="\n".join([*_lines(after, movers), *afterwards]),
        until_ms=max(until, before.message.until_ms) if before.message and showing else until,
        spoken=after.settings.announce_moves,
        of_moves=True,
        movers=movers,
        news="\n".join([*_lines(after, new.values()), *afterwards]),
    )
    return after.but(message=message)


def without_names(game: Game) -> Game:
    """Remove the names from the moves on screen, when the host has just hidden names."""
    if not (game.message and game.message.of_moves):
        return game
    afterwards = [line for line in game.message.text.split("\n") if _MOVES_TO not in line]
    text = "\n".join([*_lines(game, game.message.movers), *afterwards])
    return game.but(message=game.message.but(text=text, news=None, spoken=False) if text else None)


def _lines(game: Game, movers: Iterable[Mover]) -> list[str]:
    """One line for each move, sorted by name. Unnamed players come last, by their old seats."""
    seated = {entry.id: entry for entry in game.in_public.entries if entry.seat}
    lines = []
    for mover in movers:
        if entry := seated.get(mover.player):
            table, seat = mover.from_table or 0, mover.from_seat or 0
            who = entry.name or (f"Table {table}, seat {seat}" if table else "One player")
            order = not entry.name, name_key(entry.name or ""), table, seat
            lines.append((order, f"{who}{_MOVES_TO}{entry.table}, seat {entry.seat}"))
    return [line for _, line in sorted(lines)]
