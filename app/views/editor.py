"""The layout editor's page, and the questions that only Python can answer for it."""

from typing import Annotated, Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from pydantic import Field

from app import builtin, games, library, rehearsal
from app.library import LayoutSummary
from app.live import scene
from app.live.messages import Design, Prizes, Snapshot, Structure
from app.models import StoredGame
from app.rehearsal import State
from app.runtime import now
from app.views.access import signed_in
from app.views.bodies import json_view
from app.views.display import Boot, JoinLink, boot_for
from conditions import FACTS, ConditionError, in_words, parse
from elements import ELEMENTS
from layouts import UNTITLED
from media import qr_code
from tournament import Frozen, Game

blueprint = Blueprint("editor", __name__)

_BLANK = {"v": 1, "screens": [{"name": "Main", "bg": {"color": "#0e1412"}, "root": {"col": []}}]}
_SAMPLE_LINK = "A preview. On a game's display, this code opens that game."
_STEPS_A_HALF = 40


class ElementInfo(Frozen):
    name: str
    summary: str


class FactInfo(ElementInfo):
    words: str
    denied: str | None = Field(description="Null for a number; else the words when it is false.")


class GameChoice(Frozen):
    id: int
    name: str


class EditorBoot(Frozen):
    user: int
    csrf: str
    name: str
    stored: LayoutSummary | None
    design: Design
    layouts: list[LayoutSummary]
    games: list[GameChoice]
    game: Boot | None
    elements: list[ElementInfo]
    facts: list[FactInfo]
    screens: list[Any]
    sample_link: JoinLink


class Question(Frozen):
    conditions: Annotated[list[Any], Field(max_length=5000)]


class ConditionReading(Frozen):
    tree: Any
    words: str
    error: str | None
    column: int | None


class Readings(Frozen):
    readings: list[ConditionReading]


class Step(Frozen):
    at: int
    snapshot: Snapshot
    prizes: Prizes


class Still(Step):
    structure: Structure


class Previews(Frozen):
    states: dict[State, Still]
    structure: Structure
    night: list[Step] = Field(description="A whole game that starts at instant 0.")


@blueprint.get("/layouts/new")
@blueprint.get("/layouts/<layout_id>/edit")
def page(layout_id: str | None = None) -> str:
    user = signed_in()
    stored = library.summary(user, layout_id) if layout_id else None
    own = games.owned_by(user)
    game = _asked_game() or next(iter(own), None)
    boot = EditorBoot(
        user=user.id,
        csrf=generate_csrf(),
        name=stored.name if stored else UNTITLED,
        stored=stored,
        design=scene.design(layout_id or "", library.document(layout_id) if layout_id else _BLANK),
        layouts=library.listing(user),
        games=[GameChoice(id=row.id, name=games.game_of(row).name) for row in own],
        game=boot_for(game) if game else None,
        elements=[ElementInfo(name=e.name, summary=e.summary) for e in ELEMENTS],
        facts=[
            FactInfo(
                name=fact.name,
                summary=fact.summary,
                words=fact.said(),
                denied=fact.said(true=False) if fact.is_flag else None,
            )
            for fact in FACTS
        ],
        screens=builtin.screens(),
        sample_link={"url": _SAMPLE_LINK, "qr": qr_code(_SAMPLE_LINK)},
    )
    return render_template("editor.html", name=boot.name, boot=boot.model_dump_json())


@blueprint.get("/games/<int:game_id>/layout")
def edit_what_the_tv_shows(game_id: int) -> ResponseReturnValue:
    layout_id, _ = library.shown_for(games.managed(signed_in(), game_id).layout_id)
    return redirect(url_for(".page", layout_id=layout_id, game=game_id))


@blueprint.post("/api/v1/conditions")
@json_view()
def read_conditions(body: Question) -> Readings:
    """Each condition as a tree and in plain words, or what is wrong with it."""
    return Readings(readings=[_reading(condition) for condition in body.conditions])


@blueprint.get("/api/v1/previews")
@json_view()
def make_previews() -> Previews:
    """A sample game, or yours with `?game=ID`, in each state and through a whole night."""
    signed_in()
    at, stored = now(), _asked_game()
    game = games.game_of(stored) if stored else rehearsal.sample_game()
    steps = list(rehearsal.night(game))
    states = rehearsal.states(game, at) if stored else rehearsal.sample_states(steps, at)
    # A large field skips some early knockouts, and keeps every one near the money.
    early = steps[2:-_STEPS_A_HALF]
    kept = [*steps[:2], *early[:: len(early) // _STEPS_A_HALF + 1], *steps[2 + len(early) :]]
    return Previews(
        states={
            name: Still(**dict(_step(at, state)), structure=scene.structure(state))
            for name, state in states.items()
        },
        structure=scene.structure(game),
        night=[_step(*step) for step in kept],
    )


def _asked_game() -> StoredGame | None:
    game_id = request.args.get("game", type=int)
    return games.managed(signed_in(), game_id) if game_id else None


def _step(at: int, game: Game) -> Step:
    return Step(at=at, snapshot=scene.snapshot(game, 0), prizes=scene.prizes(game))


def _reading(condition: Any) -> ConditionReading:
    try:
        tree = parse(condition)
    except ConditionError as error:
        return ConditionReading(tree=False, words="", error=error.message, column=error.column)
    return ConditionReading(tree=tree, words=in_words(tree), error=None, column=None)
