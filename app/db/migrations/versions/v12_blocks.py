"""Hosts' own blocks. Keys that stored layouts held with no meaning, and now have one, are renamed.

An unknown key is stored unchecked, so a layout may hold a `theme` or a `width` of any value.
"""

import json
from collections.abc import Callable, Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "12"
down_revision = "11"

_Holders = Iterator[tuple[dict[str, Any], tuple[str, ...]]]

_OF_BOX = ("anchor", "offsetX", "offsetY", "width", "height", "part")
_OF_TEXT = ("italic", "capitals", "textShadow", "outline")
_OF_SLIDES = ("slides", "slidePictures", "slideSeconds")
_OF_LISTS = ("leaders", "leadersRows", "standings", "standingsRows")
_OF_CELL = ("stock", *_OF_TEXT, *_OF_SLIDES, *_OF_LISTS, "face", "videoFit", "videoMuted")
_OF_VARIANT = ("image", "bgImage", "stock")
_OF_BACKGROUND = ("video", "videoMuted")
_OF_FILE = ("fonts", "videos", "mediaNames")


def upgrade() -> None:
    owner = sa.ForeignKey("users.id", name="fk_blocks_owner_id")
    op.create_table(
        "blocks",
        sa.Column("owner_id", sa.Integer, owner, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("owner_id", "id", name="pk_blocks"),
    )
    _set_aside("layouts", ["id"], "document", _in_layout)
    _set_aside("layout_saves", ["layout_id", "revision"], "document", _in_layout)
    _set_aside("loans", ["game_id", "layout_id"], "document", _in_layout)
    _set_aside("layouts", ["id"], "rest_of_file", lambda rest: iter([(rest, _OF_FILE)]))


def _set_aside(name: str, key: list[str], column: str, holders: Callable[[Any], _Holders]) -> None:
    """One row at a time, since all the saves of all layouts may not fit in memory."""
    table = sa.table(name, *map(sa.column, [*key, column]))
    connection = op.get_bind()
    for row in connection.execute(sa.select(*(table.c[one] for one in key))).all():
        this = [table.c[one] == value for one, value in zip(key, row, strict=True)]
        document = json.loads(connection.scalars(sa.select(table.c[column]).where(*this)).one())
        found = [
            (holder, old) for holder, keys in holders(document) for old in keys if old in holder
        ]
        for holder, old in found:
            new = f"old_{old}"
            while new in holder:
                new = f"old_{new}"
            holder[new] = holder.pop(old)
        if found:
            connection.execute(table.update().where(*this).values({column: json.dumps(document)}))


def _in_layout(layout: Any) -> _Holders:
    yield layout, ("theme", "transparent", "transition")
    for style in layout.get("styles", {}).values():
        yield style, _OF_TEXT
    for trigger in layout.get("triggers", ()):
        yield from ((action, ("stock",)) for action in trigger.get("do", ()))
    for screen in layout["screens"]:
        yield screen, ("overlay", "transition")
        yield screen.get("bg", {}), _OF_BACKGROUND
        yield from _in_box(screen["root"])


def _in_box(box: Any) -> _Holders:
    yield box, _OF_BOX
    for child in box.get("row") or box.get("col") or ():
        yield from _in_box(child)
    if cell := box.get("cell"):
        yield cell, _OF_CELL
        for variant in cell.get("variants", ()):
            yield variant, _OF_VARIANT
