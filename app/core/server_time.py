"""The server's time. Setting the computer's clock does not move it; sleep does."""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

LEAST_STEP_MS = 2000


def wall_clock() -> int:
    """Epoch milliseconds, as the computer has them."""
    return time.time_ns() // 1_000_000


def uptime() -> int:
    """Monotonic milliseconds that include sleep. `time.monotonic` does that only on Windows."""
    if sys.platform == "win32":
        return time.monotonic_ns() // 1_000_000
    return time.clock_gettime_ns(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)) // 1_000_000


class Reading(NamedTuple):
    """What a clock needs in order to carry on after a restart."""

    skew_ms: int = 0
    at_ms: int = 0
    uptime_ms: int = 0


class SteadyClock:
    def __init__(
        self, wall: Callable[[], int] = wall_clock, elapsed: Callable[[], int] = uptime
    ) -> None:
        self._wall = wall
        self._elapsed = elapsed
        self.follow()

    def __call__(self) -> int:
        return self._origin + self._elapsed()

    def follow(self) -> None:
        """Take the computer's time."""
        self._origin = self._wall() - self._elapsed()

    def reading(self) -> Reading:
        return Reading(self.skew_ms(), self(), self._elapsed())

    def resume(self, last: Reading) -> None:
        """Carry on after a restart, even if the system clock was changed while stopped."""
        wall, uptime = self._wall(), self._elapsed()
        possible = [at for at in (wall - last.skew_ms, wall) if at > last.at_ms - LEAST_STEP_MS]
        # Uptime is wrong after a reboot, so it is only used to choose between those two.
        expected = (
            last.at_ms + max(0, uptime - last.uptime_ms) if last.at_ms else wall - last.skew_ms
        )
        self._origin = min(possible, key=lambda at: abs(at - expected), default=last.at_ms) - uptime

    def skew_ms(self) -> int:
        """How far the computer's clock has been set ahead of this one."""
        skew = self._wall() - self()
        return round(skew, -2) if abs(skew) >= LEAST_STEP_MS else 0


def skew_of(clock: Callable[[], int]) -> int:
    return clock.skew_ms() if isinstance(clock, SteadyClock) else 0
