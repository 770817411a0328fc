"""Every catalogue has just the messages of the source, each translated with its placeholders."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from languages import catalogues, language
from scripts.translate import template, updated

each_catalogue = pytest.mark.parametrize("code", catalogues.files())
wanted = cache(template)


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}|<[A-Za-z][\w.]*>", text))


def messages(code):
    with catalogues.files()[code].open("rb") as file:
        return [one for one in read_po(file) if one.id]


def test_the_languages():
    assert set(catalogues.names()) >= {"en", "de", "fr", "es", "pt", "it", "nl", "pl"}


@each_catalogue
def test_no_message_is_missing_or_stale(code):
    """`python3 scripts/test.py fix` brings a catalogue up to date, leaving new messages empty."""
    path = catalogues.files()[code]
    assert path.read_text("utf-8") == updated(path, wanted()).decode()
    empty = [
        one.id
        for one in messages(code)
        if not all([one.string] if isinstance(one.string, str) else one.string)
    ]
    assert empty == []


@each_catalogue
def test_no_placeholder_is_changed(code):
    changed = []
    for one in messages(code):
        source = placeholders(one.id if isinstance(one.id, str) else one.id[1])
        first, *others = [one.string] if isinstance(one.string, str) else one.string
        # The form for one may spell its number out.
        is_kept = source - ({"{count}"} if others else set()) <= placeholders(first) <= source
        if not is_kept or any(placeholders(form) != source for form in others):
            changed.append(one.id)
    assert changed == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1st 2nd 3rd 8th 11th 21st 112th"),
        ("de", "1. 2. 3. 8. 11. 21. 112."),
        ("fr", "1er 2e 3e 8e 11e 21e 112e"),
        ("it", "1º 2º 3º 8º 11º 21º 112º"),
        ("nl", "1e 2e 3e 8e 11e 21e 112e"),
    ],
)
def test_ordinals(code, expected):
    assert " ".join(map(language(code).ordinal, (1, 2, 3, 8, 11, 21, 112))) == expected


def test_polish_has_three_plurals():
    forms = "{count} big blind", "{count} big blinds"
    said = [language("pl").ngettext(*forms, n, count="N") for n in (1, 2, 5, 22, 112)]
    assert (len(set(said[:3])), said[3:]) == (3, said[1:3])
