"""Which of two screens should win where both match, and so where a screen belongs in the list.

A host expects the game's end, the wait before it and its breaks to show whatever else is true, and
a narrower condition to beat a wider one. A screen for a device may take those, but a screen that
follows the game's progress is expected on every device.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from conditions.facts import DEVICE_FACTS
from conditions.forms import parse
from conditions.situations import can_hold
from conditions.text import NoExpressionError, as_text
from conditions.tree import Tree, substituted, variables
from layouts.problems import Json
from layouts.trees import tree_of

Loss = Literal["state", "device", "rival"]

_STATES = ("gameOver", "preGame", "onBreak", "paused")  # in the order in which they win
_PROGRESS = len(_STATES)
# What a host means by these, so that they can be compared with a count of players.
_ON_A_TV: dict[str, Tree] = {
    "finalTable": parse("players.left <= 10 and players.left > 1"),
    **{device: device == "desktop" for device in DEVICE_FACTS},
}


class Placed(NamedTuple):
    """A screen in the new order: where it was, and its condition."""

    was: int
    when: Any


def surprises(screens: list[Json]) -> Iterator[tuple[int, int, Loss]]:
    """Each screen that an earlier one hides where a host would expect to see it."""
    trees = [tree_of(screen.get("when")) for screen in screens]
    for index, tree in enumerate(trees):
        for by, earlier in enumerate(trees[:index]):
            take_turns = "cycle" in screens[index] and "cycle" in screens[by]
            if not take_turns and (loss := _loss(tree, earlier)):
                yield index, by, loss
                break


def placed(conditions: list[Any], index: int) -> list[Placed]:
    """The screens once the one at `index` has moved, no further than it must, to where it shows."""
    screens = [Placed(*pair) for pair in enumerate(conditions)]
    tree = tree_of(conditions[index])
    if isinstance(tree, bool):
        return screens
    moved = screens.pop(index)
    others = [tree_of(screen.when) for screen in screens]
    least = max((at + 1 for at, other in enumerate(others) if _beats(other, tree)), default=0)
    most = next((at for at, other in enumerate(others) if _hides(other, tree)), len(others))
    screens.insert(min(max(index, least), most), moved)
    with suppress(NoExpressionError):  # the problems list then says what is hidden
        screens = _device_first(screens, moved) if _is_device(tree) else _on_all(screens, moved)
    return screens


def _device_first(screens: list[Placed], device: Placed) -> list[Placed]:
    """The screens that a device's own screen takes it from now say so."""
    at, tree = screens.index(device), tree_of(device.when)
    later = [
        _without(screen, tree) if _loss(tree_of(screen.when), tree) else screen
        for screen in screens[at + 1 :]
    ]
    return [*screens[: at + 1], *later]


def _on_all(screens: list[Placed], moved: Placed) -> list[Placed]:
    """A device's screen that hides `moved` goes below it, and still wins over those it passes."""
    above, below = screens[: screens.index(moved)], screens[screens.index(moved) + 1 :]
    for screen in reversed(above):
        device = tree_of(screen.when)
        if _loss(tree_of(moved.when), device) == "device":
            at = above.index(screen)
            above = [*above[:at], *(_without(passed, device) for passed in above[at + 1 :])]
            below = _device_first([screen, *below], screen)
    return [*above, moved, *below]


def _without(screen: Placed, device: Tree) -> Placed:
    tree = tree_of(screen.when)
    if not _overlap(tree, device):
        return screen
    return screen._replace(when=as_text(("and", tree, ("not", device))))


def _hides(other: Tree, tree: Tree) -> bool:
    """Whether `tree` must come before `other`."""
    if other is True or other is False or _is_device(other):
        return other is True
    if _is_device(tree):
        return True
    if _rank(tree) != _rank(other):
        return _rank(tree) < _rank(other)
    mine, theirs = _on_a_tv(tree), _on_a_tv(other)
    return _implies(mine, theirs) or _loss(tree, other) == "rival"


def _beats(other: Tree, tree: Tree) -> bool:
    """Whether `other` must come before `tree`."""
    if isinstance(other, bool) or _is_device(tree):
        return False
    if _is_device(other):
        return _rank(tree) < _PROGRESS
    if _rank(tree) != _rank(other):
        return _rank(other) < _rank(tree)
    return _is_narrower(other, tree)


@lru_cache(maxsize=4096)
def _loss(tree: Tree, earlier: Tree) -> Loss | None:
    if isinstance(tree, bool) or isinstance(earlier, bool) or _is_device(tree):
        return None
    if _is_device(earlier):
        # Every built-in keeps its Phone screen at the final table.
        expected = _rank(tree) < _PROGRESS or not {*variables(tree)}.isdisjoint(_ON_A_TV)
        return "device" if not expected and _overlap(tree, earlier) else None
    if _rank(earlier) < _PROGRESS or _is_narrower(earlier, tree) or not _overlap(tree, earlier):
        return None
    if _rank(tree) < _PROGRESS:
        return "state"
    mine, theirs = _on_a_tv(tree), _on_a_tv(earlier)
    same_subject = not {*variables(mine)}.isdisjoint(variables(theirs))
    return "rival" if same_subject and _overlap(mine, theirs) else None


@lru_cache(maxsize=256)
def _rank(tree: Tree) -> int:
    return next((at for at, state in enumerate(_STATES) if _implies(tree, state)), _PROGRESS)


def _is_device(tree: Tree) -> bool:
    return set() < {*variables(tree)} <= DEVICE_FACTS


def _is_narrower(one: Tree, other: Tree) -> bool:
    one, other = _on_a_tv(one), _on_a_tv(other)
    return _implies(one, other) and not _implies(other, one)


def _implies(one: Tree, other: Tree) -> bool:
    return not can_hold(("and", one, ("not", other)))


def _overlap(one: Tree, other: Tree) -> bool:
    return can_hold(("and", one, other), if_unsure=False)


def _on_a_tv(tree: Tree) -> Tree:
    return substituted(tree, _ON_A_TV)
