"""Mistakes in a layout that fits the schema. None of them stops it being drawn."""

from collections.abc import Iterator

from conditions.forms import parse
from conditions.lexer import ConditionError
from elements import find_element, names_in, nearest_element
from layouts.contrast import low_contrast
from layouts.dead_triggers import dead_triggers
from layouts.hidden import hidden
from layouts.ineffective import ineffective
from layouts.parts import unlike_parts
from layouts.problems import Json, Path, Problem, quote
from layouts.themes import theme_problems
from layouts.videos import unplayable
from layouts.walk import of_kind, texts


def check(layout: Json) -> Iterator[Problem]:
    """Lazily, because finding the nearest name is slow and a reader stops after a hundred."""
    finders = (
        *(_conditions, _elements, theme_problems, hidden, ineffective),
        *(_cells, unplayable, unlike_parts, dead_triggers, low_contrast),
    )
    for finder in finders:
        yield from finder(layout)


def _conditions(layout: Json) -> Iterator[Problem]:
    for path, condition in of_kind(layout, "Condition"):
        try:
            parse(condition)
        except ConditionError as error:
            yield Problem(f"The condition {quote(condition)} counts as false. {error}", path)


def _elements(layout: Json) -> Iterator[Problem]:
    custom = layout.get("customElements", {})
    used: list[tuple[Path, str]] = [
        (path, name) for path, text in texts(layout) for name in dict.fromkeys(names_in(text))
    ]
    for path, cell in of_kind(layout, "Cell"):
        used += [((*path, "elStyles", name), name) for name in cell.get("elStyles", {})]
    for path, name in used:
        if name not in custom and not find_element(name):
            same_letters = (own for own in custom if own.lower() == name.lower())
            nearest = next(same_letters, None) or nearest_element(name)
            hint = f" Did you mean <{nearest}>?" if nearest else ""
            yield Problem(f"<{name}> is not an element.{hint}", path)
    for name in custom:
        if builtin := find_element(name):
            message = f"The custom element <{name}> is hidden by the built-in <{builtin.name}>."
            yield Problem(message, ("customElements", name))


def _cells(layout: Json) -> Iterator[Problem]:
    for path, cell in of_kind(layout, "Cell"):
        if cell.get("style") and cell["style"] not in layout.get("styles", {}):
            yield Problem(f"There is no shared style {quote(cell['style'])}.", (*path, "style"))
