"""A layout that uses only what GameNight knows, within its limits."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from conditions.situations import can_hold
from conditions.tree import Tree, variables
from elements import names_in
from layouts import walk
from layouts.gamenight import conditions, limits, texts
from layouts.gamenight.boxes import BoxTranslator
from layouts.gamenight.values import ValueFilter
from layouts.labels import relabelled
from layouts.problems import Json, LayoutError, quote
from layouts.references import kind_of, references
from layouts.schema import DEFINITIONS
from layouts.themes import without_theme
from layouts.trees import condition_trees
from media.model import MIB
from tournament import Club

Sizes = Callable[[list[str]], Mapping[str, int]]


def for_gamenight(layout: Json, club: Club, sizes_of: Sizes) -> tuple[Json, list[str]]:
    """The layout, and a sentence on each change. Raises `LayoutError` if it is too large."""
    changes = []
    if layout.get("theme"):
        changes.append("The theme’s colours and fonts are written into the boxes that use them.")
    if layout.get("transparent"):
        changes.append("The page behind the layout is not transparent.")
    plain = _translated(without_theme(relabelled(layout, str)), club, changes)
    panels = layout.get("panelColours", True)
    plain = ValueFilter({}, panels, changes).kept(plain, DEFINITIONS["Layout"])
    stand_ins = dict(_surplus_media(plain, sizes_of, changes))
    plain = ValueFilter(stand_ins, panels, changes).kept(plain, DEFINITIONS["Layout"])
    if reasons := limits.refused(plain, sizes_of(list(references(plain)))):
        raise LayoutError(f"GameNight cannot open this layout. {' '.join(reasons)}")
    return plain, list(dict.fromkeys([*changes, *_differences(plain)]))


def _translated(layout: Json, club: Club, changes: list[str]) -> Json:
    styles, custom = layout.get("styles", {}), layout.get("customElements", {})
    kept_styles = _first("styles", styles, lambda name, _: len(name) <= limits.STYLE_NAME)
    kept_custom = _first(
        "customElements", custom, lambda _, text: len(text.encode()) <= limits.CUSTOM_BYTES
    )
    ours = {"club.name": club.name, "club.link": club.short_link, "club.sponsor": club.sponsor}
    if any(ours.get(name) for name in _elements(layout)):
        changes.append("The club’s name, link and sponsor are put in as they are today.")
    fixed = {name: text for name, text in custom.items() if name not in kept_custom} | ours

    boxes = BoxTranslator(styles, kept_styles, fixed, club.logo, changes)
    screens = _screens(_without_cards(layout, changes), boxes, changes)
    names = {screen.get("name") for screen in screens}
    triggers = (_trigger(one, fixed, names, changes) for one in layout.get("triggers", []))
    return layout | {
        "v": 1,
        "screens": screens,
        "styles": kept_styles,
        "customElements": kept_custom,
        "triggers": [trigger for trigger in triggers if trigger],
    }


def _without_cards(layout: Json, changes: list[str]) -> Json:
    """In GameNight a card would take the whole screen, and hide the clock."""
    screens = [screen for screen in layout["screens"] if not screen.get("overlay")]
    if len(screens) < len(layout["screens"]):
        changes.append("Cards are left out: GameNight cannot lay one screen over another.")
    return layout | {"screens": screens or [{"root": {"col": []}}]}


def _first(key: str, named: Json, fits: Callable[[str, str], bool]) -> Json:
    fitting = (pair for pair in named.items() if fits(*pair))
    return dict(islice(fitting, limits.MAX_COUNTS[key][0]))


def _screens(layout: Json, boxes: BoxTranslator, changes: list[str]) -> list[Json]:
    """The screen that shows when no other matches is always kept."""
    called = {action.get("takeover") for _, action in walk.of_kind(layout, "Action")} - {None}
    trees = [conditions.translated(screen.get("when"), changes) for screen in layout["screens"]]
    fallback = next((at for at, tree in enumerate(trees) if tree is True), len(trees) - 1)
    room = limits.MAX_COUNTS["screens"][0] - 1
    screens = []
    earlier: list[Tree] = []
    for at, (screen, tree) in enumerate(zip(layout["screens"], trees, strict=True)):
        when = conditions.when_key(tree, screen.get("when"), changes)
        rotates = "cycle" in screen and "cycle" in layout["screens"][fallback]
        is_called = screen.get("name") in called
        shows = is_called or (when is not None and (at < fallback or rotates))
        if at != fallback and not (shows and room):
            why = "GameNight holds six" if shows else "it would never show"
            changes.append(f"The screen {quote(screen.get('name', at + 1))} is left out: {why}.")
            continue
        room -= at != fallback
        showing: Tree = True if is_called or at == fallback else tree
        kept = {key: value for key, value in screen.items() if key != "when"}
        kept |= {"when": "false"} if when is None else when
        if "name" in screen:
            kept["name"] = screen["name"][: limits.SCREEN_NAME]
        if "onBreak" in earlier and not is_called and "cycle" not in screen:
            showing = conditions.both(showing, ("not", "onBreak"))
        earlier.append(tree)
        screens.append(kept | {"root": boxes.box(screen["root"], showing) or {"col": []}})
    return screens


def _trigger(
    trigger: Json, fixed: Mapping[str, str], screens: set[str | None], changes: list[str]
) -> Json | None:
    tree = conditions.translated(trigger.get("when"), changes)
    when = conditions.when_key(tree, trigger.get("when"), changes)
    only_breaks = not can_hold(conditions.both(tree, ("not", "onBreak")))
    actions = []
    for given in trigger.get("do", []):
        action = dict(given)
        line = texts.translated(action.pop("announce", ""), fixed, changes)
        if line.strip():
            action["announce"] = texts.for_a_break(line) if only_breaks else line
        if (name := action.pop("takeover", "")[: limits.SCREEN_NAME]) and name in screens:
            action["takeover"] = name
        if action.keys() & {"sound", "flash", "announce", "takeover"}:
            actions.append(action)
    if when and actions:
        return trigger | when | {"do": actions}
    changes.append(f"The trigger for {quote(trigger.get('when', ''))} is left out.")
    return None


def _surplus_media(
    layout: Json, sizes_of: Sizes, changes: list[str]
) -> Iterator[tuple[str, str | None]]:
    used = list(references(layout))
    sizes = sizes_of(used)
    for kind, (most, mib, things) in limits.MEDIA.items():
        own = [reference for reference in used if kind_of(reference) == kind]
        kept = [one for one in own if one in sizes and sizes[one] <= mib * MIB][:most]
        if len(kept) < len(own):
            fate = "become a chime" if kind == "sound" else "are left out"
            changes.append(f"GameNight takes {most} {things} of {mib} MiB each. The others {fate}.")
        stand_in = "preset:chime" if kind == "sound" else None
        yield from ((one, stand_in) for one in own if one not in kept)


def _differences(layout: Json) -> Iterator[str]:
    """What GameNight knows by the same name, and works out in another way."""
    names = {name for tree in condition_trees(layout).values() for name in variables(tree)}
    if "round" in names or _elements(layout) & {"round.num", "round.orBreak"}:
        yield "GameNight numbers breaks too, so its levels have higher numbers after a break."
    if "hasAnte" in names:
        yield "GameNight has no ante on a break, so what waits for one is hidden then."
    if "preGame" in names:
        yield "GameNight takes a pause in the first level for the wait before the start."


def _elements(layout: Json) -> set[str]:
    return {texts.name_of(name) for _, text in walk.texts(layout) for name in names_in(text)}
