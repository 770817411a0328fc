"""Versions of what is stored in the database or packed into a code.

To change a stored model, add a `Version` to its `Format`, with a step that upgrades the previous
version's JSON. Only those steps know an old shape.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from common.values import RuleError
from languages import ENGLISH, _, current

Json = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)

# For each object in a document, the values that its missing keys stand for. An object is named by
# the path of keys to it, such as ".settings.buyIn", and the document itself by "". The items of a
# list share its path, followed by ":" and their `kind` if they have one.
Defaults = Mapping[str, Json]

# The validation context of what Feltcast itself stored. It must open even if it breaks a rule.
TRUSTED = object()

_VERSION_KEY = "formatVersion"


class NewerVersionError(RuleError):
    def __init__(self, noun: str) -> None:
        if current().code == ENGLISH:
            super().__init__(f"This {noun} was saved by a newer Feltcast. Update to open it.")
        else:  # which would have to decline the noun
            super().__init__(_("This was saved by a newer Feltcast. Update to open it."))


@dataclass(frozen=True)
class Version:
    """Never change a released version. `upgrade` is given the previous one with all its keys."""

    defaults: Defaults = field(default_factory=dict)
    upgrade: Callable[[Json], Json] = dict


@dataclass(frozen=True)
class Format(Generic[Model]):
    """One kind of document: today's model, and every version of it, beginning with version 1."""

    noun: str
    model: type[Model]
    versions: tuple[Version, ...] = (Version(),)

    @property
    def version(self) -> int:
        return len(self.versions)

    def write(self, value: Model) -> str:
        """Every key is written, nulls too, so that stored text never depends on a default."""
        members = value.model_dump_json()[1:]
        return f'{{"{_VERSION_KEY}":{self.version}{"" if members == "}" else ","}{members}'

    def read(self, text: str) -> Model:
        """Text without a version is version 1. Raises `NewerVersionError`."""
        current = f'{{"{_VERSION_KEY}":{self.version},'
        if text.startswith(current):
            text = "{" + text.removeprefix(current)
        else:
            data = json.loads(text)
            version = data.pop(_VERSION_KEY, 1)
            text = json.dumps(self.upgraded(data, version))
        return self.model.model_validate_json(text, context=TRUSTED)

    def upgraded(self, data: Json, version: int) -> Json:
        """JSON of any version, which may leave out its defaults, in today's shape."""
        if version > self.version:
            raise NewerVersionError(self.noun)
        whole: Json = _with_defaults(data, self.versions[version - 1].defaults)
        for later in self.versions[version:]:
            whole = _with_defaults(later.upgrade(whole), later.defaults)
        return whole

    def abridged(self, value: Model) -> Json:
        """For a code: JSON without the current version's defaults. `upgraded` puts them back."""
        data: Json = _without_defaults(value.model_dump(mode="json"), self.versions[-1].defaults)
        return data


def _with_defaults(value: Any, defaults: Defaults, path: str = "") -> Any:
    if isinstance(value, list):
        return [_with_defaults(item, defaults, path) for item in value]
    if (own := _defaults_of(value, defaults, path)) is None:
        return value
    return {k: _with_defaults(v, defaults, f"{path}.{k}") for k, v in (own | value).items()}


def _without_defaults(value: Any, defaults: Defaults, path: str = "") -> Any:
    if isinstance(value, list):
        return [_without_defaults(item, defaults, path) for item in value]
    if (own := _defaults_of(value, defaults, path)) is None:
        return value
    members = ((k, _without_defaults(v, defaults, f"{path}.{k}")) for k, v in value.items())
    return {k: v for k, v in members if k not in own or v != own[k]}


def _defaults_of(value: Any, defaults: Defaults, path: str) -> Json | None:
    if not isinstance(value, dict):
        return None
    return defaults.get(f"{path}:{value['kind']}" if "kind" in value else path)
