"""Currencies, languages, locales and time zones."""

from functools import lru_cache
from typing import Annotated
from zoneinfo import ZoneInfo

from babel import Locale, UnknownLocaleError
from babel.numbers import get_currency_precision, is_currency
from pydantic import AfterValidator, StringConstraints, ValidationInfo

import languages
from common.documents import TRUSTED


@lru_cache(maxsize=256)
def _known_currency(code: str) -> str:
    if not is_currency(code.upper()):
        raise ValueError("must be a currency code such as USD or EUR")
    return code.upper()


@lru_cache(maxsize=256)
def _known_locale(name: str) -> str:
    try:
        return str(Locale.parse(name.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise ValueError("must be a locale such as en_US or de_DE") from None


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError("must be a time zone such as Europe/London") from None


def _known_language(code: str, info: ValidationInfo) -> str:
    """What is stored still opens, in English, once its catalogue has been taken away."""
    if code not in languages.names() and info.context is not TRUSTED:
        raise ValueError(f"must be one of {', '.join(languages.names())}")
    return code


_Code = Annotated[str, StringConstraints(max_length=64)]
TimeZone = Annotated[_Code, AfterValidator(_known_zone)]
Currency = Annotated[_Code, AfterValidator(_known_currency)]
LanguageCode = Annotated[_Code, AfterValidator(_known_language)]
LocaleName = Annotated[_Code, AfterValidator(_known_locale)]


def minor_units_of(currency: str) -> int:
    """How many minor units make one unit of the currency: 100 cents, but 1 yen."""
    return int(10 ** get_currency_precision(currency))
