"""Games for previews, played through `apply` like real ones."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import accumulate
from typing import Any, Literal
from urllib.parse import quote

from pydantic import TypeAdapter

from app.core import builtin
from common.values import RuleError
from tournament import AnyCommand, Break, Club, Game, Settings, apply, new_game

State = Literal["preGame", "running", "paused", "break", "knockout", "finalTable", "gameOver"]

_NAMES = ("Priya", "Marcus", "Zoë", "Tom", "Ana", "Jun", "Lee", "Dana", "Sam", "Noor", "Alexandra")
_SAMPLE_FIELD = 22
# So that the sample's Knockout state has a prize, and yet comes before any final table.
_PAID_AT_A_KNOCKOUT = 12
# A larger field takes seconds to play out, and shows a layout nothing new.
_LARGEST_FIELD = 200
_SMALLEST_FIELD = 6
_OUT_BETWEEN_COUNTS = 4
_SAMPLE_COUNT_AGE_MS = 12 * 60_000

_command = TypeAdapter[AnyCommand](AnyCommand).validate_python


def sample_game() -> Game:
    structure = builtin.structures()["deep"]
    given = {"buyIn": {"prize": 5000, "chips": 15_000}, "paidPlaces": 5, "startTime": "19:00"}
    settings = Settings.model_validate(given).but(chips=builtin.chip_sets()[0].chips)
    game = new_game("Friday Night Deepstack", structure.rows[:14], settings)
    for name in _NAMES:
        game = _do(game, 0, "register", name=name)
    return _do(game, 0, "set_entries", count=_SAMPLE_FIELD)


def starting_soon(game: Game, now: int) -> Game:
    """Due on a half hour that is 20 minutes away or more, so that a countdown has time to run."""
    due = datetime.fromtimestamp((now // 1000 + 50 * 60) // 1800 * 1800).astimezone()
    return game.but(settings=game.settings.but(start_time=due.time()))


def with_sponsors(club: Club) -> Club:
    """Stand-ins if the club has none, so that a designer sees the room that they take."""
    samples = _sponsor("Your sponsor", "#1b2a4a"), _sponsor("And another", "#fff")
    return club.but(sponsors=club.sponsors or samples)


def _sponsor(words: str, ink: str) -> str:
    picture = (
        "<svg xmlns='http://www.w3.org/2000/svg' width='280' height='100'>"
        f"<text x='140' y='64' text-anchor='middle' font-family='sans-serif' font-size='40' "
        f"font-weight='bold' fill='{ink}'>{words}</text></svg>"
    )
    return f"data:image/svg+xml,{quote(picture)}"


def night(game: Game) -> Iterator[tuple[int, Game]]:
    """Play a game like this one to its end, from instant 0. Yields each change and its time."""
    field = min(max(game.buy_ins, _SMALLEST_FIELD), _LARGEST_FIELD)
    named = [entry for entry in game.entries if entry.name and not entry.re_entry]
    game = new_game(game.name, game.rows, game.settings)
    for entry in named[:field]:
        game = _do(game, 0, "register", name=entry.name, someoneElse=True)
        game = game.with_entry(game.entries[-1].but(photo=entry.photo))
    game = _do(_do(game, 0, "set_entries", count=field), 0, "draw_seats", seed=1)
    yield -1, game

    game = _do(game, 0, "start")
    yield 0, game
    actions = ["rebuy"] * (field // 4) + ["bust"] * (field - 1)
    for number, action in enumerate(actions, start=1):
        at = _during_play(game, 0.97 * number / len(actions))
        by = {"by": game.still_in[0].id} if action == "bust" else {}
        game = _do(game, at, action, player=game.still_in[-1].id, **by)
        if action == "bust" and game.left == game.settings.seats_per_table:
            game = _drawn(game, at)
        if action == "bust" and game.left % _OUT_BETWEEN_COUNTS == 0:
            game = _counted(game, at)
        yield at, game


def states(game: Game, now: int) -> dict[State, Game]:
    """The game with its present players, put into each state that a layout can show."""
    game = game.at(now)
    over = game if game.over else _do(_down_to(_with_field(game, 2, now), 1), now, "finish")
    game = game.but(over=False)
    while game.clock.ran_out or (game.clock.row and _is_break(game)):
        game = _do(game, now, "previous")
    while _is_break(game):
        game = _do(game, now, "next")
    running = _do(game, now, "start")
    return {
        "preGame": game.but(clock=new_game(game.name, game.rows).clock),
        "running": running,
        "paused": _do(running, now, "pause"),
        "break": _on_break(running, now),
        "knockout": _knockout(running, now),
        "finalTable": _final_table(running, now),
        "gameOver": over,
    }


def sample_states(now: int) -> dict[State, Game]:
    """The sample game in each state, taken from the start, middle and end of its night."""
    steps = list(night(sample_game()))
    at, game = steps[len(steps) * 2 // 5]
    game = _do(_do(game, at, "pause"), at, "set_time", seconds=767)
    game = _counted(game, now - _SAMPLE_COUNT_AGE_MS)
    usual = states(game, now)
    paying = _do(usual["running"], now, "configure", settings={"paidPlaces": _PAID_AT_A_KNOCKOUT})
    return usual | {
        "knockout": _knockout(paying, now),
        "preGame": starting_soon(steps[0][1], now),
        "gameOver": steps[-1][1],
    }


def _drawn(game: Game, now: int) -> Game:
    """The list of moves would take half of the preview."""
    return _do(game, now, "draw_seats", seed=1).but(move_notice=None)


def _counted(game: Game, now: int) -> Game:
    """Made-up stacks, which fall away from a leader as real ones do."""
    weights = {entry.id: 1 / (rank + 3) for rank, entry in enumerate(game.still_in)}
    hundreds = game.chips_in_play / sum(weights.values()) / 100
    stacks = {id_: 100 * max(1, round(weight * hundreds)) for id_, weight in weights.items()}
    return _do(game, now, "set_stacks", stacks=stacks)


def _knockout(game: Game, now: int) -> Game:
    """Just after a knockout in the money, so that a card has everything to show."""
    game = _with_field(game, _SMALLEST_FIELD, now)
    game = _down_to(game, max(3, len(game.prizes)))
    if game.left < 3:  # one more would end the game
        return game
    game = _drawn(game, now)
    out, by = sorted(game.still_in, key=lambda entry: entry.name is None)[:2]
    return _do(game, now, "bust", player=out.id, by=by.id)


def _final_table(game: Game, now: int) -> Game:
    seats = game.settings.seats_per_table
    return _drawn(_down_to(_with_field(game, seats + 1, now), seats), now)


def _with_field(game: Game, players: int, now: int) -> Game:
    """Add stand-in players, since a layout is often chosen before anyone has bought in."""
    for name in _NAMES:
        if game.buy_ins < players:
            game = _do(game, now, "register", name=name)
    count = len(game.entries) + max(0, players - game.buy_ins)
    return _do(game, now, "set_entries", count=count, override=True)


def _down_to(game: Game, left: int) -> Game:
    """Knock players out all at once. Thousands of single knockouts would take seconds."""
    going = sorted(game.still_in, key=lambda entry: entry.name is None)[left:]
    return game.but(knockouts=(*game.knockouts, *(entry.id for entry in reversed(going))))


def _is_break(game: Game) -> bool:
    return isinstance(game.rows[game.clock.row], Break)


def _on_break(game: Game, now: int) -> Game:
    """Move to the next break, inserting one if the structure has none left."""
    at = game.clock.row + 1
    if not any(isinstance(row, Break) for row in game.rows[at:]):
        game = game.but(rows=(*game.rows[:at], Break(id="preview", minutes=10), *game.rows[at:]))
    while not _is_break(game):
        game = _do(game, now, "next")
    return game


def _during_play(game: Game, share: float) -> int:
    """The instant at which that share of playing time has passed, not counting breaks."""
    to_play = share * sum(row.ms for row in game.rows if not isinstance(row, Break))
    starts = accumulate((row.ms for row in game.rows), initial=0)
    for row, start in zip(game.rows, starts, strict=False):
        if not isinstance(row, Break):
            if to_play < row.ms:
                return start + int(to_play)
            to_play -= row.ms
    raise ValueError(share)


def _do(game: Game, now: int, type_: str, **fields: Any) -> Game:
    """Apply a command, or skip it if the game's rules refuse it, as they may a rebuy."""
    with suppress(RuleError):
        return apply(game, _command({"type": type_, **fields}), now)
    return game
