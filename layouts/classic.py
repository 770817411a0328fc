"""The classic timer, which is a layout made from a game's settings."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from layouts.boxes import cell, col, row, screen, text, variant
from layouts.labels import with_stock_marked
from layouts.problems import Json
from layouts.references import ARTWORK
from tournament import Classic, Scheme

_COFFEE = ARTWORK + "coffee.png"


@dataclass(frozen=True)
class Palette:
    page: str
    panel: str
    line: str
    accent: str
    ink: str = "#f6f8f4"
    quiet: str = "#ffffffb0"
    on_accent: str = "#10140c"


PALETTES: dict[Scheme, Palette] = {
    "green": Palette("#06201a", "#0d3529", "#22604b", "#f0c75e"),
    "blue": Palette("#06132b", "#0e2549", "#27497f", "#7cc7ff"),
    "red": Palette("#22070b", "#421018", "#7a2a34", "#ffc978"),
    "black": Palette("#000000", "#141416", "#37373c", "#e8e8ec"),
    "lime": Palette("#0f1a04", "#20340a", "#4a7217", "#b9f53c"),
    "yellow": Palette("#1c1702", "#372d06", "#76620f", "#ffe135"),
    "purple": Palette("#150829", "#2b1450", "#573496", "#d9b3ff"),
    "orange": Palette("#220f02", "#43200a", "#874514", "#ffa040"),
}

# On a narrow screen, the height of the clock and of each block, in window heights.
_NARROW_HEIGHTS = {"clock": 0.86, "info": 0.56, "payouts": 0.42, "structure": 0.5, "public": 0.5}
# By how many blocks share a column: the scale of their text, and the rows of the structure.
_COLUMNS = {1: (1, 14), 2: (1, 8), 3: (0.8, 6), 4: (0.7, 4)}
# On a phone held sideways: the size that gives 10 px above a host's bar, and each block's turn.
_SIDEWAYS_SMALLEST = 3.75
_SIDEWAYS_SECONDS = 8


class _BoxBuilder:
    """Sizes are shares of the stage's height, so on a taller stage `scale` brings them down."""

    def __init__(
        self, look: Classic, scale: float, rows: int = 8, crowded: bool = False, smallest: float = 0
    ) -> None:
        self.rows, self.crowded, self.smallest = rows, crowded, smallest
        self.look, self.palette, self.scale = look, PALETTES[look.scheme], scale

    def vh(self, *sizes: float) -> str:
        return " ".join(f"{size * self.scale:.2f}vh" for size in sizes)

    def text(self, words: str, size: float, style: str = "figure", **keys: Any) -> Json:
        return text(words, style, size=round(max(size * self.scale, self.smallest), 2), **keys)

    def backing(self) -> Json:
        paint = self.palette.panel + ("d9" if self.look.background else "")
        return {"bg": paint, "radius": self.vh(1.6)}

    def panel(self, name: str, *boxes: Json, **keys: Any) -> Json:
        edge = self.palette.line if self.look.borders else "transparent"
        surface = self.backing() | {"border": f"1px solid {edge}"}
        return col(
            *boxes, **{"name": name, "pad": self.vh(1.4, 2), "justify": "center"} | surface | keys
        )

    def block(self, title: str, *boxes: Json, weight: float) -> Json:
        heading = self.text(title.upper(), 2.2, "label", color=self.palette.accent, align="left")
        return self.panel(title, heading, *boxes, weight=weight, gap=self.vh(1), pad=self.vh(2))

    def info(self, weight: float) -> Json:
        def line(label: str, value: str, when: str | None = None) -> Json:
            small = {"chips.avgBB": {"scale": 0.6, "color": self.palette.accent}}
            # Both have a weight, because a label that wraps would squeeze its figure out.
            box, side, share = (row, "right", 1) if self.crowded else (col, "left", 2.2)
            name = self.text(label, 1.8, "label", align="left", weight=1)
            figure = self.text(value, 4.8, align=side, weight=share, fit=True, elStyles=small)
            return box(name, figure, when=when, weight=1)

        return self.block(
            "Info",
            line("Total prize pool", "<money.pot>", "money.pot > 0 or not freeroll"),
            line("Remaining / entries", "<players.left> / <players.entries>"),
            line("Rebuys", "<players.rebuys>", "hasRebuys"),
            line("Average stack", "<chips.avg>  <chips.avgBB>"),
            line("Total chips in play", "<chips.total>"),
            weight=weight,
        )

    def payouts(self, weight: float) -> Json:
        prizes = cell(payouts=True, style="figure", size=4.4 * self.scale, scroll="up", weight=1)
        hidden = self.text("The payouts are hidden", 2.6, "label", when="payoutsHidden", weight=1)
        free = "freeroll and money.pot = 0 and not payoutsHidden"
        no_money = self.text("No prize money", 2.6, "label", when=free, weight=1)
        return self.block("Pay Outs", prizes, hidden, no_money, weight=weight)

    def structure(self, weight: float) -> Json:
        rows = cell(
            structure=True, structureRows=self.rows, style="figure", size=3.8 * self.scale, weight=1
        )
        return self.block("Structure", rows, weight=weight)

    def public(self, weight: float) -> Json:
        link = self.text("<event.link>", 2.1, color=self.palette.quiet)
        return self.block("Public Clock", cell(qr="display", weight=1), link, weight=weight)

    def coffee(self, words: str, size: float, **keys: Any) -> Json:
        cup = col(weight=1, bgImage=_COFFEE, bgImageFit="contain")
        return col(cup, self.text(words, size), **keys)

    def coming(self, label: str, element: str, is_break: str) -> Json:
        return self.panel(
            label,
            self.text(label.upper(), 2, "label"),
            self.text(element, 5, when=f"not {is_break}", weight=1, fit=True),
            self.coffee("Break", 2.8, when=is_break, weight=1),
            weight=1,
        )

    def veil(self, words: str, when: str) -> Json:
        heading = self.text(
            words, 12, color=self.palette.accent, spacing="0.08em", fit=True, weight=1
        )
        clock = self.text("<clock>", 20, bold=True, fit=True, weight=1.5)
        return col(
            heading, clock, name=words.title(), when=when, overlay=True, bg=self.palette.panel
        )

    def ending(self) -> Json:
        """One cell, so that it is filled whether or not the winner has a name."""
        return self.text(
            "GAME OVER\n<players.winner>",
            16,
            color=self.palette.accent,
            elStyles={"players.winner": {"color": self.palette.ink}},
            name="Game over",
            when="gameOver",
            fit=True,
            weight=3,
        )

    def clock(self, weight: float) -> Json:
        palette = self.palette
        pill = {"bg": palette.accent, "color": palette.on_accent, "pad": self.vh(0.6, 2.6)}
        by_hand = [variant("handForHand", "Hand for hand")]
        status = self.text(
            "<clock.status>", 2.8, "label", radius=self.vh(4), variants=by_hand, **pill
        )
        digits = partial(self.text, "<clock>", 30, bold=True, fit=True, weight=1)
        face = col(
            digits(clockColors=True, when="not preGame"),
            digits(when="preGame"),
            self.veil("BREAK", "onBreak and not paused"),
            self.veil("PAUSED", "paused and not preGame and not clockFinished and not handForHand"),
            self.veil("HAND FOR HAND", "handForHand"),
            name="Time",
            when="not gameOver",
            weight=3,
        )
        # Where labels are held above their usual size, their boxes need a larger share.
        lower, coming = (2.6, 1.15) if self.smallest else (2, 0.85)
        # Play goes on after the last row, even if that was a break.
        resting = "onBreak and not clockFinished and not gameOver"
        last = [variant("onBreak", "<blinds.small> / <blinds.big>")]
        blinds = self.text(
            "<blinds.now>", 14, bold=True, color=palette.accent, fit=True, weight=1, variants=last
        )
        level = col(
            self.text(
                "LEVEL <round.num>",
                3,
                "label",
                variants=[
                    variant("onBreak", "BLINDS"),
                    variant("mixedGames", "LEVEL <round.num>  ·  <game.name>"),
                ],
            ),
            blinds,
            self.text("Ante <blinds.ante>", 4.6, when="hasAnte"),
            name="Level",
            when=f"not ({resting})",
            weight=lower,
        )
        breaks = [variant("not breakAhead", "No scheduled breaks")]
        words = "Next break in <time.laterBreak>, for <time.laterBreakLength>"
        return col(
            self.panel(
                "Clock",
                row(status, justify="center"),
                face,
                self.ending(),
                cell(progress=True, size=max(0.5, 1.2 * self.scale), color=palette.accent),
                level,
                self.coffee("On break", 5, when=resting, weight=lower),
                self.text(words, 2.8, "label", spacing="0", variants=breaks, when="not gameOver"),
                weight=4.6,
                gap=self.vh(1.4),
                pad=self.vh(2, 3),
            ),
            row(
                self.coming("Next", "<blinds.next>", "nextIsBreak"),
                self.coming("Then", "<blinds.then>", "thenIsBreak"),
                when="not gameOver",
                weight=coming,
                gap=self.vh(1.6),
            ),
            name="Middle",
            weight=weight,
            gap=self.vh(1.6),
        )

    def title(self, size: float, **keys: Any) -> Json:
        backing = self.backing() if self.look.background else {}  # the picture may be pale
        return self.text("<event.name>", size, name="Title", **backing, **keys)

    def page(self, *boxes: Json) -> Json:
        return col(*boxes, gap=self.vh(1.6), pad=self.vh(1.6, 2))


