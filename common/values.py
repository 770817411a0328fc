"""The base class, errors and field types that the models share."""

import unicodedata
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    StringConstraints,
)
from pydantic.alias_generators import to_camel

from languages import _


class RuleError(Exception):
    """The game's rules refuse a command. The message is a sentence the host can act on."""


class HouseRuleError(RuleError):
    """A house rule, such as a rebuy limit, refuses a command. The host may override the rule."""


class StaleError(RuleError):
    """A command's `was` no longer holds: it came from a page that had missed a change."""


class Frozen(BaseModel):
    """An immutable value that travels as camelCase JSON."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
    )

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


def _whole_if_possible(number: float) -> int | float:
    return int(number) if number == int(number) else number


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise ValueError(_("must not hold control characters"))
    if text and all(unicodedata.category(character) in ("Cf", "Zs") for character in text):
        raise ValueError(_("must hold something that can be seen"))
    return text


# Even 5,000 entries of this much add up exactly in a browser, whose integers end at 2**53.
MAX_AMOUNT = 10**12
MAX_CHIPS = 20  # denominations in one chip set

Number = Annotated[
    float, Field(strict=True, allow_inf_nan=False), PlainSerializer(_whole_if_possible)
]
Flag = Annotated[bool, Field(strict=True)]
Whole = Annotated[int, Field(strict=True)]
Amount = Annotated[int, Field(strict=True, ge=0, le=MAX_AMOUNT)]
_Trimmed = Annotated[str, StringConstraints(strip_whitespace=True)]
Line = Annotated[_Trimmed, StringConstraints(max_length=120), AfterValidator(_one_line)]
Sentence = Annotated[_Trimmed, StringConstraints(max_length=200), AfterValidator(_one_line)]
Name = Annotated[
    _Trimmed, StringConstraints(min_length=1, max_length=120), AfterValidator(_one_line)
]
Colour = Annotated[str, StringConstraints(pattern="^#[0-9a-fA-F]{6}$")]
Picture = Annotated[
    str, StringConstraints(pattern=r"^/(uploads/timer_layouts|img/timer_beta)/[\w.-]{1,120}$")
]
Id = Annotated[str, StringConstraints(min_length=1, max_length=128, pattern=r"^[^\x00]*$")]
