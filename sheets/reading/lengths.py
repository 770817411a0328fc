"""How long each row lasts: as written, or from the times at which the rows start or end."""

from collections.abc import Sequence

from sheets.reading import times
from sheets.reading.prose import Fields
from sheets.reading.values import CellError, is_nothing


class Lengths:
    def __init__(self, rows: Sequence[Fields], unit: str | None) -> None:
        def column(role: str) -> list[str]:
            return ["" if is_nothing(row.get(role, "")) else row[role] for row in rows]

        self._unit = unit
        self._written, self._starts, self._ends = column("length"), column("start"), column("end")
        timed = column("time")
        if not times.are_times_of_day(timed):
            self._written = [own or cell for own, cell in zip(self._written, timed, strict=True)]
        elif times.counts_time_played(timed):
            self._ends = timed
        elif not any(self._starts):
            self._starts = timed
        if not any(self._starts) and any(self._ends):
            first = (
                "0:00" if times.counts_time_played(self._ends) else "0" * self._ends[0].isdecimal()
            )
            self._starts = [first, *self._ends[:-1]]

    def of(self, at: int) -> float | None:
        if self._written[at]:
            return times.length(self._written[at], self._unit, self._written)
        start = self._starts[at]
        if not start:
            return None
        if len(both := times.span(start)) == 2:
            return times.between(*both)
        if end := self._ends[at] or "".join(self._starts[at + 1 : at + 2]):
            return times.between(start, end)
        if times.time_of_day(start) is None and not start.isdecimal():
            raise CellError(f"“{start}” is not a time. Write it like 19:30 or 7:30pm.")
        return None
