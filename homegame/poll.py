"""A poll for the date of a game."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from common.locales import TimeZone
from common.values import Frozen, Line, Name
from languages import _

MAX_DAYS = 20
MAX_ANSWERS = 60


def _a_day(text: str) -> str:
    with suppress(ValueError):
        if re.fullmatch(r"20\d\d-\d\d-\d\d", text):
            return date.fromisoformat(text).isoformat()
    raise ValueError(_("must be a date in this century, such as 2027-01-15"))


def _a_time(text: str) -> str:
    if not re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", text):
        raise ValueError(_("must be a time such as 19:30"))
    return text


def _in_order(days: tuple[str, ...]) -> tuple[str, ...]:
    if not days:
        raise ValueError(_("must hold at least one date"))
    return tuple(sorted(set(days)))


Day = Annotated[str, AfterValidator(_a_day)]
Vote = Literal["yes", "maybe", "no"]
Votes = Annotated[dict[Day, Vote], Field(max_length=MAX_DAYS)]


class Invitation(Frozen):
    """What the host offers."""

    name: Name
    days: Annotated[tuple[Day, ...], Field(max_length=MAX_DAYS), AfterValidator(_in_order)]
    start: Annotated[str, AfterValidator(_a_time)] | None = None
    place: Line = ""
    time_zone: TimeZone | None = None


class PollAnswer(Frozen):
    id: int
    name: Name
    votes: Votes
    author: str | None = None  # identifies the browser that answered; None for the host


class Poll(Frozen):
    invitation: Invitation
    answers: tuple[PollAnswer, ...] = ()
    answers_issued: int = 0
    chosen: Day | None = None

    def answer_by(self, author: str) -> PollAnswer | None:
        return next((answer for answer in self.answers if answer.author == author), None)


class Tally(Frozen):
    day: str
    yes: list[str]
    maybe: list[str]
    no: list[str]


def coming(poll: Poll, day: str, *votes: Vote) -> list[str]:
    return [answer.name for answer in poll.answers if answer.votes.get(day) in votes]


def tallies(poll: Poll) -> list[Tally]:
    return [
        Tally(
            day=day,
            yes=coming(poll, day, "yes"),
            maybe=coming(poll, day, "maybe"),
            no=coming(poll, day, "no"),
        )
        for day in poll.invitation.days
    ]


def best_day(poll: Poll) -> str | None:
    """The most yeses, then the most maybes, then the earliest. None if nobody can come."""
    best = max(tallies(poll), key=lambda tally: (len(tally.yes), len(tally.maybe)))
    return best.day if best.yes or best.maybe else None
