"""Spares the parsing of a document that this process has just written."""

from threading import Lock
from typing import Generic

from common.documents import Format, Model

_MOST_CHARACTERS = 10_000_000  # 300 games of 60 players, whose objects take five times as much


class Remembering(Generic[Model]):
    """The text is compared on every reading, so another process's write is never missed."""

    def __init__(self, format_: Format[Model]) -> None:
        self._format = format_
        self._written: dict[str, tuple[str, Model]] = {}  # the oldest first
        self._characters = 0
        self._lock = Lock()

    def read(self, key: str, text: str) -> Model:
        known = self._written.get(key)
        return known[1] if known and known[0] == text else self._format.read(text)

    def write(self, key: str, value: Model) -> str:
        text = self._format.write(value)
        with self._lock:
            self._forget(key)
            self._written[key] = text, value
            self._characters += len(text)
            while self._characters > _MOST_CHARACTERS:
                self._forget(next(iter(self._written)))
        return text

    def _forget(self, key: str) -> None:
        if known := self._written.pop(key, None):
            self._characters -= len(known[0])
