"""A queue for the one writer that SQLite allows.

Left to itself, SQLite has a waiting writer sleep and try again, for longer each time. It then wakes
late, and may lose every time to a thread that writes again at once.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition, get_ident

from sqlalchemy.exc import OperationalError


class Turns:
    def __init__(self, patience_seconds: float) -> None:
        self._patience = patience_seconds
        self._threads: deque[int] = deque()  # it is the turn of the first
        self._moved = Condition()

    def __len__(self) -> int:
        """The writer, and those who wait."""
        return len(self._threads)

    @contextmanager
    def take(self) -> Iterator[None]:
        """First come, first served. A thread whose turn it is may take it again."""
        me = get_ident()
        try:
            with self._moved:
                self._threads.append(me)
                if not self._moved.wait_for(lambda: self._threads[0] == me, self._patience):
                    raise OperationalError(None, None, TimeoutError("database is locked"))
            yield
        finally:
            with self._moved:
                self._threads.reverse()  # so that a turn inside a turn leaves the outer in place
                self._threads.remove(me)
                self._threads.reverse()
                self._moved.notify_all()
