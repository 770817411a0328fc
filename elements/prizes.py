"""Who wins what, as a spectator may see it."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from common.names import name_key
from elements import formats
from elements.wording import Wording, wording_of
from languages import _, pgettext
from tournament import Entry, Game, Moment, Reward, winnings


class ShownPrize(NamedTuple):
    place: int  # the prize is still to be won while at least this many players are in
    label: str
    reward: str
    names: str = ""
    is_deal: bool = False  # they have agreed an amount and play on, so have no place yet


def reward_in_words(reward: Reward | None, locale: str) -> str:
    if reward is None:
        return ""
    points = reward.points and _("{points} pts", points=formats.amount(reward.points, locale))
    return " + ".join(
        word for word in (points, reward.ticket and _("Ticket"), reward.prize) if word
    )


def last_out_prize(m: Moment) -> str:
    """The money and any named prize of whoever went out last. Empty while payouts are hidden."""
    game, out, settings = m.game, m.last_out, m.game.settings
    if out is None or not settings.show_payouts:
        return ""
    amount = winnings(game).get(out.id)
    money = wording_of(m).money(amount) if amount else ""
    named = [r.prize for r in settings.rewards if r.prize and r.place == game.places[out.id]]
    return " + ".join(filter(None, (money, *named)))


def shown_prizes(m: Moment, with_points: bool = False) -> list[ShownPrize]:
    """Each place that wins something: none while hidden. A tie or a deal shows each share.

    A named prize, such as a trophy, always shows. Points and tickets need `with_points`.
    """
    return m.game.once(_shown_prizes, wording_of(m), with_points)


def _shown_prizes(game: Game, wording: Wording, with_points: bool) -> list[ShownPrize]:
    settings = game.settings
    if not settings.show_payouts:
        return []
    rewards = {
        reward.place: reward if with_points else reward.but(points=0, ticket=False)
        for reward in settings.rewards
        if with_points or reward.prize
    }

    def words(amount: int, place: int = 0) -> str:
        """An amount of money, with any points, ticket or prize that its place also wins."""
        money = wording.money(amount) if amount else ""
        reward = reward_in_words(rewards.get(place), settings.locale)
        return " + ".join(filter(None, (money, reward)))

    prizes = dict(enumerate(game.prizes, start=1))
    field = len(game.entries) or math.inf  # a guarantee is advertised before anyone has come
    unclaimed = {place: prizes.get(place, 0) for place in {*prizes, *rewards} if place <= field}
    lines = []
    if game.has_deal and not game.over:
        playing = sorted(game.still_in, key=lambda entry: -(entry.deal or 0))
        deal = pgettext("an agreed share of the prizes", "Deal")
        lines += [ShownPrize(1, deal, words(e.deal or 0), e.label, True) for e in playing]
        unclaimed |= dict.fromkeys(range(1, game.left + 1), 0)
    for place, shares in _finishes(game, max(unclaimed, default=0)):
        for taken in range(place, place + sum(map(len, shares.values()))):
            unclaimed.pop(taken, None)
        for amount, entries in shares.items():
            reward = words(amount, place)
            if reward and len(entries) > 1:
                reward = _("{prize} each", prize=reward)
            lines.append(ShownPrize(place, wording.place(place), reward, _names(game, entries)))
    if game.still_to_play_for:
        rest = _("{prize} to play for", prize=words(game.still_to_play_for))
        lines.append(ShownPrize(1, pgettext("before money that is still to be won", "Plus"), rest))
    lines += [
        ShownPrize(at, wording.place(at), words(amount, at)) for at, amount in unclaimed.items()
    ]
    return sorted((line for line in lines if line.reward), key=lambda line: line.place)


def _finishes(game: Game, last: int) -> Iterator[tuple[int, dict[int, list[Entry]]]]:
    """Each decided place down to `last`, with its players grouped by the amount they win."""
    won, entries = winnings(game), {entry.id: entry for entry in game.entries}
    first = [(1, [game.winner.id])] if game.winner else []
    for place, ids in [*first, *takewhile(lambda finish: finish[0] <= last, game.finishes())]:
        shares = defaultdict(list)
        for id_ in sorted(ids, key=lambda id_: (-won.get(id_, 0), name_key(entries[id_].label))):
            shares[won.get(id_, 0)].append(entries[id_])
        yield place, shares


def _names(game: Game, entries: list[Entry]) -> str:
    """Players are named once the game is over, or at once if they have made a deal."""
    names = (e.label if e.deal is not None else game.over and e.name for e in entries)
    return " & ".join(name for name in names if name)
