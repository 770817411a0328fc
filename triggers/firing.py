"""Finds when each condition becomes true, and applies `cooldown` and `once`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from conditions.tree import holds
from triggers.rules import Rule
from triggers.steps import Step, Tick


class Firing(NamedTuple):
    rule: Rule
    at: int
    step: Step | Tick


def firings(
    rules: Sequence[Rule], steps: Iterable[Step | Tick], last: dict[str, int]
) -> Iterator[Firing]:
    """The first step is the starting state. Updates `last`, the time each rule last fired."""
    just_now = set()
    for previous, step in pairwise(steps):
        if isinstance(step, Tick):
            affected, started = step.rules, True
        else:
            changed = {name for name, _ in previous.facts.items() ^ step.facts.items()}
            affected = [rule for rule in rules if not rule.variables.isdisjoint(changed)]
            started = step.moment.clock.started
        for rule in affected if started else ():
            rises = holds(rule.tree, step.facts) and not holds(rule.tree, previous.facts)
            if rises and (rule, step.at) not in just_now and _is_armed(rule, step.at, last):
                last[rule.key] = step.at
                just_now.add((rule, step.at))
                yield Firing(rule, step.at, step)


def _is_armed(rule: Rule, at: int, last: dict[str, int]) -> bool:
    if rule.key not in last:
        return True
    return not rule.once and abs(at - last[rule.key]) >= rule.cooldown_ms
