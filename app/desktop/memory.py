"""What one start leaves for the next, in desktop.json."""

import socket
from contextlib import suppress

from pydantic import ValidationError

from app.core.config import Config
from app.server import PortTakenError, listen
from common.values import Frozen

_PORTS_TRIED = 20


class Memory(Frozen):
    port: int | None = None  # paired TVs come back to it
    page: str | None = None  # for a second double click to open; None while it starts or quits
    build: str = ""


def recall(config: Config) -> Memory:
    with suppress(OSError, ValidationError):
        return Memory.model_validate_json((config.data / "desktop.json").read_bytes())
    return Memory()


def keep(config: Config, memory: Memory) -> None:
    with suppress(OSError):  # a full disk must not stop the start
        file = config.data / "desktop.json"
        file.touch(mode=0o600)  # the page can be the link that makes the first account
        file.write_text(memory.model_dump_json(), "utf-8")


def keep_only_the_port(config: Config) -> None:
    keep(config, Memory(port=recall(config).port))


def listen_near(host: str, port: int) -> socket.socket:
    """On the first free port from this one, or else on any."""
    for near in range(port, min(port + _PORTS_TRIED, 2**16)):
        with suppress(PortTakenError):
            return listen(host, near)
    return listen(host, 0)
