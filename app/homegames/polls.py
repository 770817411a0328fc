"""Changing a poll, and what anyone with its link is shown."""

from collections.abc import Callable
from typing import Literal

from app.db.store import Outcome
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.homegames.service import poll_store
from app.live import rooms
from app.live.hub import Broadcast
from common.values import Frozen
from homegame.poll import Invitation, Poll, Tally, Vote, best_day, tallies


class AnswerView(Frozen):
    id: int
    name: str
    votes: dict[str, Vote]


class PollView(Frozen):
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
    return PollView(
        type="poll",
        id=stored.id,
        version=stored.version,
        public_code=stored.public_code,
        invitation=poll.invitation,
        answers=[AnswerView(id=one.id, name=one.name, votes=one.votes) for one in poll.answers],
        tallies=tallies(poll),
        best=best_day(poll),
        chosen=poll.chosen,
    )


def change(stored: HomeGame, command_id: str | None, run: Callable[[Poll], Poll]) -> None:
    poll_store.change(stored, command_id, lambda _, poll, at: Outcome(run(poll), "Poll changed"))


@rooms.source("p")
def _load(code: str) -> Broadcast | None:
    stored = homegames.with_code(homegames.Kind.POLL, code)
    if stored is None:
        return None
    return Broadcast(stored.version, (), view_of(stored).model_dump_json().encode())
