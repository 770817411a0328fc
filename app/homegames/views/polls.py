"""Polls: the host's pages and commands, and the link at which anyone answers."""

import hashlib
import secrets
from datetime import timedelta
from typing import Annotated, Literal

from flask import Blueprint, Response, current_app, make_response, request, url_for
from pydantic import Field, StrictBool

from app.core import builtin
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.projection import Projection
from app.core.runtime import now
from app.games import service as games
from app.homegames import polls
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.homegames.new_cash_game import NewCashGame, open_table
from app.homegames.polls import PollView, poll_of, view_of
from app.http.access import signed_in, spend
from app.http.attachments import MEDIA_TYPES, attachment
from app.http.bodies import PageBoot, file_view, json_view
from app.http.links import SharedLink, is_mine, link_to, linked
from app.http.locality import local_settings
from app.http.shapes import Redirect
from app.http.shell import render_shell
from common.values import Frozen, Id, Name
from homegame.calendar import calendar_file
from homegame.poll import Invitation, Poll, Votes, coming
from homegame.poll_commands import AnyPollCommand, GiveAnswer, RemoveAnswer
from tournament import RegisterMany, apply, new_game

blueprint = Blueprint("polls", __name__)

_POLL = homegames.Kind.POLL
# Apart from the session, which signing in or out replaces.
_COOKIE = "feltcast-answers"


class PollSummary(Projection):
    id: int
    public_code: str
    name: str
    answers: int
    best: str | None
    chosen: str | None


class PollList(Frozen):
    polls: list[PollSummary]


class PollsBoot(PollList, PageBoot):
    pass


class OwnAnswer(Frozen):
    id: Id | None = None
    name: Name
    votes: Votes


class PollWithOwnAnswer(Frozen):
    poll: PollView
    mine: int | None = Field(description="The id of this browser's answer.")


class PollBoot(PollWithOwnAnswer, PageBoot):
    link: SharedLink
    hosting: bool


class NewGameFromPoll(Frozen):
    kind: Literal["tournament", "cash"]
    maybes: StrictBool = Field(default=False, description="Also list those who answered maybe.")


@blueprint.get("/polls")
def index() -> str:
    boot = PollsBoot(polls=_listing().polls)
    return render_shell("homegame", "polls", "Polls", boot)


@blueprint.get("/p/<code>")
def page(code: str) -> Response:
    stored = linked(_POLL, code)
    boot = PollBoot(
        **dict(_answered(stored)),
        link=link_to(url_for(".page", code=stored.public_code)),
        hosting=is_mine(stored),
    )
    title = boot.poll.invitation.name
    response = make_response(render_shell("homegame", "poll", title, boot))
    response.set_cookie(
        _COOKIE,
        request.cookies.get(_COOKIE) or secrets.token_urlsafe(24),
        max_age=timedelta(days=365),
        secure=current_app.config["SESSION_COOKIE_SECURE"],
        httponly=True,
        samesite="Lax",
    )
    return response


@blueprint.get("/p/<code>/night.ics")
@file_view(MEDIA_TYPES["ics"], public=True, statuses=[409, 429])
def calendar(code: str) -> Response:
    """Download a poll's chosen date as a calendar file, by the poll's public code."""
    stored = linked(_POLL, code)
    poll, uid = poll_of(stored), f"{stored.public_code}@feltcast"
    file = calendar_file(poll, _chosen(poll), uid, stored.version, now())
    return attachment(file, f"{poll.invitation.name} {poll.chosen}", "ics")


@blueprint.put("/api/v1/p/<code>/answer")
@json_view(public=True, statuses=[409, 429])
def give_own_answer(code: str, body: OwnAnswer) -> PollWithOwnAnswer:
    """Give or change this browser's answer to a poll.

    The browser needs the cookies that the poll's page sets.
    """
    stored, author = linked(_POLL, code), _author()
    if not author:
        raise RefusalError(400, "Answering needs cookies. Allow them, and reload the page.")

    def answer(poll: Poll) -> Poll:
        earlier = poll.answer_by(author)
        command = GiveAnswer(
            answer=earlier.id if earlier else None, name=body.name, votes=body.votes
        )
        answered = command.run(poll, author)
        if not earlier:
            spend(Limit.NEW_ANSWER)
        return answered

    # Prefixed, so that nobody can use up another's id.
    polls.change(stored, body.id and f"{author} {body.id}", answer)
    return _answered(stored)


