"""The points that a night gives."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from common.locales import minor_units_of
from languages import _
from league.formula import Figures, NoPointsError, parse
from league.nights import Night, Outcome, Result, by_place, combined
from league.rules import Rules


class Member(NamedTuple):
    id: int
    name: str
    photo: str | None = None


Members = Mapping[int, Member]  # the id of someone who was merged gives the member who was kept


class Score(NamedTuple):
    points: float
    for_place: float  # before knockouts, attendance and the multiplier
    result: Result
    night: Night


class ScoredNight(NamedTuple):
    night: Night
    scores: dict[int, Score]  # by member, the best place first
    unscored: dict[int, Result]  # those for whom the formula has no value
    reason: str | None  # why, untranslated, since a season is kept for readers of every language
    left_out: tuple[str, ...] = ()  # the names of the unscored

    @property
    def fault(self) -> str | None:
        if not self.reason:
            return None
        if not self.scores:
            message = _("The formula {fails} on this night, so it is not counted.")
            return message.format(fails=_(self.reason))
        first, *others = self.left_out
        who = _("{name} and {count} more", name=first, count=len(others)) if others else first
        message = _("The formula {fails} for {who}, so this night is not counted for them.")
        return message.format(fails=_(self.reason), who=who)


class Scorer:
    """Most nights ask a formula the same questions, so it remembers the answers."""

    def __init__(self, rules: Rules, members: Members) -> None:
        self._rules, self._members = rules, members
        self._formula = parse(rules.formula)
        self._known: dict[tuple[float, ...], float] = {}
        self._uses_spent = "e" in self._formula.variables
        self._uses_knockouts = "k" in self._formula.variables

    def score(self, night: Night) -> ScoredNight:
        outcome, multiplier = night.outcome, night.multiplier
        each, attending = self._rules.knockout_points, self._rules.attendance_points
        unit = minor_units_of(outcome.currency)
        scores, unscored, fault = {}, {}, None
        for member, result in self._once_each(outcome.results).items():
            if result.place is None:
                for_place = points = result.points or 0
            else:
                try:
                    for_place = self._for_place(outcome, unit, result, result.place)
                except NoPointsError as error:
                    unscored[member], fault = result, str(error)
                    continue
                points = for_place + each * result.knockouts + attending
            scores[member] = Score(points * multiplier, for_place, result, night)
        left_out = tuple(self._members[member].name for member in unscored)
        return ScoredNight(night, scores, unscored, fault, left_out)

    def _once_each(self, results: tuple[Result, ...]) -> dict[int, Result]:
        """Two members who played the same night may have been merged since."""
        members = self._members
        by_member = {members[result.member].id: result for result in results}
        if len(by_member) == len(results):
            return by_member
        theirs = defaultdict(list)
        for result in sorted(results, key=by_place):
            theirs[members[result.member].id].append(result)
        return {member: combined(own) for member, own in theirs.items()}

    def _for_place(self, outcome: Outcome, unit: int, result: Result, place: int) -> float:
        """Those who tied share the points of the places that they cover."""
        field, buy_in, tied = outcome.field, outcome.buy_in / unit, result.tied
        spent = result.spent / unit if self._uses_spent else 0
        knockouts = result.knockouts if self._uses_knockouts else 0
        question = field, place, tied, buy_in, spent, knockouts
        if (points := self._known.get(question)) is None:
            covered = range(place, min(place + tied, field + 1))
            figures = (Figures(field, one, buy_in, spent, knockouts) for one in covered)
            points = self._known[question] = sum(map(self._formula.points, figures)) / len(covered)
        return points
