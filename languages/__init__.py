"""What players read and hear, in their own language. Each language is one `.po` file here.

`_`, `ngettext` and `pgettext` use the language that is being spoken: that of the request, or
inside `speaking`, another. A message's `{name}`s are filled in after it is translated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from babel.numbers import format_decimal

from languages.catalogues import ENGLISH, Language, language, names

__all__ = [
    "ENGLISH",
    "N_",
    "Language",
    "_",
    "asked_for",
    "current",
    "format_number",
    "language",
    "names",
    "ngettext",
    "ordinal",
    "pgettext",
    "speaking",
]

_SPOKEN: ContextVar[str | None] = ContextVar("language", default=None)


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    token = _SPOKEN.set(code)
    try:
        yield
    finally:
        _SPOKEN.reset(token)


def asked_for() -> str | None:
    """None for a program that names no language. It is answered in English."""
    return _SPOKEN.get()


def current() -> Language:
    return language(_SPOKEN.get() or ENGLISH)


def _(message: str, /, **values: object) -> str:
    return current().pgettext(None, message, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """`context` tells apart two uses of one English word, and is a hint to the translator."""
    return current().pgettext(context, message, **values)


def ngettext(one: str, many: str, number: int, /, **values: object) -> str:
    """`{count}` is the number as it is written, unless `values` has another."""
    return current().ngettext(one, many, number, **values)


def ordinal(number: int) -> str:
    return current().ordinal(number)


def format_number(number: float) -> str:
    """As the language that is being spoken writes it."""
    return format_decimal(number, locale=current().locale)


def N_(message: str) -> str:  # noqa: N802
    """Marks a constant for the catalogues. Pass it to `_` where it is used."""
    return message
