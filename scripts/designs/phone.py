"""A phone's screen. Sizes go by the height, so upright and sideways need a column each."""

from typing import Any

from layouts.boxes import Json, col, row, space, text, variant
from scripts.designs import parts
from scripts.designs.theme import Theme


def phone(theme: Theme, *, plate: Json | None = None, **keys: Any) -> Json:
    """The root of a screen for the whole night. `plate` dresses the box around the clock."""
    return col(upright(theme, plate or {}), sideways(theme, plate or {}), **keys)


def plain_phone(theme: Theme, *, plate: Json, blinds_plate: Json, **keys: Any) -> Json:
    """In a third of the boxes: every line fills a share of one column, however it is held."""
    blinds = text(parts.BLINDS, "blinds", name="Blinds", weight=2), _ante(theme)
    standings = "<players.left> left  ·  Average <chips.avgBB>"
    playing = col(
        _clock(plate, weight=2.6),
        col(*blinds, name="Blinds and ante", weight=1.7, **blinds_plate),
        parts.next_blinds(theme, weight=0.45, when="not onBreak"),
        text(standings, "body", name="Standings", weight=0.45, fit=True),
        name="Playing",
        when="not gameOver",
        weight=0.72,
        gap="3vmin",
    )
    results = col(
        parts.winner(theme, size=12),
        text("Thank you for playing", "body", size=3.4, color=theme.quiet),
        parts.payouts(weight=1, size=5, pad="0 8vw"),
        name="Results",
        when="gameOver",
        weight=0.72,
        justify="center",
        **plate | {"pad": "8vmin 5vw"},
    )
    return col(
        col(parts.club_name(size=1.6), parts.title(size=2.9), name="Header", when="narrow"),
        parts.any_status(theme, weight=0.1, fit=True, pad="1.5vmin 4vw", radius="2vmin"),
        playing,
        results,
        justify="center",
        gap="2vmin",
        pad="2vmin 5vw",
        **keys,
    )


def _ante(theme: Theme) -> Json:
    return parts.ante(theme, weight=1, fit=True, pad="0 14vw")


def upright(theme: Theme, plate: Json) -> Json:
    playing = col(
        _clock(plate, weight=2.2),
        parts.progress(theme, size=0.7, pad="0.6vh 0 5vh"),
        text("BLINDS", "label", size=1.6, variants=[variant("onBreak", "WE COME BACK TO")]),
        text(parts.BLINDS, "blinds", name="Blinds", weight=1.2),
        parts.ante(theme, size=3.4),
        parts.next_blinds(theme, size=2.6, when="not onBreak"),
        space(0.9),
        _figures(label=1.5, value=4),
        name="Playing",
        when="not gameOver",
        weight=5,
        gap="0.4vh",
    )
    return col(
        parts.club_name(size=1.5),
        parts.title(size=3.2),
        space(0.6),
        parts.any_status(theme, size=2.1),
        playing,
        _results(theme, scale=1),
        name="Upright",
        when="narrow",
        weight=1,
        gap="0.6vh",
        pad="4.5vh 6vw 8vh",
    )


def sideways(theme: Theme, plate: Json) -> Json:
    playing = col(
        _clock(plate, weight=3),
        parts.progress(theme, size=1.6, pad="1vh 8vw 3vh"),
        parts.blinds(theme, weight=1.5),
        _figures(label=3.2, value=8, pad="2vh 12vw 0"),
        name="Playing",
        when="not gameOver",
        weight=5,
    )
    return col(
        parts.any_status(theme, size=5.5),
        playing,
        _results(theme, scale=2),
        name="Sideways",
        when="not narrow",
        weight=1,
        gap="1vh",
        pad="3vh 4vw",
    )


def _clock(plate: Json, weight: float) -> Json:
    waiting = parts.clock(weight=1, when="preGame", clockColors=None)
    going = parts.clock(weight=1, when="not preGame")
    return col(waiting, going, name="Clock", weight=weight, **plate)


def _figures(label: float, value: float, **keys: Any) -> Json:
    def figure(name: str, element: str, when: str | None = None) -> Json:
        pair = text(name.upper(), "label", size=label), text(element, "body", size=value)
        return col(*pair, name=name, when=when, weight=1)

    return row(
        figure("Left", "<players.left>"),
        figure("Average", "<chips.avgBB>"),
        figure("Break in", "<time.nextBreak>", "breakAhead and not onBreak"),
        figure("Pool", "<money.pot>", f"(onBreak or not breakAhead) and ({parts.POOL})"),
        name="Figures",
        gap="2vw",
        **keys,
    )


def _results(theme: Theme, scale: float) -> Json:
    return col(
        parts.winner(theme, size=8 * scale, pad="2vh 0 0"),
        text("Thank you for playing", "body", size=2.5 * scale, color=theme.quiet),
        parts.payouts(weight=1, size=3.5 * scale, pad="2vh 12vw 0"),
        name="Results",
        when="gameOver",
        weight=5,
    )
