"""Finds when each condition becomes true, and applies `cooldown` and `once`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from conditions.tree import holds
from tournament import Moment
from triggers.rules import Rule
from triggers.steps import Step


class Firing(NamedTuple):
    rule: Rule
    at: int
    moment: Moment


def firings(rules: Iterable[Rule], steps: Iterator[Step], last: dict[str, int]) -> Iterator[Firing]:
    """The first step is the starting state. Updates `last`, the time each rule last fired."""
    facts = next(steps).facts
    truth = {rule: holds(rule.tree, facts) for rule in rules}
    just_now = set()
    for step in steps:
        changed = {name for name, _ in facts.items() ^ step.facts.items()}
        facts = step.facts
        for rule, was in truth.items():
            if rule.variables.isdisjoint(changed):
                continue
            truth[rule] = holds(rule.tree, facts)
            rises = truth[rule] and not was and (rule, step.at) not in just_now
            if rises and step.moment.clock.started and _is_armed(rule, step.at, last):
                last[rule.key] = step.at
                just_now.add((rule, step.at))
                yield Firing(rule, step.at, step.moment)


def _is_armed(rule: Rule, at: int, last: dict[str, int]) -> bool:
    if rule.key not in last:
        return True
    return not rule.once and abs(at - last[rule.key]) >= rule.cooldown_ms
