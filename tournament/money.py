"""Where the money came from and where it goes. All amounts are minor units."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pydantic import Field

from common.values import Frozen
from tournament.entry import Entry
from tournament.game import Game
from tournament.settings import Reward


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


class Payout(Frozen):
    """What one player has won with all their entries."""

    player: str = Field(description="The id of their current entry.")
    name: str
    place: int | None
    prize: int
    bounties: int
    paid_out: int = Field(description="How much of it they have been handed.")
    owes: int = Field(description="What they still owe for their own purchases.")


class Summary(Frozen):
    """`money_in` and `money_out` have the same total."""

    taken: int
    cash: int
    card: int
    owed: int
    fees: int
    prizes: int
    bounties: int
    money_in: list[Line]
    money_out: list[Line]
    payouts: list[Payout] = Field(description="Everyone who has won money, the best place first.")


def results(game: Game) -> Iterator[Result]:
    """A result for each entry, in order of registration."""
    places, won = game.places, winnings(game)
    rewards = {reward.place: reward for reward in game.settings.rewards}
    knockouts, bounties = Counter[str](), Counter[str]()
    for entry in game.entries:
        if entry.out_by:
            knockouts[entry.out_by] += 1
        # A winner keeps their own bounty.
        if taker := entry.id if places.get(entry.id) == 1 else entry.out_by:
            bounties[taker] += sum(sale.bounty for sale in entry.sales)
    for entry in game.entries:
        id_, cost, owed = entry.id, 0, 0
        for sale in entry.sales:
            cost += sale.total
            owed += sale.total if sale.payment == "owed" else 0
        place = places.get(id_)
        heads = knockouts.get(id_, 0), bounties.get(id_, 0)
        yield Result(entry, place, cost, owed, won.get(id_, 0), *heads, rewards.get(place or 0))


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
    fees, bounties, jackpot = game.sold.fee, game.sold.bounty, game.sold.jackpot
    taken, owed = sum(one.cost for one in of), sum(one.owed for one in of)
    card = sum(sale.total for e in game.entries for sale in e.sales if sale.payment == "card")
    claimed = sum(one.bounties for one in of)
    prizes, deducted = sum(game.prizes), game.deducted
    spare = game.collected - sum(deducted) - prizes
    names = (deduction.name or "Deduction" for deduction in game.settings.deductions)
    return Summary(
        taken=taken,
        cash=taken - owed - card,
        card=card,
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
        payouts=_payouts(game, of),
    )


def _payouts(game: Game, of: list[Result]) -> list[Payout]:
    winners = {one.entry.person for one in of if one.prize or one.bounties or one.entry.paid_out}
    by_person = defaultdict(list)
    for one in of:
        if one.entry.person in winners:
            by_person[one.entry.person].append(one)
    payouts = (
        Payout(
            player=(entry := game.current_entries[person]).id,
            name=game.label_of(entry),
            place=game.places.get(entry.id),
            prize=sum(one.prize for one in theirs),
            bounties=sum(one.bounties for one in theirs),
            paid_out=sum(one.entry.paid_out for one in theirs),
            owes=sum(one.owed for one in theirs),
        )
        for person, theirs in by_person.items()
    )
    return sorted(payouts, key=lambda payout: payout.place or 0)


def _lines(*lines: tuple[str, int]) -> list[Line]:
    """Keep the first line, and any other with a positive amount."""
    return [Line(name=name, amount=n) for at, (name, n) in enumerate(lines) if n > 0 or not at]
