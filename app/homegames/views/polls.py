"""Polls: the host's pages and commands, and the link at which anyone answers."""

from typing import Annotated, Literal

from flask import Blueprint, Response, make_response, url_for
from pydantic import Field, StrictBool

from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.projection import Projection
from app.core.runtime import now
from app.games import people, presets
from app.games import service as games
from app.homegames import cash, poll_games, polls
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.homegames.polls import PollView, poll_of, view_of
from app.http import authors
from app.http.access import signed_in, spend
from app.http.attachments import MEDIA_TYPES, attachment
from app.http.bodies import PageBoot, file_view, json_view
from app.http.links import SharedLink, is_mine, link_to, linked
from app.http.locality import local_settings
from app.http.shapes import Redirect
from app.http.shell import render_shell
from common.values import Frozen, Id, Name
from homegame.calendar import calendar_file
from homegame.poll import Invitation, Poll, Votes
from homegame.poll_commands import AnyPollCommand, GiveAnswer, RemoveAnswer
from languages import _
from tournament import Expected

blueprint = Blueprint("polls", __name__)

_POLL = homegames.Kind.POLL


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


class PollGame(Frozen):
    id: int
    url: str
    unlisted: list[str] = Field(description="Those who said yes, and are not in the game.")


class PollTournament(PollGame):
    not_coming: list[Expected] = Field(description="Those who are expected, and now say no.")


class PollGames(Frozen):
    tournament: PollTournament | None
    cash: PollGame | None


class PollHosting(Frozen):
    games: PollGames
    presets: dict[str, str]  # names, by id


class PollBoot(PollWithOwnAnswer, PageBoot):
    link: SharedLink
    hosting: PollHosting | None


class NewGameFromPoll(Frozen):
    kind: Literal["tournament", "cash"]
    maybes: StrictBool = Field(default=False, description="Also list those who answered maybe.")
    preset: Id | None = Field(default=None, description="The id of a preset for the tournament.")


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
        hosting=_hosting(stored) if is_mine(stored) else None,
    )
    title = boot.poll.invitation.name
    return authors.marking(make_response(render_shell("homegame", "poll", title, boot)))


@blueprint.get("/p/<code>/night.ics")
@file_view(MEDIA_TYPES["ics"], public=True, statuses=[409, 429])
def calendar(code: str) -> Response:
    """Download a poll's chosen date as a calendar file, by the poll's public code."""
    stored = linked(_POLL, code)
    poll, uid = poll_of(stored), f"{stored.public_code}@feltcast"
    file = calendar_file(poll, poll_games.chosen_day(poll), uid, stored.version, now())
    return attachment(file, f"{poll.invitation.name} {poll.chosen}", "ics")


@blueprint.put("/api/v1/p/<code>/answer")
@json_view(public=True, statuses=[409, 429])
def give_own_answer(code: str, body: OwnAnswer) -> PollWithOwnAnswer:
    """Give or change this browser's answer to a poll.

    The browser needs the cookies that the poll's page sets.
    """
    stored, author = linked(_POLL, code), authors.author()
    if not author:
        raise RefusalError(400, _("Answering needs cookies. Allow them, and reload the page."))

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
    if mine := poll_of(stored).answer_by(authors.author()):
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
    before = poll_of(stored).invitation
    polls.change(stored, body.id, body.run)
    poll_games.follow(signed_in(), stored, before)
    return view_of(stored)


@blueprint.get("/api/v1/polls/<int:poll_id>/game")
@json_view()
def read_games_of_poll(poll_id: int) -> PollGames:
    """Get the games that a poll has made for its chosen date, and whose answers they lack."""
    return _games(homegames.owned(signed_in(), _POLL, poll_id))


@blueprint.post("/api/v1/polls/<int:poll_id>/game")
@json_view(201, statuses=[409])
def make_game_from_poll(poll_id: int, body: NewGameFromPoll) -> Redirect:
    """Create a tournament or a cash game for a poll's chosen date, unless it has one already."""
    user, local = signed_in(), local_settings()
    stored = homegames.owned(user, _POLL, poll_id)
    if body.kind == "cash":
        if body.preset:
            raise RefusalError(400, _("Only a tournament can be made from a preset."), "preset")
        table = poll_games.make_cash_game(user, stored, local, maybes=body.maybes)
        return Redirect(url=url_for("cash_games.page", code=table.public_code))
    made = poll_games.make_tournament(
        user, stored, local, maybes=body.maybes, preset_id=body.preset
    )
    return Redirect(url=url_for("pages.game", game_id=made.id))


def _hosting(stored: HomeGame) -> PollHosting:
    names = {id_: preset.name for id_, preset in presets.owned_by(signed_in()).items()}
    return PollHosting(games=_games(stored), presets=names)


def _games(stored: HomeGame) -> PollGames:
    poll, tournament, table = poll_of(stored), None, None
    if made := poll_games.tournament_of(stored):
        game = games.game_of(made)
        listed = [person.name for person in people.named_in(game)]
        tournament = PollTournament(
            id=made.id,
            url=url_for("pages.game", game_id=made.id),
            unlisted=[] if game.over else poll_games.unlisted(poll, listed),
            not_coming=[] if game.over else poll_games.not_coming(poll, game),
        )
    if opened := poll_games.cash_game_of(stored):
        ledger = cash.game_of(opened)
        closed = ledger.over or homegames.successor(opened)
        table = PollGame(
            id=opened.id,
            url=url_for("cash_games.page", code=opened.public_code),
            unlisted=[] if closed else poll_games.unlisted(poll, ledger.players),
        )
    return PollGames(tournament=tournament, cash=table)


def _answered(stored: HomeGame) -> PollWithOwnAnswer:
    mine = poll_of(stored).answer_by(authors.author())
    return PollWithOwnAnswer(poll=view_of(stored), mine=mine.id if mine else None)


def _listing() -> PollList:
    views = map(view_of, homegames.owned_by(signed_in(), _POLL))
    summaries = [PollSummary.of(view, view.invitation, answers=len(view.answers)) for view in views]
    return PollList(polls=summaries)
