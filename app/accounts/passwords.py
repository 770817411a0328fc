"""Hashing, one at a time and politely, so that a rush of sign-ins cannot slow the game."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import get_native_id

from werkzeug.security import check_password_hash, generate_password_hash


def _give_way() -> None:
    if sys.platform == "linux":  # elsewhere a thread has no priority of its own
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, get_native_id(), 10)


_hasher = ThreadPoolExecutor(1, initializer=_give_way)


def hashed(password: str) -> str:
    return _hasher.submit(generate_password_hash, password).result()


def matches(password_hash: str, password: str) -> bool:
    return _hasher.submit(check_password_hash, password_hash, password).result()
