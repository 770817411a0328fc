"""A cash game: its players, and a ledger of what each put in and took out, in minor units."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from common.locales import Currency, LocaleName, minor_units_of
from common.names import name_key
from common.values import (
    MAX_AMOUNT,
    MAX_CHIPS,
    Amount,
    Colour,
    Flag,
    Frozen,
    Name,
    RuleError,
    Whole,
)
from languages import _, ngettext

MAX_PLAYERS = 60
MAX_LINES = 600
_YEAR_2200 = 7_258_118_400

LineKind = Literal["Buy-in", "Top-up", "Cash-out"]
_Worth = Annotated[Whole, Field(ge=1, le=MAX_AMOUNT)]


class CashChip(Frozen):
    value: _Worth
    colour: Colour


class ChipCount(Frozen):
    value: _Worth
    count: Annotated[Whole, Field(ge=0, le=100_000)]


def _in_order(chips: tuple[CashChip, ...]) -> tuple[CashChip, ...]:
    if len({chip.value for chip in chips}) < len(chips):
        raise ValueError(_("must not hold two chips of the same value"))
    return tuple(sorted(chips, key=lambda chip: chip.value))


CashChips = Annotated[tuple[CashChip, ...], Field(max_length=MAX_CHIPS), AfterValidator(_in_order)]
ChipCounts = Annotated[tuple[ChipCount, ...], Field(max_length=MAX_CHIPS)]


def worth(counts: ChipCounts) -> int:
    return sum(chip.value * chip.count for chip in counts)


class LedgerLine(Frozen):
    id: Whole
    player: Name
    out: Flag
    amount: Amount
    chips: ChipCounts = ()  # empty if the amount was typed rather than counted
    at_seconds: Annotated[Whole, Field(ge=0, le=_YEAR_2200)]


class CashGame(Frozen):
    name: Name
    currency: Currency = "USD"
    locale: LocaleName = "en_US"
    buy_in: Amount = 2000
    chips: CashChips = ()
    players: tuple[Name, ...] = ()
    lines: tuple[LedgerLine, ...] = ()
    lines_issued: Whole = 0
    shared: Flag = False  # the players have agreed to share the difference

    @property
    def minor_units(self) -> int:
        return minor_units_of(self.currency)

    @property
    def money_in(self) -> int:
        return sum(line.amount for line in self.lines if not line.out)

    @property
    def chips_out(self) -> int:
        return sum(line.amount for line in self.lines if line.out)

    @property
    def playing(self) -> set[str]:
        latest = {line.player: line for line in self.lines}
        return {name for name, line in latest.items() if not line.out}

    @property
    def over(self) -> bool:
        return bool(self.lines) and not self.playing

    def find(self, name: str) -> str | None:
        """The player of that name, however it was typed."""
        return next((p for p in self.players if name_key(p) == name_key(name)), None)


def kinds_of_lines(game: CashGame) -> Iterator[tuple[LedgerLine, LineKind]]:
    """Kinds are not stored, so removing a buy-in turns the next top-up into the buy-in."""
    playing: set[str] = set()
    for line in game.lines:
        if not line.out:
            yield line, "Top-up" if line.player in playing else "Buy-in"
            playing.add(line.player)
        elif line.player in playing:
            yield line, "Cash-out"
            playing.remove(line.player)
        else:
            raise RuleError(
                _("{name} would have a cash-out with no buy-in before it.", name=line.player)
            )


def checked(game: CashGame) -> CashGame:
    """Raise `RuleError` if the game breaks an invariant. Commands and codes both use this."""
    if len(game.players) > MAX_PLAYERS:
        raise RuleError(
            ngettext(
                "A cash game holds at most {count} player.",
                "A cash game holds at most {count} players.",
                MAX_PLAYERS,
            )
        )
    if len(game.lines) > MAX_LINES:
        raise RuleError(
            ngettext(
                "A ledger holds at most {count} entry.",
                "A ledger holds at most {count} entries.",
                MAX_LINES,
            )
        )
    if len(set(map(name_key, game.players))) < len(game.players):
        raise RuleError(_("Another player has that name. Add an initial."))
    for line, kind in kinds_of_lines(game):
        if line.chips and worth(line.chips) != line.amount:
            raise RuleError(_("The chips do not add up to the amount."))
        if not line.out and not line.amount:
            if kind == "Top-up":
                raise RuleError(_("A top-up must be more than zero."))
            raise RuleError(_("A buy-in must be more than zero."))
    return game
