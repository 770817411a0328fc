"""Typed requests and answers.

A view's signature and its decorator are its contract. The same contract checks each request,
describes the route in the OpenAPI document, and gives the browser its types.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps
from inspect import signature
from typing import Any, get_type_hints

from flask import Response, request
from pydantic import BaseModel, TypeAdapter, ValidationError, create_model
from pydantic_core import to_json

from app.core.errors import RefusalError, explain
from common.json_size import count_values
from common.values import Frozen
from layouts import load_json

View = Callable[..., Any]

JSON = "application/json"
ANY_FILE = "*/*"

# Pydantic reports every wrong value, at a kilobyte each. The longest real list has 5,000.
_MAX_VALUES = 50_000


class PageBoot(Frozen):
    """The data that a page starts from. Every subclass becomes a type in the browser."""


@dataclass(frozen=True)
class Contract:
    query: type[BaseModel] | None
    public: bool
    statuses: Collection[int]  # those that the rest of the contract does not imply
    success: int = 200
    body: TypeAdapter[Any] | None = None
    upload: str | None = None  # the media type of a file that the view reads for itself
    answer: TypeAdapter[Any] | None = None
    download: Collection[str] = ()  # the media types of an answer that is a file


def json_view(
    success: int = 200,
    *,
    public: bool = False,
    statuses: Collection[int] = (),
    upload: str | None = None,
) -> Callable[[View], View]:
    """Declare a view that answers with JSON, of the type that it is annotated to return.

    Its `body` parameter is the request's JSON, and its keyword-only parameters are the query.
    `public` says that it needs no sign-in. `statuses` lists its own refusals, such as 409.
    """

    def decorate(view: View) -> View:
        hints = get_type_hints(view, include_extras=True)
        body = TypeAdapter(hints["body"]) if "body" in hints else None
        answer = TypeAdapter(hints["return"])
        return _bind(view, Contract(_query(view), public, statuses, success, body, upload, answer))

    return decorate


def file_view(
    *media_types: str, public: bool = False, statuses: Collection[int] = ()
) -> Callable[[View], View]:
    """Declare a view that answers with a file. The options are those of `json_view`."""
    return lambda view: _bind(view, Contract(_query(view), public, statuses, download=media_types))


def contract_of(view: View | None) -> Contract | None:
    return getattr(view, "contract", None)


def _query(view: View) -> type[BaseModel] | None:
    hints = get_type_hints(view, include_extras=True)
    fields: dict[str, Any] = {
        name: (hints[name], parameter.default)
        for name, parameter in signature(view).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    }
    return create_model("Query", **fields) if fields else None


def _bind(view: View, contract: Contract) -> View:
    @wraps(view)
    def respond(**arguments: Any) -> Any:
        if contract.query:
            arguments |= dict(_validate(contract.query.model_validate, request.args.to_dict()))
        if contract.body:
            arguments["body"] = _validate(contract.body.validate_python, _read_json())
        result = view(**arguments)
        if contract.download:
            return result
        return Response(to_json(result), contract.success, mimetype=JSON)

    vars(respond)["contract"] = contract
    return respond


def _read_json() -> Any:
    data = request.get_data()
    if count_values(data) > _MAX_VALUES:
        raise RefusalError(
            413, f"That is over the limit of {_MAX_VALUES:,} values. Send less at once."
        )
    return load_json(data)


def _validate(validate: Callable[..., Any], given: Any) -> Any:
    try:
        return validate(given, by_name=False)
    except ValidationError as error:
        raise explain(error, given) from None
