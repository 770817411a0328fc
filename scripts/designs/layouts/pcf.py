"""Glossy plates with gold rims, laid out on green felt."""

from typing import Any

from layouts.boxes import Json, art, cell, col, row, text, variant
from scripts.designs import calls, parts
from scripts.designs.phone import plain_phone
from scripts.designs.theme import Theme

THEME = Theme(
    ink="#ffffff",
    quiet="#d9c08a",
    accent="#f5cf7a",
    blinds="#ffffff",
    ante="#fff0b8",
    figure_font="oswald",
    label_font="oswald",
    paused_plate="#d81f2e",
    paused_ink="#ffffff",
)
GAP = "1.8vmin"


def plate(file: str, **keys: Any) -> Json:
    shadow = "0 0.6vh 1.6vh rgba(0,0,0,0.5)"
    return {"bgImage": art(f"{file}.png"), "radius": "1vmin", "shadow": shadow} | keys


def figure(label: str, element: str, when: str | None = None) -> Json:
    look = plate("pcf2-gameplate", pad="1.4vh 1.4vw")
    return parts.tally(label, element, THEME.ink, when=when, weight=1, **look)


def figures(*boxes: Json) -> Json:
    emblem = cell(
        name="Emblem", weight=1.2, bgImage=art("pcf2-logoplate.png"), bgImageFit="contain"
    )
    return col(emblem, *boxes, name="Figures", weight=2, gap=GAP)


def timer(status: Json, weight: float, file: str = "pcf2-clock-dark", **clock: Any) -> Json:
    face = col(
        status,
        parts.clock(weight=1, **clock),
        parts.progress(THEME, size=0.8, pad="0 1vw"),
        weight=1,
        **plate(file, pad="2vh 1.4vw 2.4vh"),
    )
    return col(face, name="Clock", weight=weight)


def status(words: str, **keys: Any) -> Json:
    return parts.status(THEME, words, radius="1vh", **keys)


def blinds(**keys: Any) -> Json:
    """The padding clears the label that is painted on the plate."""
    look = plate("pcf2-blinds", pad="5.4vh 1.2vw 1.8vh")
    return parts.blinds(THEME, weight=2, stack_from=10**9, **look | keys)


def prizes(**keys: Any) -> Json:
    pool = col(
        parts.tally("Prize pool", "money.pot", THEME.accent, when=parts.POOL),
        parts.payouts(weight=1, **keys),
        parts.structure(weight=1, size=3, structureRows=7, when=parts.NO_PRIZES),
        name="Payouts",
        weight=2.2,
        gap="0.6vh",
        **plate("plate-tall", pad="2.2vh 1.5vw"),
    )
    join = col(
        parts.qr(weight=1),
        text("FOLLOW ON YOUR PHONE", "label"),
        name="Join",
        weight=1,
        gap="0.6vh",
        **plate("pcf2-gameplate", pad="2.8vh 1.2vw 2.2vh"),
    )
    return col(pool, join, name="Prizes", weight=2.1, gap=GAP)


def centre(*boxes: Json, weight: float = 5.6) -> Json:
    return col(*boxes, name="Centre", weight=weight, gap=GAP)


def page(*columns: Json, chips: bool = True) -> Json:
    header = row(
        parts.logo(size=7),
        col(parts.club_name(align="left"), parts.title(align="left", fit=True),
            weight=2.4, justify="center"),
        col(parts.sponsor(align="right"), parts.club_link(align="right", color=THEME.accent),
            name="Club", weight=1, justify="center"),
        name="Header",
        gap="1.2vw",
        **plate("pcf2-bar-plain", pad="1.3vh 2vw"),
    )  # fmt: skip
    # The buy-in is there so that a game with no chip set has no empty bar.
    footer = row(
        text(
            "BUY‑IN\xa0<money.buyIn>", "label", size=3, variants=[variant("freeroll", "FREEROLL")]
        ),
        parts.chips(size=3.4, chipSize=4.8),
        name="Chips",
        justify="center",
        gap="2vw",
        **plate("pcf2-chipsbar", pad="1.3vh 7vw"),
    )
    body = row(*columns, name="Body", weight=1, gap=GAP)
    return col(header, body, *[footer] * chips, gap=GAP, pad="2.6vh 2.4vw")


