"""What it costs to refuse input past each limit. Tests check the same cases' words."""

import io
import re
import sys
import time
import wave
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from PIL import Image

from bench import files, server
from bench.floods import FLOODS

MIB = 1024 * 1024


class Case(NamedTuple):
    path: str  # {game} is a new game's id
    body: Callable[[], object]
    named: str  # the limit, as the refusal gives it


def _rows(count: int = 1, minutes: float = 20) -> object:
    row = {"kind": "level", "minutes": minutes, "small": 1, "big": 2}
    return {"type": "set_structure", "rows": [row] * count}


def _settings(**settings: object) -> object:
    return {"type": "configure", "settings": settings}


def _box(**cell: object) -> dict[str, Any]:
    return {"weight": 1, "cell": {"text": "x", **cell}}


def _nested(depth: int) -> dict[str, Any]:
    return {"weight": 1, "row": [_nested(depth - 1)]} if depth else _box()


def _when(condition: str) -> object:
    return {"conditions": [condition]}


def _sound(size: int) -> bytes:
    out = io.BytesIO()
    with wave.open(out, "wb") as sound:
        sound.setparams((1, 1, 44_100, 0, "NONE", ""))
        sound.writeframes(bytes(size - 44))  # less the header
    return out.getvalue()


def _actions(*counts: int) -> object:
    triggers = [{"when": "paused", "do": [{"flash": "screen"}] * count} for count in counts]
    return {"root": _box(), "triggers": triggers}


def _cells(rows: int) -> bytes:
    row = b"<row>" + b"<c><v>25</v></c>" * 20 + b"</row>"
    return files.workbook("sheet1", b"</sheetData>", row * rows)


_COMMAND, _IMPORT = "/games/{game}/commands", "/layouts/import"
_CHIPS = [{"value": value, "colour": "#ffffff"} for value in range(1, 22)]
_TRIGGER = {"when": "paused", "do": [{"sound": "preset:chime"}]}
_VARIANT = {"when": "paused", "text": "x"}

CASES = {
    "201 rows": Case(_COMMAND, lambda: _rows(201), "200"),
    "A row under a minute": Case(_COMMAND, lambda: _rows(minutes=0.99), "1"),
    "A row over 24 hours": Case(_COMMAND, lambda: _rows(minutes=1441), "1,?440|24 hours"),
    "A structure file over 2 MiB": Case("/structures/read", lambda: b"1" * (2 * MIB + 1), "2 MiB"),
    "5,001 entries": Case(_COMMAND, lambda: {"type": "set_entries", "count": 5001}, "5,?000"),
    "21 chips": Case(_COMMAND, lambda: _settings(chips=_CHIPS), "20"),
    "1,001 paid places": Case(_COMMAND, lambda: _settings(paidPlaces=1001), "1,?000"),
    "1,001 prizes": Case(_COMMAND, lambda: {"type": "set_prizes", "prizes": [1] * 1001}, "1,?000"),
    "A command of 50,001 values": Case(_COMMAND, lambda: _settings(chips=[0] * 50_001), "50,000"),
    "A layout over 1 MiB": Case(_IMPORT, lambda: {"root": _box(), "x": "x" * MIB}, "1 MiB"),
    "31 screens": Case(_IMPORT, lambda: {"screens": [{"root": _box()}] * 31}, "30"),
    "2,001 boxes": Case(_IMPORT, lambda: {"root": {"row": [_box()] * 2000}}, "2,000"),
    "A box 17 below the root": Case(_IMPORT, lambda: {"root": _nested(17)}, "16"),
    "51 triggers": Case(_IMPORT, lambda: {"root": _box(), "triggers": [_TRIGGER] * 51}, "50"),
    "25 variants": Case(_IMPORT, lambda: {"root": _box(variants=[_VARIANT] * 25)}, "24"),
    "2,001 characters in a cell": Case(_IMPORT, lambda: {"root": _box(text="x" * 2001)}, "2,000"),
    "A condition of 501 characters": Case(
        "/conditions", lambda: _when("round > " + "1".zfill(493)), "500"
    ),
    "A condition 21 deep": Case("/conditions", lambda: _when(f"{'(' * 21}paused{')' * 21}"), "20"),
    "A picture over 16 MiB": Case(
        "/media", lambda: files.png(Image.new("1", (8, 8))).ljust(16 * MIB + 1, b"\0"), "16 MiB"
    ),
    "A PNG over 35 megapixels": Case("/media", lambda: files.blank((7000, 5001)), "35 megapixels"),
    "A JPEG over 70 megapixels": Case(
        "/media", lambda: files.blank((10_000, 7001), "JPEG"), "70 megapixels"
    ),
    "A picture that takes over 320 MB": Case(
        "/media", lambda: files.blank((3840, 5000), "WEBP", lossless=True, method=0), "320 MB"
    ),
    "A layout over 500 megapixels": Case(
        _IMPORT, lambda: files.layout_of([files.blank((3000, 3000))] * 56), "500 megapixels"
    ),
    "21 actions in a trigger": Case(_IMPORT, lambda: _actions(21), "20"),
    "501 actions in a layout": Case(_IMPORT, lambda: _actions(*[20] * 25, 1), "500"),
    "A workbook of 900,000 cells": Case("/structures/read", lambda: _cells(45_000), "100,000"),
    "A structure file of 2 MiB of []": Case(
        "/structures/read", lambda: FLOODS["Empty lists"](2 * MIB - 9), "200,000"
    ),
    "A sound over 8 MiB": Case("/media", lambda: _sound(8 * MIB + 1), "8 MiB"),
    "A layout file over 64 MiB": Case(_IMPORT, lambda: b"{}".ljust(64 * MIB + 1), "64 MiB"),
    "101 new uploads": Case(_IMPORT, lambda: files.large_layout(Random(0), 101, 8), "100 a day"),
}


