"""The instants at which a condition could change, and what the variables are at each.

Between commands, those instants are the end of a row, a second that some condition compares
the clock with, or the end of a message.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil, floor
from typing import NamedTuple

from conditions.facts import FACTS
from conditions.tree import COMPARISONS, Tree
from tournament import Club, Game, Level, Moment, Scope
from triggers.rules import Script

Facts = dict[str, float]

CLOCK_UNITS = {"clock.seconds": 1, "clock.minutes": 60}


class Step(NamedTuple):
    at: int
    moment: Moment
    facts: Facts


class Timeline:
    """Reads only the variables that a script uses, and each only when it can have changed."""

    def __init__(self, script: Script, club: Club) -> None:
        used = {name for rule in script.rules for name in rule.variables}
        self._readers = [(f.name, f.scope, f.read) for f in FACTS if f.name in used and f.read]
        self._limits = {limit for rule in script.rules for limit in _limits(rule.tree)}
        self._club = club

    def of_command(self, before: Game, after: Game, now: int) -> Iterator[Step]:
        earlier, later = self._step(before, now), self._step(after, now)
        dealt = after.has_deal and not before.has_deal  # which places players, but busts none
        events: Facts = {
            "levelChange": _level_played(before) != _level_played(after),
            "playerEliminated": len(after.knockouts) > len(before.knockouts) and not dealt,
        }
        yield from (earlier, later._replace(facts=later.facts | events), later)

    def without_commands(self, game: Game, since: int, until: int) -> Iterator[Step]:
        """The game as it is at `since`, and then each later step up to `until`."""
        step = self._step(game, since)
        yield step
        while (at := self._next_instant(step)) is not None and at <= until:
            previous, step = step, self._advanced(step, at)
            if at == previous.at + previous.moment.clock.left_ms and previous.moment.clock.going:
                yield self._at_zero(previous, step)
                if _level_played(previous.moment.game) != _level_played(step.moment.game):
                    yield step._replace(facts=step.facts | {"levelChange": True})
            yield step

    def _step(self, game: Game, now: int) -> Step:
        moment = Moment.at(game, now, self._club)
        return Step(now, moment, self._read(moment, *Scope))

    def _advanced(self, step: Step, at: int) -> Step:
        game = step.moment.game.at(at)
        moment = Moment(game, game.clock, step.moment.average_stack, self._club)
        new_row = moment.clock.row != step.moment.clock.row
        scopes = (Scope.ROW, Scope.ROW_AND_PLAYERS) if new_row else ()
        return Step(at, moment, step.facts | self._read(moment, Scope.SCREEN, *scopes))

    def _at_zero(self, previous: Step, step: Step) -> Step:
        """The row that ends, still running, with nothing left on the clock."""
        clock = previous.moment.clock.but(left_ms=0)
        moment = Moment(step.moment.game, clock, step.moment.average_stack, self._club)
        ended: Facts = {"timeUp": True, "hasMessage": bool(step.moment.message)}
        return Step(step.at, moment, previous.facts | dict.fromkeys(CLOCK_UNITS, 0) | ended)

    def _next_instant(self, step: Step) -> int | None:
        clock, instants = step.moment.clock, step.moment.game.notices_end
        if clock.going:
            thresholds = _threshold_seconds(self._limits, step.facts)
            ahead = (second for second in thresholds if second < clock.seconds_left)
            instants.append(step.at + clock.left_ms - max([0, *ahead]) * 1000)
        return min(instants, default=None)

    def _read(self, moment: Moment, *scopes: Scope) -> Facts:
        return {name: read(moment) for name, scope, read in self._readers if scope in scopes}


def _level_played(game: Game) -> str | None:
    """By id, so that renumbering the levels is no change, and replacing this one is."""
    rows = reversed(game.rows[: game.clock.row + 1])
    return next((row.id for row in rows if isinstance(row, Level)), None)


def _limits(tree: Tree) -> Iterator[tuple[int, float | str]]:
    """Each number or variable that the clock is compared with, and the seconds in its unit."""
    if isinstance(tree, str) and tree in CLOCK_UNITS:
        yield CLOCK_UNITS[tree], 0  # a bare clock variable is true until it reaches zero
    if not isinstance(tree, tuple):
        return
    operator, *operands = tree
    for operand, other in zip(operands, reversed(operands), strict=True):
        if operator not in COMPARISONS or operand not in CLOCK_UNITS:
            yield from _limits(operand)
        elif isinstance(other, tuple):  # true or false
            yield from ((CLOCK_UNITS[operand], truth) for truth in (0, 1))
        elif other not in CLOCK_UNITS:  # seconds and minutes are equal only at zero
            yield CLOCK_UNITS[operand], other


def _threshold_seconds(
    limits: Iterable[tuple[int, float | str]], facts: Mapping[str, float]
) -> Iterator[int]:
    """The first second at which the clock has come down to each limit, and the first below it."""
    for unit, limit in limits:
        value = min(facts.get(limit, 0) if isinstance(limit, str) else limit, 1e9)
        for reading in (floor(value), ceil(value) - 1):
            yield (reading + 1) * unit - 1
