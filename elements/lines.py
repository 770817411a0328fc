"""A text with its elements filled in, to be read or to be heard."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from elements import speech
from elements.readers import NONE
from elements.registry import Element, find_element
from elements.template import split
from elements.values import text_of
from elements.wording import reading, wording_of
from languages import ENGLISH, pgettext, speaking
from tournament import Game, Moment


def written(
    text: str, custom: Mapping[str, str], moment: Moment, now: int, *, is_stock: bool = False
) -> str:
    """In the screen's language. The words around the elements are translated if they are stock."""
    with reading(moment.game, moment.club):
        line = wording_of(moment).label(text) if is_stock else text
        return _filled(line, custom, lambda element: text_of(element.read(moment), moment, now))


def spoken(
    text: str, custom: Mapping[str, str], moment: Moment, now: int, *, is_stock: bool = False
) -> str:
    """In the game's language, since the whole room hears it."""
    moment = replace(moment, spoken=True)

    def value_of(element: Element) -> str:
        said = text_of(element.read(moment), moment, now)
        return pgettext("spoken, for a value that the game lacks", "none") if said == NONE else said

    with speaking(moment.game.settings.language):
        line = wording_of(moment).label(text) if is_stock else text
        return said_as_typed(_filled(line, custom, value_of), moment.game)


def said_as_typed(text: str, game: Game) -> str:
    """For what a host typed, whose figures have no type. Only English is spelt out."""
    if game.settings.language == ENGLISH:
        return speech.in_words(text, game.settings.currency)
    return speech.in_phrases(text)


def _filled(text: str, custom: Mapping[str, str], value_of: Callable[[Element], str]) -> str:
    """An unknown name is left out."""
    pieces = split(text)
    pieces[1::2] = [
        value_of(element) if (element := find_element(name)) else custom.get(name, "")
        for name in pieces[1::2]
    ]
    return "".join(pieces).strip()
