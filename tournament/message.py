"""A line from the host to the whole room, or a list of who changes seats."""

from common.values import Frozen


class Mover(Frozen):
    player: str
    from_table: int | None = None
    from_seat: int | None = None


class Message(Frozen):
    text: str
    until_ms: int
    spoken: bool = False
    of_moves: bool = False  # lists seat moves, and is removed if they are undone
    movers: tuple[Mover, ...] = ()  # kept so that later moves can be added to the list
    news: str | None = None  # the lines that have not been spoken yet
