"""A gymnasium's scoreboard: painted steel, a white stripe, and lamps behind dark glass."""

from typing import Any

from layouts.boxes import Json, col, row, text, variant
from scripts.designs import calls, parts
from scripts.designs.phone import phone
from scripts.designs.theme import Theme

AMBER, RED, GREEN = "#ffb300", "#ff4a36", "#3dff7a"
THEME = Theme(
    ink="#ffffff",
    quiet="#c9d8ee",
    accent=AMBER,
    blinds=AMBER,
    ante=GREEN,
    figure_font="bebas",
    label_font="bebas",
    paused_plate="#d91e18",
    paused_ink="#ffffff",
    bold=False,
)
STEEL = "linear-gradient(#1b3f7a, #10264d)"
BREAK_STEEL = "linear-gradient(#17603f, #0b3623)"
GLASS = {
    "bg": "#060607",
    "border": "0.35vh solid #e9eef5",
    "radius": "1.2vh",
    "shadow": "inset 0 0.6vh 2vh #000",
}
# Lamps are amber, and the clock's own warning is too, so it runs in white.
CLOCK_LAMPS = "#f4fbff"


def window(*boxes: Json, **keys: Any) -> Json:
    return col(*boxes, **GLASS | {"weight": 1, "pad": "1.6vh 1.2vw", "justify": "center"} | keys)


def score(label: str, value: str, colour: str, style: str = "lamps", **keys: Any) -> Json:
    """The `lamps` style has only digits, so anything with a sign or a word needs another."""
    lamps = window(text(value, style, color=colour, weight=1, fit=True))
    return col(text(label.upper(), "label"), lamps, **{"name": label, "weight": 1} | keys)


def status(words: str = "LEVEL <round.num>") -> Json:
    return parts.status(THEME, words, radius="1.2vh")


def timer(heading: Json, weight: float, **clock: Any) -> Json:
    unlit = text(
        "88:88",
        "clock",
        name="Unlit segments",
        overlay=True,
        opacity=0.07,
        variants=[variant("clock.seconds >= 3600", "8:88:88")],
    )
    face = col(unlit, parts.clock(weight=1, **clock), weight=1)
    return col(heading, window(face), name="Clock", weight=weight, gap="0.6vh")


def flank(*scores: Json) -> Json:
    return col(*scores, name="Scores", weight=1, gap="1.2vh")


def tier(*boxes: Json, name: str, weight: float) -> Json:
    return row(*boxes, name=name, weight=weight, gap="1.8vw")


def blinds(prefix: str = "", weight: float = 1.15) -> Json:
    return tier(
        score(f"{prefix}small blind".capitalize(), "<blinds.small>", AMBER),
        score(f"{prefix}big blind".capitalize(), "<blinds.big>", AMBER),
        score("Ante", "<blinds.ante>", GREEN, when="hasAnte"),
        name="Blinds",
        weight=weight,
    )


def strip(*boxes: Json) -> Json:
    """The message board along the foot, beside the QR code."""
    board = window(*boxes, name="Messages", weight=7, pad="0.8vh 1.6vw")
    return tier(board, parts.qr(weight=0.75), name="Foot", weight=0.78)


def board(*tiers: Json, steel: str = STEEL) -> Json:
    named = parts.club_name(size=3), parts.title(fit=True)
    notes = col(parts.sponsor(align="right"), parts.club_link(align="right"),
                weight=1, justify="center")  # fmt: skip
    header = row(
        row(parts.logo(size=7), name="Club", weight=1),
        col(*named, weight=1.8, justify="center"),
        notes,
        name="Header",
        gap="1.5vw",
    )
    face = {"bg": steel, "border": "0.6vh solid #e9eef5", "radius": "3vh", "pad": "2vh 2.2vw 3vh"}
    return col(col(header, *tiers, name="Board", weight=1, gap="1.6vh", **face), pad="1.8vh")


