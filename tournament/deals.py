"""Dividing the prizes that are still to be won. All amounts are minor units."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Literal

from common.values import RuleError
from languages import _
from tournament.game import Game

MAX_PLAYERS = 14  # ICM's work doubles with each

Method = Literal["icm", "chips", "even"]
Equities = Callable[[Sequence[int], Sequence[int]], Sequence[float | Fraction]]


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Malmuth-Harville: a stack takes the next place with its share of the chips not yet placed."""
    equities, chances = [0.0] * len(stacks), {frozenset(range(len(stacks))): 1.0}
    for prize in filter(None, prizes):
        later: dict[frozenset[int], float] = defaultdict(float)
        for unplaced, chance in chances.items():
            chips = sum(stacks[player] for player in unplaced)
            for player in unplaced:
                takes = chance * stacks[player] / chips
                equities[player] += takes * prize
                later[unplaced - {player}] += takes
        chances = later
    return equities


def chip_chop(stacks: Sequence[int], prizes: Sequence[int]) -> list[Fraction]:
    """Everyone takes the lowest prize, and the rest goes by chips."""
    rest = sum(prizes) - min(prizes) * len(stacks)
    return [min(prizes) + Fraction(rest * stack, sum(stacks)) for stack in stacks]


def even_split(stacks: Sequence[int], prizes: Sequence[int]) -> list[Fraction]:
    return [Fraction(sum(prizes), len(stacks))] * len(stacks)


METHODS: dict[Method, Equities] = {"icm": icm, "chips": chip_chop, "even": even_split}


def offer(
    game: Game, method: Method, stacks: Mapping[str, int], left_over: int, whole: bool = False
) -> dict[str, int]:
    """What each player takes. With `left_over`, it comes to all that is still to be won."""
    ids = [entry.id for entry in game.still_in]
    if game.over or not 2 <= len(ids) <= MAX_PLAYERS:
        raise RuleError(f"A deal needs 2 to {MAX_PLAYERS} players still in.")
    if set(stacks) != set(ids):
        raise RuleError("Give a stack for each player who is still in, and for nobody else.")
    if sum(game.prizes) != game.pool:
        raise RuleError("The prizes do not total the pool. Put that right before a deal.")
    prizes = sorted([*game.prizes, *[0] * len(ids)][: len(ids)], reverse=True)
    if left_over > prizes[0]:
        raise RuleError("No more than the first prize can be left to play for.")
    prizes = sorted([prizes[0] - left_over, *prizes[1:]], reverse=True)
    ids.sort(key=lambda id_: -stacks[id_])
    exact = METHODS[method]([stacks[id_] for id_ in ids], prizes)
    unit = game.settings.minor_units if whole else 1
    units, change = divmod(sum(prizes), unit)
    amounts = [unit * n for n in round_keeping_total([share / unit for share in exact], units)]
    amounts[0] += change
    return dict(zip(ids, amounts, strict=True))


def reprice_with_deal(before: Game, after: Game) -> Game:
    """Keep the prizes in step with a deal: each player takes their amount to their place."""
    deals = {entry.id: entry.deal for entry in after.entries if entry.deal is not None}
    playing = sorted((entry.id for entry in after.still_in), key=lambda id_: -deals.get(id_, 0))
    best = [*playing, *reversed(after.knockouts)][: len(deals)]
    prizes = [deals.get(id_, 0) for id_ in best] + list(after.prizes[len(deals) :])
    prizes[0] += after.left_to_play_for
    if (
        set(best) != set(deals)
        or len(deals) < sum(entry.deal is not None for entry in before.entries)
        or after.left > len(deals)
        or sum(prizes) != after.pool
        or after.prizes != before.prizes
    ):
        raise RuleError(_("That would upset the deal. Undo the deal first."))
    return after.but(prizes=tuple(prizes))


def round_keeping_total(exact: Sequence[float | Fraction], total: int) -> list[int]:
    """Round down, and give the spare coins to the players who lost most by rounding."""
    amounts = [int(share) for share in exact]
    by_loss = sorted(range(len(exact)), key=lambda at: round(amounts[at] - exact[at], 6))
    for at in range(total - sum(amounts)):
        amounts[by_loss[at % len(exact)]] += 1
    return amounts
