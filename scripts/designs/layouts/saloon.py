"""A frontier saloon's wall: gilt signboards, and paper nailed to the planks."""

from dataclasses import replace
from typing import Any

from layouts.boxes import Json, art, cell, col, row, text, variant
from scripts.designs import calls, parts
from scripts.designs.phone import plain_phone
from scripts.designs.theme import Theme

THEME = Theme(
    ink="#fdf0cf",
    quiet="#e6cb98",
    accent="#f2c14e",
    blinds="#2a1608",
    ante="#9c1f14",
    figure_font="rye",
    label_font="rye",
    paused_plate="#b3261a",
    paused_ink="#fff6e0",
    bold=False,
)
PAPER = replace(THEME, ink=THEME.blinds, quiet="#5e3d1e", accent=THEME.ante)
GAP = "1.8vmin"


def board(file: str = "signboard", **keys: Any) -> Json:
    shadow = "0 0.8vh 1.8vh rgba(0,0,0,0.65)"
    return {"bgImage": art(f"{file}.jpg"), "radius": "0.6vmin", "shadow": shadow} | keys


def paper(file: str, pad: str) -> Json:
    """It has no shadow, which would be square behind a torn edge."""
    return {"bgImage": art(f"{file}.png"), "pad": pad}


def figure(label: str, element: str, when: str | None = None) -> Json:
    look = paper("notice", "1.4vh 1.4vw")
    return parts.tally(label, element, PAPER.ink, 2.5, when=when, weight=1, **look)


def figures(*boxes: Json) -> Json:
    return row(*boxes, name="Figures", weight=1.6, gap=GAP)


def status(words: str, **keys: Any) -> Json:
    return parts.status(THEME, words, radius="0.6vmin", **keys)


def timer(heading: Json, weight: float = 4.2, **clock: Any) -> Json:
    face = parts.clock(weight=1, **clock)
    return col(heading, face, name="Clock", weight=weight, **board(pad="3.2vh 3.4vw 2.6vh"))


def blinds(*lines: Json) -> Json:
    amounts = parts.blinds(PAPER, weight=1, stack_from=10**9)
    return col(amounts, *lines, name="Blinds", weight=2.3, **paper("notice", "2.2vh 3vw"))


def reward(**keys: Any) -> Json:
    return col(
        text(
            "REWARD",
            "title",
            size=7,
            color=PAPER.accent,
            variants=[variant(parts.NO_POOL, "FREEROLL")],
        ),
        text("<money.pot>", "title", name="Prize pool", size=6.6, color=PAPER.ink, when=parts.POOL),
        parts.payouts(weight=1.5, color=PAPER.ink, **keys),
        parts.structure(weight=1.5, size=2.8, color=PAPER.ink, when=parts.NO_PRIZES),
        parts.qr(weight=1),
        text("Follow on your phone", "note", color=PAPER.quiet),
        name="Poster",
        weight=2.1,
        gap="0.8vh",
        **paper("poster", "5vh 2.6vw 3.4vh"),
    )


def wall(*boxes: Json, weight: float = 7) -> Json:
    return col(*boxes, name="Wall", weight=weight, gap=GAP)


def page(*columns: Json) -> Json:
    header = row(
        parts.logo(size=7),
        col(parts.club_name(), parts.title(fit=True, pad="0.4vh 0"), weight=1, justify="center"),
        cell(name="Star", bgImage=art("sheriff-star.png"), bgImageFit="contain", pad="3.6vmin"),
        name="Header",
        gap="1.4vw",
        **board("signboard-long", pad="2vh 3vw"),
    )
    body = row(*columns, name="Body", weight=1, gap=GAP)
    return col(header, body, parts.club_footer(), gap=GAP, pad="2.4vh 2.6vw 2vh")


PLAYERS = figure("Players", "players.line")
AVERAGE = figure("Average stack", "chips.avg")
CHIPS = parts.chips(size=2.8, chipSize=4, color=PAPER.ink)

MAIN = page(
    wall(
        timer(status("LEVEL <round.num>")),
        blinds(parts.next_blinds(PAPER, size=3.8)),
        figures(
            PLAYERS,
            AVERAGE,
            figure("Next break", "time.nextBreak", "breakAhead"),
            figure("Time played", "time.elapsed", "not breakAhead"),
        ),
    ),
    reward(payoutsRemaining=True),
)

PRE_GAME = page(
    wall(
        timer(text("STARTING SOON", "status"), clockColors=None),
        blinds(CHIPS),
        figures(
            figure("Entries", "players.entries"),
            figure("Starting stack", "chips.start"),
            figure("Buy-in", "money.buyIn"),
        ),
    ),
    reward(),
)

BREAK = page(
    wall(
        timer(status("ON BREAK", size=6.4, bg="#1f5a45", color=THEME.ink)),
        blinds(CHIPS),
        figures(PLAYERS, AVERAGE, figure("Time played", "time.elapsed")),
    ),
    reward(payoutsRemaining=True),
)

FINAL_TABLE = page(
    wall(
        timer(status("LEVEL <round.num>", size=3.8), 2.6),
        parts.stacked_blinds(PAPER, 4, weight=1.7, **paper("notice", "2.2vh 3vw")),
        row(
            parts.payouts(weight=1.7, size=2.8, color=PAPER.ink, payoutsRemaining=True),
            parts.qr(weight=1),
            name="Prizes",
            weight=1.6,
            gap="1.6vw",
            **paper("notice", "2.6vh 3vw"),
        ),
        weight=4.2,
    ),
    col(
        text("FINAL TABLE", "status"),
        parts.seats(font="playfair", bold=True, pad="1.6vh 0 0"),
        name="Table",
        weight=5,
        **board(pad="5.4vh 3vw"),
    ),
)

GAME_OVER = page(
    col(
        text("GAME OVER", "status", size=6),
        cell(name="Star", image=art("sheriff-star.png"), weight=0.7),
        parts.winner(THEME, size=16, weight=1.1, color=THEME.accent),
        text("Much obliged for playing", "body", size=5.4),
        name="Result",
        weight=6.4,
        justify="center",
        gap="1.5vh",
        **board(pad="6vh 5vw"),
    ),
    reward(),
)

NAME = "Saloon"
LAYOUT = {
    "v": 1,
    # Rye has one weight, and a made-up bold clogs its engraving.
    "styles": THEME.styles(
        title={"size": 4.8},
        status={"size": 4.8, "bold": False, "fit": True, "pad": "0.7vh 1vw"},
        label={"size": 2.2, "bold": False, "color": THEME.accent},
        figure={"size": 2.5, "color": PAPER.accent},
        body={"size": 3.8},
        note={"size": 2.4, "color": THEME.ink},
    ),
    "customElements": parts.WORDS,
    "triggers": [
        *calls.level("bell", "The stakes are raised:"),
        calls.last_minute("tick"),
        calls.rest("honk", "The bar is open"),
        calls.final_table("bell", "One table left in town"),
        calls.game_over("casino", "Last one standing <players.winner>"),
    ],
    "screens": parts.screens(
        phone=plain_phone(
            replace(THEME, blinds=THEME.accent),  # for the winner, who is on wood
            plate=board(pad="3vmin 5vw"),
            blinds_plate=paper("notice", "4vmin 5vw"),
        ),
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#3d2312",
        image=art("wood.jpg"),
    ),
}
