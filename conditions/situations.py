"""Enough situations to tell apart everything that some conditions can do."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, product
from math import prod

from conditions.facts import find_fact
from conditions.tree import COMPARISONS, Tree

World = dict[str, float]

_DEVICES = ("mobile", "tablet", "desktop")
# What can never be, so that `paused` is seen to cover `preGame`.
_IMPOSSIBLE: tuple[World, ...] = (
    {"preGame": 1, "paused": 0},
    {"preGame": 1, "gameOver": 1},
    {"paused": 1, "gameOver": 1},
    *({"running": 1.0, other: 1.0} for other in ("paused", "onBreak", "preGame", "gameOver")),
    *({one: 1.0, other: 1.0} for one, other in combinations(_DEVICES, 2)),
    dict.fromkeys(_DEVICES, 0),
)


def worlds(trees: Iterable[Tree], most: int) -> list[World] | None:
    """None if that would take more than `most`, or if one variable is compared with another."""
    samples: dict[str, set[float]] = defaultdict(lambda: {0, 1})
    if not all(_gather(tree, samples) for tree in trees):
        return None
    if prod(map(len, samples.values())) > most:
        return None
    every = (dict(zip(samples, values, strict=True)) for values in product(*samples.values()))
    return [w for w in every if not any(never.items() <= w.items() for never in _IMPOSSIBLE)]


def _gather(tree: Tree, samples: dict[str, set[float]]) -> bool:
    """Note each threshold, and a value on either side of it."""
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
    return all(_gather(operand, samples) for operand in operands)
