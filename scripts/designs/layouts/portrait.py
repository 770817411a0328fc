"""A fight poster for a TV on its side. It is black to the edge, so its locked shape never shows."""

from typing import Any

from layouts.boxes import Json, col, row, text, variant
from scripts.designs import calls, parts
from scripts.designs.theme import Theme

THEME = Theme(
    ink="#fffaf0",
    quiet="#b4ada0",
    accent="#ffd21f",
    blinds="#111111",
    ante="#111111",
    figure_font="anton",
    label_font="inter",
    paused_plate="#e5301f",
    paused_ink="#ffffff",
    bold=False,
)
MINT = "#5fe3c0"
MARGIN = "0 6vw"


def band(caption: str, weight: float, colour: str = THEME.accent, **keys: Any) -> Json:
    """The blinds, printed black on a stripe from edge to edge."""
    return col(
        text(caption, "label", color=THEME.blinds, **keys),
        text(parts.BLINDS, "blinds", name="Blinds", weight=1),
        parts.ante(THEME, size=3.2),
        name="Stripe",
        weight=weight,
        bg=colour,
        pad="1.1vh 5vw 0.8vh",
        gap="0.2vh",
    )


def figures(*pairs: tuple[str, str]) -> Json:
    only = {"<money.pot>": parts.POOL}
    boxes = (parts.figure(label, value, weight=1, when=only.get(value)) for label, value in pairs)
    return row(*boxes, name="Figures", gap="3vw", pad=MARGIN)


def prizes(weight: float, **keys: Any) -> Json:
    lists = col(
        parts.payouts(weight=1, **keys),
        parts.structure(weight=1, size=2.2, structureRows=4, when=parts.NO_PRIZES),
        weight=2,
    )
    return row(lists, parts.qr(weight=1), name="Prizes", weight=weight, gap="6vw", pad=MARGIN)


def poster(*boxes: Json) -> Json:
    club = row(
        parts.logo(size=3.6), parts.club_name(color=THEME.accent), gap="2vw", justify="center"
    )
    header = col(club, parts.title(), name="Header", gap="0.2vh", pad=MARGIN)
    footer = col(parts.sponsor(), parts.club_link(color=THEME.accent), name="Club", pad=MARGIN)
    return col(header, *boxes, footer, gap="1.2vh", pad="2.2vh 0 1.8vh")


def clock(weight: float = 3.2, **keys: Any) -> Json:
    return parts.clock(weight=weight, pad="0 4vw", **keys)


BAR = parts.progress(THEME, size=0.5, pad=MARGIN)
NEXT = parts.next_blinds(THEME, size=3, pad=MARGIN)
CHIPS = parts.chips(size=2, chipSize=2.8, pad="0 2vw")
STANDINGS = figures(
    ("Players", "<players.line>"), ("Average", "<chips.avg>"), ("Prize pool", "<money.pot>")
)

MAIN = poster(
    parts.status(THEME),
    clock(),
    BAR,
    band("BLINDS", 2.1),
    NEXT,
    STANDINGS,
    prizes(2, payoutsRemaining=True),
)

PRE_GAME = poster(
    text("STARTING SOON", "status"),
    clock(clockColors=None),
    band("OPENING BLINDS", 1.8),
    CHIPS,
    figures(
        ("Players", "<players.total>"), ("Stack", "<chips.start>"), ("Buy-in", "<money.buyIn>")
    ),
    prizes(2),
)

BREAK = poster(
    parts.status(THEME, "ON BREAK", color=MINT),
    clock(),
    band("WE COME BACK TO", 2, MINT),
    CHIPS,
    STANDINGS,
    prizes(2, payoutsRemaining=True),
)

FINAL_TABLE = poster(
    parts.status(THEME, "FINAL TABLE"),
    row(clock(2.6), parts.qr(weight=1), name="Time", weight=1.6, pad="0 6vw 0 2vw"),
    band("LEVEL <round.num>", 1.7),
    parts.seats(weight=4, font="inter", size=2.2, pad="0 3vw"),
)

GAME_OVER = poster(
    text("GAME OVER", "status", size=6),
    col(
        parts.winner(THEME, size=13),
        text("THANK YOU FOR PLAYING", "body", size=4, color=THEME.blinds),
        name="Stripe",
        weight=1.3,
        bg=THEME.accent,
        pad="2vh 5vw",
        justify="center",
    ),
    figures(
        ("Entries", "<players.entries>"),
        ("Played", "<time.elapsed>"),
        ("Prize pool", "<money.pot>"),
    ),
    prizes(1, size=3),
)

# The shape is locked, so this is upright whichever way the phone is held.
PHONE = col(
    parts.title(pad=MARGIN),
    parts.any_status(THEME, size=4.4),
    col(
        clock(when="preGame", clockColors=None),
        clock(when="not preGame"),
        BAR,
        band("BLINDS", 2.4, size=2.6, variants=[variant("onBreak", "WE COME BACK TO")]),
        parts.next_blinds(THEME, size=3.6, pad=MARGIN, when="not onBreak"),
        text("<players.left> LEFT  ·  AVERAGE <chips.avgBB>", "body", size=3.6, pad=MARGIN),
        name="Playing",
        when="not gameOver",
        weight=1,
        gap="2vh",
    ),
    col(
        parts.winner(THEME, size=11, bg=THEME.accent, pad="3vh 5vw"),
        parts.payouts(weight=1, size=4.4, pad="0 14vw"),
        name="Results",
        when="gameOver",
        weight=1,
        gap="2vh",
    ),
    gap="2vh",
    pad="4vh 0",
)

NAME = "Portrait"
LAYOUT = {
    "v": 1,
    "aspect": 0.5625,
    "styles": THEME.styles(
        title={"size": 3.4},
        status={"font": "anton", "size": 3.6, "bold": False, "pad": "0.3vh 4vw"},
        label={"size": 1.6},
        figure={"size": 4.2},
        body={"size": 2.1},
        note={"size": 1.6},
    ),
    "customElements": parts.WORDS | {"anteWord": "ANTE\xa0"},
    "triggers": calls.whole_night("chime", "gentle"),
    "screens": parts.screens(
        phone=PHONE,
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#000000",
    ),
}
