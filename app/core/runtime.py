"""What a running application shares between its requests."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import current_app

from app.core.config import Config
from app.core.limits import Limits
from media.speech import Voice

Pause = Callable[[Callable[[], None]], None]


@dataclass(frozen=True)
class Runtime:
    config: Config
    build: str
    voice: Voice
    limits: Limits
    pause_for: Pause | None  # None unless a server is running the application


def runtime() -> Runtime:
    shared: Runtime = current_app.extensions["feltcast"]
    return shared


def now() -> int:
    return runtime().config.now()
