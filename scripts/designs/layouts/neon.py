"""A late bar's brick wall, hung with glowing tubes and signs."""

from typing import Any

from layouts.boxes import Json, art, cell, col, row, text
from scripts.designs import calls, parts
from scripts.designs.phone import plain_phone
from scripts.designs.theme import Theme

PINK, CYAN, AMBER, GREEN = "#ff3fae", "#22d8ff", "#ffb52e", "#4dff7c"
# A lit tube is nearly white, and its colour is in the light that it throws.
CORE = {PINK: "#ffd9f0", CYAN: "#d6faff", AMBER: "#fff0c8", GREEN: "#dcffe4"}
THEME = Theme(
    ink="#fff4fb",
    quiet="#c3aef0",
    accent="#ff8fd0",
    blinds="#a8f4ff",
    ante="#ffd166",
    figure_font="oswald",
    label_font="orbitron",
    paused_plate="#ffd21f",
    paused_ink="#1a0618",
    bold=False,
)
GAP = "3.4vmin"
TUBE_BLURS = ("0.7vmin 0.25vmin", "3vmin")


def halo(colour: str) -> str:
    """The format has no text shadow, so the light is painted on the wall behind the words."""
    return f"radial-gradient(closest-side, {colour}80, {colour}33 60%, {colour}00)"


def tube(colour: str, **keys: Any) -> Json:
    glow = (f"{side}0 0 {blur} {colour}" for side in ("", "inset ") for blur in TUBE_BLURS)
    look = {"border": f"0.45vmin solid {CORE[colour]}", "shadow": ", ".join(glow)}
    return look | {"bg": "rgba(6,2,16,0.55)", "radius": "3.6vmin", "pad": "2vh 1.6vw"} | keys


def sign(file: str, weight: float) -> Json:
    return cell(name="Sign", weight=weight, bgImage=art(f"neon-{file}.png"), bgImageFit="contain")


def figure(label: str, element: str, colour: str, when: str | None = None) -> Json:
    keys = {"color": colour, "bg": halo(colour), "when": when, "weight": 1}
    return parts.tally(label, element, CORE[colour], 2.6, **keys)


def figures(*boxes: Json) -> Json:
    return col(sign("suits", 0.7), *boxes, name="Figures", weight=2.1)


def status(words: str, **keys: Any) -> Json:
    return parts.status(THEME, words, radius="2vmin", **keys)


def timer(*heading: Json, colour: str = PINK, weight: float = 5.4, **keys: Any) -> Json:
    clock = parts.clock(weight=3, color=CORE[colour], bg=halo(colour), **keys)
    bar = parts.progress(THEME, size=0.6, color=colour, pad="0 2vw 1vh")
    return col(*heading, clock, bar, name="Clock", weight=weight, **tube(colour))


def prizes(weight: float = 2, **keys: Any) -> Json:
    return col(
        parts.tally("Prize pool", "money.pot", CORE[GREEN], color=GREEN, when=parts.POOL),
        parts.payouts(weight=1, **keys),
        parts.structure(weight=1, size=3, structureRows=6, when=parts.NO_PRIZES),
        name="Prizes",
        weight=weight,
        **tube(GREEN),
    )


def storey(*boxes: Json, weight: float) -> Json:
    return row(*boxes, weight=weight, gap=GAP)


def lower(*lines: Json) -> Json:
    # The tube is long enough for any ante to stay beside the blinds.
    amounts = parts.blinds(THEME, weight=1, bg=halo(CYAN), stack_from=10**9)
    blinds = col(amounts, *lines, name="Blinds", weight=7, **tube(CYAN, pad="1.6vh 2vw"))
    return storey(blinds, parts.qr(weight=1.15), weight=1)


