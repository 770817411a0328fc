"""What a screen is told to do, and when."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NotRequired

from typing_extensions import TypedDict

from elements import Face, Value, find_element, names_in, said_as_typed, spoken, written
from layouts.labels import is_stock
from tournament import Game, Moment
from triggers.firing import Firing
from triggers.rules import LAST_OUT_ELEMENTS, Device, Script

FRESH_MS = 3000  # a screen plays nothing older
_DEFAULT_TAKEOVER_SECONDS = 8
MAX_LINE_LENGTH = 600


class PlayerOut(TypedDict):
    """What a card shows of its own player, in place of whoever went out last."""

    values: dict[str, Value]
    facts: dict[str, float | bool]
    faces: dict[str, Face]


class Takeover(TypedDict):
    screen: str
    untilMs: int
    player: NotRequired[PlayerOut]


class Effect(TypedDict, total=False):
    """An action, with its elements filled in."""

    sound: str
    warmupMs: int  # how long the sound waits on a screen where a video can be heard
    flash: bool
    takeover: Takeover
    speech: str
    caption: str


class Cue(TypedDict):
    id: str
    at: int
    do: list[Effect]
    device: NotRequired[Device]
    out: NotRequired[list[str]]  # the entries that its captions name as the last out


def cue_for(
    script: Script, index: int, moment: Moment, at: int, name: str = "", knockouts: int = 1
) -> Cue:
    """The actions of the trigger at `index`, with the values of that moment.

    After several `knockouts` on one hand, a line about the player is said for each of them.
    """
    moments = [replace(moment, knockout=which) for which in range(-knockouts, 0)]
    effects = [_effect(script, action, moments, at) for action in script.actions[index]]
    cue: Cue = {"id": f"{name}@{at}", "at": at, "do": effects}
    if moment.game.knockouts and any(map(_names_the_last_out, script.actions[index])):
        cue["out"] = list(moment.game.knockouts[-knockouts:])
    return cue


def recaptioned(cue: Cue, script: Script, moment: Moment) -> Cue:
    """A stored cue is in the game's language, and a phone may read another."""
    rule = next((one for one in script.rules if cue["id"].startswith(f"{one.key}@")), None)
    if rule is None or len(script.actions[rule.index]) != len(cue["do"]):
        return cue
    out = moment.game.knockouts
    moments = [replace(moment, knockout=out.index(id_)) for id_ in cue.get("out", ()) if id_ in out]
    effects = [effect.copy() for effect in cue["do"]]
    for effect, action in zip(effects, script.actions[rule.index], strict=True):
        if "caption" in effect:
            effect["caption"] = _line(written, script, action, moments or [moment], cue["at"])
    return cue | {"do": effects}


def cue_of(script: Script, firing: Firing, knockouts: int = 1) -> Cue:
    rule, at, step = firing
    cue = cue_for(script, rule.index, step.moment, at, rule.key, knockouts)
    if rule.device:
        cue["device"] = rule.device
    return cue


def message_cue(text: str, game: Game, at: int) -> Cue:
    """Speaks the host's message. The message is already on the screen, so there is no caption."""
    speech = said_as_typed(text, game)
    return {"id": f"message@{at}", "at": at, "do": [{"speech": speech}]}


def is_current(cue: Cue, now: int) -> bool:
    ends = [effect["takeover"]["untilMs"] for effect in cue["do"] if "takeover" in effect]
    return now < max([cue["at"] + FRESH_MS, *ends])


def takeover_ms(action: dict[str, Any]) -> int:
    seconds: float = action.get("seconds", _DEFAULT_TAKEOVER_SECONDS)
    return round(seconds * 1000)


def _effect(script: Script, action: dict[str, Any], moments: list[Moment], at: int) -> Effect:
    effect: Effect = {}
    if "sound" in action:
        effect["sound"] = action["sound"]
        if action.get("warmup"):
            effect["warmupMs"] = round(action["warmup"] * 1000)
    if "flash" in action:
        effect["flash"] = True
    if "takeover" in action and action["takeover"] not in script.overlays:  # a card waits its turn
        effect["takeover"] = {"screen": action["takeover"], "untilMs": at + takeover_ms(action)}
    if "announce" in action and (caption := _line(written, script, action, moments, at)):
        effect["caption"], effect["speech"] = caption, _line(spoken, script, action, moments, at)
    return effect


def _line(
    put: Callable[..., str], script: Script, action: dict[str, Any], moments: list[Moment], at: int
) -> str:
    line, stock = action.get("announce", ""), is_stock(action, "announce")
    moments = moments if _names_the_last_out(action) else moments[-1:]
    return _joined([put(line, script.custom_elements, one, at, is_stock=stock) for one in moments])


def _names_the_last_out(action: dict[str, Any]) -> bool:
    elements = filter(None, map(find_element, names_in(action.get("announce", ""))))
    return any(element.name in LAST_OUT_ELEMENTS for element in elements)


def _joined(lines: list[str]) -> str:
    """It is cut short, or a list of a thousand prizes would take an hour to speak."""
    *earlier, last = lines
    line = " ".join([*(one + "." * one[-1:].isalnum() for one in earlier), last])
    return line if len(line) <= MAX_LINE_LENGTH else line[: MAX_LINE_LENGTH - 1] + "…"
