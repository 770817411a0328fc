"""The seconds of a row at which a condition on the clock can change."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil, floor

from conditions.tree import COMPARISONS, Tree

CLOCK_UNITS = {"clock.seconds": 1, "clock.minutes": 60}

Limit = tuple[int, float | str]


def limits_in(tree: Tree) -> Iterator[Limit]:
    """Each number or variable that the clock is compared with, and the seconds in its unit."""
    if isinstance(tree, str) and tree in CLOCK_UNITS:
        yield CLOCK_UNITS[tree], 0  # a bare clock variable is true until it reaches zero
    if not isinstance(tree, tuple):
        return
    operator, *operands = tree
    for operand, other in zip(operands, reversed(operands), strict=True):
        if operator not in COMPARISONS or operand not in CLOCK_UNITS:
            yield from limits_in(operand)
        elif isinstance(other, tuple):  # true or false
            yield from ((CLOCK_UNITS[operand], truth) for truth in (0, 1))
        elif other not in CLOCK_UNITS:  # seconds and minutes are equal only at zero
            yield CLOCK_UNITS[operand], other


def threshold_seconds(limits: Iterable[Limit], facts: Mapping[str, float]) -> Iterator[int]:
    """The first second at which the clock has come down to each limit, and the first below it."""
    for unit, limit in limits:
        value = min(facts.get(limit, 0) if isinstance(limit, str) else limit, 1e9)
        for reading in (floor(value), ceil(value) - 1):
            yield (reading + 1) * unit - 1
