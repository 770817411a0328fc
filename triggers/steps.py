"""The instants at which a condition could change, and what the variables are at each.

Between commands, those instants are the end of a row, a second that some condition compares
the clock with, or the end of a message.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conditions.facts import FACTS
from tournament import Club, Game, Level, Moment, Scope
from triggers.rules import Rule, Script
from triggers.thresholds import CLOCK_UNITS, threshold_seconds

Facts = dict[str, float]


class Step(NamedTuple):
    at: int
    moment: Moment
    facts: Facts


class Tick(NamedTuple):
    """A second at which only the clock has changed since `start`, and only `rules` can tell."""

    at: int
    start: Step
    facts: Facts
    rules: Sequence[Rule]

    @property
    def moment(self) -> Moment:
        """Made on demand, because most ticks fire nothing that is played."""
        was = self.start.moment
        clock = was.clock.but(left_ms=was.clock.left_ms - self.at + self.start.at, since_ms=self.at)
        return Moment(was.game.but(clock=clock), clock, was.average_stack, was.club)


class Timeline:
    """Reads only the variables that a script uses, and each only when it can have changed."""

    def __init__(self, script: Script, club: Club) -> None:
        used = {name for rule in script.rules for name in rule.variables}
        self._readers = [(f.name, f.scope, f.read) for f in FACTS if f.name in used and f.read]
        self._countdowns = [rule for rule in script.rules if rule.limits]
        self._club = club

    def of_command(self, before: Game, after: Game, now: int) -> Iterator[Step]:
        earlier, later = self._step(before, now), self._step(after, now)
        dealt = after.has_deal and not before.has_deal  # which places players, but busts none
        events: Facts = {
            "levelChange": _level_played(before) != _level_played(after),
            "playerEliminated": len(after.knockouts) > len(before.knockouts) and not dealt,
        }
        yield from (earlier, later._replace(facts=later.facts | events), later)

    def without_commands(self, game: Game, since: int, until: int) -> Iterator[Step | Tick]:
        """The game as it is at `since`, and then each later step up to `until`."""
        step = self._step(game, since)
        yield step
        while (at := _next_instant(step)) is not None:
            yield from self._ticks(step, min(at - 1, until))
            if at > until:
                return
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

    def _ticks(self, step: Step, until: int) -> Iterator[Tick]:
        """Those after `step`, up to `until`, which is in the same row."""
        clock = step.moment.clock
        if not clock.going or until <= step.at:
            return
        end = step.at + clock.left_ms
        watching: dict[int, list[Rule]] = defaultdict(list)
        for rule in self._countdowns:
            for second in set(threshold_seconds(rule.limits, step.facts)):
                if step.at < end - second * 1000 <= until:
                    watching[second].append(rule)
        for second in sorted(watching, reverse=True):
            readings = {name: second // unit for name, unit in CLOCK_UNITS.items()}
            yield Tick(end - second * 1000, step, step.facts | readings, watching[second])

    def _read(self, moment: Moment, *scopes: Scope) -> Facts:
        return {name: read(moment) for name, scope, read in self._readers if scope in scopes}


def _next_instant(step: Step) -> int | None:
    clock, instants = step.moment.clock, step.moment.game.notices_end
    return min([*instants, step.at + clock.left_ms] if clock.going else instants, default=None)


def _level_played(game: Game) -> str | None:
    """By id, so that renumbering the levels is no change, and replacing this one is."""
    rows = reversed(game.rows[: game.clock.row + 1])
    return next((row.id for row in rows if isinstance(row, Level)), None)
