"""A condition read back in plain words."""

from conditions.facts import find_fact
from conditions.tree import Tree

_COMPARED = {
    "<": "under",
    "<=": "at most",
    ">": "over",
    ">=": "at least",
    "=": "exactly",
    "!=": "not",
}
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}


def in_words(tree: Tree) -> str:
    said = _clause(tree, true=True)
    return said.capitalize() if said in ("always", "never") else f"When {said}"


def _clause(tree: Tree, *, true: bool, inside: str | None = None) -> str:
    """`not` is applied to each part, because "not (a or b)" reads badly in a sentence."""
    if isinstance(tree, str):
        fact = find_fact(tree)
        if fact and fact.is_flag:
            return fact.said(true=true)
        return _clause(("!=", tree, 0), true=true)
    if not isinstance(tree, tuple):
        return "always" if bool(tree) == true else "never"
    match tree:
        case ("not", inner):
            return _clause(inner, true=not true, inside=inside)
        case ("even", inner):
            return f"{_quantity(inner)} is {'even' if true else 'odd'}"
        case ("and" | "or" as joiner, *parts) if len(parts) < 2:
            return _clause(parts[0] if parts else joiner == "and", true=true, inside=inside)
        case ("and" | "or" as joiner, *parts):
            word = "and" if (joiner == "and") == true else "or"
            said = f" {word} ".join(_clause(part, true=true, inside=word) for part in parts)
            return f"({said})" if inside not in (None, word) else said
    sign, left, right = tree
    subject = _quantity(left)
    verb = "is" if subject.startswith(("the ", "(")) or not isinstance(left, str) else "are"
    return f"{subject} {verb} {_COMPARED[sign if true else _OPPOSITE[sign]]} {_quantity(right)}"


def _quantity(tree: Tree) -> str:
    if isinstance(tree, int | float):
        return f"{tree:,.10g}"
    fact = find_fact(tree) if isinstance(tree, str) else None
    if fact and not fact.is_flag:
        return fact.words
    return f"(1 if {_clause(tree, true=True)}, else 0)"
