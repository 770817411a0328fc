"""The feature tour: green baize, figures on the left, prizes on the right."""

from typing import Any

from layouts.boxes import Json, col, row, text, variant
from scripts.designs import calls, parts
from scripts.designs.phone import phone
from scripts.designs.theme import Theme

THEME = Theme(
    ink="#f7f3e6",
    quiet="#9cc7b0",
    accent="#e6b957",
    blinds="#f3d488",
    ante="#ff9e4f",
    figure_font="oswald",
    label_font="inter",
)
GREEN = "radial-gradient(circle at 50% 38%, #15533c, #071e16 96%)"
BLUE = "radial-gradient(circle at 50% 38%, #174660, #071722 96%)"
WINE = "radial-gradient(circle at 50% 45%, #571c28, #1a070c 96%)"
ASIDE = {"scale": 0.55, "bold": False, "color": THEME.quiet}


def panel(*boxes: Json, **keys: Any) -> Json:
    look = {"bg": "rgba(0,0,0,0.26)", "border": "1px solid rgba(255,255,255,0.07)"}
    return col(*boxes, **look | {"radius": "2vh", "pad": "2.4vh 1.6vw", "gap": "1vh"} | keys)


def figure(label: str, value: str, when: str | None = None, **keys: Any) -> Json:
    pair = text(label.upper(), "label", align="left"), text(value, "figure", align="left", **keys)
    return col(*pair, name=label, when=when, gap="0.7vh")


def figures(*boxes: Json, weight: float = 2) -> Json:
    # Padding counts towards a weighted box's size, so the panel sits inside a bare column.
    inside = panel(*boxes, weight=1, justify="space-between")
    return col(inside, name="Figures", weight=weight)


def standings(*last: Json) -> Json:
    of_all = {"slash": ASIDE, "players.total": ASIDE}
    in_blinds = {"chips.avgBB": ASIDE}
    return figures(
        figure("Players", "<players.left> <slash><players.total>", elStyles=of_all),
        figure("Rebuys", "<players.rebuys>", "hasRebuys"),
        figure("Average stack", "<chips.avg> <chips.avgBB>", "chips.avg > 0", elStyles=in_blinds),
        figure("Chips in play", "<chips.total>"),
        *last,
    )


def prizes(while_unknown: Json | None = None) -> Json:
    pool = panel(
        figure("Prize pool", "<money.pot>", parts.POOL, color=THEME.blinds),
        parts.payouts(weight=1, when="prizes.places <= 10 or gameOver"),
        parts.payouts(
            name="Payouts still to win",
            weight=1,
            size=4,
            payoutsRemaining=True,
            when="prizes.places > 10 and not gameOver",
        ),
        while_unknown or parts.structure(weight=1, structureRows=7, when=parts.NO_PRIZES),
        weight=2.7,
    )
    words = "SCAN TO\nFOLLOW\nON YOUR\nPHONE"
    invitation = text(words, "label", size=1.9, spacing="0", align="left", weight=1.1)
    join = row(parts.qr(weight=1.55), invitation, weight=1, gap="1vw")
    return col(
        pool, panel(join, name="Join", weight=1.08, pad="2vh 1.1vw"),
        name="Prizes", weight=2, gap="2.4vh",
    )  # fmt: skip


def play(status: Json, caption: str, *below: Json, weight: float = 4.7, **clock: Any) -> Json:
    return col(
        status,
        parts.clock(weight=4.1, **clock),
        parts.progress(THEME, pad="0 1.5vw 3vh"),
        text(caption, "label"),
        parts.blinds(THEME, weight=1.7),
        *below,
        name="Centre",
        weight=weight,
        gap="1vh",
    )


def status(words: str, **keys: Any) -> Json:
    return parts.status(THEME, words, radius="1.2vh", **keys)


