"""The server under load: a rush, many games, the memory of a screen, and a restart."""

import asyncio
import subprocess
import time
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle, islice
from random import Random

from app.server import raise_file_limit
from bench import crowds, server
from bench.fanout import COMMANDS, WARM_UP, Audience, audience_of, compared, handshake, new_game
from bench.returning import Screen

RUSHES = {1000: 144, 5000: 60}  # commands for each audience, in whole turns of COMMANDS
GAMES, GAME_ROUNDS = 200, 300
WEIGHED = 5000
RETURNING = 2000


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def time_commands(
    api: server.Api, game: server.Game, audience: Audience, rounds: int
) -> list[float]:
    path, times = server.commands_of(game), []
    api.reconnect()
    for command in islice(cycle(COMMANDS), rounds):
        times.append(audience.timed(partial(api.send, path, {"type": command}))[0])
        api.answer()
    return times


def against_quiet(
    api: server.Api, screens: int, rounds: int, crowd: crowds.Crowd, argument: int
) -> list[str]:
    """Quiet is timed both before and after, so that a machine's drift favours neither."""
    game = new_game(api)
    with closing(audience_of(api, game, screens)) as audience:
        timed = partial(time_commands, api, game, audience)
        timed(WARM_UP)
        quiet = timed(rounds // 2)
        with crowds.beside(crowd, api, argument) as done:
            busy = timed(rounds)
        time.sleep(1)  # while the server lets the crowd go
        quiet += timed(rounds // 2)
    return [*compared(busy, quiet), ", ".join(f"{n:,} {what}" for what, n in done.items())]


def rush(api: server.Api) -> None:
    table("Screens", "Median", "Quiet", "Ratio", "99th percentile", "Quiet", "Ratio", "Meanwhile")
    for screens, rounds in RUSHES.items():
        row(f"{screens:,}", *against_quiet(api, screens, rounds, crowds.rush, screens))


def many_games(api: server.Api) -> None:
    table("Games", "Median", "Alone", "Ratio", "99th percentile", "Alone", "Ratio", "Meanwhile")
    cells = against_quiet(api, crowds.SCREENS_A_GAME, GAME_ROUNDS, crowds.other_games, GAMES - 1)
    row(str(GAMES), *cells)


def resident_bytes(pid: int) -> int:
    return 1024 * int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)]))


def memory(api: server.Api) -> None:
    game, weights = new_game(api), []
    for screens in (1, 1 + WEIGHED):
        with closing(audience_of(api, game, screens)) as audience:
            time_commands(api, game, audience, WARM_UP)
            weights.append(resident_bytes(api.pid))
    before, after = weights
    table("Screens", "With one", "With them", "Each")
    each = (after - before) / WEIGHED
    row(f"{WEIGHED:,}", f"{before / 1e6:.0f} MB", f"{after / 1e6:.0f} MB", f"{each / 1000:.1f} KB")


async def restart(environment: dict[str, str], token: str) -> None:
    with ExitStack() as stack:
        port = stack.enter_context(server.running(environment)).port
        greeting, random = handshake(new_game(server.Api(port, token))), Random(0)
        screens = [Screen(port, greeting, random) for _ in range(RETURNING)]
        for screen in screens:
            await screen.join()
        returns = asyncio.gather(*(screen.come_back() for screen in screens))
        began = time.perf_counter()
        await asyncio.to_thread(stack.close)
        await asyncio.to_thread(lambda: stack.enter_context(server.running(environment, port)))
        listening = time.perf_counter() - began
        last = max(await asyncio.wait_for(returns, 60)) - began
        for screen in screens:
            screen.leave()
    table("Screens", "All live again", "Stopping and starting", "Ratio")
    row(f"{RETURNING:,}", f"{last:.1f} s", f"{listening:.1f} s", f"{last / listening:.1f}×")


def main() -> None:
    raise_file_limit()
    if server.options(__doc__).parse_args().postgres:
        with server.signed_in(on_postgres=True) as api:  # the other two measure one process
            many_games(api)
            rush(api)
        return
    with server.install() as environment:
        token = server.add_account(environment)
        with server.running(environment) as (port, pid):
            api = server.Api(port, token, pid=pid)
            memory(api)  # first, while the process has no freed memory to use again
            many_games(api)
            rush(api)
        asyncio.run(restart(environment, token))


if __name__ == "__main__":
    main()
