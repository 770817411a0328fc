"""A layout's triggers, parsed and ready to be evaluated."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal

from conditions.facts import DEVICE_FACTS
from conditions.tree import Tree, substituted, variables
from elements import ELEMENTS, find_element, names_in
from layouts import condition_trees, of_kind
from layouts.trees import tree_of
from layouts.walk import texts
from triggers.thresholds import Limit, limits_in

Device = Literal["mobile", "tablet", "desktop"]

# The server cannot measure a screen, so in a trigger `narrow` and `upright` mean a phone.
_DEVICES: dict[Device, dict[str, bool]] = {
    "mobile": {name: name in ("mobile", "narrow", "upright") for name in DEVICE_FACTS},
    "tablet": {name: name == "tablet" for name in DEVICE_FACTS},
    "desktop": {name: name == "desktop" for name in DEVICE_FACTS},
}

LAST_OUT_ELEMENTS = {one.name for one in ELEMENTS if one.name.startswith("players.lastOut")}
LAST_OUT_FACTS = {"lastOutWon", "hasKnocker"}


@dataclass(frozen=True, eq=False)
class Rule:
    """A parsed trigger. One that tests the device becomes a rule for each kind of device."""

    key: str  # triggers have no ids; the key stays the same until the condition is edited
    index: int
    tree: Tree
    variables: frozenset[str]
    limits: frozenset[Limit]  # what it compares the clock with
    device: Device | None
    cooldown_ms: int
    once: bool


@dataclass(frozen=True)
class Overlay:
    """What a card's screen shows."""

    names_last_out: bool
    faces: frozenset[str]


@dataclass(frozen=True)
class Script:
    """All of a layout's triggers."""

    rules: tuple[Rule, ...]
    actions: list[list[dict[str, Any]]]  # by a rule's index
    custom_elements: Mapping[str, str]
    overlays: Mapping[str, Overlay]  # by name


def script_of(layout_id: str, layout: Mapping[str, Any]) -> Script:
    triggers = layout.get("triggers", [])
    actions = [trigger.get("do", []) for trigger in triggers]
    # Of two screens with one name, a trigger shows the first.
    named = {one["name"]: one for one in reversed(layout.get("screens", [])) if one.get("name")}
    overlays = {name: _overlay(screen) for name, screen in named.items() if screen.get("overlay")}
    rules = tuple(_rules(layout_id, triggers))
    return Script(rules, actions, layout.get("customElements", {}), overlays)


def _overlay(screen: dict[str, Any]) -> Overlay:
    alone = {"screens": [screen]}
    faces = frozenset(cell["face"] for _, cell in of_kind(alone, "Cell") if "face" in cell)
    elements = (find_element(name) for _, text in texts(alone) for name in names_in(text))
    used = {element.name for element in elements if element} | faces
    used |= {name for tree in condition_trees(alone).values() for name in variables(tree)}
    about_them = {*LAST_OUT_ELEMENTS, *LAST_OUT_FACTS, "lastOut", "lastOutBy"}
    return Overlay(not used.isdisjoint(about_them), faces)


def _rules(layout_id: str, triggers: list[dict[str, Any]]) -> Iterator[Rule]:
    rank: Counter[Tree] = Counter()
    for index, trigger in enumerate(triggers):
        tree = tree_of(trigger.get("when"))
        rank[tree] += 1
        names = frozenset(variables(tree))
        devices: list[Device | None] = [*_DEVICES] if names & DEVICE_FACTS else [None]
        for device in devices if trigger.get("do") else ():
            own = substituted(tree, _DEVICES[device]) if device else tree
            yield Rule(
                key=sha256(repr((layout_id, device, tree, rank[tree])).encode()).hexdigest()[:10],
                index=index,
                tree=own,
                variables=names - DEVICE_FACTS,
                limits=frozenset(limits_in(own)),
                device=device,
                cooldown_ms=trigger.get("cooldown", 0) * 1000,
                once=trigger.get("once", False),
            )
