"""A parsed condition as an expression that parses to the same thing."""

from conditions.tree import COMPARISONS, Tree

_BINDING = {"or": 0, "and": 1, "not": 2, **dict.fromkeys(COMPARISONS, 3)}


class NoExpressionError(ValueError):
    """Only an object of clauses can ask whether the round is even."""


def as_text(tree: Tree, at_least: int = 0) -> str:
    """An operator that binds less tightly than `at_least` is put in parentheses."""
    if isinstance(tree, bool):
        return str(tree).lower()
    if isinstance(tree, str):
        return tree
    if not isinstance(tree, tuple):
        return f"{tree:f}".rstrip("0").rstrip(".")
    operator, *operands = tree
    if operator not in _BINDING:
        raise NoExpressionError
    binding = _BINDING[operator]
    parts = [as_text(operand, binding + (operator in COMPARISONS)) for operand in operands]
    text = f"not {parts[0]}" if operator == "not" else f" {operator} ".join(parts) or "true"
    return f"({text})" if binding < at_least else text
