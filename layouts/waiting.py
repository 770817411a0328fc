"""What a TV shows while it has no game."""

from layouts.boxes import cell, col, row, screen, text
from layouts.labels import with_stock_marked
from layouts.problems import Json

_INK, _QUIET, _BRASS = "#eef1ea", "#9fada6", "#e6b957"


def pairing_layout(code: str) -> Json:
    words = col(
        text("PAIR THIS TV", size=4, font="inter", bold=True, spacing="0.14em", color=_QUIET),
        text("<pairingCode>", size=26, font="oswald", bold=True, color=_BRASS),
        text(
            "In your game, open Screens and choose Pair a TV.\nOr scan this with your phone.",
            size=3.6,
            font="inter",
            color=_INK,
        ),
        weight=2,
        justify="center",
        gap="1vh",
    )
    root = row(words, cell(qr="display", weight=1), pad="14vh 8vw", gap="5vw")
    return _layout("Pairing", root) | {"customElements": {"pairingCode": f"{code[:3]} {code[3:]}"}}


def idle_layout(name: str) -> Json:
    root = col(
        cell(logo=True, size=22),
        text("<club.name>", size=7, font="oswald", color=_INK),
        text("<time.now>", size=20, font="oswald", color=_BRASS),
        text("The next game will appear here", size=3.4, font="inter", color=_QUIET),
        text("<screenName>", size=2.4, font="inter", color=_QUIET, opacity=0.6),
        justify="center",
        gap="1.5vh",
        pad="6vh 6vw",
    )
    return _layout("Idle", root) | {"customElements": {"screenName": name}}


def _layout(name: str, root: Json) -> Json:
    screens = [screen(name, None, root, gradient=["#14281f", "#070c0a"])]
    return with_stock_marked({"screens": screens})