def time_refusal(api: server.Api, path: str, body: object) -> float:
    began, answer = time.perf_counter(), None
    with suppress(server.RefusedError):
        answer = api.post(path, body)
    if answer is not None and not answer.get("readings", [{}])[0].get("error"):
        raise RuntimeError(f"{path} did not refuse")
    return (time.perf_counter() - began) * 1000


def _peak_memory(pid: int) -> int:
    """In bytes, since the last call."""
    found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    Path(f"/proc/{pid}/clear_refs").write_text("5")
    return int(found[1]) * 1024 if found else 0


def _time_command(api: server.Api, path: str) -> float:
    began = time.perf_counter()
    api.post(path, {"type": "set_entries", "count": 9})
    return (time.perf_counter() - began) * 1000


def _flood(api: server.Api, commands: str, body: bytes) -> tuple[float, int, float]:
    """The refusal's milliseconds and bytes, and the slowest command to a game meanwhile."""
    other = server.Api(api.port, api.token)
    _peak_memory(api.pid)
    idle, waits = _peak_memory(api.pid), [0.0]
    with ThreadPoolExecutor(1) as pool:
        refusal = pool.submit(time_refusal, api, "/layouts/check", body)
        while not refusal.done():
            waits.append(_time_command(other, commands))
            time.sleep(0.02)
    return refusal.result(), _peak_memory(api.pid) - idle, max(waits)


def _floods(api: server.Api, commands: str) -> None:
    """Times are set against a file that is refused by its length alone, once it has arrived."""
    floor_ms, _, floor_wait = _flood(api, commands, bytes(64 * MIB + 1))
    print(
        f"\nBy length alone: refused in {floor_ms:.0f} ms, slowest command {floor_wait:.0f} ms.\n"
    )
    print("| 63 MiB of | Refused in | Memory, in file sizes | Slowest command |\n|---|---|---|---|")
    for name, make in FLOODS.items():
        body = make(63 * MIB)
        ms, memory, wait = _flood(api, commands, body)
        print(
            f"| {name} | {ms:.0f} ms, {ms / floor_ms:.1f} times | {memory / len(body):.1f} "
            f"| {wait:.0f} ms, {wait / floor_wait:.1f} times |"
        )


def main() -> None:
    with server.signed_in() as api:
        game = api.post("/games", {"name": "Friday"})["id"]
        print("| Input | Refused in, the slowest of three |\n|---|---|")
        for name, case in CASES.items():
            path, body = case.path.format(game=game), case.body()
            print(f"| {name} | {max(time_refusal(api, path, body) for _ in range(3)):.0f} ms |")
        if sys.platform == "linux":  # where a process's peak memory can be read and reset
            _floods(api, _COMMAND.format(game=game))


if __name__ == "__main__":
    main()
