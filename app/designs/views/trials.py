"""A layout's triggers, tried on a pretended game."""

import json
from itertools import islice
from typing import Any, Literal

from flask import Blueprint
from pydantic import Field

from app.club import service as club
from app.core.runtime import now
from app.designs import rehearsal
from app.designs.rehearsal import State
from app.http.bodies import json_view
from app.http.boot import previewed_game
from app.http.shapes import PreviewedGame
from common.values import Frozen
from layouts import MAX_TRIGGER_ACTIONS, read_file
from tournament import Game, Moment
from triggers import Cue, Script, cue_for, replay, script_of

blueprint = Blueprint("trials", __name__, url_prefix="/api/v1/previews")

_MOST_FIRINGS = 5000
# A rehearsal has none of these, so its silence says nothing of a trigger that waits for one.
_UNREHEARSED = {
    *("paused", "running", "hasMessage", "clockFinished"),
    *("payoutsHidden", "players.addOns", "handForHand", "hasSponsors", "hasStandings"),
}


class TriggerTest(Frozen):
    triggers: list[Any]
    custom_elements: dict[str, Any] = {}  # noqa: RUF012


class TriggerTestAtPoint(TriggerTest):
    point: State | Literal["live"] | int = Field(
        description="A state, `live`, or milliseconds into the rehearsal."
    )


class Mark(Frozen):
    trigger: int
    cue: Cue


class Marks(Frozen):
    marks: list[Mark]
    silent: list[int] = Field(
        description="The indexes of triggers that could have fired, but never did."
    )


class CueList(Frozen):
    cues: list[Cue]


@blueprint.post("/marks")
@json_view(statuses=[404])
def rehearse_triggers(body: TriggerTest, *, game: PreviewedGame = None) -> Marks:
    """List when each trigger would fire during a whole night of a sample game."""
    script = _script(body)
    marks = _marks(script, game)
    had_a_chance = {rule.index for rule in script.rules if not rule.variables & _UNREHEARSED}
    silent = had_a_chance - {mark.trigger for mark in marks}
    if silent and game is not None:  # a layout serves other games too, which may be larger
        silent -= {mark.trigger for mark in _marks(script, None)}
    return Marks(marks=marks, silent=sorted(silent))


@blueprint.post("/cues")
@json_view(statuses=[404])
def try_triggers(body: TriggerTestAtPoint, *, game: PreviewedGame = None) -> CueList:
    """Get what each trigger would do if it fired at one point of a sample game."""
    script = _script(body)
    played, at = _game_at(game, body.point)
    moment = Moment.at(played, at, club.current())
    return CueList(
        cues=[cue_for(script, index, moment, at) for index in range(len(script.actions))]
    )


def _script(trial: TriggerTest) -> Script:
    """Read as a file would be, so that only what fits the format reaches the engine."""
    layout = {"root": {"col": []}, **trial.model_dump(include={"triggers", "custom_elements"})}
    # A stored layout may be past the budgets, and its editor must work: try its first actions.
    for trigger in layout["triggers"]:
        if isinstance(trigger, dict) and isinstance(trigger.get("do"), list):
            del trigger["do"][MAX_TRIGGER_ACTIONS:]
    return script_of("", read_file(json.dumps(layout).encode(), earlier=layout)[0].layout)


def _marks(script: Script, game_id: int | None) -> list[Mark]:
    fired = islice(replay(script, _night(game_id), club.current()), _MOST_FIRINGS)
    return [Mark(trigger=index, cue=cue) for index, cue in fired]


def _night(game_id: int | None) -> list[tuple[int, Game]]:
    return list(rehearsal.night(previewed_game(game_id) or rehearsal.sample_game()))


def _game_at(game_id: int | None, point: State | Literal["live"] | int) -> tuple[Game, int]:
    if isinstance(point, int):
        night = _night(game_id)
        at = min(max(point, -1), night[-1][0])
        return next(game for since, game in reversed(night) if since <= at), at
    own, at = previewed_game(game_id), now()
    if own is None:
        return rehearsal.sample_states(at)["running" if point == "live" else point], at
    return own if point == "live" else rehearsal.states(own, at)[point], at
