"""Commands about the prizes, and about paying them."""

from typing import Annotated, Literal

from pydantic import Field

from common.values import Amount, Flag, Id, RuleError
from languages import _
from languages.phrases import Ordinal, Phrase, phrase
from tournament import payouts
from tournament.commands.base import Command
from tournament.commands.players import find
from tournament.game import Game
from tournament.money import results
from tournament.settings import MAX_PAID_PLACES, Place


class SetPrizes(Command):
    """Type the prizes, first place first. They need not total the pool, and they stay.

    Null returns to calculated prizes.
    """

    type: Literal["set_prizes"] = "set_prizes"
    prizes: Annotated[tuple[Amount, ...], Field(max_length=MAX_PAID_PLACES)] | None

    def run(self, game: Game, now: int) -> Game:
        if self.prizes is not None:
            return _typed(game, self.prizes)
        _require_no_deal(game)
        return payouts.recalculated(game.but(set_aside=None))

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Prizes recalculated") if self.prizes is None else phrase("Prizes edited")


class SetPrize(Command):
    """Type one place's prize. All the prizes then stay as they are."""

    type: Literal["set_prize"] = "set_prize"
    place: Place
    amount: Amount

    def run(self, game: Game, now: int) -> Game:
        prizes = [*game.prizes, *[0] * (self.place - len(game.prizes))]
        prizes[self.place - 1] = self.amount
        while prizes and not prizes[-1]:  # or the bubble would count a place that wins nothing
            prizes.pop()
        return _typed(game, tuple(prizes))

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Prize for {place} edited", place=Ordinal(number=self.place))


class SpreadDifference(Command):
    """Share the gap between the pool and the prizes among the prizes, in proportion."""

    type: Literal["spread_difference"] = "spread_difference"

    def run(self, game: Game, now: int) -> Game:
        if not any(game.prizes):
            raise RuleError(_("There are no prizes to spread the difference over."))
        if sum(game.prizes) == game.pool:
            return game
        return _typed(game, payouts.spread(game.prizes, game.pool, game.settings.minor_units))

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Difference spread over the prizes")


class RestoreTyped(Command):
    """Bring back the typed prizes and pool that were set aside when prizes were recalculated."""

    type: Literal["restore_typed"] = "restore_typed"

    def run(self, game: Game, now: int) -> Game:
        if not (typed := game.set_aside):
            raise RuleError(_("No typed amounts have been set aside."))
        if typed.pool is not None:
            game = game.but(settings=game.settings.but(pool_override=typed.pool))
        return game.but(set_aside=None) if typed.prizes is None else _typed(game, typed.prizes)

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Typed amounts restored")


class PayOut(Command):
    """Record that a player has been handed all their prizes and bounties so far, or none."""

    type: Literal["pay_out"] = "pay_out"
    player: Id
    paid: Flag = True
    amount: Amount | None = Field(
        default=None, description="Refuse unless this is what the player has won in all."
    )

    def run(self, game: Game, now: int) -> Game:
        entry = find(game, self.player)
        theirs = (one for one in results(game) if one.entry.person == entry.person)
        won = {one.entry.id: one.prize + one.bounties for one in theirs}
        if self.amount not in (None, sum(won.values())):
            raise RuleError(f"What {entry.label} has won has changed. Check the amount again.")
        if self.paid and not any(won.values()):
            raise RuleError(f"{entry.label} has not won anything.")
        return game.with_entries(
            e.but(paid_out=won[e.id] if self.paid else 0) if e.id in won else e
            for e in game.entries
        )

    def describe(self, before: Game, after: Game) -> str:
        return f"{find(after, self.player).label} {'' if self.paid else 'not yet '}paid out"


def _typed(game: Game, prizes: tuple[int, ...]) -> Game:
    if game.settings.lock_payouts:
        raise RuleError(_("The payouts are locked. Unlock them first."))
    _require_no_deal(game)
    return game.but(prizes=prizes, typed_prizes=prizes, set_aside=None)


def _require_no_deal(game: Game) -> None:
    if game.has_deal:
        raise RuleError(_("That would upset the deal. Undo the deal first."))
