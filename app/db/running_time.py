"""How long Feltcast has run in all. Things age by this, since the computer's date may be wrong."""

from collections.abc import Callable

from app.db.connection import set_setting, setting

_DAY_MS = 86_400_000


def day() -> int:
    """Whole days of running so far."""
    return _stored_ms() // _DAY_MS


class Counter:
    """One process's count. Processes that run side by side do not count an hour twice."""

    def __init__(self, elapsed: Callable[[], int]) -> None:
        self._elapsed = elapsed
        self._origin = _stored_ms() - elapsed()

    def record(self) -> None:
        """Store the total so far. Call it in a transaction."""
        set_setting("running_ms", str(max(_stored_ms(), self._origin + self._elapsed())))


def _stored_ms() -> int:
    return int(setting("running_ms") or 0)
