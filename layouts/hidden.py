"""Screens and variants that are hidden, because the first match always wins."""

from collections.abc import Iterator
from functools import lru_cache

from conditions.situations import sample_situations
from conditions.tree import Tree, holds
from layouts.problems import Json, Problem, quote
from layouts.screen_order import surprises
from layouts.trees import tree_of
from layouts.walk import of_kind

# Past these limits only the obvious cases are reported, so that a check stays quick.
_MAX_SITUATIONS = 512
_MAX_CELLS_SEARCHED = 20

_NEVER = "It never shows, because {} comes first. Move it up the list."
_UNCALLED = (
    "It never shows, because it is a card and no trigger shows it. Add a Show screen action."
)
_PARTLY_HIDDEN = {
    "state": "It is hidden whenever {} matches too, since that comes first. Move it up the list.",
    "device": (
        "Some devices never switch to it, because {} comes first. Move it up the list, or leave "
        "those devices out of its condition, as with “and not mobile”."
    ),
    "rival": (
        "It is for the same part of the night as {}, which comes first and hides it. "
        "Delete one of them, or change a condition."
    ),
}

# A condition, and whether its screen has a `cycle`.
_Entry = tuple[Tree, bool]


def hidden(layout: Json) -> Iterator[Problem]:
    places = [at for at, screen in enumerate(layout["screens"]) if not screen.get("overlay")]
    screens = [layout["screens"][at] for at in places]
    taken_over = {action.get("takeover") for _, action in of_kind(layout, "Action")} - {None}
    for index, screen in enumerate(layout["screens"]):
        if screen.get("overlay") and screen.get("name") not in taken_over:
            yield Problem(_UNCALLED, ("screens", index))
    if not screens:
        yield Problem("Every screen is a card. Add a screen for them to cover.", ("screens", 0))
    never = _hidden_by(_entries(screens), _MAX_SITUATIONS, last_is_fallback=True)
    losses = {index: (by, _PARTLY_HIDDEN[kind]) for index, by, kind in surprises(screens)}
    losses |= {index: (by, _NEVER) for index, by in never}
    for index, (by, message) in sorted(losses.items()):
        if screens[index].get("name") not in taken_over:
            name = screens[by].get("name")
            earlier = quote(name) if name else f"screen {places[by] + 1}"
            yield Problem(message.format(earlier), ("screens", places[index]))

    searched: set[tuple[_Entry, ...]] = set()
    for path, cell in of_kind(layout, "Cell"):
        if len(cell.get("variants", ())) < 2:
            continue
        entries = _entries(cell["variants"])
        if len(searched) < _MAX_CELLS_SEARCHED:
            searched.add(entries)
        for index, by in _hidden_by(entries, _MAX_SITUATIONS if entries in searched else 0):
            message = f"Variant {index + 1} never shows, because variant {by + 1} comes first."
            yield Problem(message, (*path, "variants", index))


def _entries(holders: list[Json]) -> tuple[_Entry, ...]:
    return tuple((tree_of(holder.get("when")), "cycle" in holder) for holder in holders)


@lru_cache(maxsize=256)
def _hidden_by(
    entries: tuple[_Entry, ...], max_situations: int, last_is_fallback: bool = False
) -> list[tuple[int, int]]:
    """Each entry that sometimes matches and never shows, with an earlier one that beats it."""
    situations = sample_situations((tree for tree, _ in entries), max_situations)
    if situations is None:
        return list(_plainly_hidden(entries, last_is_fallback))
    shown: set[int] = set()
    beaten: dict[int, int] = {}
    for situation in situations:
        matching = [index for index, (tree, _) in enumerate(entries) if holds(tree, situation)]
        if not matching:
            shown |= {len(entries) - 1} if last_is_fallback else set()
            continue
        first = matching[0]
        shown |= {first, *(i for i in matching if entries[first][1] and entries[i][1])}
        beaten |= {index: first for index in matching if index not in beaten}
    return sorted((index, by) for index, by in beaten.items() if index not in shown)


def _plainly_hidden(
    entries: tuple[_Entry, ...], last_is_fallback: bool
) -> Iterator[tuple[int, int]]:
    """Entries that follow one with no condition, or one with the same condition."""
    for index, (tree, rotates) in enumerate(entries):
        may_fall_back = last_is_fallback and index == len(entries) - 1
        for by, (earlier, _) in enumerate(entries[:index]):
            same = earlier == tree and tree is not False and not may_fall_back
            if not rotates and (earlier is True or same):
                yield index, by
                break
