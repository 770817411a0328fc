"""A casino floor's board: a ruled grid in monospace, the places still to be won, and a ticker."""

from typing import Any

from layouts.boxes import Json, col, row, text, variant
from scripts.designs import calls, parts
from scripts.designs.phone import phone
from scripts.designs.theme import Theme

THEME = Theme(
    ink="#ffffff",
    quiet="#8fb0e8",
    accent="#5fe0ff",
    blinds="#ffd84d",
    ante="#ffd84d",
    figure_font="mono",
    label_font="mono",
    paused_plate="#e02d3c",
    paused_ink="#ffffff",
)
NIGHT = "#050d24"
PANE = "#0a1a44"
BAND = "#16358a"
BREAK_BAND = "#0b6e62"
# The rules are the body's colour, showing between the panes.
RULE, RULE_COLOUR = "0.25vh", "#2c4fa8"


def pane(*boxes: Json, **keys: Any) -> Json:
    """Its padding is on a box inside, so that panes of one weight are of one size."""
    inside = col(*boxes, weight=1, justify="center", pad="1vh 1.2vw", gap="0.2vh")
    return col(inside, bg=PANE, **keys)


def figure(label: str, value: str, when: str | None = None) -> Json:
    pair = text(label.upper(), "label"), text(value, "figure")
    return col(*pair, name=label, when=when, weight=1, bg=PANE, pad="1.1vh 0.8vw", justify="center")


def figures(*boxes: Json) -> Json:
    return row(*boxes, name="Figures", gap=RULE)


def blinds(caption: str, weight: float) -> Json:
    def amount(label: str, value: str, **keys: Any) -> Json:
        return pane(text(label, "label"), text(value, "blinds", weight=1), **keys)

    return row(
        amount(caption, parts.BLINDS, name="Blinds", weight=3),
        amount("ANTE", "<blinds.ante>", name="Ante", weight=1.2, when="hasAnte"),
        name="Blinds and ante",
        weight=weight,
        gap=RULE,
    )


def timer(status: Json, weight: float, **clock: Any) -> Json:
    bar = parts.progress(THEME, size=0.6, pad="0 0 0.6vh")
    return col(status, pane(parts.clock(weight=1, **clock), bar, weight=1), weight=weight)


def places() -> Json:
    headings = [variant(parts.NO_PRIZES, "STRUCTURE"), variant("gameOver or preGame", "PAYOUTS")]
    return col(
        text("REMAINING PLACES", "status", size=2.8, variants=headings, pad="1.85vh 1vw"),
        pane(
            parts.payouts(weight=1, payoutsRemaining=True, when="not gameOver"),
            parts.payouts(name="All payouts", weight=1, when="gameOver"),
            parts.structure(weight=1, size=2.8, structureRows=9, when=parts.NO_PRIZES),
            weight=1,
        ),
        name="Places",
        weight=3,
    )


def side() -> Json:
    amount = text("<money.pot>", "figure", color=THEME.blinds)
    pool = pane(text("PRIZE POOL", "label"), amount, when=parts.POOL)
    invitation = text("FOLLOW\nON YOUR\nPHONE", "label", weight=1)
    join = pane(row(parts.qr(weight=1.3), invitation, weight=1, gap="1vw"), name="Join", weight=1.3)
    return col(places(), pool, join, name="Prizes", weight=2.6, gap=RULE)


def ticker() -> Json:
    news = (
        "<event.name>",
        "<money.line>",
        "<players.entries> entries",
        "<chips.total> chips in play",
    )
    last_out = "Last out: <players.lastOut>, <players.lastOutPlace>"
    joined = "   ///   ".join
    return text(
        joined(news * 3),  # a ticker runs empty between laps, so make the lap long
        "body",
        name="Ticker",
        size=3.2,
        bold=True,
        color=NIGHT,
        bg=THEME.blinds,
        pad="0.9vh 0",
        scroll="left",
        scrollSpeed="slow",
        variants=[variant("bubble", joined(("ON THE BUBBLE", last_out, *news) * 3))],
    )


