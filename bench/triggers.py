"""What triggers add to a command's way to 100 screens, and to the opening of a display."""

import os
import statistics
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from app.core import builtin
from bench import server
from bench.fanout import COMMANDS, PLAYERS, WARM_UP, audience_of

ROUNDS = 300
SCREENS = 100
COUNTS = (5, 15, 50)
OPENINGS = 10

_BREAK = {"kind": "break", "minutes": 10}
_ROWS = [
    {"kind": "level", "minutes": 20, "small": 50 * n, "big": 100 * n} if n % 5 else _BREAK
    for n in range(1, 51)
]
_MORE = (
    *(f"clock.seconds <= {seconds} and running" for seconds in (300, 120, 30, 10)),
    *("clock.minutes < 2 and onBreak", "levelChange and hasAnte", "levelChange and desktop"),
    *("paused", "bubble", "chips.avgBB < 20"),
)


def _game(api: server.Api, triggers: list[Any]) -> server.Game:
    layout = builtin.layout(builtin.DEFAULT_LAYOUT).layout | {"triggers": triggers}
    game: server.Game = api.post("/games", {"name": "Friday", "rows": _ROWS})
    api.do(game, "use_layout", layout=api.post("/layouts/import", layout)["id"])
    api.do(game, "set_entries", count=PLAYERS)
    return game


def clock_tests(count: int) -> list[dict[str, Any]]:
    """Triggers that each fire at 20 seconds of every level, and no two at the same one."""
    return [
        {
            "when": " or ".join(f"clock.seconds = {1 + first + 50 * n}" for n in range(20)),
            "do": [{"sound": "preset:chime"}],
        }
        for first in range(count)
    ]


def _worked_ms(pid: int) -> float:
    """The server's processor time so far. It comes in hundredths of a second, so take a mean."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")


def _opening_ms(api: server.Api, game: server.Game) -> float:
    """Nobody was watching the last command, so the server has nothing ready for the screen."""
    for command in ("pause", "start"):
        api.do(game, command)
    began = _worked_ms(api.pid)
    audience_of(api, game, 1).close()
    return _worked_ms(api.pid) - began


def _openings(api: server.Api) -> None:
    print("\n| Triggers of 20 clock tests | Opening a display | For each trigger |\n|---|---|---|")
    for count in COUNTS:
        game = _game(api, clock_tests(count))
        api.do(game, "start")
        ms = statistics.mean(_opening_ms(api, game) for _ in range(OPENINGS))
        print(f"| {count} | {ms:.0f} ms | {ms / count:.1f} ms |")


def _commands(api: server.Api) -> None:
    actions = [{"sound": "preset:chime"}, {"announce": "<clock> left at <blinds.now>"}]
    triggers = [one["trigger"] for one in builtin.triggers()]
    triggers += [{"when": when, "do": actions} for when in _MORE]
    games = [_game(api, []), _game(api, triggers)]
    audiences = [audience_of(api, game, SCREENS) for game in games]
    times: list[list[float]] = [[], []]
    work: list[list[float]] = [[], []]
    for command in islice(cycle(COMMANDS), WARM_UP + ROUNDS):
        for game, audience, taken, worked in zip(games, audiences, times, work, strict=True):
            send = partial(api.send, server.commands_of(game), {"type": command})
            began = _worked_ms(api.pid)
            taken.append(audience.timed(send)[0])
            api.answer()
            worked.append(_worked_ms(api.pid) - began)
    for audience in audiences:
        audience.close()
    print(f"| | No triggers | {len(triggers)} triggers | Added |\n|---|---|---|---|")
    for name, (without, with_them) in {
        "To the last screen": [statistics.median(taken[WARM_UP:]) for taken in times],
        "Processor time": [statistics.mean(worked[WARM_UP:]) for worked in work],
    }.items():
        print(f"| {name} | {without:.1f} ms | {with_them:.1f} ms | {with_them / without - 1:.0%} |")


def main() -> None:
    with server.signed_in() as api:
        _commands(api)
        _openings(api)


if __name__ == "__main__":
    main()
