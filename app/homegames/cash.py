"""Changing a cash game, and what anyone with the table's link is shown."""

from functools import partial
from typing import Literal

from pydantic import Field

from app.core.runtime import now
from app.games import log
from app.homegames import store
from app.homegames.models import HomeGame, HomeGameStep
from app.live import rooms
from app.live.hub import Broadcast
from common.values import Frozen
from elements import formats
from homegame import (
    CashChip,
    CashCommand,
    CashGame,
    ChipCount,
    LineKind,
    Payment,
    Standing,
    apply,
    kinds_of_lines,
    payments,
    standings,
)


class LineView(Frozen):
    id: int
    player: str
    kind: LineKind
    amount: int
    chips: tuple[ChipCount, ...]
    at_ms: int


class LastStep(Frozen):
    entry: int
    summary: str


class CashView(Frozen):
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
    payments: list[Payment] | None = Field(description="Null until it is over and balances.")
    undo: LastStep | None


def game_of(stored: HomeGame) -> CashGame:
    return CashGame.model_validate_json(stored.state)


def view_of(stored: HomeGame) -> CashView:
    game, last = game_of(stored), store.next_to_undo(stored)
    return CashView(
        type="cash",
        id=stored.id,
        version=stored.version,
        public_code=stored.public_code,
        name=game.name,
        currency=game.currency,
        locale=game.locale,
        minor_units=game.minor_units,
        buy_in=game.buy_in,
        chips=game.chips,
        players=standings(game),
        lines=[
            LineView(
                id=line.id,
                player=line.player,
                kind=kind,
                amount=line.amount,
                chips=line.chips,
                at_ms=line.at_seconds * 1000,
            )
            for line, kind in kinds_of_lines(game)
        ],
        money_in=game.money_in,
        chips_out=game.chips_out,
        over=game.over,
        shared=game.shared,
        payments=payments(game),
        undo=LastStep(entry=last.id, summary=last.summary or "") if last else None,
    )


def run(stored: HomeGame, command: CashCommand | log.Undo) -> None:
    def work(step: HomeGameStep) -> None:
        if isinstance(command, log.Undo):
            store.undo(stored, command.entry)
            return
        before = game_of(stored)
        after = apply(before, command, now())
        if after != before:
            money = partial(formats.money, currency=before.currency, locale=before.locale)
            store.save_undoably(stored, after, step, command.describe(before, money))

    store.once(stored, command.id, work)


@rooms.source("c")
def _load(code: str) -> Broadcast | None:
    stored = store.with_code(store.Kind.CASH, code)
    if stored is None:
        return None
    return Broadcast(stored.version, (), view_of(stored).model_dump_json().encode())
