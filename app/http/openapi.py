"""The OpenAPI document, made from the routes and their views' contracts."""

import re
from collections.abc import Iterable, Iterator
from inspect import getdoc
from typing import Any

from flask import Blueprint, Flask, current_app
from pydantic import Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from werkzeug.routing import Rule

from app.http.bodies import JSON, Contract, contract_of, json_view
from common.values import Frozen
from layouts import Json

blueprint = Blueprint("openapi", __name__, url_prefix="/api/v1")

_PATH_PARAMETER = re.compile(r"<(?:(\w+)(?:\((.*?)\))?:)?(\w+)>")
_FILE = {"type": "string", "format": "binary"}
_LAYOUT_FILE = {"type": "object", "description": "A layout file: see /api/v1/layouts/schema.json."}
_MEANINGS = {
    200: "The request succeeded.",
    201: "The request succeeded, and created something.",
    206: "The part of the file that the Range header asked for.",
    304: "The file has not changed since the client cached it.",
    400: "The request is not valid.",
    401: "The request has no valid API token or session.",
    403: "The caller may not do this, or a browser's request lacks its CSRF token.",
    404: "Something that the request names does not exist, or belongs to another account.",
    408: "The body stopped arriving for 60 seconds.",
    409: "The request breaks a rule, or conflicts with the current state.",
    412: "The file does not match the If-Match header.",
    413: "The request is too large.",
    416: "The Range header lies outside the file.",
    429: "The caller has reached a limit, and must wait.",
    503: "The disk is full, the database is not answering, or the server is busy. Try again later.",
}


class Cause(Frozen):
    message: str = Field(description="A sentence that can be shown to the user.")
    path: str = Field(description="The part of the request that was wrong, or an empty string.")
    overridable: bool = Field(
        default=False, description="True if the command would pass with `override: true`."
    )


class Failure(Frozen):
    error: Cause


class _Schemas(GenerateJsonSchema):
    def field_title_should_be_set(self, _schema: Any) -> bool:
        return False  # a title would only repeat the field's name

    def field_is_required(self, field: Any, total: bool) -> bool:
        """A union's tag has a default for Python's sake, but JSON must always hold the tag."""
        is_literal = "expected" in field["schema"].get("schema", {})
        is_tag = is_literal and field.get("validation_alias") in ("type", "kind")
        return is_tag or super().field_is_required(field, total)


@blueprint.get("/openapi.json")
@json_view(public=True)
def describe() -> Json:
    """Get the OpenAPI document of this API."""
    return document(current_app)


def document(app: Flask, more_types: Iterable[Any] = ()) -> Json:
    """Describe every route that has a contract. `more_types` are added to the shared schemas."""
    routes = [
        (rule, contract)
        for rule in app.url_map.iter_rules()
        if (contract := contract_of(app.view_functions[rule.endpoint]))
    ]
    types: list[tuple[Any, JsonSchemaMode, TypeAdapter[Any]]] = [
        (shape, "serialization", TypeAdapter(shape)) for shape in (Failure, *more_types)
    ]
    for rule, contract in routes:
        types += [(rule.endpoint, "serialization", contract.answer)] if contract.answer else []
        types += [(rule.endpoint, "validation", contract.body)] if contract.body else []
    schemas, shared = TypeAdapter.json_schemas(
        types, ref_template="#/components/schemas/{model}", schema_generator=_Schemas
    )

    paths: dict[str, Json] = {}
    for rule, contract in routes:
        (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
        view = app.view_functions[rule.endpoint]
        summary, _, description = (getdoc(view) or "").partition("\n\n")
        paths.setdefault(_PATH_PARAMETER.sub(r"{\3}", rule.rule), {})[method.lower()] = {
            "operationId": view.__name__,
            "summary": summary,
            **({"description": description} if description else {}),
            **({"security": []} if contract.public else {}),
            "parameters": list(_parameters(rule, contract)),
            **_request_body(contract, schemas.get((rule.endpoint, "validation"))),
            "responses": _responses(rule, contract, schemas.get((rule.endpoint, "serialization"))),
        }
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


def statuses(rule: Rule, contract: Contract) -> set[int]:
    """Every status that the route can answer with."""
    writes = "GET" not in (rule.methods or ())
    implied = {
        400: contract.body or contract.upload or contract.query or rule.arguments,
        401: not contract.public,
        403: writes or not contract.public,
        404: rule.arguments,
        408: writes,
        413: writes,
    }
    return {contract.success, *contract.statuses, 503, *(n for n in implied if implied[n])}


def _parameters(rule: Rule, contract: Contract) -> Iterator[Json]:
    for converter, choices, name in _PATH_PARAMETER.findall(rule.rule):
        schema: Json = {"type": "integer" if converter == "int" else "string"}
        schema |= {"enum": choices.split(", ")} if choices else {}
        yield {"name": name, "in": "path", "required": True, "schema": schema}
    if contract.query:
        query = contract.query.model_json_schema(schema_generator=_Schemas)
        for name, schema in query["properties"].items():
            about = schema.pop("description")
            not_null = schema.get("anyOf", [schema])[0]  # a query leaves None out
            yield {"name": name, "in": "query", "description": about, "schema": not_null}


def _request_body(contract: Contract, schema: Json | None) -> Json:
    if contract.upload:
        schema = _LAYOUT_FILE if contract.upload == JSON else _FILE
    content = {contract.upload or JSON: {"schema": schema}}
    return {"requestBody": {"required": True, "content": content}} if schema else {}


def _responses(rule: Rule, contract: Contract, answer: Json | None) -> Json:
    success: Json = {kind: {} for kind in contract.download} or {JSON: {"schema": answer}}
    failure: Json = {JSON: {"schema": {"$ref": "#/components/schemas/Failure"}}}
    if contract.download and not rule.rule.startswith("/api/"):
        failure = {"text/html": {}}  # people open these addresses themselves
    return {
        str(status): {"description": _MEANINGS[status]}
        | ({} if status in (304, 412) else {"content": success if status < 400 else failure})
        for status in sorted(statuses(rule, contract))
    }
