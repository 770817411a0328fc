"""What a screen is told to do, and when."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from elements import in_words, spoken, written
from tournament import Game, Moment
from triggers.firing import Firing
from triggers.rules import Device, Script

FRESH_MS = 3000  # a screen plays nothing older
_DEFAULT_TAKEOVER_SECONDS = 8
MAX_LINE_LENGTH = 600


class Takeover(TypedDict):
    screen: str
    untilMs: int


class Effect(TypedDict, total=False):
    """An action, with its elements filled in."""

    sound: str
    flash: bool
    takeover: Takeover
    speech: str
    caption: str


class Cue(TypedDict):
    id: str
    at: int
    do: list[Effect]
    device: NotRequired[Device]


def cue_for(script: Script, index: int, moment: Moment, at: int, name: str = "") -> Cue:
    """The actions of the trigger at `index`, with the values of that moment."""
    effects = [_effect(script, action, moment, at) for action in script.actions[index]]
    return {"id": f"{name}@{at}", "at": at, "do": effects}


def cue_of(script: Script, firing: Firing) -> Cue:
    rule, at, moment = firing
    cue = cue_for(script, rule.index, moment, at, rule.key)
    if rule.device:
        cue["device"] = rule.device
    return cue


def message_cue(text: str, game: Game, at: int) -> Cue:
    """Speaks the host's message. The message is already on the screen, so there is no caption."""
    speech = in_words(text, game.settings.currency)
    return {"id": f"message@{at}", "at": at, "do": [{"speech": speech}]}


def is_current(cue: Cue, now: int) -> bool:
    ends = [effect["takeover"]["untilMs"] for effect in cue["do"] if "takeover" in effect]
    return now < max([cue["at"] + FRESH_MS, *ends])


def _effect(script: Script, action: dict[str, Any], moment: Moment, at: int) -> Effect:
    effect: Effect = {}
    if "sound" in action:
        effect["sound"] = action["sound"]
    if "flash" in action:
        effect["flash"] = True
    if "takeover" in action:
        until = at + round(action.get("seconds", _DEFAULT_TAKEOVER_SECONDS) * 1000)
        effect["takeover"] = {"screen": action["takeover"], "untilMs": until}
    line = action.get("announce", "")
    if line and (caption := written(line, script.custom_elements, moment, at)):
        effect["caption"] = _within_limit(caption)
        effect["speech"] = _within_limit(spoken(line, script.custom_elements, moment, at))
    return effect


def _within_limit(line: str) -> str:
    """A list of a thousand prizes would otherwise take an hour to speak."""
    return line if len(line) <= MAX_LINE_LENGTH else line[: MAX_LINE_LENGTH - 1] + "…"
