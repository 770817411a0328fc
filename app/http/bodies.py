"""Typed JSON in and out. The same declarations check requests and describe the API."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, get_type_hints

from flask import Response, request
from pydantic import BaseModel, TypeAdapter, ValidationError

from app.core.errors import RefusalError, explain
from common.json_size import count_values
from layouts import load_json

View = Callable[..., Any]

# Pydantic reports every wrong value, at a kilobyte each. The longest real list has 5,000.
_MAX_VALUES = 50_000


@dataclass(frozen=True)
class Contract:
    takes: TypeAdapter[Any] | None
    gives: TypeAdapter[Any]
    status: int


def json_view(status: int = 200) -> Callable[[View], View]:
    """Check the body against the annotation of the view's `body`, and encode what it returns."""

    def decorate(view: View) -> View:
        hints = get_type_hints(view, include_extras=True)
        takes = TypeAdapter(hints["body"]) if "body" in hints else None

        @wraps(view)
        def respond(**arguments: Any) -> Response:
            if takes:
                arguments["body"] = _parse(takes)
            result: BaseModel = view(**arguments)
            return Response(result.model_dump_json(), status, mimetype="application/json")

        vars(respond)["contract"] = Contract(takes, TypeAdapter(hints["return"]), status)
        return respond

    return decorate


def contract_of(view: View) -> Contract | None:
    return getattr(view, "contract", None)


def _parse(model: TypeAdapter[Any]) -> Any:
    data = request.get_data()
    if count_values(data) > _MAX_VALUES:
        raise RefusalError(
            413, f"That is over the limit of {_MAX_VALUES:,} values. Send less at once."
        )
    given = load_json(data)
    try:
        return model.validate_python(given, by_name=False)
    except ValidationError as error:
        raise explain(error, given) from None
