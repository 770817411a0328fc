"""Dividing the prize pool."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from tournament import deals
from tournament.game import Game, TypedAmounts
from tournament.settings import MAX_PAID_PLACES, PlacesRule, Rounding, Settings

# Tenths of a percent. These are convention; no official table exists.
_LADDERS = (
    (1000,),
    (650, 350),
    (500, 300, 200),
    (450, 270, 170, 110),
    (450, 250, 150, 100, 50),
    (370, 220, 150, 110, 80, 70),
    (340, 210, 140, 105, 80, 70, 55),
    (320, 205, 130, 100, 80, 65, 55, 45),
    (300, 200, 120, 100, 80, 65, 55, 45, 35),
    (290, 190, 120, 95, 80, 65, 55, 42, 35, 28),
)
# (largest field, places paid). Past the last, a tenth of the field is paid.
_STANDARD_PLACES = ((5, 1), (8, 2), (19, 3), (27, 5), (45, 6), (100, 9))
# A game that is planned for more starts with the standard rule, since a third would pay too many.
HOME_GAME_PLAYERS = 15


def usual_places(entries: int, rule: PlacesRule) -> int:
    if rule == "third":
        return max(1, min(entries // 3, MAX_PAID_PLACES))
    return next((places for most, places in _STANDARD_PLACES if entries <= most), entries // 10)


def divide(
    pool: int, places: int, rounding: Rounding, minor_units: int, shares: Sequence[float] = ()
) -> tuple[int, ...]:
    """Prizes that total the pool, are all positive, and never rise down the ladder.

    Equal shares pay equally, to the smallest coin.
    """
    prizes = in_round_amounts(pool, places, rounding, minor_units, shares)
    return _evened(prizes, shares[: len(prizes)]) if shares else prizes


def in_round_amounts(
    pool: int, places: int, rounding: Rounding, minor_units: int, shares: Sequence[float]
) -> tuple[int, ...]:
    places = min(places, pool)
    if places == 0:
        return ()
    weights = [round(share * 100) for share in shares[:places]] or _weights(places)
    for unit in _units(minor_units):
        prizes = _rounded(pool, weights, unit, remainder_to=0 if rounding == "home" else -1)
        if prizes[-1] > 0 and prizes == sorted(prizes, reverse=True):
            return tuple(prizes)
    return _divide_exactly(pool, weights)


def spread(prizes: Sequence[int], pool: int, minor_units: int) -> tuple[int, ...]:
    """Bring prizes to the pool's total, moving each in proportion, by whole units if it can."""
    total = sum(prizes)
    gap, sign = abs(pool - total), 1 if pool > total else -1
    unit = minor_units if all(amount % minor_units == 0 for amount in (gap, *prizes)) else 1
    moves = deals.round_keeping_total(
        [Fraction(gap * p, total * unit) for p in prizes], gap // unit
    )
    return _evened([p + sign * unit * n for p, n in zip(prizes, moves, strict=True)], prizes)


def recalculated(game: Game) -> Game:
    return game.but(prizes=divide(*_terms(game)), typed_prizes=None)


def reprice(before: Game, after: Game) -> Game:
    """Bring the prizes into line with what a command changed. Typed amounts stay."""
    if after.has_deal:
        return deals.reprice_with_deal(before, after)
    settings, locked = after.settings, after.settings.lock_payouts
    if _choices(before.settings) != _choices(settings):  # the host has asked for other prizes
        return recalculated(_setting_aside(after))
    same_money = before.settings.minor_units == settings.minor_units
    if settings.timer == "classic" and not locked and same_money:
        after = _by_the_classic_rule(before, after)
    if after.typed_prizes is not None:
        return after.but(prizes=after.typed_prizes)
    moved = _terms(before) != _terms(after) or sum(after.prizes) != after.pool
    return recalculated(after) if before.has_deal or (moved and not locked) else after


def _by_the_classic_rule(before: Game, after: Game) -> Game:
    """A sale or a new prize price replaces what was typed. A new pool replaces the prizes."""
    typed_pool = after.settings.pool_override
    if _takings(before) != _takings(after):
        after = _setting_aside(after, pool=before.settings.pool_override == typed_pool)
    elif before.pool != after.pool and before.typed_prizes is after.typed_prizes:
        after = _setting_aside(after)
    return after


def _setting_aside(game: Game, pool: bool = False) -> Game:
    """Stop using the typed prizes, and perhaps the typed pool, but keep them for the host."""
    aside, settings = game.set_aside or TypedAmounts(), game.settings
    if game.typed_prizes is not None:
        aside = aside.but(prizes=game.typed_prizes)
    if pool and settings.pool_override is not None:
        aside, settings = aside.but(pool=settings.pool_override), settings.but(pool_override=None)
        game = game.but(settings=settings, guarantee_waived=False)
    return game if aside == TypedAmounts() else recalculated(game.but(set_aside=aside))


def _takings(game: Game) -> tuple[int, ...]:
    return len(game.entries), game.rebuys, game.add_ons, game.collected, game.settings.buy_in.prize


def _choices(settings: Settings) -> tuple[object, ...]:
    """What a host chooses about dividing the pool."""
    return settings.shares, settings.paid_places, settings.places_rule_in_use, settings.rounding


def _terms(game: Game) -> tuple[int, int, Rounding, int, tuple[float, ...]]:
    settings = game.settings
    usual = usual_places(len(game.entries), settings.places_rule_in_use)
    places = len(settings.shares) or settings.paid_places or usual
    places = min(places, len(game.entries) or places)  # nobody could claim the rest
    return game.pool, places, settings.rounding, settings.minor_units, settings.shares


def _evened(prizes: Sequence[int], shares: Sequence[float]) -> tuple[int, ...]:
    """Pay neighbouring places with the same share alike. Odd coins go to the top."""
    runs = [
        [p for _, p in run] for _, run in groupby(zip(shares, prizes, strict=True), lambda x: x[0])
    ]
    even = [sum(run) // len(run) for run in runs for _ in run]
    top = len(runs[0]) if runs else 1
    each, over = divmod(sum(prizes) - sum(even), top)
    return tuple(prize + (each + (at < over)) * (at < top) for at, prize in enumerate(even))


def _weights(places: int) -> Sequence[int]:
    if places <= len(_LADDERS):
        return _LADDERS[places - 1]
    return [10**9 // place for place in range(1, places + 1)]


def _units(minor_units: int) -> Iterator[int]:
    """Notes of five, then ones, then ever smaller coins."""
    while minor_units:
        yield 5 * minor_units
        yield minor_units
        minor_units //= 10


def _rounded(pool: int, weights: Sequence[int], unit: int, remainder_to: int) -> list[int]:
    step = sum(weights) * unit
    prizes = [(2 * pool * weight + step) // (2 * step) * unit for weight in weights]
    prizes[remainder_to] += pool - sum(prizes)
    return prizes


def _divide_exactly(pool: int, weights: Sequence[int]) -> tuple[int, ...]:
    """The fallback: one coin for each place, the rest by weight, and spare coins from the top."""
    rest, total = pool - len(weights), sum(weights)
    prizes = [1 + rest * weight // total for weight in weights]
    spare = pool - sum(prizes)
    return tuple(prize + (place < spare) for place, prize in enumerate(prizes))
