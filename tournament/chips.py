"""The chips in play."""

from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, Field

from common.values import MAX_AMOUNT, MAX_CHIPS, Colour, Frozen, Number, Picture
from languages import _, format_number


class Chip(Frozen):
    value: Annotated[Number, Field(ge=0.01, le=MAX_AMOUNT)]
    colour: Colour
    photo: Picture | None = None


def _in_order(chips: tuple[Chip, ...]) -> tuple[Chip, ...]:
    ordered = tuple(sorted(chips, key=lambda chip: chip.value))
    for lower, higher in pairwise(ordered):
        if lower.value == higher.value:
            raise ValueError(
                _("must not hold two chips worth {value}", value=format_number(lower.value))
            )
    return ordered


Chips = Annotated[tuple[Chip, ...], Field(max_length=MAX_CHIPS), AfterValidator(_in_order)]
