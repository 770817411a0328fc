"""A phone's screen. Sizes go by the height, so upright and sideways need a column each."""

from typing import Any

from scripts.designs import parts
from scripts.designs.boxes import Json, col, row, space, text, variant
from scripts.designs.theme import Theme


def phone(theme: Theme, *, plate: Json | None = None, **keys: Any) -> Json:
    """The root of a screen for the whole night. `plate` dresses the box around the clock."""
    return col(upright(theme, plate or {}), sideways(theme, plate or {}), **keys)


def upright(theme: Theme, plate: Json) -> Json:
    playing = col(
        _clock(plate, weight=2.2),
        parts.progress(theme, size=0.7, pad="0.6vh 0 5vh"),
        text("BLINDS", "label", size=1.6, variants=[variant("onBreak", "WE COME BACK TO")]),
        text(parts.BLINDS, "blinds", name="Blinds", weight=1.2),
        text("<anteWord><blinds.ante>", "body", size=3.4, color=theme.ante, when="hasAnte"),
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
        figure("Pool", "<money.pot>", "onBreak or not breakAhead"),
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
