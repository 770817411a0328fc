"""What a screen is sent. The browser's types are generated from these.

All of it is public: nothing here may hold what a spectator is not to see.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from app.live.messages import Hello, Notice, Time
from elements import Face, Value
from triggers import Cue


class NamedValues(TypedDict):
    """Elements and variables by name. A list holds one for each row of the structure."""

    values: dict[str, Value | list[Value]]
    facts: dict[str, float | bool | list[float | bool]]


class ClockState(TypedDict):
    row: int
    leftMs: int
    sinceMs: int | None
    started: bool
    breaksOnly: NotRequired[bool]  # hand for hand: it stops when it comes to a level


class HostMessage(TypedDict):
    text: str
    untilMs: int


class Snapshot(NamedValues):
    """Sent after every change, following any of the larger messages that also changed."""

    type: Literal["snapshot"]
    version: int
    pressed: list[int]  # the `at` of the newest commands
    clock: ClockState
    over: bool
    warningSeconds: int
    locale: str
    timeZone: str | None
    logo: str | None
    sponsors: list[str]
    message: HostMessage | None
    moves: NotRequired[HostMessage]  # a line for each player who changes seats
    # Changes when anyone's seat, place or prize may have. None with no seats drawn, unless
    # the game is in a season, whose points it then follows too.
    seating: int | None


class ClassicFrame(TypedDict):
    """The colours and size that the page around the classic timer takes from it."""

    colours: dict[str, str]
    narrowHeight: float


class Design(TypedDict):
    type: Literal["design"]
    id: str
    revision: int
    layout: Any
    conditions: dict[str, Any]
    spellings: dict[str, str]
    language: str
    statuses: dict[str, str]  # the words for `<clock.status>`
    classic: NotRequired[ClassicFrame]
    # For each address of a video that the game's owner has allowed, the page that plays it.
    players: NotRequired[dict[str, str]]


class RowLine(TypedDict):
    ms: int
    isBreak: bool
    number: str
    blinds: str
    ante: str
    length: str
    note: NotRequired[str]
    game: NotRequired[str]  # if the level names its own


class ChipLine(TypedDict):
    label: str
    colour: str
    photo: str | None


class Structure(NamedValues):
    type: Literal["structure"]
    rows: list[RowLine]
    chips: list[ChipLine]


class PrizeLine(TypedDict):
    place: int
    label: str
    reward: str
    names: NotRequired[str]  # once the game is over


class Prizes(NamedValues):
    type: Literal["prizes"]
    lines: list[PrizeLine]
    withPoints: NotRequired[list[PrizeLine]]  # if any place wins points or a ticket


class Person(TypedDict):
    name: str
    photo: NotRequired[str]
    table: NotRequired[int]
    seat: NotRequired[int]
    place: NotRequired[str]


class Leader(Person):
    chips: int
    written: str
    countedMs: int


class Counts(TypedDict):
    leaders: list[Leader]
    counted: int  # how many of those still in


class StandingLine(Person):
    rank: int
    points: str
    move: NotRequired[int]  # places gained
    tonight: NotRequired[str]


class TvStandings(TypedDict):
    note: str
    rows: list[StandingLine]
    above: int  # how many of them stand above the qualifying line
    line: str


class Roster(TypedDict):
    type: Literal["roster"]
    seats: int
    fullest: int
    players: list[Person]
    counts: NotRequired[Counts]
    faces: NotRequired[dict[str, Face]]
    standings: NotRequired[TvStandings]


class Cues(TypedDict):
    type: Literal["cues"]
    language: str  # of their speech
    cues: list[Cue]
    resumed: NotRequired[list[Cue]]  # those that follow if a stopped clock is started at 0


class Tv(TypedDict):
    """Sent only to a screen that was opened at /tv."""

    type: Literal["tv"]
    name: str
    muted: bool
    identifyUntilMs: int
    game: str | None  # its public code
    pairing: str | None


Message = Snapshot | Design | Structure | Prizes | Roster | Cues | Tv | Hello | Time | Notice
