"""Glossy plates for white text. Each is drawn in the shape of the box it is most often put on."""

from typing import NamedTuple

from scripts.artwork.picture import Picture, fade, lettering, place, shadowed
from scripts.artwork.props import INK, RED, chip, hand, pip

GOLD = "#f0cd7c"
RIM = 5
RADIUS = 22


class Lacquer(NamedTuple):
    top: str
    middle: str
    bottom: str


BLACK = Lacquer("#262b30", "#080a0c", "#161b1e")
ORANGE = Lacquer("#e9781a", "#b04504", "#d2600a")
CRIMSON = Lacquer("#b3202c", "#5f0a12", "#8a121d")
EMERALD = Lacquer("#126040", "#052a1b", "#0a422b")
NAVY = Lacquer("#1d4679", "#081a35", "#102d55")


def plate(
    file: str, title: str, width: int, height: int, lacquer: Lacquer, painted: str = ""
) -> Picture:
    """`painted` goes under the gloss, with its origin at the middle of the top edge."""

    def slab(inset: float, paint: str, more: str = "") -> str:
        return f"""<rect x="{inset}" y="{inset}" width="{width - 2 * inset}"
            height="{height - 2 * inset}" rx="{RADIUS - inset}" fill="{paint}" {more}/>"""

    # On a tall plate the reflection stays near the top, clear of the text.
    shine = min(height * 0.46, 170)
    brass = {0: "#fbe9b4", 0.2: "#d9ac52", 0.55: "#86601f", 0.85: "#d2a44c", 1: "#8f6a26"}
    svg = f"""
        {fade("brass", brass)}
        {fade("lacquer", {0: lacquer.top, 0.6: lacquer.middle, 1: lacquer.bottom})}
        {fade("gloss", {0: "#ffffff42", 0.25: "#ffffff20", 1: "#ffffff08"})}
        {fade("bevel", {0: "#ffffff70", 0.3: "#ffffff10", 1: "#ffffff24"})}
        <clipPath id="face">{slab(RIM + 2, "#000")}</clipPath>
        {slab(0, "url(#brass)")}{slab(RIM, "#000")}{slab(RIM + 2, "url(#lacquer)")}
        {place(painted, width / 2, 0)}
        <path d="M0 0H{width}V{shine * 0.7}Q{width * 0.45} {shine * 0.8} 0 {shine * 1.2}Z"
          fill="url(#gloss)" clip-path="url(#face)"/>
        {slab(RIM + 3, "none", 'stroke="url(#bevel)" stroke-width="1.5"')}"""
    return Picture(file, title, svg, width, height)


def _label(words: str, baseline: int, size: int) -> str:
    reach = len(words) * size * 0.36 + 30
    flourish = place(pip("diamond", GOLD), reach, 0, 0.16)
    flourish += f'<path d="M{reach + 18}-1.5l170 1.5l-170 1.5Z" fill="{GOLD}"/>'
    text = lettering(words, "oswald", size, GOLD, 'letter-spacing="6" x="3"')
    sides = flourish + place(flourish, 0, 0, turn=180)
    return place(text + place(sides, 0, -size * 0.4), 0, baseline)


def _suits() -> str:
    red = "#e0404a"
    row = (("club", GOLD, -180), ("heart", red, -108), ("diamond", red, 108), ("spade", GOLD, 180))
    return "".join(place(pip(suit, paint), x, 88, 0.56) for suit, paint, x in row)


def _crest() -> str:
    return _suits() + shadowed(place(chip(RED), 0, 88, 1.26), 3, 4)


def _chips_at_the_ends() -> str:
    pair = place(chip(INK), -6, 0, 0.5, 20) + shadowed(place(chip(RED), 14, 0, 0.5), 1, 2)
    return place(pair, -772, 54) + place(pair, 764, 54)


def _emblem() -> str:
    chips = ((INK, -150, 312, -12), (RED, 150, 312, 14), ("#b98d3e", 0, 330, 0))
    front = "".join(shadowed(place(chip(c), x, y, 1.25, turn), 3, 4) for c, x, y, turn in chips)
    return place(place(hand("diamond", "club", "heart", "spade"), 0, 162) + front, 240, 0)


PLATES = (
    plate("pcf2-clock-dark.png", "Glossy plate, black", 990, 366, BLACK),
    plate("pcf2-clock-orange.png", "Glossy plate, orange", 990, 366, ORANGE),
    plate("plate-red.png", "Glossy plate, red", 990, 366, CRIMSON),
    plate("plate-green.png", "Glossy plate, green", 990, 366, EMERALD),
    plate("plate-blue.png", "Glossy plate, blue", 990, 366, NAVY),
    plate("pcf2-gameplate.png", "Small glossy plate, black", 360, 156, BLACK),
    plate("pcf2-panel.png", "Glossy panel, black", 866, 560, BLACK),
    plate("plate-tall.png", "Tall glossy panel, black", 400, 720, BLACK),
    plate("pcf2-bar-plain.png", "Glossy bar, black", 1630, 108, BLACK),
    plate("pcf2-chipsbar.png", "Glossy bar with chips", 1630, 108, EMERALD, _chips_at_the_ends()),
    plate("pcf2-blinds.png", "Glossy plate, “Blinds”", 976, 290, ORANGE, _label("BLINDS", 58, 36)),
    plate(
        "pcf2-nextblinds.png",
        "Glossy plate, “Next blinds”",
        976,
        220,
        BLACK,
        _label("NEXT BLINDS", 52, 28),
    ),
    plate(
        "pcf2-breakpanel.png",
        "Glossy panel, “Stretch your legs”",
        976,
        646,
        BLACK,
        _label("STRETCH YOUR LEGS", 62, 32),
    ),
    plate("pcf2-logoplate.png", "Glossy plate with the four suits", 480, 176, BLACK, _crest()),
)
_CUP = """
    <g fill="none" stroke="#f6f0e0" stroke-width="12" stroke-linecap="round">
      <path d="M186 122h10a29 29 0 0 1 0 58h-22M36 238h166"/>
      <path d="M74 78q-14-16 0-32t0-32M110 78q-14-16 0-32t0-32M146 78q-14-16 0-32t0-32"
        opacity="0.6"/>
    </g>
    <path d="M36 102h150v52a62 62 0 0 1-62 62h-26a62 62 0 0 1-62-62Z" fill="#f6f0e0"/>"""

EMBLEMS = (
    Picture("four-aces.png", "Four aces and chips", _emblem(), 480, 410, palette=True),
    Picture("coffee.png", "A cup of coffee", _CUP, 240, 250, palette=True),
)
