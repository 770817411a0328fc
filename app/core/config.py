"""How this Feltcast was started."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from app.core.server_time import SteadyClock

EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 7777  # not 5000, which macOS keeps for AirPlay


@dataclass(frozen=True)
class Config:
    data: Path
    database_url: str | None = None
    host: str = EVERY_INTERFACE
    port: int = DEFAULT_PORT
    public_url: str | None = None
    now: Callable[[], int] = field(default_factory=SteadyClock)

    @property
    def database_file(self) -> Path:
        return self.data / "feltcast.sqlite3"

    @property
    def backup_folder(self) -> Path:
        return self.data / "backups"

    @property
    def voice_folder(self) -> Path:
        return self.data / "voice"
