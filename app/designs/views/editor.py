"""The layout editor's page, and the questions that only Python can answer for it."""

from typing import Annotated, Any

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field

from app.club import service as club
from app.core import builtin
from app.core.projection import Projection
from app.core.runtime import runtime
from app.designs import service as designs
from app.designs.service import LayoutSummary
from app.games import service as games
from app.games.listing import GameSummary
from app.http.access import signed_in
from app.http.bodies import PageBoot, json_view
from app.http.boot import Boot, preview_choices
from app.http.shell import render_shell
from app.screens import scene
from app.screens.messages import Design
from common.values import Frozen
from conditions.facts import FACTS
from conditions.forms import parse
from conditions.lexer import ConditionError
from conditions.words import in_words
from elements import ELEMENTS
from languages import ENGLISH
from layouts import UNTITLED, Json, with_palette

blueprint = Blueprint("editor", __name__)

_FONTS = {"figures": "oswald", "labels": "inter"}
_GLOW = "radial-gradient(circle at 50% 38%, $panel/80, $panel/0 80%)"
_MAIN = {
    "name": "Main",
    "bg": {"color": "$background"},
    "root": {"bg": _GLOW, "pad": "3vh 3.2vw", "gap": "1.8vh", "col": []},
}


class ElementInfo(Projection):
    name: str
    summary: str


class FactInfo(ElementInfo):
    words: str
    denied: str | None = Field(description="Null for a number; else the words when it is false.")


class EditorBoot(PageBoot):
    user: int
    name: str
    stored: LayoutSummary | None
    design: Design
    layouts: list[LayoutSummary]
    games: list[GameSummary]
    game: Boot | None
    elements: list[ElementInfo]
    facts: list[FactInfo]
    blocks: list[Any]
    screens: list[Any]
    card_triggers: list[Any]
    triggers: list[Any]
    voice: bool


class ConditionList(Frozen):
    conditions: Annotated[list[Any], Field(max_length=5000)]


class ConditionReading(Frozen):
    tree: Any
    words: str
    error: str | None
    column: int | None


class Readings(Frozen):
    readings: list[ConditionReading]


@blueprint.get("/layouts/new")
@blueprint.get("/layouts/<layout_id>/edit")
def page(layout_id: str | None = None) -> str:
    user = signed_in()
    stored = designs.summary(user, layout_id) if layout_id else None
    choices, live = preview_choices()
    layout = designs.file_of(user, layout_id).layout if layout_id else _new_layout()
    boot = EditorBoot(
        user=user.id,
        name=stored.name if stored else UNTITLED,
        stored=stored,
        design=scene.design("", 0, layout),
        layouts=designs.listing(user),
        games=choices,
        game=live,
        elements=[ElementInfo.of(element) for element in ELEMENTS],
        facts=[
            FactInfo.of(f, words=f.said(), denied=f.said(true=False) if f.is_flag else None)
            for f in FACTS
        ],
        blocks=builtin.blocks(),
        screens=builtin.screens(),
        card_triggers=builtin.card_triggers(),
        triggers=builtin.triggers(),
        voice=ENGLISH in runtime().voice.names,
    )
    return render_shell("editor", "editor", boot.name, boot)


@blueprint.get("/games/<int:game_id>/layout")
def edit_what_the_tv_shows(game_id: int) -> ResponseReturnValue:
    layout_id = designs.shown_in(games.managed(signed_in(), game_id)).id
    return redirect(url_for(".page", layout_id=layout_id, game=game_id))


@blueprint.post("/api/v1/conditions")
@json_view()
def read_conditions(body: ConditionList) -> Readings:
    """Parse conditions, and get each as a tree and in plain words, or get its error."""
    return Readings(readings=[_reading(condition) for condition in body.conditions])


def _new_layout() -> Json:
    """It has the club's brand kit or the first palette, and a sound when the level changes."""
    layout = {
        "v": 1,
        "theme": {"colours": builtin.palettes()[0]["colours"], "fonts": _FONTS},
        "screens": [_MAIN],
        "triggers": [{"when": "levelChange", "do": [{"sound": "preset:chime"}]}],
    }
    kit = club.brand()
    return with_palette(layout, kit.palette) if kit else layout


def _reading(condition: Any) -> ConditionReading:
    try:
        tree = parse(condition)
    except ConditionError as error:
        return ConditionReading(tree=False, words="", error=error.message, column=error.column)
    return ConditionReading(tree=tree, words=in_words(tree), error=None, column=None)
