"""How long it takes to refuse input just past each limit. A test checks the same cases' words."""

import io
import time
import wave
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from PIL import Image

from bench import files, server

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
    "A picture over 50 megapixels": Case(
        "/media", lambda: files.png(Image.new("1", (10_000, 5001))), "50 megapixels"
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


def main() -> None:
    with server.signed_in() as api:
        game = api.post("/games", {"name": "Friday"})["id"]
        print("| Input | Refused in, the slowest of three |\n|---|---|")
        for name, case in CASES.items():
            path, body = case.path.format(game=game), case.body()
            print(f"| {name} | {max(time_refusal(api, path, body) for _ in range(3)):.0f} ms |")


if __name__ == "__main__":
    main()
