"""Table cloths."""

from scripts.artwork.picture import Picture, fill, grain, light, place, shadowed
from scripts.artwork.props import INK, RED, SUITS, chip, hand, pip

GREEN, BLUE, CLARET, CHARCOAL = "#17744a", "#1a558f", "#8a1f2d", "#383d44"


def cloth(colour: str, on_it: str = "") -> str:
    """Speed cloth: the suits are woven in, and a lamp hangs over the middle."""
    spots = ((24, 24), (72, 72), (120, 24), (168, 72))
    weave = "".join(
        place(pip(suit, "#00000017"), x, y, 0.3) for suit, (x, y) in zip(SUITS, spots, strict=True)
    )
    return f"""
        {grain("nap", "0.7", 0.3)}{grain("wear", "0.006", 0.1, octaves=4)}
        <pattern id="weave" width="192" height="96" patternUnits="userSpaceOnUse">{weave}</pattern>
        <g filter="url(#wear)"><g filter="url(#nap)">{fill(colour)}{fill("url(#weave)")}</g></g>
        {on_it}
        {light("lamp", {0: "#0000", 0.5: "#0003", 1: "#000b"}, y=0.42, r=0.8)}"""


def _rail() -> str:
    def track(inset: int, paint: str, width: int, more: str = "") -> str:
        return f"""<rect x="{inset}" y="{inset}" width="{1920 - 2 * inset}"
            height="{1080 - 2 * inset}" rx="{300 - inset}" fill="none" stroke="{paint}"
            stroke-width="{width}" {more}/>"""

    return f"""
        {track(96, "#e6b95755", 3)}
        {track(30, "#000", 40, 'style="filter: blur(16px)"')}
        {track(-70, "#1d1512", 200)}
        {track(4, "#ffffff30", 12, 'style="filter: blur(8px)"')}
        {track(32, "#b98d3e", 5)}"""


def _left_on_the_table() -> str:
    chips = (
        (RED, 120, 930, 10),
        (INK, 250, 1010, 50),
        (BLUE, 70, 770, -25),
        (RED, 1850, 110, 30),
        (INK, 1730, 40, -15),
    )
    scattered = "".join(shadowed(place(chip(c), x, y, 1.5, turn)) for c, x, y, turn in chips)
    return scattered + place(hand("heart", "spade"), 1760, 990, 1.2, -22)


BACKGROUNDS = (
    Picture("pcf2-felt.jpg", "Green felt", cloth(GREEN)),
    Picture("felt-blue.jpg", "Blue felt", cloth(BLUE)),
    Picture("felt-red.jpg", "Red felt", cloth(CLARET)),
    Picture("felt-charcoal.jpg", "Charcoal felt", cloth(CHARCOAL)),
    Picture("pcf-main.jpg", "Green felt table with a rail", cloth(GREEN, _rail())),
    Picture("pcf-break.jpg", "Green felt with cards and chips", cloth(GREEN, _left_on_the_table())),
)
