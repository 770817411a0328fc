"""GameNight, the timer in which the layout format began: its limits, and an export for it."""

from layouts.gamenight.export import for_gamenight
from layouts.gamenight.limits import dropped, refused

__all__ = ["dropped", "for_gamenight", "refused"]
