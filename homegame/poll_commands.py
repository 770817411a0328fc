"""What changes a poll."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from common.names import name_key
from common.values import Frozen, Id, Name, RuleError, Whole
from homegame.poll import MAX_ANSWERS, Day, Invitation, Poll, PollAnswer, Votes
from languages import _, ngettext


class PollCommand(Frozen):
    id: Id | None = Field(default=None, description="A command with a repeated id is applied once.")

    @abstractmethod
    def run(self, poll: Poll) -> Poll:
        """Raises `RuleError`."""


class GiveAnswer(PollCommand):
    type: Literal["answer"] = "answer"
    answer: Whole | None = Field(
        default=None, description="The id of the answer to replace, if any."
    )
    name: Name
    votes: Votes

    def run(self, poll: Poll, author: str | None = None) -> Poll:
        _require_offered(poll, self.votes)
        if not self.votes:
            raise RuleError(_("Choose yes, maybe or no for at least one date."))
        for other in poll.answers:
            if other.id != self.answer and name_key(other.name) == name_key(self.name):
                raise RuleError(
                    _(
                        "There is already an answer for {name}. The host can change it. "
                        "For someone else of that name, add an initial.",
                        name=other.name,
                    )
                )
        if self.answer is not None:
            old = _answer(poll, self.answer)
            new = old.but(name=self.name, votes=self.votes)
            return poll.but(answers=tuple(new if one is old else one for one in poll.answers))
        if len(poll.answers) >= MAX_ANSWERS:
            raise RuleError(
                ngettext(
                    "A poll holds at most {count} answer.",
                    "A poll holds at most {count} answers.",
                    MAX_ANSWERS,
                )
            )
        id_ = poll.answers_issued + 1
        new = PollAnswer(id=id_, name=self.name, votes=self.votes, author=author)
        return poll.but(answers=(*poll.answers, new), answers_issued=id_)


class RemoveAnswer(PollCommand):
    type: Literal["remove_answer"] = "remove_answer"
    answer: Whole

    def run(self, poll: Poll) -> Poll:
        gone = _answer(poll, self.answer)
        return poll.but(answers=tuple(one for one in poll.answers if one is not gone))


class Reinvite(PollCommand):
    """A date that is no longer offered takes its votes with it."""

    type: Literal["edit"] = "edit"
    invitation: Invitation

    def run(self, poll: Poll) -> Poll:
        days = self.invitation.days
        answers = tuple(
            one.but(votes={day: vote for day, vote in one.votes.items() if day in days})
            for one in poll.answers
        )
        chosen = poll.chosen if poll.chosen in days else None
        return poll.but(invitation=self.invitation, answers=answers, chosen=chosen)


class ChooseDay(PollCommand):
    type: Literal["choose"] = "choose"
    day: Day | None = Field(description="The chosen date, or null to take the choice back.")

    def run(self, poll: Poll) -> Poll:
        _require_offered(poll, [self.day] if self.day else [])
        return poll.but(chosen=self.day)


AnyPollCommand = GiveAnswer | RemoveAnswer | Reinvite | ChooseDay


def _require_offered(poll: Poll, days: Iterable[str]) -> None:
    for day in days:
        if day not in poll.invitation.days:
            raise RuleError(_("{date} is not one of this poll’s dates.", date=day))


def _answer(poll: Poll, id_: int) -> PollAnswer:
    if found := next((answer for answer in poll.answers if answer.id == id_), None):
        return found
    raise RuleError(_("That answer has been removed."))
