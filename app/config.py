"""How this Feltcast was started."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 7777  # not 5000, which macOS keeps for AirPlay


def wall_clock() -> int:
    """Epoch milliseconds. A monotonic clock would stop while the laptop sleeps."""
    return time.time_ns() // 1_000_000


@dataclass(frozen=True)
class Config:
    data: Path
    database_url: str | None = None
    host: str = EVERY_INTERFACE
    port: int = DEFAULT_PORT
    public_url: str | None = None
    now: Callable[[], int] = wall_clock

    @property
    def voice_folder(self) -> Path:
        return self.data / "voice"
