"""The club's own words for the labels of Feltcast's layouts."""

import json
from functools import cache

from app.core import builtin
from app.core.errors import RefusalError
from app.db.connection import set_setting, setting
from elements.wording import LABELS
from languages.labels import key_of, phrases_in
from layouts import classic_layout, idle_layout, pairing_layout
from layouts.labels import stock_texts
from tournament import Classic

Reworded = tuple[tuple[str, str, str], ...]  # each a language, a phrase and the club's words


@cache
def stock_phrases() -> list[str]:
    """Every label and announcement, once, in alphabetical order."""
    layouts = [
        *(file.layout for file in builtin.layouts().values()),
        {"screens": [{"root": block["box"]} for block in builtin.blocks()]},
        {"screens": builtin.screens(), "triggers": builtin.card_triggers()},
        {"screens": [], "triggers": [one["trigger"] for one in builtin.triggers()]},
        *(classic_layout(Classic(), has_codes=True), pairing_layout("000000"), idle_layout("")),
    ]
    texts = [*LABELS, *(text for layout in layouts for text in stock_texts(layout))]
    by_key: dict[str, str] = {}
    for phrase in (phrase for text in texts for phrase in phrases_in(text)):
        by_key.setdefault(key_of(phrase), phrase)
    return [by_key[key] for key in sorted(by_key)]


def current() -> Reworded:
    return tuple(map(tuple, json.loads(setting("labels") or "[]")))


def reword(language: str, phrase: str, words: str) -> None:
    """With no words, the label is Feltcast's own again."""
    stock = next((one for one in stock_phrases() if key_of(one) == key_of(phrase)), None)
    if stock is None:
        raise RefusalError(404, "Feltcast’s layouts have no such label.", "label")
    kept = [one for one in current() if one[:2] != (language, stock)]
    set_setting("labels", json.dumps([*kept, (language, stock, words)] if words else kept))
