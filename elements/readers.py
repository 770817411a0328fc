"""The elements that take more than a line to work out."""

from collections.abc import Callable

from elements.prizes import ShownPrize, shown_prizes
from elements.values import Value, counting_down, counting_to, counting_up
from elements.wording import wording_of
from languages import _
from tournament import Break, Level, Moment, Row

NONE = "-"


def label(m: Moment, text: str) -> str:
    return wording_of(m).label(text)


def level_or_break(m: Moment) -> str:
    if m.on_break:
        return label(m, "Break")
    return label(m, "Level <round.num>").replace("<round.num>", str(m.round))


def amount(m: Moment, number: float) -> str:
    return wording_of(m).amount(number)


def amount_if_any(m: Moment, number: float) -> str:
    return amount(m, number) if number else NONE


def money(m: Moment, minor: int) -> str:
    return wording_of(m).money(minor)


def price(m: Moment, minor: int) -> str:
    return money(m, minor) if minor else label(m, "Free")


def blinds(m: Moment, level: Level) -> str:
    return f"{amount(m, level.small)} / {amount(m, level.big)}"


def blinds_and_ante(m: Moment, level: Level) -> str:
    return blinds(m, level) + (wording_of(m).ante(level.ante) if level.ante else "")


def average_in_big_blinds(m: Moment) -> str:
    if not m.average_stack or not m.level.big:
        return NONE
    return wording_of(m).big_blinds(m.average_big_blinds)


def coming(m: Moment, row: Row | None, write: Callable[[Level], str]) -> str:
    if row is None:
        return NONE
    return label(m, "Break") if isinstance(row, Break) else write(row)


def next_ante(m: Moment) -> str:
    row = m.ahead(1)
    return amount_if_any(m, row.ante) if isinstance(row, Level) else NONE


def rounds_to_break(m: Moment) -> str:
    if m.on_break:
        return _("now")
    return NONE if m.levels_before_break is None else str(len(m.levels_before_break))


def time_to_break(m: Moment) -> Value:
    return _("now") if m.on_break else time_to_later_break(m)


def time_to_later_break(m: Moment) -> Value:
    if m.levels_before_break is None:
        return NONE
    return counting_down(sum(row.seconds for row in m.levels_before_break))


def break_length(m: Moment) -> str:
    return wording_of(m).duration(m.row.seconds) if m.on_break else later_break_length(m)


def later_break_length(m: Moment) -> str:
    breaks = (row for row in m.game.rows[m.clock.row + 1 :] if isinstance(row, Break))
    return next((wording_of(m).duration(row.seconds) for row in breaks), NONE)


def time_to_register(m: Moment) -> Value:
    last = m.game.settings.registration_until_level
    if last is None:
        return NONE
    if not m.registration_open:
        return label(m, "Closed")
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
    return wording_of(m).time_of_day(start.hour, start.minute) if start else NONE


def time_to_start(m: Moment) -> Value:
    start, day = m.game.settings.start_time, m.game.settings.date
    if start is None or m.clock.started or m.game.over:
        return NONE
    return counting_to(start, day)


def cashed(m: Moment) -> str:
    return str(sum(place <= len(m.game.prizes) for place in m.game.places.values()))


def price_line(m: Moment) -> str:
    settings = m.game.settings
    cost = settings.buy_in.total
    buy_in = _("{price} Buy-in", price=money(m, cost)) if cost else label(m, "Freeroll")
    if not settings.rebuy.allowed or not settings.rebuy_price.total:
        return buy_in
    return buy_in + "  ·  " + _("{price} Rebuys", price=money(m, settings.rebuy_price.total))


def prize_lines(m: Moment, with_points: bool = False) -> list[str]:
    return [_prize_line(prize) for prize in shown_prizes(m, with_points)]


def _prize_line(prize: ShownPrize) -> str:
    return f"{prize.names if prize.is_deal else prize.label}: {prize.reward}"


def prize_list(m: Moment) -> str:
    lines = prize_lines(m)
    return "\n".join([label(m, "Prizes"), *lines]) if lines else ""


def next_prize(m: Moment) -> str:
    to_be_won = [prize for prize in shown_prizes(m) if prize.place <= m.game.left]
    return _prize_line(to_be_won[-1]) if to_be_won else NONE
