"""Caches of what was read from the database. A restore can give an old key a new meaning."""

from collections.abc import Callable
from typing import Protocol, TypeVar


class _Cache(Protocol):
    def cache_clear(self) -> None: ...


_Cached = TypeVar("_Cached", bound=_Cache)
_clearers: list[Callable[[], None]] = []


def until_restore(cached: _Cached) -> _Cached:
    """Put this above the `lru_cache` of any function that reads the database."""
    _clearers.append(cached.cache_clear)
    return cached


def clear() -> None:
    for clear_one in _clearers:
        clear_one()
