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
    of_moves: bool = False  # it goes if they are undone
    movers: tuple[Mover, ...] = ()  # so that the next moves can join them
    news: str | None = None  # the part to speak, where the rest has been said already
