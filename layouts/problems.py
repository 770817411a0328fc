"""Things wrong with a layout, and where."""

import json
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
Path = tuple[str | int, ...]


def spell_path(path: Path) -> str:
    """`("screens", 0, "root")` as `screens[0].root`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return "".join(steps).removeprefix(".")


def quote(value: object) -> str:
    """A value from the file, short enough for a message and safe for a terminal."""
    text = json.dumps(value, ensure_ascii=False)
    text = text[1:-1] if isinstance(value, str) else text
    text = "".join(c if c.isprintable() else "\ufffd" for c in text[:61])
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"


@dataclass(frozen=True)
class Problem:
    message: str
    path: Path = ()

    def as_json(self) -> dict[str, str]:
        return {"message": self.message, "path": spell_path(self.path)}


class LayoutError(Exception):
    """The file cannot be used at all."""

    def __init__(self, message: str, path: Path = ()) -> None:
        super().__init__(message)
        self.problem = Problem(message, path)


class TooLargeError(LayoutError):
    """The file has more bytes than a limit allows."""
