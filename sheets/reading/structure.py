"""A structure from a file: each table in it is tried, and the one that reads best is kept."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.reading import files, prose, times
from sheets.reading.columns import Columns, from_header, from_values
from sheets.reading.headings import is_header, is_remark, mentions_break
from sheets.reading.lengths import Lengths
from sheets.reading.model import (
    MAX_SOURCE_ROWS,
    CellError,
    Reading,
    ReadRow,
    RowProblem,
    Table,
    UnreadableError,
)
from sheets.reading.rows import Draft, break_after, draft
from tournament.structure import MAX_ROWS

# Room for titles and footers around the longest structure.
_MAX_LINES = 5 * MAX_ROWS
_TOO_LONG = f"A structure holds at most {MAX_ROWS} rows, and this has more."


class _Attempt(NamedTuple):
    reading: Reading
    headed: bool

    @property
    def levels(self) -> int:
        return sum(row.kind == "level" for row in self.reading.rows)

    @property
    def merit(self) -> tuple[bool, int]:
        return self.headed and self.levels > 0, 2 * self.levels - len(self.reading.problems)


def read_structure(data: bytes) -> Reading:
    opened = files.open_file(data)
    tables = list(files.splittings(opened)) if isinstance(opened, str) else opened
    short = [table for table in tables if len(table) <= _MAX_LINES]
    if sum(map(len, short)) > MAX_SOURCE_ROWS:
        raise UnreadableError(
            f"The file’s tables have over {MAX_SOURCE_ROWS:,} rows in all. Copy out the one needed."
        )
    bests = [best for table in short if (best := _best(table))]
    if not bests:
        raise UnreadableError(
            _TOO_LONG
            if len(short) < len(tables)
            else "No blinds were found. Each level needs a row with its blinds, such as 25/50."
        )
    best = max(bests, key=lambda attempt: attempt.merit)
    if len(best.reading.rows) > MAX_ROWS:
        raise UnreadableError(_TOO_LONG)
    if not isinstance(opened, str) and sum(one.headed and one.levels > 1 for one in bests) > 1:
        message = "The file holds several structures, and the longest was read. Paste any other."
        problem = RowProblem(line=None, text="", message=message)
        return best.reading.but(problems=[problem, *best.reading.problems])
    return best.reading


def _best(table: Table) -> _Attempt | None:
    useful = (a for a in _attempts(table) if a.levels or (a.headed and a.reading.problems))
    return max(useful, key=lambda attempt: attempt.merit, default=None)


def _attempts(table: Table) -> Iterator[_Attempt]:
    if any(sum(map(bool, row.cells)) > 1 for row in table):
        yield from _as_columns(table)
    else:
        as_lines = _Attempt(_read(table, None), headed=False)
        yield as_lines
        # A split that finds no more levels could only score better by skipping unknown cells.
        for attempt in _as_columns(prose.by_spaces(table)):
            if attempt.headed or attempt.levels > as_lines.levels or _says_more(attempt, as_lines):
                yield attempt


def _says_more(one: _Attempt, other: _Attempt) -> bool:
    """Whether one attempt finds more antes and lengths than the other."""
    said = [sum(bool(r.minutes) + bool(r.ante) for r in it.reading.rows) for it in (one, other)]
    return said[0] > said[1]


def _as_columns(table: Table) -> Iterator[_Attempt]:
    for at, header in enumerate(table):
        if is_header(header.cells):
            body = [row for row in table[at + 1 :] if row.cells != header.cells]
            attempt = _Attempt(_read(body, from_header(header, body)), headed=True)
            yield attempt
            if attempt.levels:
                return
            break
    if columns := from_values(table):
        yield _Attempt(_read(table, columns), headed=False)


def _read(table: Table, columns: Columns | None) -> Reading:
    drafts = _without_titles_and_footers([draft(source, columns) for source in table])
    units = columns.units if columns else {}
    lengths = Lengths([one.fields for one in drafts], units)
    rows: list[ReadRow] = []
    problems = list(columns.problems) if columns else []
    last_big = 0.0
    timed = any("length" in one.fields for one in drafts if one.row and one.row.kind == "level")
    for at, one in enumerate(drafts):
        if one.row is None:
            problems.append(one.source.problem(one.problem))
            continue
        try:
            rows.append(one.row.but(minutes=lengths.of(at)))
        except CellError as error:
            rows.append(one.row)
            problems.append(one.source.problem(error))
        if one.row.kind == "level":
            problems += map(one.source.problem, _doubts(one, one.row, last_big))
            if timed and rows[-1].minutes is None and prose.has_spare_words(one.fields):
                problems.append(one.source.problem("It has no length. Write one like 20 min."))
            last_big = one.row.big
            if written := break_after(one):
                try:
                    minutes = times.length(written, units.get("break"))
                    rows.append(ReadRow(kind="break", minutes=minutes, line=one.row.line))
                except CellError as error:
                    problems.append(one.source.problem(error))
    return Reading(rows=rows, problems=problems)


def _without_titles_and_footers(drafts: list[Draft]) -> list[Draft]:
    certain = [at for at, one in enumerate(drafts) if one.certain]
    inside = drafts[certain[0] : certain[-1] + 1] if certain else []
    return [one for one in inside if one.row or one.certain or not is_remark(one.source.text)]


def _doubts(one: Draft, level: ReadRow, last_big: float) -> Iterator[str]:
    if level.big * 5 < last_big:
        yield "Its blinds are far below those of the level before. Check both."
    if level.ante > 4 * level.big:
        yield "Its ante is far above its big blind. Check both."
    if mentions_break(one.source.text) and not break_after(one):
        yield "It is a level that mentions a break. Give the break a row of its own."
