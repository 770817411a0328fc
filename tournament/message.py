"""A line from the host to the whole room."""

from tournament.base import Frozen


class Message(Frozen):
    text: str
    until_ms: int
    spoken: bool = False
    of_moves: bool = False  # it goes if they are undone
