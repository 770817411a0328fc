"""What this process knows of the screens that are watching, here and on other processes."""

from collections import Counter
from dataclasses import dataclass, field

from flask import Flask, current_app

from app.live.bus import Bus
from app.live.hub import Hub


@dataclass(frozen=True)
class Live:
    bus: Bus
    hub: Hub = field(default_factory=Hub)
    # For each room and each other process: when it last reported, and who it said was there.
    elsewhere: dict[str, dict[str, tuple[int, Counter[str]]]] = field(default_factory=dict)


def live(app: Flask = current_app) -> Live:
    state: Live = app.extensions["live"]
    return state
