"""Other people using the server, in a process of their own so as not to slow the timing one."""

import multiprocessing
import re
import selectors
import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count, cycle, islice
from multiprocessing.connection import Connection
from random import Random
from urllib.parse import urlencode

from bench import fanout, files, server

SIGNING_IN_AT_ONCE = 8
SCREENS_A_GAME = 10
SECONDS_BETWEEN_COMMANDS = 10  # in each game
SECONDS_BETWEEN_ASKING = 8  # as web/live/connection.ts does
ASK_THE_TIME = b"\x81\x84\0\0\0\0ping"

Going = Callable[[], bool]
Work = Callable[[Going], int]
Crowd = Callable[..., dict[str, Work]]


@contextmanager
def beside(crowd: Crowd, api: server.Api, *more: object) -> Iterator[dict[str, int]]:
    """Gives a dict, which afterwards holds how much of each thing the crowd did."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    arguments = theirs, crowd, (api.port, api.token, api.peers), *more
    process = context.Process(target=_run, args=arguments)
    process.start()
    theirs.close()  # so that its failure is an error here, not a wait
    done: dict[str, int] = {}
    try:
        ours.recv()
        yield done
        ours.send("stop")
        done |= ours.recv()
    finally:
        process.terminate()
        process.join()


def _run(pipe: Connection, crowd: Crowd, api: tuple[int, str, list[int]], *more: object) -> None:
    works = crowd(server.Api(*api), *more)
    pipe.send("ready")
    with ThreadPoolExecutor(len(works)) as pool:
        counts = pool.map(lambda work: work(lambda: not pipe.poll()), works.values())
        pipe.send(dict(zip(works, counts, strict=True)))


def rush(api: server.Api, seed: int) -> dict[str, Work]:
    """Sign-ins without a pause, and one large import after another."""
    random = Random(seed)
    first = files.large_layout(random)

    def imports(going: Going) -> int:
        file, done = first, 0
        while going():
            api.post("/layouts/import", file)
            file, done = files.large_layout(random), done + 1
        return done

    def sign_ins(going: Going) -> int:
        with ThreadPoolExecutor(SIGNING_IN_AT_ONCE) as pool:
            people = [pool.submit(_sign_ins, api.port, going) for _ in range(SIGNING_IN_AT_ONCE)]
        return sum(person.result() for person in people)

    return {"sign-ins": sign_ins, "imports": imports}


def _sign_ins(port: int, going: Going) -> int:
    done = 0
    while going():
        with closing(HTTPConnection("127.0.0.1", port)) as browser:
            browser.request("GET", "/sign-in")
            page = browser.getresponse()
            (token,) = re.findall(r'name="csrf_token" value="([^"]+)"', page.read().decode())
            form = {"name": server.USER, "password": server.PASSWORD, "csrf_token": token}
            headers = {
                "Cookie": page.headers["Set-Cookie"].partition(";")[0],
                "Content-Type": "application/x-www-form-urlencoded",
            }
            browser.request("POST", "/sign-in", urlencode(form), headers)
            if (status := browser.getresponse().status) != 303:
                raise RuntimeError(f"signing in gave {status}")
        done += 1
    return done


def other_games(api: server.Api, how_many: int) -> dict[str, Work]:
    """Running games, whose hosts send commands and whose screens ask the time."""
    games = [fanout.new_game(api) for _ in range(how_many)]
    selector, screens = selectors.DefaultSelector(), []
    for game in games:
        api.do(game, "start")
        for port in islice(cycle(api.ports), SCREENS_A_GAME):
            screens.append(screen := socket.create_connection(("127.0.0.1", port)))
            screen.sendall(fanout.handshake(game))
            fanout.receive(screen)
            selector.register(screen, selectors.EVENT_READ, screen)

    def commands(going: Going) -> int:
        kinds = cycle(("register", "rebuy", "bust"))
        for done, wait in paced(SECONDS_BETWEEN_COMMANDS / len(games)):
            if not going():
                break
            time.sleep(wait)
            api.do(games[done % len(games)], next(kinds))
        return done

    def watch(going: Going) -> int:
        for done, wait in paced(SECONDS_BETWEEN_ASKING / len(screens)):
            if not going():
                break
            time.sleep(wait)
            screens[done % len(screens)].sendall(ASK_THE_TIME)
            for key, _ in selector.select(0):
                fanout.receive(key.data)
        return done

    return {"commands": commands, "requests for the time": watch}


def paced(seconds: float) -> Iterator[tuple[int, float]]:
    """Each turn's number and the wait for it. A slow server does not slow the pace."""
    began = time.perf_counter()
    for turn in count():
        yield turn, max(0, began + turn * seconds - time.perf_counter())
