"""What the host decides about a game, apart from its structure."""

import datetime
import re
from itertools import pairwise
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field

from common.locales import Currency, LanguageCode, LocaleName, TimeZone, minor_units_of
from common.values import Amount, Flag, Frozen, Line, Name, Number, Whole
from languages import _, format_number
from tournament.chips import Chips
from tournament.classic import Classic
from tournament.structure import MAX_ROWS

MAX_PAID_PLACES = 1000
MAX_DEDUCTIONS = 10

Rounding = Literal["home", "venue"]
PlacesRule = Literal["third", "standard"]
Timer = Literal["layouts", "classic"]
Purchase = Literal["entry", "rebuy", "addOn"]
Place = Annotated[Whole, Field(ge=1, le=MAX_PAID_PLACES)]
_LevelNumber = Annotated[Whole, Field(ge=1, le=MAX_ROWS)]
_Percent = Annotated[Number, Field(ge=0, le=100)]


def _not_a_number(given: object) -> object:
    """1900 would be read as seconds."""
    if not isinstance(given, str | datetime.time) or str(given).isdigit():
        raise ValueError("must be a time such as 19:00")
    return given


def _only_a_day(given: object) -> object:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", str(given)):  # a number would be read as seconds
        raise ValueError("must be a date such as 2027-01-14")
    return given


Day = Annotated[datetime.date, BeforeValidator(_only_a_day)]


class Price(Frozen):
    """Money is in minor units. Only `prize` goes into the prize pool."""

    prize: Amount = 2000
    fee: Amount = 0
    bounty: Amount = 0
    jackpot: Amount = 0
    chips: Amount = 10_000

    @property
    def total(self) -> int:
        return self.prize + self.fee + self.bounty + self.jackpot


class Offer(Frozen):
    """A rebuy, a re-entry or an add-on. A part left unset follows the buy-in."""

    allowed: Flag = True
    prize: Amount | None = None
    fee: Amount | None = None
    chips: Amount | None = None
    limit: Annotated[Whole, Field(ge=1, le=1000)] | None = Field(
        default=None, description="The most that each player may buy."
    )
    until_level: _LevelNumber | None = Field(
        default=None,
        description="The last level at which it is on sale, including a break that follows.",
    )

    def price(self, buy_in: Price) -> Price:
        return Price(
            prize=buy_in.prize if self.prize is None else self.prize,
            fee=buy_in.fee if self.fee is None else self.fee,
            bounty=0,
            jackpot=0,
            chips=buy_in.chips if self.chips is None else self.chips,
        )


class Deduction(Frozen):
    """Taken from the prize pool: an amount, a percentage of it, or both."""

    name: Line = ""
    amount: Amount = 0
    percent: _Percent = 0


class Reward(Frozen):
    """What a place wins besides money."""

    place: Place
    points: Annotated[Number, Field(ge=0, le=10**9)] = 0
    ticket: Flag = False
    prize: Line = ""


def _valid_shares(shares: tuple[float, ...]) -> tuple[float, ...]:
    if shares and abs(sum(shares) - 100) > 0.05:
        raise ValueError(_("must total 100, not {total}", total=format_number(sum(shares))))
    if any(lower > higher or lower < 0.01 for higher, lower in pairwise(shares)):
        raise ValueError(_("must be above zero, and must not rise down the places"))
    return shares


def _one_reward_per_place(rewards: tuple[Reward, ...]) -> tuple[Reward, ...]:
    if len({reward.place for reward in rewards}) < len(rewards):
        raise ValueError("must name each place once")
    return tuple(reward for reward in rewards if reward.points or reward.ticket or reward.prize)


_ByPlace = Field(max_length=MAX_PAID_PLACES)


class Settings(Frozen):
    buy_in: Price = Price()
    rebuy: Offer = Offer()
    re_entry: Offer = Offer()
    add_on: Offer = Offer()
    registration_until_level: _LevelNumber | None = None
    collect_later: Flag = False
    chips: Chips = ()
    paid_places: Place | None = None
    places_rule: PlacesRule | None = Field(
        default=None,
        description="How the field decides the paid places. "
        "If null, `third` with home rounding and `standard` with venue rounding.",
    )
    shares: Annotated[tuple[_Percent, ...], _ByPlace, AfterValidator(_valid_shares)] = ()
    rewards: Annotated[tuple[Reward, ...], _ByPlace, AfterValidator(_one_reward_per_place)] = ()
    rounding: Rounding = "home"
    pool_override: Amount | None = None
    guarantee: Amount = 0
    deductions: Annotated[tuple[Deduction, ...], Field(max_length=MAX_DEDUCTIONS)] = ()
    lock_payouts: Flag = False
    show_payouts: Flag = True
    seats_per_table: Annotated[Whole, Field(ge=2, le=12)] = 9
    show_names: Flag = True
    announce_moves: Flag = False
    timer: Timer = "layouts"
    classic: Classic = Classic()
    game_name: Name = "No Limit Texas Hold 'Em"
    date: Day | None = None
    venue: Line = ""
    start_time: Annotated[datetime.time, BeforeValidator(_not_a_number)] | None = None
    warning_seconds: Annotated[Whole, Field(ge=0, le=3600)] = 60
    time_zone: TimeZone | None = None
    currency: Currency = "USD"
    locale: LocaleName = "en_US"
    language: LanguageCode = Field(default="en", description="That of its TVs and its speech.")

    @property
    def rebuy_price(self) -> Price:
        return self.rebuy.price(self.buy_in)

    @property
    def re_entry_price(self) -> Price:
        """A new entry carries a new bounty, and pays into the jackpot again."""
        price = self.re_entry.price(self.buy_in)
        return price.but(bounty=self.buy_in.bounty, jackpot=self.buy_in.jackpot)

    @property
    def add_on_price(self) -> Price:
        return self.add_on.price(self.buy_in)

    def price_of(self, purchase: Purchase, re_entry: bool = False) -> Price:
        if purchase == "entry":
            return self.re_entry_price if re_entry else self.buy_in
        return self.rebuy_price if purchase == "rebuy" else self.add_on_price

    @property
    def places_rule_in_use(self) -> PlacesRule:
        return self.places_rule or ("third" if self.rounding == "home" else "standard")

    @property
    def minor_units(self) -> int:
        return minor_units_of(self.currency)

    def local_time(self, at_ms: int) -> datetime.datetime:
        """By the clock on the game's wall, to the second. With no time zone, in UTC."""
        zone = ZoneInfo(self.time_zone) if self.time_zone else datetime.UTC
        return datetime.datetime.fromtimestamp(at_ms // 1000, zone).replace(tzinfo=None)

    def updated(self, changes: "Settings") -> Self:
        """Take only the keys that `changes` was given, at any depth."""
        merged = _merge(self.model_dump(), changes.model_dump(exclude_unset=True))
        return self.model_validate(merged)


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merge(base[key], value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }
