"""What 20 triggers add to a command's way to 100 screens, on a structure of 50 rows."""

import statistics
from functools import partial
from itertools import cycle
from typing import Any

from app.core import builtin
from bench import server
from bench.fanout import COMMANDS, PLAYERS, WARM_UP, audience_of

ROUNDS = 300
SCREENS = 100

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


def _game(api: server.Api, triggers: list[Any]) -> dict[str, Any]:
    layout = builtin.layout(builtin.DEFAULT_LAYOUT).layout | {"triggers": triggers}
    game: dict[str, Any] = api.post("/games", {"name": "Friday", "rows": _ROWS})
    path = f"/games/{game['id']}/commands"
    api.post(path, {"type": "use_layout", "layout": api.post("/layouts/import", layout)["id"]})
    api.post(path, {"type": "set_entries", "count": PLAYERS})
    return game


def main() -> None:
    actions = [{"sound": "preset:chime"}, {"announce": "<clock> left at <blinds.now>"}]
    triggers = [one["trigger"] for one in builtin.triggers()]
    triggers += [{"when": when, "do": actions} for when in _MORE]
    with server.signed_in() as api:
        games = [_game(api, []), _game(api, triggers)]
        audiences = [audience_of(api, game, SCREENS) for game in games]
        times: list[list[float]] = [[], []]
        for _, command in zip(range(WARM_UP + ROUNDS), cycle(COMMANDS)):
            for game, audience, taken in zip(games, audiences, times, strict=True):
                send = partial(api.send, f"/games/{game['id']}/commands", {"type": command})
                taken.append(audience.timed(send)[0])
                api.answer()
        for audience in audiences:
            audience.close()
    without, with_them = (statistics.median(taken[WARM_UP:]) for taken in times)
    print(f"| No triggers | {len(triggers)} triggers | Added |\n|---|---|---|")
    print(f"| {without:.1f} ms | {with_them:.1f} ms | {with_them / without - 1:.0%} |")


if __name__ == "__main__":
    main()
