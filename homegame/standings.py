"""What the ledger comes to for each player."""

from collections import Counter
from typing import Literal

from pydantic import Field

from common.values import Frozen
from homegame.cash import CashGame
from homegame.settling import Payment, settle


class Standing(Frozen):
    name: str
    status: Literal["waiting", "playing", "out"]
    money_in: int
    chips_out: int
    share: int = Field(description="The player's part of the difference, once that is shared.")
    result: int | None = Field(description="The player's win or loss. Null until they cash out.")


def standings(game: CashGame) -> list[Standing]:
    put, took = Counter[str](), Counter[str]()
    for line in game.lines:
        (took if line.out else put)[line.player] += line.amount
    difference, playing = game.money_in - game.chips_out, game.playing
    shares = _in_proportion(difference, +took or put) if game.shared else Counter[str]()

    def standing(name: str) -> Standing:
        is_out = name in put and name not in playing
        return Standing(
            name=name,
            status="out" if is_out else "playing" if name in playing else "waiting",
            money_in=put[name],
            chips_out=took[name],
            share=shares[name],
            result=took[name] + shares[name] - put[name] if is_out else None,
        )

    return [standing(name) for name in game.players]


def payments(game: CashGame) -> list[Payment] | None:
    """None while anyone is playing, or the books do not balance."""
    results = {one.name: one.result or 0 for one in standings(game)}
    return settle(results) if game.over and not sum(results.values()) else None


def _in_proportion(amount: int, weights: Counter[str]) -> Counter[str]:
    """Whole parts that add up exactly: the odd units go to the largest remainders."""
    whole = weights.total()
    parts = Counter({name: amount * weight // whole for name, weight in weights.items()})
    by_remainder = sorted(weights, key=lambda name: -(amount * weights[name] % whole))
    parts.update(by_remainder[: amount - parts.total()])
    return parts
