"""Samples values of the variables, enough to reach every outcome of some conditions."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product
from math import prod

from conditions.facts import find_fact
from conditions.tree import COMPARISONS, Tree, holds

Situation = dict[str, float]

_MOST_FOR_ONE_TREE = 128  # so that a check of every pair of screens stays quick
_DEVICES = ("mobile", "tablet", "desktop")
# Impossible flag combinations. For example, `preGame` implies `paused`.
_IMPOSSIBLE: tuple[Situation, ...] = (
    {"preGame": 1, "paused": 0},
    {"preGame": 1, "gameOver": 1},
    {"paused": 1, "gameOver": 1},
    {"startAhead": 1, "preGame": 0},
    {"startAhead": 1, "hasStartTime": 0},
    *({"running": 1.0, other: 1.0} for other in ("paused", "onBreak", "preGame", "gameOver")),
    *({one: 1.0, other: 1.0} for one, other in combinations(_DEVICES, 2)),
    dict.fromkeys(_DEVICES, 0),
)


def sample_situations(trees: Iterable[Tree], limit: int) -> list[Situation] | None:
    """None if more than `limit` are needed, or if one variable is compared with another."""
    samples: dict[str, set[float]] = defaultdict(lambda: {0, 1})
    if not all(_collect_samples(tree, samples) for tree in trees):
        return None
    if prod(map(len, samples.values())) > limit:
        return None
    every = (dict(zip(samples, values, strict=True)) for values in product(*samples.values()))
    return [s for s in every if not any(never.items() <= s.items() for never in _IMPOSSIBLE)]


@lru_cache(maxsize=4096)
def can_hold(tree: Tree, *, if_unsure: bool = True) -> bool:
    """`if_unsure` is the answer for a condition that is too intricate to tell."""
    situations = sample_situations([tree], _MOST_FOR_ONE_TREE)
    return if_unsure if situations is None else any(holds(tree, one) for one in situations)


def _collect_samples(tree: Tree, samples: dict[str, set[float]]) -> bool:
    """Adds each threshold, and a value on either side. False if the tree cannot be sampled."""
    if isinstance(tree, str):
        samples[tree].add(0)
    if not isinstance(tree, tuple):
        return True
    operator, *operands = tree
    names = [operand for operand in operands if isinstance(operand, str)]
    if operator == "even":
        return False
    if operator in COMPARISONS:
        numbers = [operand for operand in operands if isinstance(operand, int | float)]
        if len(names) + len(numbers) < 2 or len(names) == 2:
            return False
        for name, number in product(names, numbers):
            if (fact := find_fact(name)) and not fact.is_flag:
                samples[name] |= {number, number + 0.001, max(0, number - 0.001)}
    return all(_collect_samples(operand, samples) for operand in operands)
