"""A text with its elements filled in, to be read or to be heard."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from elements import speech
from elements.readers import NONE
from elements.registry import Element, find_element
from elements.template import split
from elements.values import text_of
from tournament import Moment


def written(text: str, custom: Mapping[str, str], moment: Moment, now: int) -> str:
    return _filled(text, custom, lambda element: text_of(element.read(moment), moment, now))


def spoken(text: str, custom: Mapping[str, str], moment: Moment, now: int) -> str:
    """In English, whatever the game's locale."""
    game = moment.game
    if game.settings.locale != speech.LOCALE:
        moment = replace(moment, game=game.but(settings=game.settings.but(locale=speech.LOCALE)))
    filled = _filled(text, custom, lambda element: _spoken_value(element, moment, now))
    return speech.in_words(filled, game.settings.currency)


def _filled(text: str, custom: Mapping[str, str], value_of: Callable[[Element], str]) -> str:
    """An unknown name is left out."""
    pieces = split(text)
    pieces[1::2] = [
        value_of(element) if (element := find_element(name)) else custom.get(name, "")
        for name in pieces[1::2]
    ]
    return "".join(pieces).strip()


def _spoken_value(element: Element, moment: Moment, now: int) -> str:
    """Resolves what is ambiguous in writing, such as whether 10:00 is a length or a time."""
    value = element.read(moment)
    text = text_of(value, moment, now)
    if text == NONE:
        return "none"
    if element.name == "players.line":
        return text.replace("/", " of ")
    counts = not isinstance(value, str) and value["kind"] == "duration"
    return speech.duration(text) if counts or element.name.endswith("Length") else text
