"""Triggers that can never do what they were made for."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from conditions import ConditionError, Tree, holds, parse, worlds
from layouts.problems import Json, Problem, quote
from layouts.walk import of_kind

_MOST_WORLDS = 256  # so that a check stays quick
_FIXED = ("mobile", "tablet", "desktop", "narrow")


def futile(layout: Json) -> Iterator[Problem]:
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
    return "it needs a condition" if tree is True else _why_no_edge(tree)


@lru_cache(maxsize=256)
def _why_no_edge(tree: Tree) -> str | None:
    situations = worlds([tree], _MOST_WORLDS)
    if situations is None:
        return None
    true = [world for world in situations if holds(tree, world)]
    if not true:
        return "its condition can never be true"
    if all(world.get("preGame") for world in true):
        return "nothing fires before the start"
    outcomes = defaultdict(set)
    for world in situations:
        outcomes[tuple(map(world.get, _FIXED))].add(holds(tree, world))
    if all(len(on_one_screen) == 1 for on_one_screen in outcomes.values()):
        return "its condition never changes"
    return None
