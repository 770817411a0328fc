"""A layout's conditions in the form that a screen evaluates."""

import json
from contextlib import suppress

from conditions.forms import parse
from conditions.lexer import ConditionError
from conditions.tree import Tree
from layouts.problems import Json
from layouts.walk import of_kind


def condition_trees(layout: Json) -> dict[str, Tree]:
    """Keyed by each condition's JSON. An invalid one is absent, which a screen takes as false."""
    trees = {}
    for _, condition in of_kind(layout, "Condition"):
        with suppress(ConditionError):
            # As a browser's `JSON.stringify` writes it.
            key = json.dumps(condition, separators=(",", ":"), ensure_ascii=False)
            trees[key] = parse(condition)
    return trees


def tree_of(condition: object) -> Tree:
    """An invalid condition is false."""
    try:
        return parse(condition)
    except ConditionError:
        return False
