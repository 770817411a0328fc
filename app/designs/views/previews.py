"""Pretended games, for the editor's preview and the gallery's thumbnails."""

from flask import Blueprint
from pydantic import Field

from app.club import service as club
from app.core.runtime import now
from app.designs import rehearsal
from app.designs.rehearsal import State
from app.designs.sample_league import in_a_league, sample_table
from app.http.bodies import json_view
from app.http.boot import JoinLink, previewed_game
from app.http.shapes import PreviewedGame
from app.screens import scene
from app.screens.messages import Prizes, Roster, Snapshot, Structure
from app.screens.roster import EVERYTHING, roster
from common.values import Frozen
from media.qr import qr_code
from tournament import Club, Game

blueprint = Blueprint("previews", __name__, url_prefix="/api/v1/previews")

_SAMPLE_LINK = "A preview. On a game's display, this code opens that game."
_STEPS_A_HALF = 40


class Step(Frozen):
    at: int
    snapshot: Snapshot
    prizes: Prizes
    roster: Roster


class Still(Step):
    structure: Structure


class Stills(Frozen):
    states: dict[State, Still]
    link: JoinLink


class Previews(Stills):
    structure: Structure
    night: list[Step] = Field(description="The steps of a whole game, which starts at time 0.")


@blueprint.get("/states")
@json_view(statuses=[404])
def make_stills(*, game: PreviewedGame = None) -> Stills:
    """Get a sample game in each state that a layout can be previewed in."""
    return _stills(previewed_game(game))


@blueprint.get("")
@json_view(statuses=[404])
def make_previews(*, game: PreviewedGame = None) -> Previews:
    """Get a sample game in each state, and at each step of a whole night."""
    own = previewed_game(game)
    played = own or rehearsal.starting_soon(rehearsal.sample_game(), now())
    steps, ours = list(rehearsal.night(played)), rehearsal.with_sponsors(club.current())
    # A large field skips some early knockouts, and keeps every one near the money.
    early = steps[2:-_STEPS_A_HALF]
    kept = [*steps[:2], *early[:: len(early) // _STEPS_A_HALF + 1], *steps[2 + len(early) :]]
    return Previews(
        **dict(_stills(own)),
        structure=scene.structure(played),
        night=[_step(*step, ours) for step in kept],
    )


def _stills(own: Game | None) -> Stills:
    at, ours = now(), club.current()
    states = rehearsal.states(own, at) if own else rehearsal.sample_states(at)
    return Stills(
        states={
            name: Still(**dict(_step(at, game, ours)), structure=scene.structure(game))
            for name, game in states.items()
        },
        link={"url": _SAMPLE_LINK, "qr": qr_code(_SAMPLE_LINK)},
    )


def _step(at: int, game: Game, ours: Club) -> Step:
    return Step(
        at=at,
        snapshot=scene.snapshot(game, 0, in_a_league(ours)),
        prizes=scene.prizes(game),
        roster=roster(game, EVERYTHING, sample_table()),
    )
