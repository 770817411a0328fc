"""Runs a reader in a process of its own, so that no file can stall or kill the server.

The reader is a module that calls `serve`. The server calls `run` with that module's name.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from languages import current, speaking

_MAX_MEMORY_BYTES = 768 * 1024 * 1024
# So that a busy computer refuses no good file. Linux also counts the time that the reader works.
_PATIENCE = 4
_REFUSED = 3


class RefusedError(Exception):
    """The reader's own refusal, with its message for the user."""


class StoppedError(Exception):
    """The reader ran out of time or memory, or crashed."""


def run(module: str, data: bytes, seconds: int) -> bytes:
    """What the reader makes of `data`. Raises `RefusedError` or `StoppedError`."""
    try:
        with TemporaryDirectory(prefix="feltcast-reader-") as scratch:
            done = subprocess.run(
                [sys.executable, "-m", module, str(seconds), current().code],
                input=data,
                capture_output=True,
                check=False,
                timeout=seconds * _PATIENCE,
                cwd=Path(__file__).parents[1],
                env=os.environ | {"TMPDIR": scratch},  # a reader that is stopped cannot tidy up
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
        resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[1]), int(sys.argv[1])))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        with speaking(sys.argv[2]):
            sys.stdout.buffer.write(read(sys.stdin.buffer.read()))
    except refusal as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(_REFUSED)
