"""What the screens say when players change seats."""

from collections.abc import Iterable

from common.names import name_key
from languages import _, asked_for, ngettext, speaking
from tournament import tables
from tournament.game import Game
from tournament.message import Message, MoveNotice, Mover

_SHOWN_MS = 40_000  # long enough for the host to make the next move
_SHOWN_MS_A_MOVE = 5000
_MOST_LINES = 60  # more could not be read from across a room
_MOST_SPOKEN = 12  # a full table; a whole field would take minutes to read out


def announced(
    before: Game, after: Game, now: int, button: int | None = None, speech: str | None = None
) -> Game:
    """`speech` is said in place of the moves."""
    return _with_movers(after, _movers(before, after), now, button, speech)


def taken_back(undone: Game, restored: Game, now: int) -> Game:
    """Send back those whom an undo has moved, since they may have got up already."""
    movers = [mover.but(back=True) for mover in _movers(undone, restored) if mover.from_seat]
    return _with_movers(restored, movers, now)


def shown_moves(game: Game) -> Message | None:
    notice = game.move_notice
    text = notice and game.once(_text, notice.movers, notice.button, asked_for())
    return Message(text=text, until_ms=notice.until_ms) if notice and text else None


def _movers(before: Game, after: Game) -> list[Mover]:
    return [
        Mover(player=move.player, from_table=move.from_table, from_seat=move.from_seat)
        for move in tables.moves(before, after)
    ]


def _with_movers(
    game: Game, new: list[Mover], now: int, button: int | None = None, speech: str | None = None
) -> Game:
    """New moves join those still showing, whose players may not have looked up yet."""
    if not (new or button) or not game.clock.started or game.over:
        return game
    showing = game.move_notice or MoveNotice(movers=(), until_ms=now)
    until = now + _SHOWN_MS + _SHOWN_MS_A_MOVE * min(len(new), _MOST_LINES)
    if not speech and len(new) > _MOST_SPOKEN:
        with speaking(game.settings.language):
            speech = _how_many(len(new))
    speech = speech or _text(game, new, button, game.settings.language)
    notice = MoveNotice(
        movers=tuple({mover.player: mover for mover in (*showing.movers, *new)}.values()),
        until_ms=max(until, showing.until_ms),
        button=button or showing.button,
        speech=speech if game.settings.announce_moves else None,
    )
    return game.but(move_notice=notice)


def _text(game: Game, movers: Iterable[Mover], button: int | None, language: str | None) -> str:
    with speaking(language):
        lines = _lines(game.in_public, movers)
        if len(lines) > _MOST_LINES:
            lines = [_how_many(len(lines)) + " " + _("Find yours under My seat, on your phone.")]
        return "\n".join([*lines, _("Button on seat {seat}", seat=button)] if button else lines)


def _how_many(count: int) -> str:
    return ngettext("{count} player changes seats.", "{count} players change seats.", count)


def _lines(game: Game, movers: Iterable[Mover]) -> list[str]:
    """One line for each mover who is still in, by name. The unnamed come last, by old seats."""
    seated = {entry.id: entry for entry in game.entries if entry.seat}
    lines = []
    for mover in movers:
        if entry := seated.get(mover.player):
            table, seat = mover.from_table or 0, mover.from_seat or 0
            was = _("Table {table}, seat {seat}", table=table, seat=seat)
            move = {"name": game.label_of(entry) if entry.name or not table else was}
            move |= {"table": str(entry.table), "seat": str(entry.seat)}
            back = _("{name} back to table {table}, seat {seat}", **move)
            line = back if mover.back else _("{name} to table {table}, seat {seat}", **move)
            order = not entry.name, name_key(entry.name or ""), table, seat, entry.number
            lines.append((order, line))
    return [line for _order, line in sorted(lines)]
