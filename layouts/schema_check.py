"""Holds a file to the published schema exactly, where the reader would mend it."""

from collections.abc import Iterable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from layouts.problems import Problem, quote
from layouts.schema import NODE_KINDS, SCHEMA

_TYPES = {
    "object": "an object",
    "array": "a list",
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
}


def schema_problems(document: Any) -> list[Problem]:
    """Paths start at the top of the file. Check the reader's limits first: this is slow."""
    return list(dict.fromkeys(_problems(Draft202012Validator(SCHEMA).iter_errors(document))))


def _problems(errors: Iterable[ValidationError]) -> Iterator[Problem]:
    for error in errors:
        path, value = tuple(error.absolute_path), error.instance
        if error.validator == "oneOf":
            # A box. Its own key says which of the three schemas has the errors that matter.
            kinds = [
                n for n, key in enumerate(NODE_KINDS) if isinstance(value, dict) and key in value
            ]
            if len(kinds) == 1:
                yield from _problems(e for e in error.context if e.schema_path[0] == kinds[0])
            else:
                yield Problem("A box must have exactly one of “row”, “col” and “cell”.", path)
        elif error.validator == "required":
            missing = (key for key in error.validator_value if key not in value)
            yield from (Problem(f"“{key}” is missing.", path) for key in missing)
        else:
            yield Problem(
                f"{_subject(error)} must be {_expected(error)}, not {_shown(value)}.", path
            )


def _subject(error: ValidationError) -> str:
    keys = [step for step in error.absolute_path if isinstance(step, str)]
    if not keys:
        return "The file"
    if "propertyNames" in error.absolute_schema_path:
        return f"A name in {quote(keys[-1])}"
    return ("" if keys[-1] == error.absolute_path[-1] else "An entry of ") + quote(keys[-1])


def _expected(error: ValidationError) -> str:
    schema, limit = error.schema, error.validator_value
    match error.validator:
        case "enum":
            return ("one of " if limit[1:] else "") + ", ".join(map(str, limit))
        case "minimum" | "maximum":
            return f"{_TYPES[schema['type']]} from {schema['minimum']} to {schema['maximum']}"
        case "minItems":
            return f"a list of at least {limit}"
        case "maxItems":
            return f"a list of at most {limit}"
        case "maxProperties":
            return f"an object of at most {limit} names"
        case "maxLength":
            return f"at most {limit:,} characters long"
    return str(schema.get("x-expects") or _TYPES[schema["type"]])


def _shown(value: Any) -> str:
    """Says when it is text, because "4" for 4 would otherwise look right."""
    return f"the text {quote(value)}" if isinstance(value, str) else quote(value)
