"""Where the money came from and where it goes. All amounts are minor units."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from common.values import Frozen
from tournament.game import Entry, Game
from tournament.settings import Purchase, Reward


class Result(NamedTuple):
    entry: Entry
    place: int | None
    cost: int
    owed: int
    prize: int
    knockouts: int
    bounties: int
    reward: Reward | None


class Line(Frozen):
    name: str
    amount: int


class Summary(Frozen):
    """`money_in` and `money_out` have the same total."""

    taken: int
    owed: int
    fees: int
    prizes: int
    bounties: int
    money_in: list[Line]
    money_out: list[Line]


def results(game: Game) -> Iterator[Result]:
    """A result for each entry, in order of registration."""
    settings, places = game.settings, game.places
    prices: dict[Purchase, int] = {
        "entry": settings.buy_in.total,
        "rebuy": settings.rebuy_price.total,
        "addOn": settings.add_on_price.total,
    }
    again: dict[Purchase, int] = {**prices, "entry": settings.re_entry_price.total}
    knockouts = Counter(entry.out_by for entry in game.entries)
    won = winnings(game)
    rewards = {reward.place: reward for reward in settings.rewards}
    for entry in game.entries:
        price, place = again if entry.re_entry else prices, places.get(entry.id)
        heads = knockouts[entry.id] + (place == 1)  # plus the winner's own bounty
        yield Result(
            entry=entry,
            place=place,
            cost=price["entry"] + entry.rebuys * price["rebuy"] + entry.add_ons * price["addOn"],
            owed=sum(price[purchase] for purchase in entry.owing),
            prize=won.get(entry.id, 0),
            knockouts=knockouts[entry.id],
            bounties=heads * settings.buy_in.bounty,
            reward=rewards.get(place or 0),
        )


def winnings(game: Game) -> dict[str, int]:
    """By entry, for those who have finished or dealt. Those who tied share their places' prizes."""
    won: dict[str, int] = {}
    for place, ids in takewhile(lambda finish: finish[0] <= len(game.prizes), game.finishes()):
        won |= _shared(sum(game.prizes[place - 1 : place - 1 + len(ids)]), ids)
    won |= {entry.id: entry.deal for entry in game.entries if entry.deal is not None}
    if game.over and game.left and game.has_deal:  # all who are still in share first place
        shares = _shared(game.left_to_play_for, [entry.id for entry in game.still_in])
        won |= {id_: won.get(id_, 0) + share for id_, share in shares.items()}
    return won | ({game.winner.id: game.prizes[0]} if game.winner and game.prizes else {})


def _shared(amount: int, ids: list[str]) -> dict[str, int]:
    share, over = divmod(amount, len(ids))
    return {id_: share + (at < over) for at, id_ in enumerate(ids)}


def summary(game: Game, of: list[Result]) -> Summary:
    sold = game.sold
    taken, fees, bounties, jackpot = (
        sum(count * getattr(price, part) for count, price in sold)
        for part in ("total", "fee", "bounty", "jackpot")
    )
    owed, claimed = sum(one.owed for one in of), sum(one.bounties for one in of)
    prizes, deducted = sum(game.prizes), game.deducted
    spare = game.collected - sum(deducted) - prizes
    names = (deduction.name or "Deduction" for deduction in game.settings.deductions)
    return Summary(
        taken=taken,
        owed=owed,
        fees=fees,
        prizes=prizes,
        bounties=bounties,
        money_in=_lines(
            ("Paid in", taken - owed), ("Still owed", owed), ("The house adds", -spare)
        ),
        money_out=_lines(
            ("Prizes", prizes),
            ("Bounties won", claimed),
            ("Bounties not yet claimed", bounties - claimed),
            ("Fees", fees),
            ("Jackpot", jackpot),
            *zip(names, deducted, strict=True),
            ("Not given out as prizes", spare),
        ),
    )


def _lines(*lines: tuple[str, int]) -> list[Line]:
    """Keep the first line, and any other with a positive amount."""
    return [Line(name=name, amount=n) for at, (name, n) in enumerate(lines) if n > 0 or not at]
