"""The elements that take more than a line to work out."""

from collections.abc import Callable

from elements import formats
from elements.prizes import DEAL, ShownPrize, shown_prizes
from elements.values import Value, counting_down, counting_to, counting_up
from tournament import Break, Level, Moment, Row

NONE = "-"


def amount(m: Moment, number: float) -> str:
    return formats.amount(number, m.game.settings.locale)


def amount_if_any(m: Moment, number: float) -> str:
    return amount(m, number) if number else NONE


def money(m: Moment, minor: int) -> str:
    return formats.money(minor, m.game.settings.currency, m.game.settings.locale)


def price(m: Moment, minor: int) -> str:
    return money(m, minor) if minor else "Free"


def blinds(m: Moment, level: Level) -> str:
    return f"{amount(m, level.small)} / {amount(m, level.big)}"


def blinds_and_ante(m: Moment, level: Level) -> str:
    return blinds(m, level) + (f"  Ante {amount(m, level.ante)}" if level.ante else "")


def average_in_big_blinds(m: Moment) -> str:
    if not m.average_stack or not m.level.big:
        return NONE
    return f"{m.average_big_blinds} BB" if m.average_big_blinds else "<1 BB"


def coming(row: Row | None, write: Callable[[Level], str]) -> str:
    if row is None:
        return NONE
    return "Break" if isinstance(row, Break) else write(row)


def next_ante(m: Moment) -> str:
    row = m.ahead(1)
    return amount_if_any(m, row.ante) if isinstance(row, Level) else NONE


def rounds_to_break(m: Moment) -> str:
    if m.on_break:
        return "now"
    return NONE if m.levels_before_break is None else str(len(m.levels_before_break))


def time_to_break(m: Moment) -> Value:
    return "now" if m.on_break else time_to_later_break(m)


def time_to_later_break(m: Moment) -> Value:
    if m.levels_before_break is None:
        return NONE
    return counting_down(sum(row.seconds for row in m.levels_before_break))


def break_length(m: Moment) -> str:
    return formats.duration(m.row.seconds) if m.on_break else later_break_length(m)


def later_break_length(m: Moment) -> str:
    breaks = (row for row in m.game.rows[m.clock.row + 1 :] if isinstance(row, Break))
    return next((formats.duration(row.seconds) for row in breaks), NONE)


def time_to_register(m: Moment) -> Value:
    last = m.game.settings.registration_until_level
    if last is None:
        return NONE
    if not m.registration_open:
        return "Closed"
    seconds, number = 0, m.round
    for row in m.game.rows[m.clock.row + 1 :]:
        number += isinstance(row, Level)
        if number > last:
            break
        seconds += row.seconds
    return counting_down(seconds)


def elapsed(m: Moment) -> Value:
    return counting_up(sum(row.seconds for row in m.game.rows[: m.clock.row + 1]))


def start_time(m: Moment) -> str:
    start = m.game.settings.start_time
    return formats.time_of_day(start.hour, start.minute, m.game.settings.locale) if start else NONE


def time_to_start(m: Moment) -> Value:
    start, day = m.game.settings.start_time, m.game.settings.date
    if start is None or m.clock.started or m.game.over:
        return NONE
    return counting_to(start, day)


def cashed(m: Moment) -> str:
    return str(sum(place <= len(m.game.prizes) for place in m.game.places.values()))


def price_line(m: Moment) -> str:
    settings = m.game.settings
    buy_in = f"{money(m, settings.buy_in.total)} Buy-in" if settings.buy_in.total else "Freeroll"
    if not settings.rebuy.allowed or not settings.rebuy_price.total:
        return buy_in
    return f"{buy_in}  ·  {money(m, settings.rebuy_price.total)} Rebuys"


def prize_lines(m: Moment, with_points: bool = False) -> list[str]:
    return [_prize_line(prize) for prize in shown_prizes(m.game, with_points)]


def _prize_line(prize: ShownPrize) -> str:
    return f"{prize.names if prize.label == DEAL else prize.label}: {prize.reward}"


def prize_list(m: Moment) -> str:
    lines = prize_lines(m)
    return "\n".join(["Prizes", *lines]) if lines else ""


def next_prize(m: Moment) -> str:
    to_be_won = [prize for prize in shown_prizes(m.game) if prize.place <= m.game.left]
    return _prize_line(to_be_won[-1]) if to_be_won else NONE
