"""The API's description, generated from the routes and the models that check their requests."""

import re
from inspect import getdoc
from typing import Any

from flask import Blueprint, current_app
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode
from werkzeug.routing import Rule

from app.http.bodies import contract_of
from common.values import Frozen
from layouts import Json

blueprint = Blueprint("openapi", __name__, url_prefix="/api/v1")

_ARGUMENT = re.compile(r"<(?:(\w+):)?(\w+)>")
_TAKES_A_FILE = ("import_layout", "check_layout", "preview_layout", "save_layout")


class Cause(Frozen):
    message: str
    path: str
    overridable: bool = False


class Failure(Frozen):
    error: Cause


@blueprint.get("/openapi.json")
def describe() -> Json:
    """This description."""
    rules = [rule for rule in current_app.url_map.iter_rules() if rule.rule.startswith("/api/")]
    models: list[tuple[str, JsonSchemaMode, TypeAdapter[Any]]] = [
        ("failure", "serialization", TypeAdapter(Failure))
    ]
    for rule in rules:
        if contract := contract_of(current_app.view_functions[rule.endpoint]):
            models.append((rule.endpoint, "serialization", contract.gives))
            models += [(rule.endpoint, "validation", contract.takes)] if contract.takes else []
    schemas, shared = TypeAdapter.json_schemas(models, ref_template="#/components/schemas/{model}")

    paths: dict[str, Json] = {}
    for rule in rules:
        (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
        path = _ARGUMENT.sub(r"{\2}", rule.rule)
        paths.setdefault(path, {})[method.lower()] = _operation(rule, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Feltcast", "version": "1"},
        "paths": paths,
        "security": [{"token": []}],
        "components": {
            "schemas": shared["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(rule: Rule, schemas: dict[tuple[str, JsonSchemaMode], Json]) -> Json:
    view = current_app.view_functions[rule.endpoint]
    contract = contract_of(view)
    gives = schemas.get((rule.endpoint, "serialization"), {"type": "object"})
    operation: Json = {
        "operationId": view.__name__,
        "summary": getdoc(view),
        "parameters": [
            {
                "name": name,
                "in": "path",
                "required": True,
                "schema": {"type": "integer" if kind == "int" else "string"},
            }
            for kind, name in _ARGUMENT.findall(rule.rule)
        ],
        "responses": {
            str(contract.status if contract else 200): {"description": "Done.", **_json(gives)},
            "default": {"description": "Refused.", **_json(schemas["failure", "serialization"])},
        },
    }
    takes = schemas.get((rule.endpoint, "validation"))
    if view.__name__ in _TAKES_A_FILE:
        takes = {"type": "object", "description": "A file as in /api/v1/layouts/schema.json."}
    if view.__name__ in ("upload_media", "read_structure_file", "read_names_file"):
        return operation | {"requestBody": {"required": True, "content": {"*/*": {}}}}
    return operation | ({"requestBody": {"required": True, **_json(takes)}} if takes else {})


def _json(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}
