"""A parsed condition, and its evaluation. web/stage/conditions.ts evaluates the same way.

A tree is plain JSON: a constant, a variable's name, or an operator and its operands.
"""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

Tree = bool | float | str | tuple[Any, ...]

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


def holds(tree: Tree, facts: Mapping[str, float]) -> bool:
    """A variable that `facts` lacks counts as false."""
    return bool(_value(tree, facts))


def variables(tree: Tree) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, tuple):
        for operand in tree[1:]:
            yield from variables(operand)


def substituted(tree: Tree, values: Mapping[str, Tree]) -> Tree:
    """The tree with these values in place of their variables."""
    if isinstance(tree, tuple):
        return (tree[0], *(substituted(operand, values) for operand in tree[1:]))
    return values.get(tree, tree) if isinstance(tree, str) else tree


def _value(tree: Tree, facts: Mapping[str, float]) -> float:
    if isinstance(tree, str):
        return facts.get(tree, False)
    if not isinstance(tree, tuple):
        return tree
    if compare := COMPARISONS.get(tree[0]):
        return compare(_value(tree[1], facts), _value(tree[2], facts))
    match tree[0]:
        case "and":
            return all(_value(operand, facts) for operand in tree[1:])
        case "or":
            return any(_value(operand, facts) for operand in tree[1:])
        case "not":
            return not _value(tree[1], facts)
        case _:  # "even"
            return _value(tree[1], facts) % 2 == 0
