"""While a game is under way, a step of the computer's clock is held off, restarts included."""

import socket

from app import games
from app.clock import SteadyClock
from app.db import set_setting, setting, transaction
from app.runtime import runtime


def resume() -> None:
    clock = runtime().config.now
    if isinstance(clock, SteadyClock):
        clock.follow(_remembered())


def review() -> None:
    clock = runtime().config.now
    if not isinstance(clock, SteadyClock):
        return
    if not games.any_under_way():
        clock.follow()
    if (skew := clock.skew_ms()) != _remembered():
        with transaction():
            set_setting(_key(), str(skew))


def _remembered() -> int:
    return int(setting(_key()) or 0)


def _key() -> str:
    return f"clock_skew {socket.gethostname()}"  # several computers can share a database
