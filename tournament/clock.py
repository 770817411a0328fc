"""The clock never runs; it is only read.

It is a row, the time left in it, and the instant at which that was true. `read` brings it
up to date, and every other function here expects a clock that has just been read.
web/stage/clock.ts is the browser's twin of `read`, and of the commands that move the clock.
"""

from common.values import Frozen
from tournament.structure import Level, Rows

MINUTE_MS = 60_000


class Clock(Frozen):
    row: int
    left_ms: int
    since_ms: int | None = None  # None while stopped
    started: bool = False

    @property
    def going(self) -> bool:
        return self.since_ms is not None

    @property
    def ran_out(self) -> bool:
        """Only the last row stays at zero; any other hands over to the next."""
        return self.left_ms == 0

    @property
    def seconds_left(self) -> int:
        return -(-self.left_ms // 1000)


def ready(rows: Rows) -> Clock:
    return Clock(row=0, left_ms=rows[0].ms)


def read(clock: Clock, rows: Rows, now: int, breaks_only: bool = False) -> Clock:
    """With `breaks_only`, as in hand for hand, the clock stops when it comes to a level."""
    if clock.since_ms is None:
        return clock
    played = max(0, now - clock.since_ms)
    later = seek(clock.but(since_ms=now), rows, position(clock, rows) + played)
    level = first_of(Level, rows, clock, later) if breaks_only else None
    return stop(level) if level else later


def first_of(kind: type, rows: Rows, clock: Clock, later: Clock) -> Clock | None:
    """The first reading from `clock` to `later` that is in that kind of row."""
    for index in range(clock.row, later.row + 1):
        if isinstance(rows[index], kind):
            return clock if index == clock.row else open_row(clock, rows, index)
    return None


def rewound(clock: Clock, rows: Rows, then: int) -> Clock:
    """As it read at an earlier instant, if no command has moved it since."""
    if clock.since_ms is None or then >= clock.since_ms:
        return clock
    return seek(clock.but(since_ms=then), rows, position(clock, rows) - (clock.since_ms - then))


def position(clock: Clock, rows: Rows) -> int:
    """Milliseconds from the start of the first row."""
    return sum(row.ms for row in rows[: clock.row + 1]) - clock.left_ms


def seek(clock: Clock, rows: Rows, target: int) -> Clock:
    """Move along the timeline, stopping at its ends."""
    target = max(0, target)
    for index, row in enumerate(rows):
        if target < row.ms:
            return clock.but(row=index, left_ms=row.ms - target)
        target -= row.ms
    return clock.but(row=len(rows) - 1, left_ms=0, since_ms=None)


def start(clock: Clock, now: int) -> Clock:
    return clock if clock.ran_out else clock.but(since_ms=now, started=True)


def stop(clock: Clock) -> Clock:
    return clock.but(since_ms=None)


def shifted(clock: Clock, ms: int) -> Clock:
    """The same clock for a reader whose time is `ms` ahead."""
    return clock if clock.since_ms is None else clock.but(since_ms=clock.since_ms + ms)


def open_row(clock: Clock, rows: Rows, index: int) -> Clock:
    return clock.but(row=index, left_ms=rows[index].ms)


def restructure(clock: Clock, old: Rows, new: Rows) -> Clock:
    """Keep the current row and its time played through an edit of the structure."""
    places = {row.id: index for index, row in enumerate(new)}
    index = places.get(old[clock.row].id)
    if index is None:
        return _after_deleted_row(clock, old, new)
    left = new[index].ms - (old[clock.row].ms - clock.left_ms)
    if left > 0:
        return clock.but(row=index, left_ms=left)
    if clock.ran_out:
        return seek(clock, new, sum(row.ms for row in new[: index + 1]))
    return clock.but(row=index, left_ms=MINUTE_MS)


def _after_deleted_row(clock: Clock, old: Rows, new: Rows) -> Clock:
    """Start whatever now follows the rows already played; with nothing there, leave a minute."""
    played = {row.id for row in old[: clock.row]}
    index = max((at + 1 for at, row in enumerate(new) if row.id in played), default=0)
    if index < len(new):
        return open_row(clock, new, index)
    return clock.but(row=len(new) - 1, left_ms=0 if clock.ran_out else MINUTE_MS)
