"""A game, and the figures that follow from it."""

from tournament import clock as clocks
from tournament.base import Frozen
from tournament.clock import Clock
from tournament.message import Message
from tournament.settings import Settings
from tournament.structure import Rows, with_ids


class Entry(Frozen):
    id: str
    name: str | None = None
    re_entry: bool = False
    rebuys: int = 0
    add_ons: int = 0
    table: int | None = None
    seat: int | None = None
    photo: str | None = None

    @property
    def label(self) -> str:
        return self.name or f"Player {self.id.removeprefix('p')}"


class Game(Frozen):
    name: str
    rows: Rows
    clock: Clock
    settings: Settings = Settings()
    entries: tuple[Entry, ...] = ()
    entries_issued: int = 0
    knockouts: tuple[str, ...] = ()  # entry ids, first out first
    prizes: tuple[int, ...] = ()
    over: bool = False
    layout: str | None = None
    message: Message | None = None

    def at(self, now: int) -> "Game":
        """The same game with its clock read at `now`, and without a message that has ended."""
        message = self.message if self.message and now < self.message.until_ms else None
        return self.but(clock=clocks.read(self.clock, self.rows, now), message=message)

    @property
    def left(self) -> int:
        return len(self.entries) - len(self.knockouts)

    @property
    def still_in(self) -> list[Entry]:
        out = set(self.knockouts)
        return [entry for entry in self.entries if entry.id not in out]

    @property
    def buy_ins(self) -> int:
        return sum(not entry.re_entry for entry in self.entries)

    @property
    def rebuys(self) -> int:
        return sum(entry.rebuys for entry in self.entries)

    @property
    def add_ons(self) -> int:
        return sum(entry.add_ons for entry in self.entries)

    @property
    def winner(self) -> Entry | None:
        return self.still_in[0] if self.over and self.left == 1 else None

    @property
    def last_out(self) -> Entry | None:
        return self.entry(self.knockouts[-1]) if self.knockouts else None

    @property
    def places(self) -> dict[str, int]:
        """Counted from the size of the field, so they stay right as late entries arrive."""
        places = {id_: len(self.entries) - order for order, id_ in enumerate(self.knockouts)}
        return places | ({self.winner.id: 1} if self.winner else {})

    @property
    def chips_in_play(self) -> int:
        return (
            len(self.entries) * self.settings.buy_in.chips
            + self.rebuys * self.settings.rebuy_price.chips
            + self.add_ons * self.settings.add_on_price.chips
        )

    @property
    def average_stack(self) -> int:
        return (2 * self.chips_in_play + self.left) // (2 * self.left) if self.left else 0

    @property
    def collected(self) -> int:
        """The prize part of everything bought."""
        return (
            len(self.entries) * self.settings.buy_in.prize
            + self.rebuys * self.settings.rebuy_price.prize
            + self.add_ons * self.settings.add_on_price.prize
        )

    @property
    def pool(self) -> int:
        override = self.settings.pool_override
        return self.collected if override is None else override

    @property
    def tables(self) -> int:
        """Those in use once seats are drawn; until then, as many as the players need."""
        in_use = {entry.table for entry in self.still_in if entry.table}
        return len(in_use) or max(1, -(-self.left // self.settings.seats_per_table))

    @property
    def photos(self) -> set[str]:
        chips = {chip.photo for chip in self.settings.chips if chip.photo}
        return chips | {entry.photo for entry in self.entries if entry.photo}

    def entry(self, id_: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == id_), None)

    def with_entry(self, changed: Entry) -> "Game":
        entries = tuple(changed if entry.id == changed.id else entry for entry in self.entries)
        return self.but(entries=entries)


def blank_game(name: str, rows: Rows) -> Game:
    rows = with_ids(rows)
    return Game(name=name, rows=rows, clock=clocks.ready(rows))
