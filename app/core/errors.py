"""Errors whose messages are written for users."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from layouts import spell_path


class RefusalError(Exception):
    """A refused request. `path` names the part of the request that was wrong."""

    def __init__(self, status: int, message: str, path: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.path = path


class StartError(Exception):
    """Feltcast cannot start. Its message is a sentence."""


def explain(error: ValidationError, given: Any) -> RefusalError:
    first = error.errors()[0]
    path = _path(first, given)
    return RefusalError(400, f"{path or 'The request'} {_complaint(first)}.", path)


def _path(error: ErrorDetails, given: Any) -> str:
    """Pydantic's location without the tags it adds for unions, which the sender never wrote."""
    steps: list[str | int] = []
    for step in error["loc"]:
        tags = (given.get("type"), given.get("kind")) if isinstance(given, dict) else ()
        if step in tags and step not in given:
            continue
        steps.append(step)
        try:
            given = given[step]
        except (LookupError, TypeError):
            given = None
    if error["type"].startswith("union_tag"):
        steps.append(error["ctx"]["discriminator"].strip("'"))
    return spell_path(tuple(steps))


def _complaint(error: ErrorDetails) -> str:
    match error["type"]:
        case "missing" | "union_tag_not_found":
            return "is missing"
        case "union_tag_invalid":
            return f"must be one of {error['ctx']['expected_tags']}"
        case "extra_forbidden":
            return "is not a known key"
        case "too_long":
            return f"holds at most {error['ctx']['max_length']:,} items"
        case "model_type" | "model_attributes_type":
            return "must be an object"
        case "tuple_type":
            return "must be a list"
        case "value_error":
            return str(error["ctx"]["error"])
    subject, _, rest = error["msg"].partition(" should ")
    return f"must {rest}" if rest else f"is not valid: {subject}"