@blueprint.delete("/api/v1/p/<code>/answer")
@json_view(public=True, statuses=[409, 429])
def withdraw_own_answer(code: str) -> PollWithOwnAnswer:
    """Remove this browser's answer to a poll, if it has one."""
    stored = linked(_POLL, code)
    if mine := poll_of(stored).answer_by(_author()):
        polls.change(stored, None, RemoveAnswer(answer=mine.id).run)
    return _answered(stored)


@blueprint.get("/api/v1/polls")
@json_view()
def list_polls() -> PollList:
    """List your polls, most recently changed first."""
    return _listing()


@blueprint.post("/api/v1/polls")
@json_view(201, statuses=[409])
def create_poll(body: Invitation) -> PollView:
    """Create a poll that offers dates for a game."""
    return view_of(homegames.create(signed_in(), _POLL, Poll(invitation=body)))


@blueprint.get("/api/v1/polls/<int:poll_id>")
@json_view()
def read_poll(poll_id: int) -> PollView:
    """Get a poll, with its answers and its best date."""
    return view_of(homegames.owned(signed_in(), _POLL, poll_id))


@blueprint.delete("/api/v1/polls/<int:poll_id>")
@json_view()
def delete_poll(poll_id: int) -> PollList:
    """Delete a poll, so that its link stops working."""
    homegames.remove(homegames.owned(signed_in(), _POLL, poll_id))
    return _listing()


@blueprint.post("/api/v1/polls/<int:poll_id>/commands")
@json_view(statuses=[409])
def run_poll_command(
    poll_id: int, body: Annotated[AnyPollCommand, Field(discriminator="type")]
) -> PollView:
    """Apply a command to a poll: answer for someone, change the dates, or choose a date."""
    stored = homegames.owned(signed_in(), _POLL, poll_id)
    polls.change(stored, body.id, body.run)
    return view_of(stored)


@blueprint.post("/api/v1/polls/<int:poll_id>/game")
@json_view(201, statuses=[409])
def make_game_from_poll(poll_id: int, body: NewGameFromPoll) -> Redirect:
    """Create a tournament or a cash game with those who can come on a poll's chosen date."""
    user = signed_in()
    poll = poll_of(homegames.owned(user, _POLL, poll_id))
    day, invitation = _chosen(poll), poll.invitation
    maybes = coming(poll, day, "maybe") if body.maybes else ()
    names = (*coming(poll, day, "yes"), *maybes)
    if body.kind == "cash":
        table = open_table(user, NewCashGame(name=invitation.name, players=names), local_settings())
        return Redirect(url=url_for("cash_games.page", code=table.public_code))
    settings = local_settings(invitation.time_zone)
    wishes = {"timer": user.timer or "layouts", "startTime": invitation.start}
    rows = builtin.structures()[builtin.DEFAULT_STRUCTURE].rows
    game = new_game(invitation.name, rows, settings.updated(settings.model_validate(wishes)))
    if names:
        game = apply(game, RegisterMany.model_validate({"names": names}), now())
    return Redirect(url=url_for("pages.game", game_id=games.create(user, game).id))


def _author() -> str:
    """Stands for this browser. Empty if it has no cookie."""
    secret = request.cookies.get(_COOKIE, "")
    return secret and hashlib.sha256(secret.encode()).hexdigest()


def _answered(stored: HomeGame) -> PollWithOwnAnswer:
    mine = poll_of(stored).answer_by(_author())
    return PollWithOwnAnswer(poll=view_of(stored), mine=mine.id if mine else None)


def _chosen(poll: Poll) -> str:
    if poll.chosen is None:
        raise RefusalError(409, "No date has been chosen yet.")
    return poll.chosen


def _listing() -> PollList:
    views = map(view_of, homegames.owned_by(signed_in(), _POLL))
    summaries = [PollSummary.of(view, view.invitation, answers=len(view.answers)) for view in views]
    return PollList(polls=summaries)
