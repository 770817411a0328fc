"""Files made from the registries and schemas, so that nothing is described twice."""

import json
import re
import subprocess
from collections.abc import Collection, Iterator
from typing import Any, get_args

from flask import Flask
from pydantic import TypeAdapter

from app.core import builtin
from app.factory import add_routes
from app.http import openapi
from app.http.bodies import JSON, PageBoot
from app.screens.messages import Message
from conditions.facts import FACTS
from elements import ELEMENTS, read_values
from layouts import SCHEMA, Json
from scripts.frontend import node
from scripts.steps import ROOT
from tournament import AnyCommand, Club, Moment, apply, new_game

_SHARED = "#/components/schemas/"
_MOST_KEYS_LISTED = 12


def write_types() -> None:
    """Write the browser's types to web/api/generated, which git does not hold."""
    folder = ROOT / "web/api/generated"
    folder.mkdir(exist_ok=True)
    for name, schema in {"wire": _wire(), "layout": SCHEMA}.items():
        (folder / f"{name}.json").write_text(json.dumps(_for_typescript(schema)))
    subprocess.run(node("web/build/types.ts"), cwd=ROOT, check=True)


def _api() -> tuple[Json, Json]:
    """The OpenAPI document's operations by route, and its schemas with the pages' own added."""
    app = Flask("app")
    add_routes(app)
    document = openapi.document(app, [Message, *_subclasses(PageBoot)])
    operations = {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
    return operations, document["components"]["schemas"]


def _wire() -> Json:
    """One schema of every route, page boot, socket message, element and variable."""
    operations, schemas = _api()
    schemas |= {
        "Routes": _object({route: _route(operation) for route, operation in operations.items()}),
        "Message": {"anyOf": [{"$ref": _SHARED + kind.__name__} for kind in get_args(Message)]},
        "ElementName": {"enum": [element.name for element in ELEMENTS]},
        "VariableName": {"enum": [fact.name for fact in FACTS]},
    }
    # Pydantic's keys tell apart two classes of one name, and what is sent from what is answered.
    titled = {
        key: schema | {"title": re.sub("-Output|[-_]", " ", key).strip()}
        for key, schema in schemas.items()
    }
    return {"anyOf": [{"$ref": _SHARED + key} for key in titled], "components": {"schemas": titled}}


def _subclasses(base: type[PageBoot]) -> Iterator[type[PageBoot]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def _route(operation: Json) -> Json:
    """What web/api/client.ts needs to know of one operation."""
    success = operation["responses"][min(operation["responses"])]["content"]
    parts = {"answer": success.get(JSON, {}).get("schema", {"tsType": "never"})}
    for place in ("path", "query"):
        if named := {p["name"]: p["schema"] for p in operation["parameters"] if p["in"] == place}:
            parts[place] = _object(named, optional=set(named) if place == "query" else set())
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        if media_type != JSON:
            parts["body"] = {"tsType": "Blob"}
        else:  # a layout file may be a Blob or a value
            is_file = content["schema"].get("type") == "object"
            parts["body"] = {"tsType": "object"} if is_file else content["schema"]
    return _object(parts, optional={"query"})


def _object(properties: Json, optional: Collection[str] = ()) -> Json:
    required = [name for name in properties if name not in optional]
    return {"type": "object", "properties": properties, "required": required}


def _for_typescript(schema: Any) -> Any:
    """Reword what json-schema-to-typescript would otherwise copy or ignore."""
    if isinstance(schema, list):
        return [_for_typescript(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:  # with a description beside it, a reference would become a copy
        return {"$ref": schema["$ref"]}
    plain: Json = {key: _for_typescript(value) for key, value in schema.items()}
    if keys := plain.get("propertyNames", {}).get("enum"):
        return _object(dict.fromkeys(keys, plain["additionalProperties"]), optional=keys)
    return plain | {"tsType": "unknown"} if plain.keys() == {"description"} else plain


def docs() -> dict[str, str]:
    """The generated pages by path. A test fails when the committed ones differ."""
    return {
        "docs/gntimer.schema.json": json.dumps(SCHEMA, indent=2, ensure_ascii=False) + "\n",
        "docs/reference.md": _reference(),
        "docs/routes.md": _route_table(),
    }


def write_docs() -> None:
    for path, text in docs().items():
        (ROOT / path).write_text(text, encoding="utf-8", newline="\n")


def _route_table() -> str:
    operations, schemas = _api()

    def keys(message: Json) -> str:
        """The media type of a request or an answer, or else the keys of its JSON."""
        for media_type, content in message.get("content", {}).items():
            schema = content.get("schema", {})
            if "$ref" in schema:
                shape = schemas[schema["$ref"].removeprefix(_SHARED)]
                if len(shape["properties"]) > _MOST_KEYS_LISTED:
                    return f"The schema `{shape['title']}`"
                required = shape.get("required", ())
                return ", ".join(f"`{k}{'?' * (k not in required)}`" for k in shape["properties"])
            return "A [command](api.md#commands)" if "oneOf" in schema else f"`{media_type}`"
        return ""

    lines = [
        "# Routes",
        "",
        "Generated from the OpenAPI document by `python3 scripts/test.py fix`.",
        "[Command line and API](api.md#http) explains signing in and refusals.",
        "A † marks a route that needs no sign-in, and a `?` marks an optional key.",
        "",
        "| Route | Does | Takes | Gives |",
        "|---|---|---|---|",
    ]
    for route, one in sorted(operations.items(), key=lambda item: item[0].split()[1]):
        query = "&".join(f"{p['name']}=" for p in one["parameters"] if p["in"] == "query")
        name = f"`{route}{query and '?' + query}`{' †' * ('security' in one)}"
        about = " ".join(f"{one['summary']} {one.get('description', '')}".split())
        takes, gives = one.get("requestBody", {}), one["responses"][min(one["responses"])]
        lines.append(f"| {name} | {about} | {keys(takes)} | {keys(gives)} |")
    return "\n".join(lines) + "\n"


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