def _blocks(look: Classic, side: str, has_codes: bool) -> list[str]:
    names = ["info", "payouts", "structure", *(["public"] if has_codes else [])]
    chosen = (name for name in names if getattr(look, name).on and getattr(look, name).side == side)
    return list(chosen) if getattr(look, side) else []


def narrow_height(look: Classic, has_codes: bool) -> float:
    """The stage's height on a narrow screen, in window heights. The page then scrolls."""
    parts = ["clock", *_blocks(look, "left", has_codes), *_blocks(look, "right", has_codes)]
    return max(1, sum(_NARROW_HEIGHTS[part] for part in parts) + 0.1)


def classic_layout(look: Classic, *, has_codes: bool, scrolls: bool = True) -> Json:
    """Without `scrolls` it is a layout to edit: one screen for TVs, and the clock for phones."""
    palette = PALETTES[look.scheme]
    left, right = (_blocks(look, side, has_codes) for side in ("left", "right"))

    def stack(maker: _BoxBuilder, names: list[str]) -> list[Json]:
        return [getattr(maker, name)(10 * _NARROW_HEIGHTS[name]) for name in names]

    def column(names: list[str]) -> Json:
        scale, rows = _COLUMNS[len(names)]
        maker = _BoxBuilder(look, scale, rows, crowded=scale < 1)
        return col(*stack(maker, names), weight=1, gap="1.6vh")

    wide = _BoxBuilder(look, 1)
    columns = [[column(names)] if names else [] for names in (left, right)]
    main = wide.page(
        # A long name shrinks, which leaves room for the blocks.
        wide.title(5.6, weight=1, pad="0 4vw"),
        row(*columns[0], wide.clock(2.7), *columns[1], weight=12, gap="1.6vh"),
    )
    narrow = _BoxBuilder(look, 0.85 / (narrow_height(look, has_codes) if scrolls else 1))
    below = _BoxBuilder(look, 1.3 * narrow.scale)  # or a phone's labels would be too small to read
    stacked = narrow.page(
        narrow.title(4.4, pad=narrow.vh(0.4, 0)),
        *stack(narrow, ["clock"]),
        *stack(below, left + right if scrolls else []),
    )
    background = {"color": palette.page} | ({"image": look.background} if look.background else {})

    def sideways(name: str) -> Json:
        """There is room for the clock and one block, so the blocks take turns."""
        middle = _BoxBuilder(look, 1, smallest=_SIDEWAYS_SMALLEST)
        side = _BoxBuilder(look, 1.6, rows=6, crowded=True, smallest=_SIDEWAYS_SMALLEST)
        boxes = [middle.clock(8), *([getattr(side, name)(5)] if name else [])]
        root = middle.page(middle.title(5), row(*boxes, weight=1, gap="1.6vh"))
        title = f"Sideways: {name}" if name else "Sideways"
        return screen(title, "mobile or narrow", root, **background) | {"cycle": _SIDEWAYS_SECONDS}

    def upright() -> Json:
        """The clock above, and the blocks in pairs below."""
        maker, blocks = _BoxBuilder(look, 0.55, rows=5, crowded=True, smallest=1.5), left + right
        pairs = [
            row(*(getattr(maker, name)(1) for name in blocks[at : at + 2]), weight=1, gap="0.9vh")
            for at in range(0, len(blocks), 2)
        ]
        root = maker.page(maker.title(5), maker.clock(2.5), *pairs)
        return screen("Upright", "upright", root, **background)

    others = [upright(), *map(sideways, left + right or [""])] if scrolls else []
    layout = {
        "v": 1,
        "styles": {
            "figure": {"font": "oswald", "color": palette.ink},
            "label": {"font": "inter", "bold": True, "color": palette.quiet, "spacing": "0.06em"},
        },
        "triggers": [{"when": "timeUp", "do": [{"sound": f"preset:{look.sound}"}]}],
        "screens": [
            screen("Narrow", "narrow and upright" if scrolls else "narrow", stacked, **background),
            *others,
            screen("Main", None, main, **background),
        ],
    }
    return with_stock_marked(layout)
