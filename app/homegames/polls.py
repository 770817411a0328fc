"""Changing a poll, and what anyone with its link is shown."""

from collections.abc import Callable
from typing import Literal

from app.core.projection import Projection
from app.db.store import Outcome
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.homegames.service import poll_store
from homegame.poll import Invitation, Poll, Tally, Vote, best_day, tallies


class AnswerView(Projection):
    id: int
    name: str
    votes: dict[str, Vote]


class PollView(Projection):
    type: Literal["poll"]
    id: int
    version: int
    public_code: str
    invitation: Invitation
    answers: list[AnswerView]
    tallies: list[Tally]
    best: str | None
    chosen: str | None


def poll_of(stored: HomeGame) -> Poll:
    return poll_store.read(stored)


def view_of(stored: HomeGame) -> PollView:
    poll = poll_of(stored)
    answers = [AnswerView.of(answer) for answer in poll.answers]
    return PollView.of(
        stored, poll, type="poll", answers=answers, tallies=tallies(poll), best=best_day(poll)
    )


def change(stored: HomeGame, command_id: str | None, run: Callable[[Poll], Poll]) -> None:
    poll_store.change(stored, command_id, lambda _, poll, at: Outcome(run(poll), "Poll changed"))


homegames.add_rooms(homegames.Kind.POLL, view_of)
