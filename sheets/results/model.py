"""What a file of results holds. Money is in minor units."""

import datetime
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from common.values import Amount, Frozen, Line, Name, Number, Whole
from tournament import Day
from tournament.invariants import MAX_ENTRIES

MOST_POINTS = 10**9
MOST_COUNTED = 100_000

_Place = Annotated[Whole, Field(ge=1, le=MAX_ENTRIES)]
_Count = Annotated[Whole, Field(ge=0, le=MOST_COUNTED)]
_Points = Annotated[Number, Field(ge=-MOST_POINTS, le=MOST_POINTS)]


class Setting(NamedTuple):
    """What a file does not say for itself."""

    zone: datetime.tzinfo = datetime.UTC
    minor_units: int = 100


class ReadResult(Frozen):
    name: Name
    player_id: Line = Field(default="", description="Another program's id for the player.")
    place: _Place | None = None
    tied: _Place = Field(default=1, description="How many hold that place, named or not.")
    points: _Points = Field(default=0, description="They count only if there is no place.")
    knockouts: _Count = 0
    spent: Amount = 0
    prize: Amount = 0
    bounties: Amount = 0


class ReadNight(Frozen):
    date: Day
    name: Line = ""
    venue: Line = ""
    field: _Place
    buy_in: Amount = 0
    results: Annotated[
        list[ReadResult], Field(min_length=1, max_length=MAX_ENTRIES, fail_fast=True)
    ]


class ReadTotal(Frozen):
    name: Name
    points: _Points
    played: _Count = 0


class Occasion(NamedTuple):
    """Entries that share one belong to the same night."""

    date: datetime.date | None = None
    name: str = ""
    venue: str = ""
    id: str = ""


@dataclass
class Entry:
    line: int  # its index in the grid
    occasion: Occasion | None  # None for a total so far
    name: str  # empty if it counts only in the field
    player_id: str = ""
    place: int | None = None
    points: float | None = None
    knockouts: int | None = None
    out_by: str = ""
    buy_in: int | None = None
    spent: int = 0
    prize: int = 0
    bounties: int = 0
    field: int = 0
    played: int = 0
    doubt: str = ""  # a question about its line
    is_first: bool = False  # the file says that it is no re-entry
