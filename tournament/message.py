"""What is put across every screen: a line from the host, and a list of who changes seats."""

from common.values import Frozen


class Message(Frozen):
    text: str
    until_ms: int
    spoken: bool = False


class Mover(Frozen):
    player: str
    from_table: int | None = None
    from_seat: int | None = None
    back: bool = False  # their move was undone


class MoveNotice(Frozen):
    """Its words are made when it is shown, so that they follow the players' names and seats."""

    movers: tuple[Mover, ...]
    until_ms: int
    button: int | None = None  # the seat that it was drawn on, at the final table
    speech: str | None = None  # about the newest moves, if they are to be spoken