def page(*columns: Json, felt: str = GREEN, chips: bool = True) -> Json:
    names = parts.club_name(align="left", color=THEME.accent), parts.title(align="left", fit=True)
    facts = col(
        text(
            "<money.buyIn> BUY‑IN  ·  <time.now>",
            "label",
            size=2.3,
            align="right",
            elStyles={"time.now": {"color": THEME.ink}},
            variants=[variant("freeroll", "FREEROLL  ·  <time.now>")],
        ),
        parts.sponsor(align="right", size=2.1),
        parts.club_link(align="right", size=2.1, color=THEME.accent),
        weight=2,
        justify="center",
    )
    header = row(
        parts.logo(), col(*names, weight=3, justify="center"), facts, name="Header", gap="1.4vw"
    )
    body = row(*columns, name="Body", weight=1, gap="2.6vw")
    legend = [parts.chips()] if chips else []
    return col(header, body, *legend, bg=felt, pad="3.2vh 3.2vw 3.6vh", gap="2.2vh")


NEXT = parts.next_blinds(THEME, size=5.4, pad="1vh 0 0")
TIME_PLAYED = ("Time played", "<time.elapsed>")

MAIN = page(
    standings(
        figure("Next break", "<time.nextBreak>", "breakAhead"),
        figure(*TIME_PLAYED, "not breakAhead or not hasRebuys"),
    ),
    play(status("LEVEL <round.num>"), "BLINDS", NEXT),
    prizes(),
)

PRE_GAME = page(
    figures(
        figure("Players", "<players.total>"),
        figure("Starting stack", "<chips.start>"),
        col(text("STRUCTURE", "label", align="left"), parts.structure(structureRows=7), gap="1vh"),
        weight=2.6,
    ),
    play(text("STARTING SOON", "status"), "OPENING BLINDS", NEXT, clockColors=None),
    prizes(
        text("Prizes to be\nannounced", "body", color=THEME.quiet, weight=1, when=parts.NO_PRIZES)
    ),
)

BREAK = page(
    standings(figure(*TIME_PLAYED)),
    play(status("ON BREAK", size=5.4), "WE COME BACK TO"),
    prizes(),
    felt=BLUE,
)

FINAL_TABLE = page(
    col(
        status("LEVEL <round.num>", size=3.2),
        parts.clock(weight=2.6),
        parts.progress(THEME, pad="0 1vw 2vh"),
        parts.stacked_blinds(THEME, 5, weight=1.9),
        parts.next_blinds(THEME, size=3.8, pad="0 0 1vh"),
        panel(
            row(parts.payouts(weight=1.4, size=3.4, payoutsRemaining=True), parts.qr(weight=1),
                weight=1, gap="1.6vw"),
            name="Prizes", weight=1.75, pad="1.6vh 1.6vw",
        ),
        name="Clock and blinds",
        weight=3.2,
        gap="1vh",
    ),
    col(
        text("FINAL TABLE", "status", size=4.6),
        parts.seats(),
        text("<players.left> LEFT  ·  AVERAGE <chips.avg>  ·  <chips.avgBB>", "label", size=2.6),
        name="Table",
        weight=5.5,
        gap="1vh",
    ),
    felt=WINE,
    chips=False,
)  # fmt: skip

GAME_OVER = page(
    figures(
        figure("Entries", "<players.entries>"),
        figure("Rebuys", "<players.rebuys>"),
        figure("Last blinds", parts.BLINDS),
        figure(*TIME_PLAYED),
    ),
    col(
        text("GAME OVER", "status", size=4.6),
        parts.winner(THEME),
        text("Thank you for playing", "body", size=7),
        name="Centre",
        weight=4.7,
        gap="2vh",
        justify="center",
    ),
    prizes(),
    chips=False,
)

NAME = "Default Layout"
LAYOUT = {
    "v": 1,
    "styles": THEME.styles(clock={"spacing": "-0.015em"}, figure={"fit": True}),
    "customElements": parts.WORDS,
    "triggers": calls.whole_night("chime", "horn"),
    "screens": parts.screens(
        phone=phone(THEME, bg=GREEN),
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#0b2b20",
    ),
}
