"""Keeps the catalogues in languages/ in step with the source.

`python -m scripts.translate` updates them all. With a code such as `sv`, it starts that one too.
"""

import json
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from app.club.labels import stock_phrases
from app.core.builtin import PICTURE_TITLE, artwork_titles
from languages.catalogues import FOLDER
from languages.labels import CONTEXT
from scripts.steps import ROOT

_KEYWORDS = {
    **dict.fromkeys(("_", "N_", "phrase")),
    **dict.fromkeys(("ngettext", "nphrase"), (1, 2)),
    "pgettext": ((1, "c"), 2),
}
_PACKAGES = ("app", "common", "elements", "homegame", "languages", "layouts", "league", "media")
_PYTHON = (*_PACKAGES, "sheets", "tournament", "triggers")
_TEXT = r'"(?:[^"\\\n]|\\.)*"'
# TypeScript and Jinja. Babel's own reader of JavaScript stumbles over types.
_CALL = re.compile(rf"(?<![\w$])(_|N_|ngettext|pgettext)\(\s*({_TEXT})(?:,\s*({_TEXT}))?")
_HEADER = "# Feltcast, as players read and hear it. This translation is model-made."


class _Use(NamedTuple):
    file: str
    message: str | tuple[str, ...]
    context: str | None = None


def template() -> Catalog:
    """Every message, with the files that use it. A page is sent those of its own scripts."""
    catalogue = Catalog()
    for file, message, context in _uses():
        catalogue.add(message, locations=[(file, 0)], context=context)
    return catalogue


def updated(path: Path, wanted: Catalog) -> bytes:
    """The catalogue with just the wanted messages. A new or reworded one is left empty."""
    old = read_po(BytesIO(path.read_bytes() if path.exists() else b""), locale=path.stem)
    new = Catalog(path.stem, header_comment=_HEADER, fuzzy=False)
    for one in (one for one in wanted if one.id):
        first = one.id if isinstance(one.id, str) else one.id[0]
        earlier = old.get(first, one.context)
        kept = earlier.string if earlier and earlier.id == one.id and not earlier.fuzzy else None
        empty = "" if isinstance(one.id, str) else ("",) * new.num_plurals
        new.add(one.id, kept or empty, one.locations, context=one.context).flags.clear()
    body = BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    fields = {
        "Language": path.stem,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": new.plural_forms,
    }
    lines = [_HEADER, 'msgid ""', 'msgstr ""', *(f'"{k}: {v}\\n"' for k, v in fields.items())]
    return "\n".join([*lines, "", ""]).encode() + body.getvalue().rstrip() + b"\n"


def update_all(*new_codes: str) -> None:
    wanted = template()
    for path in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_codes)}:
        path.write_bytes(updated(path, wanted))


def _uses() -> Iterator[_Use]:
    yield from (_Use("builtins", phrase, CONTEXT) for phrase in stock_phrases())
    yield from (_Use("builtins", title, PICTURE_TITLE) for title in artwork_titles().values())
    for path in sorted(path for package in _PYTHON for path in (ROOT / package).rglob("*.py")):
        with path.open("rb") as source:
            for _, message, _, context in extract("python", source, _KEYWORDS):
                yield _Use(_name(path), message, context)
    others = [*(ROOT / "app/templates").rglob("*.html"), *(ROOT / "web").rglob("*.ts*")]
    for path in sorted(others):
        for function, *literals in _CALL.findall(path.read_text("utf-8")):
            first, *second = (json.loads(literal) for literal in literals if literal)
            if function == "pgettext":
                yield _Use(_name(path), second[0], first)
            else:
                yield _Use(_name(path), (first, *second) if function == "ngettext" else first)


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


if __name__ == "__main__":
    update_all(*sys.argv[1:])
