"""Finds triggers that can never fire, or that name a missing screen."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from conditions.facts import DEVICE_FACTS
from conditions.forms import parse
from conditions.lexer import ConditionError
from conditions.situations import sample_situations
from conditions.tree import Tree, holds
from layouts.problems import Json, Problem, quote
from layouts.walk import of_kind

_MAX_SITUATIONS = 256  # so that a check stays quick


def dead_triggers(layout: Json) -> Iterator[Problem]:
    screens = {screen.get("name") for screen in layout["screens"]}
    for index, trigger in enumerate(layout.get("triggers", [])):
        if reason := _why_never(trigger):
            yield Problem(f"It never fires: {reason}.", ("triggers", index))
    for path, action in of_kind(layout, "Action"):
        if "takeover" in action and action["takeover"] not in screens:
            yield Problem(f"There is no screen {quote(action['takeover'])}.", (*path, "takeover"))


def _why_never(trigger: Json) -> str | None:
    if not trigger.get("do"):
        return "it has no action"
    try:
        tree = parse(trigger.get("when"))
    except ConditionError:
        return None  # reported elsewhere
    return "it needs a condition" if tree is True else _why_never_becomes_true(tree)


@lru_cache(maxsize=256)
def _why_never_becomes_true(tree: Tree) -> str | None:
    situations = sample_situations([tree], _MAX_SITUATIONS)
    if situations is None:
        return None
    true = [situation for situation in situations if holds(tree, situation)]
    if not true:
        return "its condition can never be true"
    if all(situation.get("preGame") for situation in true):
        return "nothing fires before the start"
    outcomes = defaultdict(set)
    for situation in situations:
        outcomes[tuple(map(situation.get, DEVICE_FACTS))].add(holds(tree, situation))
    if all(len(on_one_screen) == 1 for on_one_screen in outcomes.values()):
        return "its condition never changes"
    return None
