"""What a running application shares between its requests."""

from collections import Counter
from dataclasses import dataclass, field

from flask import current_app

from app.core.config import Config
from app.core.limits import Limits
from app.live.bus import Bus
from app.live.hub import Hub
from media import Voice


@dataclass(frozen=True)
class Runtime:
    config: Config
    hub: Hub
    build: str
    voice: Voice
    limits: Limits
    bus: Bus
    # For each room, when each other process last said who is in it, and what it said.
    elsewhere: dict[str, dict[str, tuple[int, Counter[str]]]] = field(default_factory=dict)


def runtime() -> Runtime:
    shared: Runtime = current_app.extensions["feltcast"]
    return shared


def now() -> int:
    return runtime().config.now()
