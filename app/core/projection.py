"""Answers whose fields mostly repeat those of other objects."""

from contextlib import suppress
from typing import Any, Self

from common.values import Frozen


class Projection(Frozen):
    """Only the fields that a subclass declares are copied, so nothing else can leak."""

    @classmethod
    def of(cls, *sources: object, **fields: Any) -> Self:
        """Copy each field that is not given from the first source with such an attribute."""
        for name in cls.model_fields.keys() - fields.keys():
            for source in sources:
                with suppress(AttributeError):
                    fields[name] = getattr(source, name)
                    break
        return cls(**fields)
