"""A season's rules, and a member's points, in sentences."""

from collections.abc import Callable, Iterator

from babel.numbers import format_decimal

from languages import N_, _, current, ngettext, ordinal, pgettext
from league.formula import parse
from league.points import Score
from league.rules import READY_FORMULAS, Rules

Write = Callable[[float], str]  # writes a number

_LETTERS = {
    "n": N_("the field"),
    "r": N_("the place"),
    "b": N_("the buy-in"),
    "e": N_("all that the player spent"),
    "k": N_("their knockouts"),
}
_TIE_BREAKS = {
    "wins": N_("most wins"),
    "bestPlace": N_("best place"),
    "played": N_("most nights played"),
    "knockouts": N_("most knockouts"),
    "lastNight": N_("the better place on each one’s last night"),
}


def about_formula(formula: str) -> str:
    ready = [f"{_(one.name)}. {_(one.about)}" for one in READY_FORMULAS if one.formula == formula]
    letters = parse(formula).variables
    used = [
        _("{letter} is {meaning}", letter=letter, meaning=_(meaning))
        for letter, meaning in _LETTERS.items()
        if letter in letters
    ]
    return " ".join([*ready, *([_("Here {letters}.", letters=", ".join(used))] if used else [])])


def rules_in_words(rules: Rules, write: Write) -> Iterator[str]:
    if rules.knockout_points:
        yield _("Each knockout is worth {points} more.", points=write(rules.knockout_points))
    if rules.attendance_points:
        yield _("Playing is worth {points} more.", points=write(rules.attendance_points))
    yield _what_counts(rules)
    if rules.minimum_games:
        yield ngettext(
            "Members who have played {count} night rank above those who have not.",
            "Members who have played {count} nights rank above those who have not.",
            rules.minimum_games,
        )
    yield _("A player counts once a night, by their last entry. Players who tie share the points.")
    if rules.tie_breaks:
        order = _(", then ").join(_(_TIE_BREAKS[one]) for one in rules.tie_breaks)
        yield _("Equal points go by {order}.", order=order)
    if line := qualifying_line(rules):
        yield f"{line}."


def _what_counts(rules: Rules) -> str:
    total = _("the average") if rules.total == "average" else _("the sum")
    if not rules.best_of:
        return _("The table has {total} of each member’s nights.", total=total)
    return ngettext(
        "The table has {total} of each member’s best {count} night.",
        "The table has {total} of each member’s best {count} nights.",
        rules.best_of,
        total=total,
    )


def qualifying_line(rules: Rules) -> str:
    if not rules.qualifying:
        return ""
    who = ngettext("The leader qualifies", "The top {count} qualify", rules.qualifying)
    if not rules.qualifying_for:
        return who
    return _("{who_qualifies} for {event}", who_qualifies=who, event=rules.qualifying_for)


def finish_in_words(place: int | None, tied: int, field: int) -> str:
    if place is None:
        return pgettext("took part, with no known place", "Played")
    finish = _("Tied {place} of {field}") if tied > 1 else _("{place} of {field}")
    return finish.format(place=ordinal(place), field=format_decimal(field, locale=current().locale))


def working(score: Score, rules: Rules, write: Write) -> str:
    """How a night's points add up: “45 for the place + 25 for 5 knockouts”."""
    result = score.result
    first = _("{points} for the place") if result.place else _("{points} as recorded")
    parts = [first.format(points=write(score.for_place))]
    if result.place and (count := result.knockouts) and rules.knockout_points:
        points = write(count * rules.knockout_points)
        parts.append(
            ngettext(
                "{points} for {count} knockout",
                "{points} for {count} knockouts",
                count,
                points=points,
            )
        )
    if result.place and rules.attendance_points:
        parts.append(_("{points} for playing", points=write(rules.attendance_points)))
    whole = " + ".join(parts)
    if score.night.multiplier == 1:
        return whole
    return f"{f'({whole})' if len(parts) > 1 else whole} × {write(score.night.multiplier)}"
