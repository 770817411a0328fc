"""The command that changes a game's settings."""

from typing import Literal, TypeVar

from pydantic import Field

from common.values import MAX_AMOUNT, Flag, StaleError
from languages.phrases import Phrase, phrase
from tournament import seating, selling
from tournament.commands.base import Command
from tournament.entry import Entry
from tournament.game import Game, TypedAmounts
from tournament.move_notice import announced
from tournament.sales import Sale
from tournament.settings import Price, Purchase, Settings

_SETTING_WORDS = {
    "buy_in": "Buy-in",
    "re_entry": "Re-entry",
    "add_on": "Add-on",
    "registration_until_level": "Late registration",
    "classic": "Classic timer",
    "shares": "Percentages",
    "places_rule": "Paid places",
    "pool_override": "Prize pool",
    "lock_payouts": "Payout lock",
    "show_payouts": "Showing of payouts",
    "collect_later": "Time of payment",
    "warning_seconds": "Warning time",
}
# The setting behind each kind of sale, by its purchase and whether it is a re-entry.
_SOLD_BY: dict[tuple[Purchase, bool], str] = {
    ("entry", False): "buy_in",
    ("entry", True): "re_entry",
    ("rebuy", False): "rebuy",
    ("addOn", False): "add_on",
}
_MONEY = ("prize", "fee", "bounty", "jackpot")
_Priced = TypeVar("_Priced", bound=Price)


class Configure(Command):
    """Change the settings given, and no others."""

    type: Literal["configure"] = "configure"
    settings: Settings
    reprice_sold: Flag | None = Field(
        default=None,
        description="Whether a new price also corrects what is sold. "
        "If absent, it does before the start and on the classic timer.",
    )
    was: Settings | None = Field(default=None, description="Refuse unless these settings hold now.")

    def run(self, game: Game, now: int) -> Game:
        if self.was:
            _require_unchanged(game.settings, self.was)
        was, given = game.settings, self.settings.model_fields_set
        settings = was.updated(self.settings)
        if "places_rule" in given and "paid_places" not in given and settings.places_rule:
            settings = settings.but(paid_places=None)
        if given & {"paid_places", "places_rule"} and not self.settings.shares:
            settings = settings.but(shares=())  # or they would go on deciding the number
        game = game.but(settings=settings)
        if settings.seats_per_table != was.seats_per_table:
            game = announced(game, seating.refitted(game.but(final_seats=None), now), now)
        if self._converts(was, settings):
            game = _converted(game, was, typed_pool="pool_override" not in given)
        elif given & {"guarantee", "pool_override"}:
            game = game.but(guarantee_waived=False)
        if self._reprices(game):
            game = self._corrected(game, was)
        return game

    def describe(self, before: Game, after: Game) -> Phrase:
        if self._converts(before.settings, after.settings):
            return phrase("Currency changed")
        names = sorted(self.settings.model_fields_set)
        was = before.settings.buy_in.total / before.settings.minor_units
        is_now = after.settings.buy_in.total / after.settings.minor_units
        words = phrase("Settings changed")
        if names == ["buy_in"] and was != is_now:
            amounts = {"was": f"{was:,.12g}", "now": f"{is_now:,.12g}"}
            words = phrase("Buy-in changed from {was} to {now}", **amounts)
        elif len(names) == 1:  # settings have only English names
            words = words.model_copy(update={"english": f"{_called(names[0])} changed"})
        repriced = any(self._changed_parts(before.settings, after.settings).values())
        if repriced and before.entries and not self._reprices(after):
            return phrase("{change}, from now on", change=words)
        return words

    def _converts(self, was: Settings, now: Settings) -> bool:
        return now.minor_units != was.minor_units and "buy_in" in self.settings.model_fields_set

    def _reprices(self, game: Game) -> bool:
        usually = not game.clock.started or game.settings.timer == "classic"
        return usually if self.reprice_sold is None else self.reprice_sold

    def _corrected(self, game: Game, was: Settings) -> Game:
        changes = self._changed_parts(was, game.settings)

        def correct(entry: Entry, sale: Sale) -> Sale:
            parts = changes[sale.purchase, entry.re_entry and sale.purchase == "entry"]
            return sale if sale.own_price else sale.but(**parts)

        return selling.with_sales(game, correct) if any(changes.values()) else game

    def _changed_parts(
        self, was: Settings, now: Settings
    ) -> dict[tuple[Purchase, bool], dict[str, int]]:
        """The parts of each kind of sale that a correction sets, with their new amounts."""
        changes = {}
        for kind in _SOLD_BY:
            old, new = was.price_of(*kind), now.price_of(*kind)
            if self._converts(was, now):
                old = _converted_price(old, was, now)
            again = self._given_parts(kind, now) if self.reprice_sold else set()
            changes[kind] = {p: n for p, n in new if p in again or getattr(old, p) != n}
        return changes

    def _given_parts(self, kind: tuple[Purchase, bool], now: Settings) -> set[str]:
        """The parts that this command names, itself or through the buy-in that they follow.

        With `repriceSold` they correct earlier sales, even if the price is already that.
        """
        key = _SOLD_BY[kind]
        own = dict(getattr(now, key))
        followed = {p for p in self.settings.buy_in.model_fields_set if own.get(p) is None}
        if kind[0] != "entry":
            followed -= {"bounty", "jackpot"}
        return followed | set(getattr(self.settings, key).model_fields_set)


def _called(setting: str) -> str:
    return _SETTING_WORDS.get(setting) or setting.replace("_", " ").capitalize()


def _require_unchanged(settings: Settings, was: Settings) -> None:
    for name, value in settings.updated(was):
        if value != getattr(settings, name):
            raise StaleError(f"Someone else has changed “{_called(name)}” since.")


def _converted(game: Game, was: Settings, typed_pool: bool) -> Game:
    """Prices came in a currency with other minor units. Recorded amounts keep their value."""
    settings = game.settings

    def convert(amount: int) -> int:
        return _converted_amount(amount, was, settings)

    def convert_all(prizes: tuple[int, ...] | None) -> tuple[int, ...] | None:
        return prizes and tuple(map(convert, prizes))

    game = selling.with_sales(game, lambda _, sale: _converted_price(sale, was, settings))
    if typed_pool and settings.pool_override:
        game = game.but(settings=settings.but(pool_override=convert(settings.pool_override)))
    if aside := game.set_aside:
        pool = aside.pool and convert(aside.pool)
        game = game.but(set_aside=TypedAmounts(prizes=convert_all(aside.prizes), pool=pool))
    return game.but(
        entries=tuple(entry.but(paid_out=convert(entry.paid_out)) for entry in game.entries),
        prizes=convert_all(game.prizes),
        typed_prizes=convert_all(game.typed_prizes),
    )


def _converted_price(price: _Priced, was: Settings, now: Settings) -> _Priced:
    return price.but(**{p: _converted_amount(getattr(price, p), was, now) for p in _MONEY})


def _converted_amount(amount: int, was: Settings, now: Settings) -> int:
    halves = 2 * amount * now.minor_units // was.minor_units
    return min((halves + 1) // 2, MAX_AMOUNT)
