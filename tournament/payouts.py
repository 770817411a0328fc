"""Dividing the prize pool."""

from collections.abc import Iterator, Sequence

from tournament import deals
from tournament.game import Game
from tournament.settings import MAX_PAID_PLACES, Rounding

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
_VENUE_PLACES = ((5, 1), (8, 2), (19, 3), (27, 5), (45, 6), (100, 9))


def usual_places(entries: int, rounding: Rounding) -> int:
    if rounding == "home":
        return max(1, min(entries // 3, MAX_PAID_PLACES))
    return next((places for most, places in _VENUE_PLACES if entries <= most), entries // 10)


def divide(
    pool: int, places: int, rounding: Rounding, minor_units: int, shares: Sequence[float] = ()
) -> tuple[int, ...]:
    """Prizes that total the pool, are all positive, and never rise down the ladder."""
    places = min(places, pool)
    if places == 0:
        return ()
    weights = [round(share * 100) for share in shares[:places]] or _weights(places)
    for unit in _units(minor_units):
        prizes = _rounded(pool, weights, unit, remainder_to=0 if rounding == "home" else -1)
        if prizes[-1] > 0 and prizes == sorted(prizes, reverse=True):
            return tuple(prizes)
    return _divide_exactly(pool, weights)


def reprice(before: Game, after: Game) -> Game:
    """Bring the pool and the prizes into line with what a command changed."""
    if after.has_deal:
        return deals.reprice_with_deal(before, after)
    if before.has_deal:
        return after.but(prizes=divide(*_terms(after)))
    if after.settings.lock_payouts:
        return after
    takings_changed = _takings(before) != _takings(after)
    if takings_changed and before.settings.pool_override == after.settings.pool_override:
        after = after.but(settings=after.settings.but(pool_override=None))
    unlocked_and_wrong = before.settings.lock_payouts and sum(after.prizes) != after.pool
    if takings_changed or unlocked_and_wrong or _terms(before) != _terms(after):
        return after.but(prizes=divide(*_terms(after)))
    return after


def _takings(game: Game) -> tuple[int, ...]:
    return tuple(part for count, price in game.sold for part in (count, price.prize))


def _terms(game: Game) -> tuple[int, int, Rounding, int, tuple[float, ...]]:
    settings = game.settings
    usual = usual_places(len(game.entries), settings.rounding)
    places = len(settings.shares) or settings.paid_places or usual
    places = min(places, len(game.entries) or places)  # nobody could claim the rest
    return game.pool, places, settings.rounding, settings.minor_units, settings.shares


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
