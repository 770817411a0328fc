"""What the transport itself says on a socket, whatever the room shows."""

from collections.abc import Mapping
from typing import Literal, NotRequired

from pydantic_core import to_json
from typing_extensions import TypedDict


class Hello(TypedDict):
    type: Literal["hello"]
    build: str


class Time(TypedDict):
    """The answer to a screen's `ping`."""

    type: Literal["time"]
    now: int
    skewMs: NotRequired[int]  # the time of day is that far ahead of `now`


class Notice(TypedDict):
    """`address`: the QR code or the server's voices may have changed.

    `gone`: no game has this code.
    `recheck`: someone has lost their access, so a host's page asks whether it was theirs.
    """

    type: Literal["address", "gone", "recheck"]


def encode(message: Mapping[str, object]) -> bytes:
    return to_json(message)
