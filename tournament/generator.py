"""A structure from the size of the field and the length of the night.

The last big blind is about a twentieth of all chips, which leaves the last two players about ten
big blinds each. The levels climb to it in even steps along the ladder, and never more than double.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from common.values import MAX_AMOUNT, MAX_CHIPS, Frozen, Number, RuleError, Whole
from common.words import counted
from languages import _
from tournament import ladder
from tournament.ladder import exact, spell
from tournament.structure import MAX_MINUTES, MAX_ROWS, Break, Level, Row, Rows

BIG_BLINDS_AT_THE_START = 100
BIG_BLINDS_AT_THE_END = 20
_COLOUR_UP = "Colour up"
_LONGEST_LIST = 4
_MOST_REST = 1 / 4  # of a night whose levels have been shortened

_Value = Annotated[Number, Field(ge=0.01, le=MAX_AMOUNT)]


class Plan(Frozen):
    players: Annotated[Whole, Field(ge=2, le=5000)]
    hours: Annotated[Number, Field(gt=0, le=100)]
    stack: Annotated[Whole, Field(ge=1, le=MAX_AMOUNT)]
    big_blind: _Value | None = None
    chips: Annotated[tuple[_Value, ...], Field(max_length=MAX_CHIPS)] = ()
    rebuys: Annotated[Whole, Field(ge=0, le=50_000)] = 0
    level_minutes: Annotated[Whole, Field(ge=1, le=MAX_MINUTES)] = 20
    break_every: Annotated[Whole, Field(ge=0, le=MAX_ROWS)] = 4
    break_minutes: Annotated[Whole, Field(ge=1, le=MAX_MINUTES)] = 10
    ante_from: Annotated[Whole, Field(ge=1, le=MAX_ROWS)] | None = None
    spare_levels: Annotated[Whole, Field(ge=0, le=20)] = 0


def generate(plan: Plan) -> Rows:
    given = ladder.chip_set(map(exact, plan.chips))
    first = _first_big_blind(plan, given)
    chips = given or ladder.chip_set([ladder.usual_chip_for(first / 2)])
    rungs = [big for big in ladder.rungs(chips) if big >= first]
    top = rungs.index(_last_big_blind(plan, rungs))
    count, plan = _pace(plan, least=len(_halvings(rungs[: top + 1])), most=top + 1)
    bigs = _climb(rungs[: top + 1], count)
    bigs += rungs[top + 1 : top + 1 + plan.spare_levels]
    if plan.ante_from and plan.ante_from > len(bigs):
        raise RuleError(f"There are only {len(bigs)} levels. Start the ante at one of them.")
    ante_from = plan.ante_from or len(bigs) + 1
    levels = [_level(big, plan.level_minutes, ante=n >= ante_from) for n, big in enumerate(bigs, 1)]
    rows = tuple(_with_breaks(plan, levels, chips))
    if len(rows) > MAX_ROWS:
        raise RuleError(f"A structure holds at most {MAX_ROWS} rows. Take fewer breaks.")
    return rows


def change_of_pace(plan: Plan, rows: Rows) -> str | None:
    """What to tell the host if the generated levels are not as long as the plan asked."""
    minutes = round(rows[0].minutes)
    if minutes == plan.level_minutes:
        return None
    changed = f"Levels last {counted(minutes, 'minute', 'minutes')}, not {plan.level_minutes}"
    if minutes > plan.level_minutes:
        return (
            f"{changed}, to fill the night. "
            "Bigger stacks or smaller chips make room for more levels."
        )
    spaced = 0 < plan.break_every < len(rows) and isinstance(rows[plan.break_every], Level)
    return (
        f"{changed}, so that the blinds never more than double."
        f"{' There are fewer breaks, to leave time for play.' if spaced else ''} "
        "More hours or smaller stacks make room for longer levels."
    )


def next_level(rows: Rows, chips: Sequence[float]) -> Level:
    """The level to add after the last one."""
    levels = [row for row in rows if isinstance(row, Level)]
    last = levels[-1]
    assumed = [min(ladder.usual_chip_for(exact(level.small)) for level in levels)]
    in_play = _after_colour_ups(rows, ladder.chip_set([*map(exact, chips)] or assumed))
    for big in ladder.rungs(in_play):
        if big > exact(last.big) and big / 2 >= exact(last.small):
            return _level(big, last.minutes, ante=last.ante > 0).but(game=last.game)
    raise RuleError(_("These chips can pay no higher blinds. Add the level by hand."))


def _first_big_blind(plan: Plan, chips: Sequence[Decimal]) -> Decimal:
    if plan.big_blind is None:
        choices = _choices(chips or [Decimal(1)])
        first = ladder.nearest(choices, Decimal(plan.stack) / BIG_BLINDS_AT_THE_START)
    else:
        first = exact(plan.big_blind)
        _check_first(first, chips or [ladder.usual_chip_for(first / 2)])
    if first >= plan.stack:
        raise RuleError(
            f"A big blind of {spell(first)} would take a whole stack of {plan.stack:,}. "
            "Give bigger stacks, or start with smaller blinds and chips."
        )
    return first


def _choices(chips: Sequence[Decimal]) -> list[Decimal]:
    choices = ladder.rungs(chips)
    if not choices:
        raise RuleError("These chips cannot pay any round blinds. Add a chip such as 5 or 25.")
    return choices


def _check_first(big: Decimal, chips: Sequence[Decimal]) -> None:
    choices = _choices(chips)
    if big in choices:
        return
    around = [rung for rung in choices if rung < big][-1:] + [r for r in choices if r > big][:1]
    advice = f"Start with a big blind of {' or '.join(map(spell, around))}"
    if big in ladder.LADDER:
        raise RuleError(
            f"A small blind of {spell(big / 2)} cannot be paid when the smallest chip is "
            f"{spell(chips[0])}. {advice}, or add a smaller chip."
        )
    raise RuleError(
        f"Big blinds are 1, 1.5, 2, 3, 4, 5, 6 or 8 times a power of ten, and {spell(big)} is not. "
        f"{advice}."
    )


def _last_big_blind(plan: Plan, rungs: Sequence[Decimal]) -> Decimal:
    total = (plan.players + plan.rebuys) * plan.stack
    aim = Decimal(total) / BIG_BLINDS_AT_THE_END
    if aim > MAX_AMOUNT:
        raise RuleError(f"The blinds would pass {MAX_AMOUNT:,}. Give smaller stacks.")
    last = ladder.nearest(rungs, aim)
    if last == rungs[0]:
        raise RuleError(
            f"With {total:,} chips in play the game ends at a big blind of about {spell(aim)}, "
            f"so there is no room to rise from {spell(last)}. "
            "Give bigger stacks, or start with smaller blinds."
        )
    return last


def _halvings(rungs: Sequence[Decimal]) -> list[int]:
    """The index of the lowest rung that is no doublings from the top, then one, and so on."""
    lowest = [len(rungs) - 1]
    while lowest[-1]:
        lowest.append(bisect_left(rungs, rungs[lowest[-1]] / 2))
    return lowest


def _climb(rungs: Sequence[Decimal], count: int) -> list[Decimal]:
    """`count` rungs from the first to the last, as evenly spaced as doubling at most allows."""
    top, steps, lowest = len(rungs) - 1, count - 1, _halvings(rungs)
    bigs = [rungs[0]]
    for step in range(1, count):
        # Halves round up, so that the steps do not depend on which neighbour is even.
        even = (2 * step * top + steps) // (2 * steps)
        floor = max(bisect_right(rungs, bigs[-1]), lowest[min(steps - step, len(lowest) - 1)])
        ceiling = bisect_right(rungs, 2 * bigs[-1]) - 1
        bigs.append(rungs[min(max(even, floor), ceiling)])
    return bigs


def _resting(plan: Plan, count: int) -> int:
    """The minutes of break among `count` levels."""
    return (count - 1) // plan.break_every * plan.break_minutes if plan.break_every else 0


def _pace(plan: Plan, least: int, most: int) -> tuple[int, Plan]:
    """How many levels, and the plan with the length of level at which they fill the night."""
    night = plan.hours * 60

    def miss(count: int) -> float:
        return abs(count * plan.level_minutes + _resting(plan, count) - night)

    count = min(range(1, most + 2), key=miss)
    if count < 2:
        raise RuleError(
            f"That is too little time for two levels of {plan.level_minutes} minutes. "
            "Play for longer, or shorten the levels."
        )
    if least <= count <= most:
        return count, plan
    if count < least:  # more levels must not fill a short night with breaks
        spare = max(_resting(plan, count), night * _MOST_REST)
        while _resting(plan, least) > spare:
            plan = plan.but(break_every=plan.break_every + 1)
    count = least if count < least else most
    minutes = round((night - _resting(plan, count)) / count)
    if minutes < 1:
        raise RuleError("Levels would last under a minute. Play longer, or give smaller stacks.")
    if minutes > MAX_MINUTES:
        raise RuleError("Levels would last over a day. Play fewer hours, or give bigger stacks.")
    return count, plan.but(level_minutes=minutes)


def _level(big: Decimal, minutes: float, ante: bool) -> Level:
    return Level(
        minutes=minutes, small=float(big / 2), big=float(big), ante=float(big) if ante else 0
    )


def _with_breaks(plan: Plan, levels: Sequence[Level], chips: list[Decimal]) -> Iterator[Row]:
    for played, level in enumerate(levels):
        if played and plan.break_every and played % plan.break_every == 0:
            kept = ladder.still_needed(chips, _amounts(levels[played:]))
            yield Break(minutes=plan.break_minutes, note=_colour_up(chips[: -len(kept)]))
            chips = kept
        yield level


def _amounts(rows: Sequence[Row]) -> list[Decimal]:
    levels = (row for row in rows if isinstance(row, Level))
    return [exact(amount) for level in levels for amount in (level.small, level.big, level.ante)]


def _colour_up(chips: Sequence[Decimal]) -> str | None:
    if not chips:
        return None
    *others, last = (f"{spell(chip)}s" for chip in chips)
    if len(chips) > _LONGEST_LIST:
        return f"{_COLOUR_UP} the {last} and all below"
    return f"{_COLOUR_UP} the {', '.join(others)}{' and ' if others else ''}{last}"


def _after_colour_ups(rows: Rows, chips: list[Decimal]) -> list[Decimal]:
    """A chip that was taken off the table at a break cannot pay a later blind."""
    for at, row in enumerate(rows):
        colours_up = isinstance(row, Break) and (row.note or "").startswith(_COLOUR_UP)
        if colours_up and (later := _amounts(rows[at:])):
            chips = ladder.still_needed(chips, later)
    return chips