def page(*boxes: Json) -> Json:
    title = parts.title(fit=True, bg=halo(PINK))
    header = row(parts.logo(size=7), title, name="Header", justify="center")
    club = parts.club_name(color=THEME.accent), parts.sponsor(), parts.club_link(color=CYAN)
    footer = row(*club, name="Club", justify="space-between", gap="3vw")
    return col(header, *boxes, footer, gap="3vmin", pad="2.4vh 3vw")


PLAYERS = figure("Players", "players.line", CYAN)
AVERAGE = figure("Average stack", "chips.avg", AMBER)
CHIPS = parts.chips(size=3.2, chipSize=4.4)

MAIN = page(
    storey(
        figures(
            PLAYERS,
            AVERAGE,
            figure("Next break", "time.nextBreak", PINK, "breakAhead"),
            figure("Time played", "time.elapsed", PINK, "not breakAhead"),
        ),
        timer(status("LEVEL <round.num>")),
        prizes(payoutsRemaining=True),
        weight=1.9,
    ),
    lower(parts.next_blinds(THEME)),
)

PRE_GAME = page(
    storey(
        figures(
            figure("Entries", "players.entries", CYAN),
            figure("Starting stack", "chips.start", AMBER),
            figure("Buy-in", "money.buyIn", PINK),
        ),
        timer(text("STARTING SOON", "status"), clockColors=None),
        prizes(),
        weight=1.9,
    ),
    lower(CHIPS),
)

BREAK = page(
    storey(
        figures(PLAYERS, AVERAGE, figure("Time played", "time.elapsed", PINK)),
        timer(sign("break", 1.2), status("ON BREAK", when="paused"), colour=AMBER),
        prizes(payoutsRemaining=True),
        weight=1.9,
    ),
    lower(CHIPS),
)

FINAL_TABLE = page(
    storey(
        col(
            timer(status("LEVEL <round.num>", size=3.4), weight=2.1),
            parts.stacked_blinds(THEME, 4.4, weight=1.3, **tube(CYAN, pad="1vh 2vw")),
            storey(parts.payouts(weight=2, size=3, payoutsRemaining=True), parts.qr(weight=1),
                   weight=1.15),
            name="Clock and blinds",
            weight=4,
            gap=GAP,
        ),
        col(sign("final-table", 1), parts.seats(weight=3.4), name="Table", weight=5.4),
        weight=1,
    )
)  # fmt: skip

GAME_OVER = page(
    storey(
        col(
            text("GAME OVER", "status"),
            sign("winner", 1),
            parts.winner(THEME, weight=1.2, color=CORE[PINK], bg=halo(PINK)),
            text("Thank you for playing", "body", size=5.4, color=THEME.blinds),
            name="Result",
            weight=7,
            **tube(PINK, pad="5vh 3vw"),
        ),
        col(prizes(2.6), parts.qr(weight=1), weight=2.4, gap=GAP),
        weight=1,
    )
)

NAME = "Neon"
LAYOUT = {
    "v": 1,
    "styles": THEME.styles(
        title={"font": "lobster", "size": 6, "color": CORE[PINK], "pad": "0 2vw"},
        status={"size": 4.6, "fit": True, "pad": "1vh 1vw"},
        clock={"bold": True},
        blinds={"bold": True},
        label={"size": 2.2},
        figure={"size": 2.6, "spacing": "0.04em"},
        body={"size": 4.2},
        note={"font": "oswald", "size": 2.6},
    ),
    "customElements": parts.WORDS,
    "triggers": [
        *calls.level("chirp", "Blinds up!"),
        calls.last_minute("pulse"),
        calls.rest("gentle", "Break time"),
        calls.final_table("casino", "Final table!"),
        calls.game_over("airhorn"),
    ],
    "screens": parts.screens(
        phone=plain_phone(THEME, plate=tube(PINK, pad="2vmin"), blinds_plate=tube(CYAN)),
        game_over=GAME_OVER,
        pre_game=PRE_GAME,
        rest=BREAK,
        final_table=FINAL_TABLE,
        main=MAIN,
        color="#0d0718",
        image=art("brick-neon.jpg"),
    ),
}
