"""The clock, the blinds, and the dark."""

from typing import Any

from layouts.boxes import Json, col, row, space, text, variant
from scripts.designs import calls, parts
from scripts.designs.theme import Theme

THEME = Theme(
    ink="#f5f5f4",
    quiet="#9a9a96",
    accent="#fbbf24",
    blinds="#f5f5f4",
    ante="#fbbf24",
    figure_font="inter",
    label_font="inter",
    paused_plate="#fbbf24",
    bold=False,
)


def status(words: str, *first: Json, **keys: Any) -> Json:
    """In a row of its own, so that the plate of a pause hugs its word."""
    variants = [
        *first,
        variant("clockFinished", "Play on"),
        parts.hand_for_hand(THEME),
        parts.paused(THEME, "Paused"),
        *parts.with_game(words),
    ]
    line = parts.status(THEME, words, variants=variants, radius="8vh", **keys)
    return row(line, justify="center")


def bar() -> Json:
    return parts.progress(THEME, size=0.5, color=THEME.ink, pad="0 10vw 3vh")


def aside(*boxes: Json) -> Json:
    return col(*boxes, name="Join", weight=1, gap="2vh", justify="center")


def page(*boxes: Json) -> Json:
    club = row(parts.logo(size=4.4), parts.club_name(), name="Club", gap="1vw")
    header = row(club, space(), parts.title(align="right"), name="Header", gap="2vw")
    footer = row(parts.sponsor(align="left"), space(), parts.club_link(), name="Footer", gap="2vw")
    body = col(*boxes, name="Body", weight=1, justify="center")
    return col(header, body, footer, pad="4vh 4vw", gap="2vh")


def waiting(heading: Json, caption: str, **clock: Any) -> Json:
    """While there is time to reach for a phone."""
    timer = col(
        heading,
        parts.clock(weight=2.6, **clock),
        text(caption, "label", size=3.2),
        parts.blinds(THEME, weight=1.1),
        name="Clock and blinds",
        weight=3.4,
    )
    join = aside(parts.qr(weight=0.42), text("Follow on your phone", "label"))
    return page(row(timer, join, weight=0.85, gap="5vw"))


MAIN = page(
    status("Level <round.num>"),
    parts.clock(weight=5),
    bar(),
    parts.blinds(THEME, weight=1.8, stack_from=10**9),
    parts.next_blinds(THEME, pad="1.5vh 0 0"),
)

FINAL_TABLE = page(
    row(
        col(
            status("Final table"),
            parts.clock(weight=0.36),
            parts.stacked_blinds(THEME, 6, weight=0.26),
            name="Clock and blinds",
            weight=1,
            justify="center",
        ),
        parts.seats(weight=1.35),
        weight=1,
        gap="3vw",
    )
)

GAME_OVER = page(
    text("Game over", "status"),
    parts.winner(THEME, size=24, bold=True, color=THEME.ink),
    text("Thank you for playing", "body", size=6, color=THEME.accent),
    parts.payouts(weight=0.8, size=3.4, pad="3vh 34vw 0", when=parts.PRIZES),
)

# Every line fills a share of the height, so one column serves upright and sideways.
PHONE = col(
    parts.status(
        THEME,
        "Level <round.num>",
        weight=0.1,
        size=4.6,
        pad="0 4vw",
        radius="2vh",
        variants=[
            variant("gameOver", "Game over"),
            variant("preGame", "Starting soon"),
            variant("clockFinished", "Play on"),
            parts.paused(THEME, "Break paused", "paused and onBreak"),
            parts.paused(THEME, "Paused"),
            variant("onBreak", "Break"),
            *parts.with_game("Level <round.num>"),
        ],
    ),
    col(
        parts.clock(weight=2.4, when="preGame", clockColors=None),
        parts.clock(weight=2.4, when="not preGame"),
        text(parts.BLINDS, "blinds", name="Blinds", weight=1),
        parts.ante(THEME, weight=0.5, fit=True, pad="0 20vw"),
        parts.next_blinds(THEME, weight=0.4, pad="0 4vw", when="not onBreak"),
        name="Playing",
        when="not gameOver",
        weight=0.75,
    ),
    parts.winner(THEME, weight=0.3, size=14, bold=True, when="gameOver"),
    justify="center",
    pad="2vh 6vw",
)

NAME = "Minimalist"
LAYOUT = {
    "v": 1,
    "styles": THEME.styles(
        title={"size": 2.6, "color": THEME.quiet},
        status={
            "size": 5,
            "color": THEME.quiet,
            "bold": False,
            "spacing": "0.02em",
            "pad": "0.6vh 4vw",
        },
        clock={"bold": True, "spacing": "-0.03em"},
        blinds={"spacing": "-0.02em"},
        label={"size": 2.6, "bold": False, "spacing": "0"},
        body={"size": 3.8},
    ),
    "customElements": parts.WORDS,
    "triggers": [*calls.level("chime"), calls.rest("gentle")],
    "screens": parts.screens(
        phone=PHONE,
        game_over=GAME_OVER,
        pre_game=waiting(text("Starting soon", "status"), "Opening blinds", clockColors=None),
        rest=waiting(status("Break", color=THEME.accent), "Back to"),
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#0a0a0a",
    ),
}
