"""A new game's language, currency and time zone, taken from the browser."""

from contextlib import suppress

from babel import Locale, UnknownLocaleError
from babel.numbers import get_currency_name, get_territory_currencies
from flask import request
from pydantic import ValidationError

from app.http import language
from languages.catalogues import likely_locale
from tournament import Settings


def local_settings(time_zone: str | None = None) -> Settings:
    """The browser's own language, currency and time zone, where it gives ones that we know."""
    wishes = [{"timeZone": time_zone or request.form.get("timeZone") or None}]
    wishes.append({"language": language.own()})
    with suppress(ValueError, UnknownLocaleError):
        locale = Locale.parse((request.accept_languages.best or "en-US").replace("-", "_"))
        locale = locale if locale.territory else Locale.parse(likely_locale(str(locale)))
        wishes.append({"locale": str(locale)})
        wishes += [{"currency": c} for c in get_territory_currencies(locale.territory or "")[:1]]
    settings = Settings()
    for wish in wishes:
        with suppress(ValidationError):
            settings = settings.updated(Settings.model_validate(wish))
    return settings


_COMMON_CURRENCIES = "USD EUR GBP CAD AUD NZD CHF SEK NOK DKK PLN CZK BRL MXN INR JPY ZAR"


def currencies() -> dict[str, str]:
    codes = dict.fromkeys([local_settings().currency, *_COMMON_CURRENCIES.split()])
    return {code: get_currency_name(code, locale="en") for code in codes}
