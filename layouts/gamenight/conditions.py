"""Conditions in GameNight's variables. It takes one that it cannot read as always true."""

from conditions.facts import find_fact
from conditions.forms import parse
from conditions.text import NoExpressionError, as_text
from conditions.tree import Tree, holds, variables
from layouts.gamenight.limits import can_read
from layouts.problems import Json, quote
from layouts.trees import tree_of

_EQUALS: dict[str, Tree] = {
    "finalTable": parse(
        "players.left <= table.seats and players.buyIns > table.seats"
        " and not preGame and not gameOver"
    ),
    "narrow": "mobile",
    "upright": "mobile",
    # GameNight's `levelChange` is also true when a break starts.
    "timeUp": "levelChange",
    "levelChange": ("and", "levelChange", ("not", "onBreak")),
}
# Any other variable of ours is given the value that it has for most of a night.
_USUALLY: dict[str, Tree] = {"breakAhead": True, "prizes.places": 3.0, "chips.avgBB": 40.0}


def translated(condition: object, changes: list[str]) -> Tree:
    """True or False if, in GameNight, the condition would never change."""
    tree = tree_of(condition)
    for name in variables(tree):
        if _is_ours(name) and name in _EQUALS:
            changes.append(f"The variable {quote(name)} becomes “{as_text(_EQUALS[name])}”.")
        elif _is_ours(name):
            changes.append(
                f"GameNight has no variable {quote(name)}, so conditions take it to be "
                f"{as_text(_USUALLY.get(name, False))}."
            )
    return _folded(tree)


def when_key(tree: Tree, original: object, changes: list[str]) -> Json | None:
    """The `when` of whatever has this condition, or None if it has to be left out."""
    if isinstance(tree, bool):
        return {} if tree else None
    try:
        when = original if tree == tree_of(original) and can_read(original) else as_text(tree)
    except NoExpressionError:
        when = None
    if when is not None and can_read(when):
        return {"when": when}
    changes.append(f"The condition {quote(original)} is too long, so what has it is left out.")
    return None


def both(one: Tree, other: Tree) -> Tree:
    return _joined("and", [one, other])


def _is_ours(name: str) -> bool:
    return bool((fact := find_fact(name)) and fact.ours)


def _folded(tree: Tree) -> Tree:
    value = _replaced(tree)
    return bool(value) if isinstance(value, float) else value


def _replaced(tree: Tree) -> Tree:
    if isinstance(tree, str):
        return _EQUALS.get(tree) or (_USUALLY.get(tree, False) if _is_ours(tree) else tree)
    if not isinstance(tree, tuple):
        return tree
    operator, *operands = tree
    if operator in ("and", "or"):
        return _joined(operator, [_folded(operand) for operand in operands])
    replaced = (operator, *map(_replaced, operands))
    return replaced if any(variables(replaced)) else holds(replaced, {})


def _joined(operator: str, operands: list[Tree]) -> Tree:
    deciding = operator == "or"
    if any(operand is deciding for operand in operands):
        return deciding
    flat = (
        part
        for one in operands
        for part in (one[1:] if isinstance(one, tuple) and one[0] == operator else [one])
    )
    left = list(dict.fromkeys(one for one in flat if not isinstance(one, bool)))
    if len(left) > 1:
        return (operator, *left)
    return left[0] if left else not deciding
