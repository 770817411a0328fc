"""A season's rules, and a member's points, in sentences."""

from collections.abc import Callable, Iterator

from common.words import counted
from languages import ordinal
from league.formula import parse
from league.points import Score
from league.rules import READY_FORMULAS, Rules

Write = Callable[[float], str]  # writes a number

_LETTERS = {
    "n": "the field",
    "r": "the place",
    "b": "the buy-in",
    "e": "all that the player spent",
    "k": "their knockouts",
}
_TIE_BREAKS = {
    "wins": "most wins",
    "bestPlace": "best place",
    "played": "most nights played",
    "knockouts": "most knockouts",
    "lastNight": "the better place on each one’s last night",
}


def about_formula(formula: str) -> str:
    ready = [f"{one.name}. {one.about}" for one in READY_FORMULAS if one.formula == formula]
    letters = parse(formula).variables
    used = [f"{letter} is {_LETTERS[letter]}" for letter in _LETTERS if letter in letters]
    return " ".join([*ready, *([f"Here {', '.join(used)}."] if used else [])])


def rules_in_words(rules: Rules, write: Write) -> Iterator[str]:
    if rules.knockout_points:
        yield f"Each knockout is worth {write(rules.knockout_points)} more."
    if rules.attendance_points:
        yield f"Playing is worth {write(rules.attendance_points)} more."
    nights = f"best {counted(rules.best_of, 'night', 'nights')}" if rules.best_of else "nights"
    yield f"The table has the {rules.total} of each member’s {nights}."
    if rules.minimum_games:
        games = counted(rules.minimum_games, "night", "nights")
        yield f"Members who have played {games} rank above those who have not."
    yield "A player counts once a night, by their last entry. Players who tie share the points."
    if rules.tie_breaks:
        yield f"Equal points go by {', then '.join(_TIE_BREAKS[one] for one in rules.tie_breaks)}."
    if line := qualifying_line(rules):
        yield f"{line}."


def qualifying_line(rules: Rules) -> str:
    if not rules.qualifying:
        return ""
    who = "The leader qualifies" if rules.qualifying == 1 else f"The top {rules.qualifying} qualify"
    return f"{who} for {rules.qualifying_for}" if rules.qualifying_for else who


def finish_in_words(place: int | None, tied: int, field: int) -> str:
    if place is None:
        return "Played"
    return f"{'Tied ' if tied > 1 else ''}{ordinal(place)} of {field:,}"


def working(score: Score, rules: Rules, write: Write) -> str:
    """How a night's points add up: “45 for the place + 25 for 5 knockouts”."""
    result = score.result
    parts = [f"{write(score.for_place)} {'for the place' if result.place else 'as recorded'}"]
    if result.place and result.knockouts and rules.knockout_points:
        knockouts = counted(result.knockouts, "knockout", "knockouts")
        parts.append(f"{write(result.knockouts * rules.knockout_points)} for {knockouts}")
    if result.place and rules.attendance_points:
        parts.append(f"{write(rules.attendance_points)} for playing")
    whole = " + ".join(parts)
    if score.night.multiplier == 1:
        return whole
    return f"{f'({whole})' if len(parts) > 1 else whole} × {write(score.night.multiplier)}"
