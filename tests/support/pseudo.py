"""A made-up language, half as long again as English and with none of its letters.

It goes by Bulgarian's code, so that dates have no Latin letters either.
"""

import re
from functools import cache
from io import BytesIO
from pathlib import Path
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import write_po

from scripts.translate import template

CODE = "bg"
_LOWER = "абцдефгхийклмнопярстувшхуз"
_LETTERS = str.maketrans(ascii_letters, _LOWER + _LOWER.upper())
_KEPT = re.compile(r"(\{\w+\}|<[\w.]+>)")
_WORDS_ON_SHOW = Path(__file__).with_name("words.js").read_text()
# Names, units and codes that are the same in every language.
_NOT_ENGLISH = re.compile(
    r"https?://\S+|feltcast\S*|\b(BB|AM|PM|CSV|QR|Excel|[A-Z0-9-]*\d[A-Z0-9-]*)\b", re.I
)


def garbled(text):
    pieces = _KEPT.split(text)
    pieces[::2] = (re.sub("[A-Za-z]+", _longer, piece) for piece in pieces[::2])
    return "".join(pieces)


def _longer(word):
    return (word[0] + word[0][1:][: len(word[0]) // 2]).translate(_LETTERS)


@cache
def catalogue():
    made = Catalog(CODE, fuzzy=False)
    for one in (one for one in template() if one.id):
        words = garbled(one.id) if isinstance(one.id, str) else tuple(map(garbled, one.id))
        made.add(one.id, words, one.locations, context=one.context)
    file = BytesIO()
    write_po(file, made)
    return file.getvalue()


def english_on(page, *allowed):
    """Every text on show, or read out by a screen reader, that has a word in Latin letters."""
    texts = page.evaluate(_WORDS_ON_SHOW)
    for text in allowed:
        texts = [re.sub(re.escape(text), "", one, flags=re.I) for one in texts]
    return sorted({one for one in texts if re.search("[A-Za-z]{2}", _NOT_ENGLISH.sub("", one))})


def cut_short_on(page):
    """Buttons and headings whose words do not fit them, or that leave the window."""
    return page.evaluate(
        """() => [...document.querySelectorAll("button, .button, h1, h2, label, summary, nav a")]
          .filter((one) => one.checkVisibility() && !one.closest(".stage, .offscreen"))
          .filter((one) => (one.clientWidth && one.scrollWidth > one.clientWidth + 2)
            || one.getBoundingClientRect().right > innerWidth + 1)
          .map((one) => one.textContent.trim()).filter(Boolean)"""
    )
