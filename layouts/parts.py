"""Linked parts. Each place holds a whole copy, so a program that ignores the link draws it."""

from collections.abc import Iterator

from layouts.problems import Json, Problem, quote
from layouts.walk import of_kind


def unlike_parts(layout: Json) -> Iterator[Problem]:
    """Only a file edited by hand has these. Each copy has a weight of its own."""
    first: dict[str, Json] = {}
    for path, box in of_kind(layout, "Node"):
        if name := box.get("part"):
            shared = box | {"weight": None}
            if first.setdefault(name, shared) != shared:
                message = (
                    f"This copy of the linked part {quote(name)} differs from the first. "
                    "Editing one makes them alike; detach this one to keep it as it is."
                )
                yield Problem(message, path)
