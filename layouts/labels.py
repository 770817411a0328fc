"""Telling Feltcast's own words in a layout from a host's.

A text that came with Feltcast has a copy of itself under `stock`. While the two are the same it is
translated. Once a host has retyped it, in the editor or anywhere else, it is theirs.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy

from languages.labels import phrases_in
from layouts.problems import Json
from layouts.walk import text_holders

STOCK = "stock"

# A custom element is a bare string with no room for a mark, so ours is known by its name and text.
_ANTE_WORD, _ANTE_TEXTS = "anteWord", ("ante\u00a0", "ANTE\u00a0")


def with_stock_marked(layout: Json) -> Json:
    """For a layout whose words are all Feltcast's. It is changed in place."""
    for _, holder, key in text_holders(layout):
        if any(phrases_in(holder.get(key, ""))):
            holder[STOCK] = holder[key]
    return layout


def stock_texts(layout: Json) -> Iterator[str]:
    return (holder[key] for _, holder, key in text_holders(layout) if is_stock(holder, key))


def relabelled(layout: Json, label: Callable[[str], str]) -> Json:
    """A copy with no marks, in which `label` has rewritten Feltcast's own words."""
    copy = deepcopy(layout)
    for _, holder, key in text_holders(copy):
        if is_stock(holder, key):
            holder[key] = label(holder[key])
        holder.pop(STOCK, None)
    custom = copy.get("customElements", {})
    if custom.get(_ANTE_WORD) in _ANTE_TEXTS:
        custom[_ANTE_WORD] = label(custom[_ANTE_WORD].strip()) + "\u00a0"
    return copy


def is_stock(holder: Json, key: str) -> bool:
    return STOCK in holder and holder[STOCK] == holder.get(key)
