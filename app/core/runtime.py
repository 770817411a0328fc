"""What a running application shares between its requests."""

from dataclasses import dataclass

from flask import current_app

from app.core.config import Config
from app.core.limits import Limits
from media.speech import Voice


@dataclass(frozen=True)
class Runtime:
    config: Config
    build: str
    voice: Voice
    limits: Limits


def runtime() -> Runtime:
    shared: Runtime = current_app.extensions["feltcast"]
    return shared


def now() -> int:
    return runtime().config.now()
