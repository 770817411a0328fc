"""An open book: the time on a dark page, the stakes on a pale one."""

from typing import Any

from layouts.boxes import Json, col, row, rule, text, variant
from scripts.designs import calls, parts
from scripts.designs.phone import phone
from scripts.designs.theme import Theme

THEME = Theme(
    ink="#fbf3e2",
    quiet="#e3c2ad",
    accent="#f0c879",
    blinds="#f0c879",
    ante="#fbf3e2",
    figure_font="playfair",
    label_font="inter",
    paused_plate="#f0c879",
)
CLARET = "linear-gradient(170deg, #7a1c2b, #430d18)"
SLATE = "linear-gradient(170deg, #1d4a5c, #0d2630)"
EBONY = "linear-gradient(170deg, #2b2320, #120e0d)"
PAPER = "#f6eedc"
PRINT = "#241a17"
RUBRIC = "#8c1d2f"
HAIRLINE = "rgba(36,26,23,0.2)"


def entry(label: str, value: str, when: str | None = None, **keys: Any) -> Json:
    line = row(
        text(label, "print", size=3.6, align="left"),
        text(value, "print", bold=True, align="right", weight=1, **keys),
        gap="1vw",
    )
    return col(rule(HAIRLINE, "0.06vh"), line, name=label, when=when, gap="0.9vh")


def ledger(*entries: Json) -> Json:
    return col(*entries, name="Figures", gap="0.9vh")


def stakes(caption: str) -> Json:
    return col(
        text(caption, "rubric"),
        text(parts.BLINDS, "blinds", name="Blinds", color=PRINT, weight=1),
        text("with an ante of <blinds.ante>", "print", name="Ante", size=5.2, when="hasAnte",
             elStyles={"blinds.ante": {"bold": True, "color": RUBRIC, "scale": 1.35}}),
        name="Stakes",
        weight=1.45,
    )  # fmt: skip


def prizes(**keys: Any) -> Json:
    ahead = parts.structure(style="print", size=3, structureRows=4, weight=1, when=parts.NO_PRIZES)
    lists = col(
        parts.payouts(style="print", size=3.4, bold=True, weight=1, **keys), ahead, weight=2.4
    )
    return row(lists, parts.qr(weight=1), name="Prizes", weight=1, gap="3vw")


def timer(status: Json, *below: Json, **clock: Any) -> Json:
    bar = parts.progress(THEME, size=0.6, pad="0 3vw 2.5vh")
    face = parts.clock(weight=0.62, **clock)
    return col(status, face, bar, *below, name="Time", weight=1, justify="center")


def book(dark: Json, *pale: Json, cloth: str = CLARET) -> Json:
    # A share of the page, so that a long title shrinks rather than squeezing the clock out.
    names = parts.logo(), parts.club_name(), parts.title(weight=1)
    head = col(*names, name="Header", weight=0.42, gap="0.8vh")
    foot = col(parts.sponsor(), parts.club_link(color=THEME.accent), name="Club", gap="0.3vh")
    page = {"weight": 1, "gap": "2.4vh", "pad": "4.5vh 3.6vw"}
    return row(
        col(head, dark, foot, name="Dark page", bg=cloth, **page),
        col(*pale, name="Pale page", bg=PAPER, **page),
    )


PLAYERS = entry("Players", "<players.left> of <players.total>")
AVERAGE = entry("Average stack", "<chips.avg>", "chips.avg > 0")
POOL = entry("Prize pool", "<money.pot>", parts.POOL)
NEXT_BREAK = text(
    "Next break in <time.nextBreak>",
    "body",
    name="Next break",
    variants=[variant("not breakAhead", "<time.elapsed> played")],
)
CHIPS = parts.chips(size=2.8, chipSize=4, font="inter")

MAIN = book(
    timer(parts.status(THEME), NEXT_BREAK),
    stakes("BLINDS"),
    ledger(entry("Next", "<blinds.next>", "not lastLevel", fit=True), PLAYERS, AVERAGE, POOL),
    prizes(payoutsRemaining=True),
)

PRE_GAME = book(
    timer(text("STARTING SOON", "status"), CHIPS, clockColors=None),
    stakes("OPENING BLINDS"),
    ledger(
        entry("Players", "<players.total>"),
        entry("Buy-in", "<money.buyIn>"),
        entry("Starting stack", "<chips.start>"),
        POOL,
    ),
    prizes(),
)

BREAK = book(
    timer(parts.status(THEME, "ON BREAK"), CHIPS),
    stakes("WE COME BACK TO"),
    ledger(PLAYERS, AVERAGE, entry("Time played", "<time.elapsed>"), POOL),
    prizes(payoutsRemaining=True),
    cloth=SLATE,
)

FINAL_TABLE = book(
    col(
        parts.status(THEME),
        parts.clock(weight=1.7),
        parts.stacked_blinds(THEME, 5, weight=1.2, pad="0 0 2vh"),
        name="Clock and blinds",
        weight=1,
    ),
    text("THE FINAL TABLE", "rubric"),
    parts.seats(style="print", font="inter", weight=2.7),
    prizes(payoutsRemaining=True),
    cloth=EBONY,
)

GAME_OVER = book(
    col(
        text("GAME OVER", "status"),
        parts.winner(THEME, size=17),
        text("Thank you for playing", "body", size=5),
        name="Result",
        weight=1,
        justify="center",
    ),
    text("RESULTS", "rubric"),
    parts.payouts(style="print", size=6, bold=True, weight=2.4),
    ledger(entry("Entries", "<players.entries>"), entry("Time played", "<time.elapsed>"), POOL),
    parts.qr(weight=1),
)

NAME = "Two Column"
LAYOUT = {
    "v": 1,
    "styles": THEME.styles(
        title={"size": 5},
        clock={"spacing": "-0.05em"},
        status={"size": 4, "spacing": "0.2em", "pad": "0.8vh 1vw"},
        label={"spacing": "0.16em"},
        print={"font": "playfair", "size": 4.6, "color": PRINT},
        rubric={"font": "inter", "size": 3, "color": RUBRIC, "bold": True, "spacing": "0.2em"},
    ),
    "customElements": parts.WORDS,
    "triggers": calls.whole_night("bell", "gentle"),
    "screens": parts.screens(
        phone=phone(THEME, bg=CLARET),
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#430d18",
    ),
}
