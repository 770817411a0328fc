"""The server's time. Setting the computer's clock does not move it; sleep does."""

import sys
import time
from collections.abc import Callable

_LEAST_STEP_MS = 2000


def wall_clock() -> int:
    """Epoch milliseconds, as the computer has them."""
    return time.time_ns() // 1_000_000


def uptime() -> int:
    """Milliseconds that go on through sleep, as `time.monotonic` does only on Windows."""
    if sys.platform == "win32":
        return time.monotonic_ns() // 1_000_000
    return time.clock_gettime_ns(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)) // 1_000_000


class SteadyClock:
    def __init__(
        self, wall: Callable[[], int] = wall_clock, elapsed: Callable[[], int] = uptime
    ) -> None:
        self._wall = wall
        self._elapsed = elapsed
        self.follow()

    def __call__(self) -> int:
        return self._origin + self._elapsed()

    def follow(self, skew_ms: int = 0) -> None:
        """Take the computer's time, less that much."""
        self._origin = self._wall() - skew_ms - self._elapsed()

    def skew_ms(self) -> int:
        """How far the computer's clock has been set ahead of this one."""
        skew = self._wall() - self()
        return round(skew, -2) if abs(skew) >= _LEAST_STEP_MS else 0


def skew_of(clock: Callable[[], int]) -> int:
    return clock.skew_ms() if isinstance(clock, SteadyClock) else 0
