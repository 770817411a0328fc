"""Errors whose messages are written for users."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from languages import ENGLISH, N_, _, current, format_number
from layouts import spell_path

_BOUNDS = {
    "string_too_long": N_("is too long: the most letters that it can have is {max_length}"),
    "string_too_short": N_("must not be empty"),
    "greater_than": N_("must be above {gt}"),
    "greater_than_equal": N_("must be at least {ge}"),
    "less_than_equal": N_("must be at most {le}"),
}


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
            return _("is missing")
        case "union_tag_invalid":
            return f"must be one of {error['ctx']['expected_tags']}"
        case "extra_forbidden":
            return "is not a known key"
        case "too_long":
            return _("holds at most {most} items", most=format_number(error["ctx"]["max_length"]))
        case "model_type" | "model_attributes_type":
            return "must be an object"
        case "tuple_type":
            return "must be a list"
        case "value_error":
            return str(error["ctx"]["error"])
    if current().code != ENGLISH:  # pydantic's own words are only in English
        bound = _BOUNDS.get(error["type"])
        return _(bound, **error.get("ctx", {})) if bound else _("is not valid")
    subject, _should, rest = error["msg"].partition(" should ")
    return f"must {rest}" if rest else f"is not valid: {subject}"
