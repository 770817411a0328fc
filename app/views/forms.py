"""Reading the pages' HTML forms."""

from contextlib import suppress
from decimal import Decimal

from babel import Locale, UnknownLocaleError
from babel.numbers import get_currency_precision, get_territory_currencies
from flask import request
from pydantic import TypeAdapter, ValidationError

from app import builtin
from app.errors import RefusalError, explain
from tournament import Game, Name, SetEntries, Settings, apply, new_game

_FAR_TOO_LARGE = Decimal(10**18)  # the game refuses it, and names its limit
_LABELS = {
    "count": "Players",
    "buyIn.prize": "The buy-in",
    "currency": "The currency",
}


def local_settings() -> Settings:
    """The browser's own language, currency and time zone, where it gives ones that we know."""
    wishes = [{"timeZone": request.form.get("timeZone") or None}]
    with suppress(ValueError, UnknownLocaleError):
        locale = Locale.parse(request.accept_languages.best or "en-US", sep="-")
        wishes.append({"locale": str(locale)})
        wishes += [{"currency": c} for c in get_territory_currencies(locale.territory or "")[:1]]
    settings = Settings()
    for wish in wishes:
        with suppress(ValidationError):
            settings = settings.updated(Settings.model_validate(wish))
    return settings


def game_from_form() -> Game:
    form = request.form
    structure = builtin.structures().get(form.get("structure", ""))
    if structure is None:
        raise RefusalError(400, "Choose a structure.", "structure")
    if not form.get("name", "").strip():
        raise RefusalError(400, "Give the game a name.", "name")
    try:
        name = TypeAdapter(Name).validate_python(form["name"])
    except ValidationError:
        raise RefusalError(400, "A name is one line of at most 120 characters.", "name") from None
    try:
        currency = Settings.model_validate({"currency": form.get("currency", "")}).currency
        prize = _scaled("The buy-in", form.get("buyIn"), get_currency_precision(currency))
        price = {"currency": currency, "buyIn": {"prize": prize, "chips": structure.chips}}
        settings = local_settings().updated(Settings.model_validate(price))
        players = SetEntries(count=_scaled("Players", form.get("players"), 0), seed=0)
    except ValidationError as error:
        refusal = explain(error, None)
        message = str(refusal).replace(refusal.path, _LABELS[refusal.path], 1)
        raise RefusalError(400, message, refusal.path) from None
    return apply(new_game(name, structure.rows, settings), players, 0)


def _scaled(label: str, typed: str | None, decimals: int) -> int:
    """A typed number as a whole count of its smallest part: `12.50` with 2 decimals is 1250."""
    with suppress(ArithmeticError):
        number = Decimal(typed or "").scaleb(decimals)
        if number.is_finite() and number == number.to_integral_value():
            return int(min(max(number, Decimal(-1)), _FAR_TOO_LARGE))
    wanted = f"a number with at most {decimals} decimals" if decimals else "a whole number"
    raise RefusalError(400, f"{label} must be {wanted}.")
