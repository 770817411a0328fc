"""Files made from the registries and schemas, so that nothing is described twice."""

import json
import subprocess
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from app.accounts.views.admin import Members, OneUseLink
from app.accounts.views.own_account import MadeToken, TokenList
from app.core import builtin
from app.designs.views.api import (
    Checked,
    DesignView,
    ImportPreview,
    LayoutList,
    LayoutView,
    SavedLayout,
    SaveList,
    SaveView,
)
from app.designs.views.editor import EditorBoot, Readings
from app.designs.views.previews import Previews, Stills
from app.designs.views.trials import Marks, Tried
from app.games.host_view import GameView
from app.games.views.api import Addresses, GameList, Log, PhoneLink, Regulars
from app.games.views.co_hosts import Access, Hosts
from app.games.views.pages import GameBoot, NewGameBoot
from app.games.views.planning import Imported, Names, NextLevel, Planned, Presets
from app.games.views.tables import Deals, Moves
from app.guests.views.clocks import Handoff
from app.homegames.views.cash_games import (
    CashBoot,
    CashGamesBoot,
    CashUpBoot,
    TableHandoff,
    TakeOverBoot,
)
from app.homegames.views.polls import Answered, PollBoot, PollsBoot
from app.http.boot import Boot, Join
from app.http.shapes import Onward
from app.screens.messages import Message
from app.screens.views.my_seat import MySeat, Seated
from app.screens.views.tvs import ScreenList
from app.uploads.views.api import MediaList
from conditions import FACTS
from elements import ELEMENTS, read_values
from layouts import SCHEMA, Json
from scripts.frontend import node
from scripts.steps import ROOT
from tournament import AnyCommand, Club, Moment, apply, new_game

_ANSWERS = (
    *(ScreenList, Seated, MySeat, Moves, Deals, GameList),
    *(Boot, Join, GameView, PhoneLink, Addresses),
    *(Members, OneUseLink, TokenList, MadeToken, Hosts, Access),
    *(Answered, PollBoot, PollsBoot),
    *(CashBoot, CashGamesBoot, CashUpBoot, TableHandoff, TakeOverBoot),
    *(LayoutList, LayoutView, SavedLayout, Checked, SaveList, SaveView),
    *(EditorBoot, Previews, Stills, Readings, DesignView, ImportPreview, MediaList, Club),
    *(
        Marks,
        Tried,
        Handoff,
        Onward,
        Log,
        Regulars,
        GameBoot,
        NewGameBoot,
        Names,
        NextLevel,
        Presets,
        Planned,
        Imported,
    ),
)


class _Untitled(GenerateJsonSchema):
    """A titled field would become a TypeScript type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def write_types() -> None:
    """web/api/generated, which git does not hold."""
    shapes: list[Any] = [Message, *_ANSWERS]
    schemas, shared = TypeAdapter.json_schemas(
        [(index, "serialization", TypeAdapter(shape)) for index, shape in enumerate(shapes)],
        schema_generator=_Untitled,
    )
    message, *answers = schemas.values()
    wire = {"title": "Wire", "anyOf": [{"title": "Message", **message}, *answers], **shared}
    folder = ROOT / "web/api/generated"
    folder.mkdir(exist_ok=True)
    (folder / "wire.json").write_text(json.dumps(wire))
    (folder / "layout.json").write_text(json.dumps(_plain_references(SCHEMA)))
    subprocess.run(node("web/build/types.ts"), cwd=ROOT, check=True)


def _plain_references(schema: Any) -> Any:
    """A reference with a description beside it would become a copy of its type."""
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    plain: Json = {key: _plain_references(value) for key, value in schema.items()}
    return plain | {"tsType": "unknown"} if plain.keys() == {"description"} else plain


def docs() -> dict[str, str]:
    """The generated pages by path. A test fails when the committed ones differ."""
    return {
        "docs/gntimer.schema.json": json.dumps(SCHEMA, indent=2, ensure_ascii=False) + "\n",
        "docs/reference.md": _reference(),
    }


def write_docs() -> None:
    for path, text in docs().items():
        (ROOT / path).write_text(text, encoding="utf-8", newline="\n")


def _reference() -> str:
    examples = _example_values()
    lines = [
        "# Elements and variables",
        "",
        "Generated from the registries by `python3 scripts/test.py fix`. Names ignore case.",
        "A † marks a Feltcast addition, which other programs that read layouts do not know.",
        "",
        "## Elements",
        "",
        "Type one in a cell's text. `-` stands for a value that the game does not have.",
        "",
        "| Element | Also | Shows | Example |",
        "|---|---|---|---|",
        *(
            _row(f"<{e.name}>", e.ours, e.aliases, e.summary, examples[e.name].replace("\n", " ⏎ "))
            for e in ELEMENTS
        ),
        "",
        "## Variables",
        "",
        "Use them in [conditions](file-format.md#conditions).",
        "",
        "| Variable | Also | Is |",
        "|---|---|---|",
        *(_row(f.name, f.ours, (f.alias,) if f.alias else (), f.summary) for f in FACTS),
    ]
    return "\n".join(lines) + "\n"


def _row(name: str, ours: bool, aliases: tuple[str, ...], *rest: str) -> str:
    also = ", ".join(f"`{alias}`" for alias in aliases)
    cells = [f"`{name}`{' †' * ours}", also, *(text.replace("$", r"\$") for text in rest)]
    return f"| {' | '.join(cells)} |"


def _example_values() -> dict[str, str]:
    settings = {"timeZone": "UTC", "startTime": "19:00", "buyIn": {"chips": 30_000}}
    commands = [
        {"type": "configure", "settings": settings},
        {"type": "set_entries", "count": 8},
        {"type": "register", "name": "Dana"},
        {"type": "start"},
        {"type": "rebuy"},
        {"type": "bust", "player": "p9"},
    ]
    game, start = new_game("Friday Night", builtin.structures()["deep"].rows), 19 * 3_600_000
    for command in TypeAdapter(list[AnyCommand]).validate_python(commands):
        game = apply(game, command, start)
    now = start + 77 * 60_000 + 13_000
    club = Club(name="River Club", link="example.org", sponsor="Dealt by Sam’s Deli")
    return read_values(Moment.at(game, now, club), now)
