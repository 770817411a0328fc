"""How numbers, money and times are written. Babel is slow, so results are cached."""

from datetime import time
from decimal import Decimal
from functools import lru_cache

from babel import Locale
from babel.dates import format_time
from babel.numbers import format_currency, format_decimal, get_currency_precision

from languages import _


@lru_cache(maxsize=8192)
def amount(number: float, locale: str) -> str:
    """Grouped and never abbreviated, with two decimals only if it has a fraction."""
    pattern = Locale.parse(locale).decimal_formats[None].pattern.partition(".")[0]
    decimals = "" if number == int(number) else ".00"
    return _with_common_spaces(format_decimal(number, pattern + decimals, locale=locale))


def points(number: float, locale: str) -> str:
    """A league's, to two decimals. Adding 0.0 turns a negative zero into zero."""
    return amount(round(number, 2) + 0.0, locale)


@lru_cache(maxsize=8192)
def ungrouped(number: float, locale: str) -> str:
    return format_decimal(number, locale=locale, group_separator=False)


@lru_cache(maxsize=8192)
def money(minor: int, currency: str, locale: str) -> str:
    """With cents only when there are some."""
    value = Decimal(minor).scaleb(-get_currency_precision(currency))
    if value % 1:
        return _with_common_spaces(format_currency(value, currency, locale=locale))
    pattern = Locale.parse(locale).currency_formats["standard"].pattern.replace(".00", "")
    whole = format_currency(value, currency, pattern, locale, currency_digits=False)
    return _with_common_spaces(whole)


def duration(seconds: int) -> str:
    """`04:07`, or `1:18:30` from one hour. web/stage/values.ts does the same."""
    minutes, seconds = divmod(max(0, seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes:02}:{seconds:02}"


def countdown(seconds: int) -> str:
    """With units, since `19:30` would read as a time of day. web/stage/values.ts does the same."""
    minutes, hours = seconds // 60, seconds // 3600
    rest = [f"{part:02}" for part in (hours % 24, minutes % 60, seconds % 60)]
    if hours >= 24:
        return _("{days}d {hours}h", days=hours // 24, hours=rest[0])
    if hours > 0:
        return _("{hours}h {minutes}m", hours=hours, minutes=rest[1])
    if seconds > 0:
        return _("{minutes}m {seconds}s", minutes=minutes, seconds=rest[2])
    return _("now")


@lru_cache(maxsize=256)
def time_of_day(hour: int, minute: int, locale: str) -> str:
    return format_time(time(hour, minute), "short", locale=locale).replace("\u202f", " ")


def _with_common_spaces(text: str) -> str:
    """Few display fonts have the narrow no-break space that French groups digits with."""
    return text.replace("\u202f", "\u00a0")