PLAYERS = score("Players", "<players.left>", RED)
ENTRIES = score("Entries", "<players.entries>", RED)
AVERAGE = score("Average", "<chips.avg>", GREEN)
BREAK_IN = score("Break in", "<time.nextBreak>", GREEN, when="breakAhead")
PLAYED = score("Played", "<time.elapsed>", GREEN)
POOL = score("Prize pool", "<money.pot>", AMBER, "body", when=parts.POOL)
MONEY = text(
    "POOL <money.pot>      <prizes.line>",
    "body",
    name="Prizes",
    elStyles={"money.pot": {"color": AMBER}},
    variants=[
        variant(parts.NO_POOL, "FREEROLL      <prizes.line>"),
        variant(
            "prizes.places > 5 and not payoutsHidden",
            "POOL <money.pot>      NEXT PRIZE <prizes.next>",
        ),
    ],
)
MONEY_LEFT = col(
    parts.payouts(weight=1, size=3.2, payoutsRemaining=True),
    parts.structure(weight=1, structureRows=3, when=parts.NO_PRIZES),
    weight=1,
)
NEXT = parts.next_blinds(THEME, size=6.4, elStyles={"blinds.next": {"color": AMBER}})

MAIN = board(
    tier(
        flank(PLAYERS, AVERAGE),
        timer(status(), 3),
        flank(ENTRIES, BREAK_IN, PLAYED | {"when": "not breakAhead"}),
        name="Time",
        weight=2.2,
    ),
    blinds(),
    strip(NEXT, MONEY),
)

PRE_GAME = board(
    tier(
        flank(PLAYERS, score("Stack", "<chips.start>", GREEN)),
        timer(text("STARTING SOON", "status"), 3, clockColors=None),
        flank(
            score("Levels", "<round.total>", RED), score("Buy-in", "<money.buyIn>", GREEN, "body")
        ),
        name="Time",
        weight=2.2,
    ),
    blinds(),
    strip(parts.chips(chipSize=5), MONEY),
)

BREAK = board(
    tier(
        flank(PLAYERS, AVERAGE),
        timer(status("ON BREAK"), 3),
        flank(ENTRIES, PLAYED),
        name="Time",
        weight=2.2,
    ),
    blinds("next "),
    strip(parts.chips(chipSize=5), MONEY),
    steel=BREAK_STEEL,
)

FINAL_TABLE = board(
    tier(
        col(text("FINAL TABLE", "status"), window(parts.seats(font="inter")),
            weight=1.25, gap="0.6vh"),
        col(
            timer(status(), 1.9),
            tier(window(MONEY_LEFT, weight=2.4, pad="0.6vh 1.2vw"), parts.qr(weight=1),
                 name="Prizes", weight=0.9),
            weight=1,
            gap="2vh",
        ),
        name="Table and time",
        weight=3.1,
    ),
    blinds(),
)  # fmt: skip

GAME_OVER = board(
    text("FINAL SCORE", "status"),
    tier(
        window(parts.winner(THEME, size=26), text("THANK YOU FOR PLAYING", "body", size=7),
               name="Result", weight=2.4),
        window(parts.payouts(weight=1, size=6.4), name="Prizes", when=parts.PRIZES),
        name="Results",
        weight=2.6,
    ),
    tier(ENTRIES, PLAYED, POOL, parts.qr(weight=0.5), name="Figures", weight=1),
)  # fmt: skip

NAME = "Scoreboard"
LAYOUT = {
    "v": 1,
    "styles": THEME.styles(
        title={"size": 7, "spacing": "0.04em"},
        status={"size": 6, "color": THEME.ink, "bold": False, "pad": "0.2vh 1vw 0"},
        clock={"font": "digital", "bold": True, "color": CLOCK_LAMPS},
        lamps={"font": "digital", "bold": True},
        label={"size": 4, "color": THEME.ink, "bold": False, "spacing": "0.1em"},
        body={"spacing": "0.04em"},
        note={"font": "inter", "size": 2},
    ),
    "customElements": parts.WORDS,
    "triggers": [
        *calls.level("buzzer"),
        calls.last_minute("five3s"),
        calls.rest("shiphorn"),
        calls.final_table("airhorn"),
        calls.game_over("airhorn"),
    ],
    "screens": parts.screens(
        phone=phone(THEME, plate=GLASS | {"pad": "2vh 3vw"}, bg=STEEL),
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#07090d",
    ),
}
