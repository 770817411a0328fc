"""Changing a cash game, and what anyone with the table's link is shown."""

from functools import partial
from typing import Literal

from pydantic import Field

from app.core.errors import RefusalError
from app.core.projection import Projection
from app.core.runtime import skew
from app.db.store import Outcome, Undo
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.homegames.service import cash_store
from common.values import Frozen
from elements import formats
from homegame.cash import CashChip, CashGame, ChipCount, LineKind, kinds_of_lines
from homegame.cash_commands import CashCommand, apply
from homegame.settling import Payment
from homegame.standings import Standing, payments, standings
from languages import _


class LineView(Projection):
    id: int
    player: str
    kind: LineKind
    amount: int
    chips: tuple[ChipCount, ...]
    at_ms: int


class LastStep(Frozen):
    entry: int
    summary: str


class CashView(Projection):
    type: Literal["cash"]
    id: int
    version: int
    public_code: str
    name: str
    currency: str
    locale: str
    minor_units: int
    buy_in: int
    chips: tuple[CashChip, ...]
    players: list[Standing]
    lines: list[LineView]
    money_in: int
    chips_out: int
    over: bool = Field(description="Everyone who bought in has cashed out.")
    shared: bool
    payments: list[Payment] | None = Field(
        description="Who pays whom. Null until the game is over and balances."
    )
    undo: LastStep | None
    moved_to: str | None = Field(
        description="After a handover on this install, the new table's public code."
    )


def game_of(stored: HomeGame) -> CashGame:
    return cash_store.read(stored)


def view_of(stored: HomeGame) -> CashView:
    game, last = game_of(stored), cash_store.next_to_undo(stored)
    moved = homegames.successor(stored)
    return CashView.of(
        stored,
        game,
        type="cash",
        players=standings(game),
        lines=[
            LineView.of(line, kind=kind, at_ms=line.at_seconds * 1000)
            for line, kind in kinds_of_lines(game)
        ],
        payments=payments(game),
        undo=LastStep(entry=last.id, summary=str(last.words)) if last else None,
        moved_to=moved.public_code if moved else None,
    )


def run(stored: HomeGame, command: CashCommand | Undo) -> None:
    def work(stored: HomeGame, before: CashGame, at: int) -> Outcome[CashGame, CashGame]:
        if moved := homegames.successor(stored):
            raise RefusalError(
                409,
                _(
                    "The bank has been handed over, so this table takes no more entries. "
                    "The game goes on at /c/{code}.",
                    code=moved.public_code,
                ),
            )
        if isinstance(command, Undo):
            return Outcome(*cash_store.pop_undo_point(stored, command))
        after = apply(before, command, at + skew())
        if after == before:
            return Outcome(before)
        money = partial(formats.money, currency=before.currency, locale=before.locale)
        return Outcome(after, command.describe(before, money), undo_point=before)

    cash_store.change(stored, command.id, work)


homegames.add_rooms(homegames.Kind.CASH, view_of)
