"""How much work a layout may ask of the server and the screens.

A stored layout may be over a budget. A save may therefore use as much as the `earlier` layout that
it replaces, so that a host can bring the layout under the budget over several saves.
"""

from collections.abc import Callable, Iterable

from layouts.problems import Json, LayoutError, TooLargeError
from layouts.references import kind_of
from media.model import MIB
from media.videos import MAX_VIDEO_BYTES

MAX_TRIGGER_ACTIONS = 20
MAX_LAYOUT_ACTIONS = 500
MAX_LAYOUT_MEGAPIXELS = 500
MAX_LAYOUT_FONTS = 20


def check_actions(layout: object, earlier: Json) -> None:
    """Runs before mending, because mending thousands of actions is slow."""
    counts, before = _action_counts(layout), _action_counts(earlier)
    allowed = max([MAX_TRIGGER_ACTIONS, *before])
    for index, count in enumerate(counts):
        if count > allowed:
            raise LayoutError(
                f"It has {count:,} actions; the limit is {MAX_TRIGGER_ACTIONS}. Delete some.",
                ("triggers", index, "do"),
            )
    if sum(counts) > max(MAX_LAYOUT_ACTIONS, sum(before)):
        raise LayoutError(
            f"The triggers have {sum(counts):,} actions in all; the limit is "
            f"{MAX_LAYOUT_ACTIONS}. Delete some.",
            ("triggers",),
        )


def check_pixels(pixels: int, pixels_before: int) -> None:
    if pixels > max(MAX_LAYOUT_MEGAPIXELS * 1_000_000, pixels_before):
        raise TooLargeError(
            f"The layout’s pictures together are over the limit of {MAX_LAYOUT_MEGAPIXELS} "
            "megapixels. Use fewer pictures, or smaller ones."
        )


def check_fonts(references: Iterable[str]) -> None:
    """Every screen fetches all of a layout's fonts as it starts."""
    if (count := sum(kind_of(ref) == "font" for ref in references)) > MAX_LAYOUT_FONTS:
        raise TooLargeError(
            f"The layout uses {count:,} uploaded fonts; the limit is {MAX_LAYOUT_FONTS}. Use fewer."
        )


def check_videos(references: Iterable[str], size_of: Callable[[str], int]) -> None:
    """All of them must fit in the layout's file, and in a TV's memory."""
    if sum(size_of(ref) for ref in references if kind_of(ref) == "video") > MAX_VIDEO_BYTES:
        raise TooLargeError(
            f"The layout’s videos together are over the limit of {MAX_VIDEO_BYTES // MIB} MiB. "
            "Use fewer videos, or shorter ones."
        )


def total_pixels(references: Iterable[str], pixels_of: Callable[[str], int]) -> int:
    return sum(pixels_of(ref) for ref in references if kind_of(ref) == "image")


def _action_counts(layout: object) -> list[int]:
    return [len(_list_in(trigger, "do")) for trigger in _list_in(layout, "triggers")]


def _list_in(holder: object, key: str) -> list[object]:
    found = holder.get(key) if isinstance(holder, dict) else None
    return found if isinstance(found, list) else []
