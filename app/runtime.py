"""What a running application shares between its requests."""

from dataclasses import dataclass

from flask import current_app

from app.config import Config
from app.limits import Limits
from app.live.hub import Hub
from media import Voice


@dataclass(frozen=True)
class Runtime:
    config: Config
    hub: Hub
    build: str
    voice: Voice
    limits: Limits


def runtime() -> Runtime:
    shared: Runtime = current_app.extensions["feltcast"]
    return shared


def now() -> int:
    return runtime().config.now()
