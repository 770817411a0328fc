"""The big blinds that are easy to say across a table, and the chips that can pay them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from common.values import MAX_AMOUNT

_STEPS = ("1", "1.5", "2", "3", "4", "5", "6", "8")
LADDER = tuple(
    rung
    for power in range(-2, 13)
    for step in _STEPS
    if (rung := Decimal(step) * Decimal(10) ** power) <= MAX_AMOUNT
)
_USUAL_CHIPS = (
    *map(Decimal, ("0.01", "0.05", "0.25", "1", "5", "25", "100", "500", "1000", "5000")),
    *map(Decimal, (25_000, 100_000, 500_000, 1_000_000, 5_000_000, 25_000_000)),
)


def exact(number: float) -> Decimal:
    """The number as it was typed, so that 0.15 is a multiple of 0.05."""
    return Decimal(str(number))


def spell(amount: Decimal) -> str:
    return f"{amount.normalize():,f}"


def payable(amount: Decimal, chips: Iterable[Decimal]) -> bool:
    return any(amount % chip == 0 for chip in chips)


def rungs(chips: Sequence[Decimal]) -> list[Decimal]:
    """The big blinds whose small blind these chips can pay. None is over double the one before."""
    found: list[Decimal] = []
    for big in LADDER:
        if payable(big / 2, chips):
            while found and big > 2 * found[-1]:  # as with chips of 20, from 40/80 to 100/200
                found.append(2 * found[-1])
            found.append(big)
    return found


def nearest(choices: Iterable[Decimal], aim: Decimal) -> Decimal:
    """Nearest by ratio, since that is how a rise in the blinds is felt."""
    return min(choices, key=lambda choice: max(choice / aim, aim / choice))


def usual_chip_for(small_blind: Decimal) -> Decimal:
    paying = (chip for chip in _USUAL_CHIPS if small_blind and small_blind % chip == 0)
    return max(paying, default=Decimal(1) if small_blind == 0 else _USUAL_CHIPS[0])


def chip_set(given: Iterable[Decimal]) -> list[Decimal]:
    """The chips, smallest first. One alone stands for itself and the usual ones above it."""
    chips = sorted(set(given))
    if len(chips) == 1:
        chips += [chip for chip in _USUAL_CHIPS if chip > chips[0] and chip % chips[0] == 0]
    return chips


def still_needed(chips: Sequence[Decimal], amounts: Sequence[Decimal]) -> list[Decimal]:
    """The chips that remain once the smallest have been coloured up as far as the amounts allow."""
    kept = list(chips)
    while len(kept) > 1 and all(payable(amount, kept[1:]) for amount in amounts):
        del kept[0]
    return kept
