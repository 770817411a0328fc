"""Who pays whom.

A group of n people whose balances add up to zero can settle in n - 1 payments, so the fewest
payments come from the most such groups. Finding them takes time exponential in the players.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from pydantic import Field

from common.values import Frozen, RuleError

MOST_SOLVED_EXACTLY = 12
_MOST_SEARCHED_FOR_TRIOS = 200  # the search is quadratic

Balances = dict[str, int]


class Payment(Frozen):
    payer: str = Field(alias="from")
    to: str
    amount: int


def settle(balances: Mapping[str, int]) -> list[Payment]:
    """`balances` are what each has won, and must add up to zero."""
    if off := sum(balances.values()):
        raise RuleError(f"The balances must add up to zero, but they add up to {off:,}.")
    left = {name: won for name, won in balances.items() if won}
    # Settling two opposite balances first never costs a payment. Settling a trio might.
    groups = list(_take_groups(left, 2))
    if len(left) <= _MOST_SEARCHED_FOR_TRIOS:
        groups += _take_groups(left, 3)
    paid = []
    while len(left) > MOST_SOLVED_EXACTLY:
        paid.append(_pay_largest(left))
    for group in (*groups, *_most_groups(left)):
        while group:
            paid.append(_pay_largest(group))
    return sorted(paid, key=lambda payment: (payment.payer.casefold(), -payment.amount))


def _take_groups(left: Balances, size: int) -> Iterator[Balances]:
    """Remove groups of `size` that settle among themselves, until few enough people are left."""
    holders = defaultdict(list)
    for name, won in left.items():
        holders[won].append(name)
    for some in combinations(list(left), size - 1):
        if len(left) <= MOST_SOLVED_EXACTLY:
            return
        if all(name in left for name in some):
            fitting = holders.get(-sum(left[name] for name in some), ())
            last = next((name for name in fitting if name in left and name not in some), None)
            if last is not None:
                yield {name: left.pop(name) for name in (*some, last)}


def _most_groups(balances: Balances) -> Iterator[Balances]:
    """Each subset of the people is a bit mask. `most` counts the groups that fit inside it."""
    people = {1 << index: name for index, name in enumerate(balances)}
    everyone = (1 << len(people)) - 1
    total, most = [0] * (everyone + 1), [0] * (everyone + 1)

    def without_one(subset: int) -> int:
        return max((subset ^ bit for bit in people if subset & bit), key=most.__getitem__)

    for subset in range(1, everyone + 1):
        smaller = without_one(subset)
        total[subset] = total[smaller] + balances[people[subset ^ smaller]]
        most[subset] = most[smaller] + (total[subset] == 0)

    subset = group_starts = everyone
    while subset:
        subset = without_one(subset)
        if total[subset] == 0:
            members = group_starts ^ subset
            yield {name: balances[name] for bit, name in people.items() if members & bit}
            group_starts = subset


def _pay_largest(left: Balances) -> Payment:
    """The biggest loser pays the biggest winner. Anyone who reaches zero is removed."""
    payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
    amount = min(-left[payer], left[payee])
    for name, change in ((payer, amount), (payee, -amount)):
        left[name] += change
        if not left[name]:
            del left[name]
    return Payment.model_validate({"from": payer, "to": payee, "amount": amount})
