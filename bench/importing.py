"""How long a file takes to read or refuse, beside only decoding it and dividing it into cells."""

import csv
import io
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

import chardet
from python_calamine import CalamineWorkbook

from bench.tables import LAYOUTS, TABLES, Table
from sheets.grid.files import MAX_FILE_BYTES
from sheets.grid.model import UnreadableError
from sheets.reading.names import read_names
from sheets.reading.structure import read_structure

ROUNDS = 3
_Reader = Callable[[bytes], object]


def structure(random: Random) -> Table:
    """200 rows. Each round has other figures, so that little is remembered from the last."""
    table, small, level = [["Level", "Small blind", "Big blind", "Ante", "Minutes"]], 100, 0
    for row in range(1, 201):
        if row % 7 == 0:
            table.append(["Break", "", "", "", "10"])
        else:
            small, level = small + random.randint(1, 99), level + 1
            table.append(list(map(str, (level, small, 2 * small, 2 * small, 20))))
    return table


def players(random: Random, count: int) -> Table:
    names = ("".join(random.choices("aeioubdfgklrtv", k=12)) for _ in range(count))
    rows = ([f"{name[:5]} {name[5:]}".title(), f"{name}@example.test", "20"] for name in names)
    return [["Name", "Email", "Paid"], *rows]


def _as_text(table: Table) -> bytes:
    lines = (
        f"Level {label}: {small}/{big}, ante {ante} ({minutes} min)" if big else "Break, 10 min"
        for label, small, big, ante, minutes in table[1:]
    )
    return "\n".join(lines).encode()


def _filled(random: Random, unit: str, size: int, width: int) -> bytes:
    """Lines of one unit over and over. Each starts differently, so that none is remembered."""
    line = unit * (width // len(unit))
    lines = (f"{random.randrange(10**6)} {line}" for _ in range(size // width))
    return "\n".join(lines).encode()[:size]


_UNITS = (
    "1",
    "1,",
    "1 ",
    "1/",
    "1-",
    "a",
    "a ",
    "a@",
    " ",
    '"',
    "é;",
    "sb ",
    "break ",
    "1,2;3\t4|  ",
)


def worst(random: Random) -> Iterator[tuple[str, bytes]]:
    """The size of 55 KB is just under that at which a structure is refused unread."""
    for unit in _UNITS:
        yield f"2 MiB of `{unit!r}` in lines", _filled(random, unit, MAX_FILE_BYTES, 280)
        yield f"2 MiB of `{unit!r}` in one", _filled(random, unit, MAX_FILE_BYTES, MAX_FILE_BYTES)
        yield f"55 KB of `{unit!r}`", _filled(random, unit, 55_000, 280)
    for tag in (b"<td>1", b"<tr><td colspan=999 rowspan=999>", b"<table>", b"<a ", b"\n"):
        yield f"2 MiB of `{tag!r}`", (b"<table>" + tag * MAX_FILE_BYTES)[:MAX_FILE_BYTES]
    yield "2 MiB of noise", random.randbytes(MAX_FILE_BYTES)


def _floor(data: bytes) -> None:
    if data.startswith(b"PK"):
        CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python()
    elif encoding := chardet.detect(data, max_bytes=MAX_FILE_BYTES)["encoding"]:
        with suppress(csv.Error):
            list(csv.reader(io.StringIO(data.decode(encoding, "replace"))))


def _seconds(reader: _Reader, data: bytes) -> float:
    began = time.perf_counter()
    with suppress(UnreadableError):
        reader(data)
    return time.perf_counter() - began


def _print_row(name: str, reader: _Reader, files: list[bytes]) -> None:
    ours = statistics.median(map(partial(_seconds, reader), files))
    floor = statistics.median(map(partial(_seconds, _floor), files))
    print(f"| {name} | {ours * 1000:.0f} ms | {floor * 1000:.1f} ms | {ours / floor:.0f}× |")


def main() -> None:
    random, rounds = Random(0), range(ROUNDS)
    read_structure(b"25/50")  # loads the libraries
    print("| File | Time | Floor | Ratio |\n|---|---|---|---|")
    for name, save in {**TABLES, **LAYOUTS, "lines of text": _as_text}.items():
        files = [save(structure(random)) for _ in rounds]
        _print_row(f"200 rows, {name}", read_structure, files)
        if len(read_structure(files[0]).rows) != 200:
            raise RuntimeError(f"{name} was misread")
    for name in ("commas", "xlsx"):
        lists = [TABLES[name](players(random, 200)) for _ in rounds]
        _print_row(f"200 players refused as a structure, {name}", read_structure, lists)
        lists = [TABLES[name](players(random, 5000)) for _ in rounds]
        _print_row(f"5,000 players, {name}", read_names, lists)
    for subject, reader in (("a structure", read_structure), ("players", read_names)):
        timed = sorted((_seconds(reader, data), name, data) for name, data in worst(random))
        for _, name, data in timed[-3:]:
            _print_row(f"{name}, as {subject}", reader, [data])


if __name__ == "__main__":
    main()
