"""What a running application shares between its requests."""

import hmac
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from flask import current_app

from app.core.config import Config
from app.core.limits import Limits
from app.core.server_time import skew_of
from media.speech import Voice

Pause = Callable[[Callable[[], None]], None]


@dataclass
class LocalNames:
    ips: dict[str, list[str]] = field(default_factory=dict)  # for each name that is announced
    token: str = field(default_factory=secrets.token_urlsafe)  # tells this process from any other


@dataclass
class BackupStatus:
    failure: str = ""  # why the last automatic one failed; in memory, since the disk may be full


@dataclass(frozen=True)
class Runtime:
    config: Config
    build: str
    voice: Voice
    limits: Limits
    pause_for: Pause | None  # None unless a server is running the application
    local_names: LocalNames = field(default_factory=LocalNames)
    backup_status: BackupStatus = field(default_factory=BackupStatus)


def runtime() -> Runtime:
    shared: Runtime = current_app.extensions["feltcast"]
    return shared


def signature(text: str) -> str:
    """In hex. It is the same at every start of this install, and nobody else can work it out."""
    return hmac.digest(current_app.config["SECRET_KEY"].encode(), text.encode(), "sha256").hex()


def now() -> int:
    return runtime().config.now()


def skew() -> int:
    """How far the computer's clock has been set ahead of `now` since a game began."""
    return skew_of(runtime().config.now)
