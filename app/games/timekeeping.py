"""While a game is under way, server time ignores changes to the system clock, across restarts."""

import socket

from app.core.runtime import runtime
from app.core.server_time import LEAST_STEP_MS, Reading, SteadyClock
from app.db.connection import set_setting, setting, transaction, unless_unwritable
from app.games import service as games
from app.games.models import StoredGame

_RECORD_EVERY_MS = 30_000


def resume() -> None:
    clock = runtime().config.now
    if isinstance(clock, SteadyClock):
        clock.resume(_recorded())
        # These were played under a later date, so they carry on from their last action.
        ahead = StoredGame.changed_ms > clock() + LEAST_STEP_MS
        with unless_unwritable():
            games.rewind(ahead & (StoredGame.awake_until_ms > clock()), to=clock())


def review(*, stopping: bool = False) -> None:
    clock = runtime().config.now
    if not isinstance(clock, SteadyClock):
        return
    recorded = _recorded()
    if games.any_under_way():
        reading = clock.reading()
        if abs(reading.skew_ms - recorded.skew_ms) >= LEAST_STEP_MS:
            with games.changing_screens(StoredGame.awake_until_ms > clock()):
                pass  # the cues that screens hold may speak the time of day
        due = stopping or abs(reading.at_ms - recorded.at_ms) >= _RECORD_EVERY_MS
        if due or reading.skew_ms != recorded.skew_ms:
            _record(reading)
        return
    if (skew := clock.skew_ms()) < 0:
        games.rewind(StoredGame.awake_until_ms.between(clock() + skew, clock()), to=clock() + skew)
    clock.follow()
    if recorded != Reading():
        _record(Reading())


def _recorded() -> Reading:
    return Reading(*map(int, (setting(_key()) or "").split()))


def _record(reading: Reading) -> None:
    with transaction():
        set_setting(_key(), " ".join(map(str, reading)))


def _key() -> str:
    return f"clock_skew {socket.gethostname()}"  # several computers can share a database
