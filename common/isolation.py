"""Runs a reader in a process of its own, so that no file can stall or kill the server.

The reader is a module that calls `serve`. The server calls `run` with that module's name.
"""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

_MAX_MEMORY_BYTES = 768 * 1024 * 1024
_MAX_PROCESSOR_SECONDS = 60  # ends a reader whose server was killed
_REFUSED = 3


class RefusedError(Exception):
    """The reader's own refusal, with its message for the user."""


class StoppedError(Exception):
    """The reader ran out of time or memory, or crashed."""


def run(module: str, data: bytes, seconds: float) -> bytes:
    """What the reader makes of `data`. Raises `RefusedError` or `StoppedError`."""
    try:
        done = subprocess.run(
            [sys.executable, "-m", module],
            input=data,
            capture_output=True,
            check=False,
            timeout=seconds,
            cwd=Path(__file__).parents[1],
        )
    except subprocess.TimeoutExpired:
        raise StoppedError from None
    if done.returncode == _REFUSED:
        raise RefusedError(done.stdout.decode())
    if done.returncode:
        raise StoppedError
    return done.stdout


def serve(read: Callable[[bytes], bytes], refusal: type[Exception]) -> None:
    """Answer `run`. The message of a `refusal` that `read` raises is passed on."""
    if sys.platform == "linux":  # elsewhere the time limit has to do
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (_MAX_PROCESSOR_SECONDS, _MAX_PROCESSOR_SECONDS))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        sys.stdout.buffer.write(read(sys.stdin.buffer.read()))
    except refusal as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(_REFUSED)
