"""Opening a cash game, with the usual settings where the host gives none."""

from typing import Annotated

from pydantic import Field

from app.accounts.models import User
from app.core.runtime import now
from app.homegames import chip_sets
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from common.locales import Currency, LocaleName
from common.values import Amount, Frozen, Name
from homegame.cash import MAX_PLAYERS, CashChips, CashGame
from homegame.cash_commands import SeatPlayers, apply
from tournament import Settings

_USUAL_BUY_IN = 2000


class NewCashGame(Frozen):
    name: Name
    currency: Currency | None = Field(
        default=None, description="If absent, the browser's own currency."
    )
    locale: LocaleName | None = None
    buy_in: Amount | None = Field(default=None, description="The usual buy-in, in minor units.")
    chips: CashChips | None = Field(
        default=None, description="If absent, a chip set for small stakes."
    )
    players: Annotated[tuple[Name, ...], Field(max_length=MAX_PLAYERS)] = ()


def open_table(
    owner: User, wanted: NewCashGame, local: Settings, made_from: str | None = None
) -> HomeGame:
    game = CashGame(
        name=wanted.name,
        currency=wanted.currency or local.currency,
        locale=wanted.locale or local.locale,
        buy_in=_USUAL_BUY_IN if wanted.buy_in is None else wanted.buy_in,
        chips=chip_sets.USUAL if wanted.chips is None else wanted.chips,
    )
    game = apply(game, SeatPlayers(names=wanted.players), now())
    return homegames.create(owner, homegames.Kind.CASH, game, made_from)