def page(*boxes: Json) -> Json:
    header = row(
        parts.logo(size=7.5),
        col(parts.club_name(align="left", fit=True), parts.title(align="left", weight=1),
            weight=3, justify="center"),
        col(parts.sponsor(align="right"), parts.club_link(align="right", color=THEME.accent),
            name="Club", weight=2, justify="center"),
        text("<time.now>", "body", size=3.2),
        name="Header",
        weight=0.11,  # so that a long title wraps and shrinks, and leaves the clock its room
        gap="1.4vw",
        pad="1.4vh 1.2vw",
    )  # fmt: skip
    board = col(*boxes, name="Board", weight=7, gap=RULE)
    body = row(board, side(), name="Body", weight=1, gap=RULE, bg=RULE_COLOUR, pad=RULE)
    return col(header, body, ticker(), pad="1vh 1.4vw 2.4vh")


PLAYERS = figure("Players", "<players.line>")
AVERAGE = figure("Avg stack", "<chips.avg>")
ELAPSED = figure("Elapsed", "<time.elapsed>", "onBreak or not breakAhead")
STANDINGS = figures(
    PLAYERS,
    figure("Rebuys", "<players.rebuys>", "hasRebuys"),
    AVERAGE,
    figure("Next break", "<time.nextBreak>", "breakAhead and not onBreak"),
    ELAPSED,
)
NEXT = parts.next_blinds(THEME, size=3.8, bg=PANE, pad="0.8vh 1vw")
CHIPS = parts.chips(size=3, chipSize=4.6, bg=PANE, pad="1.4vh 0")

MAIN = page(timer(parts.status(THEME), 2.3), blinds("BLINDS", 1), NEXT, STANDINGS)

PRE_GAME = page(
    timer(text("STARTING SOON", "status"), 2.1, clockColors=None),
    blinds("OPENING BLINDS", 1),
    CHIPS,
    figures(
        figure("Entries", "<players.entries>"),
        figure("Buy-in", "<money.buyIn>"),
        figure("Starting stack", "<chips.start>"),
    ),
)

BREAK = page(
    timer(parts.status(THEME, "ON BREAK", bg=BREAK_BAND), 2.1),
    blinds("BLINDS AFTER THE BREAK", 1),
    CHIPS,
    STANDINGS,
)

FINAL_TABLE = page(
    col(
        parts.status(THEME, "FINAL TABLE  ·  LEVEL <round.num>"),
        pane(parts.seats(), weight=1),
        name="Table",
        weight=2.7,
    ),
    row(
        pane(parts.clock(weight=1), weight=1),
        pane(parts.stacked_blinds(THEME, 4.4, weight=1), weight=1.15),
        name="Clock and blinds",
        weight=1,
        gap=RULE,
    ),
)

GAME_OVER = page(
    col(
        text("TOURNAMENT COMPLETE", "status"),
        pane(
            parts.winner(THEME, size=18),
            text("THANK YOU FOR PLAYING", "body", size=5),
            weight=1,
        ),
        name="Result",
        weight=1,
    ),
    figures(
        figure("Entries", "<players.entries>"),
        figure("Chips in play", "<chips.total>"),
        figure("Elapsed", "<time.elapsed>"),
    ),
)

NAME = "Card Room"
LAYOUT = {
    "v": 1,
    "styles": THEME.styles(
        title={"size": 4.2},
        status={"size": 4.2, "color": THEME.ink, "bg": BAND, "pad": "1vh 1vw"},
        clock={"spacing": "-0.04em"},
        blinds={"spacing": "-0.05em"},
        label={"size": 2.3},
        figure={"size": 5.4, "spacing": "-0.03em"},
        body={"size": 4.6},
        note={"size": 2},
    ),
    "customElements": parts.WORDS,
    "triggers": [
        *calls.level("chime", "Dealers, on the next hand the blinds are"),
        calls.last_minute("double"),
        calls.rest("descending", "Players, you are on a break"),
        calls.back_soon("double", "Play resumes in one minute"),
        calls.trigger("bubble", "double", "We are on the bubble", once=True),
        calls.trigger("inTheMoney", "casino", "You are all in the money", once=True),
        calls.game_over("casino"),
    ],
    "screens": parts.screens(
        phone=phone(THEME, plate={"bg": PANE, "pad": "0 3vw"}),
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color=NIGHT,
    ),
}