NEXT = text(
    "<blinds.next>",
    "blinds",
    name="Next blinds",
    weight=0.7,
    variants=[variant("lastLevel", "Last level")],
    **plate("pcf2-nextblinds", pad="4.4vh 6vw 1.6vh"),
)
PLAYERS = figure("Players", "players.line")
AVERAGE = figure("Average stack", "chips.avg")
IN_PLAY = figure("Chips in play", "chips.total")

MAIN = page(
    figures(
        PLAYERS,
        AVERAGE,
        IN_PLAY,
        figure("Next break", "time.nextBreak", "breakAhead"),
        figure("Time played", "time.elapsed", "not breakAhead"),
    ),
    centre(timer(status("LEVEL <round.num>"), 4.6), blinds(), NEXT),
    prizes(payoutsRemaining=True),
)

PRE_GAME = page(
    figures(
        figure("Entries", "players.entries"),
        figure("Starting stack", "chips.start"),
        IN_PLAY,
        figure("Time now", "time.now"),
    ),
    centre(timer(text("STARTING SOON", "status"), 4.6, clockColors=None), blinds(), NEXT),
    prizes(),
)

BREAK = page(
    figures(PLAYERS, AVERAGE, IN_PLAY, figure("Time played", "time.elapsed")),
    centre(
        timer(status("ON BREAK", size=6.4), 4.6, "plate-blue"),
        blinds(bgImage=art("pcf2-nextblinds.png"), pad="6.6vh 1.2vw 1.8vh"),
    ),
    prizes(payoutsRemaining=True),
)

FINAL_TABLE = page(
    centre(
        timer(status("LEVEL <round.num>", size=3.6), 3.9),
        parts.stacked_blinds(THEME, 4.4, weight=1.7, **plate("pcf2-blinds", pad="5vh 1.2vw 1vh")),
        row(parts.payouts(weight=1.5, size=3, payoutsRemaining=True), parts.qr(weight=1),
            name="Prizes", weight=1.3, gap="1.6vw", **plate("pcf2-gameplate", pad="2.4vh 2vw")),
        weight=4,
    ),
    col(
        text("FINAL TABLE", "status"),
        parts.seats(pad="1.4vh 0 0"),
        text("<players.left> LEFT  ·  AVERAGE <chips.avg>  ·  <chips.avgBB>", "label", size=3),
        name="Table",
        weight=5.4,
        gap="1vh",
        **plate("pcf2-panel", pad="2.6vh 1.6vw"),
    ),
    chips=False,
)  # fmt: skip

GAME_OVER = page(
    col(
        text("GAME OVER", "status"),
        cell(name="Four aces", image=art("four-aces.png"), weight=0.8),
        parts.winner(THEME, size=15, color=THEME.accent),
        text("Thank you for playing", "body", size=6),
        name="Result",
        weight=7,
        justify="center",
        gap="1vh",
        **plate("pcf2-panel", pad="4vh 3vw"),
    ),
    prizes(),
    chips=False,
)

NAME = "PCF"
LAYOUT = {
    "v": 1,
    "styles": THEME.styles(
        title={"size": 4.2},
        status={"size": 4.8, "fit": True, "pad": "0.6vh 1vw"},
        figure={"size": 2.6, "color": THEME.quiet},
        body={"size": 4.2},
        note={"size": 2.4, "color": THEME.ink},
    ),
    "customElements": parts.WORDS,
    "triggers": calls.whole_night("casino", "descending"),
    "screens": parts.screens(
        phone=plain_phone(
            THEME,
            plate=plate("pcf2-panel", pad="2vmin 4vw"),
            blinds_plate=plate("pcf2-clock-orange", pad="3vmin 3vw"),
        ),
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#0d4a2e",
        image=art("pcf2-felt.jpg"),
    ),
}
