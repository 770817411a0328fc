"""After dark: a brick wall, signs in bent glass, and a synthwave horizon."""

from random import Random

from scripts.artwork.picture import (
    HEIGHT,
    WIDTH,
    Picture,
    fade,
    fill,
    grain,
    lettering,
    light,
    place,
)
from scripts.artwork.props import SUITS, pip

PINK, CYAN, AMBER, LIME = "#ff2d95", "#19d8ff", "#ffb020", "#5dff6a"


def _bricks(hue: int, saturation: int, lightness: int) -> str:
    chance = Random(7)
    length, course = 148, 54

    def brick(x: float, y: float) -> str:
        shade = (
            f"hsl({hue + chance.randint(-5, 5)} {saturation}% {lightness + chance.randint(-5, 5)}%)"
        )
        faces = ((3, 7, "#0008"), (-1, 9, "#fff2"), (0, 7, shade))
        return "".join(
            f'<rect x="{x}" y="{y + down}" width="{length - 7}" height="{course - less}" '
            f'rx="3" fill="{paint}"/>'
            for down, less, paint in faces
        )

    wall = "".join(
        brick(x - row % 2 * length / 2, row * course + 3)
        for row in range(HEIGHT // course + 1)
        for x in range(-20, WIDTH + length, length)
    )
    return f"""
        {grain("pitted", "0.09", 0.5, octaves=4)}
        <filter id="chipped">
          <feTurbulence type="fractalNoise" baseFrequency="0.05" numOctaves="3"/>
          <feDisplacementMap in="SourceGraphic" scale="7"
            xChannelSelector="R" yChannelSelector="G"/>
        </filter>
        <g filter="url(#pitted)">
          {fill(f"hsl({hue} 12% {lightness * 0.45}%)")}<g filter="url(#chipped)">{wall}</g>
        </g>"""


def _lit_wall() -> str:
    lamps = (
        fill("#1d1636")
        + light("pink", {0: "#d0207acc", 1: "#d0207a00"}, x=0.02, y=0.1, r=0.62)
        + light("cyan", {0: "#1290c8c0", 1: "#1290c800"}, x=1, y=0.95, r=0.62)
    )
    return f'{_bricks(260, 6, 46)}<g style="mix-blend-mode: multiply">{lamps}</g>'


def tube(outline: str, colour: str, bore: float = 5) -> str:
    """Trace unfilled shapes in lit glass: a wide haze, a close halo, the tube and its hot core."""
    passes = ((colour, 3.2, 16), (colour, 1.8, 4), (colour, 1.3, 0), ("#fff", 0.55, 0.6))
    return "".join(
        f"""<g stroke="{paint}" stroke-width="{bore * width}" stroke-linejoin="round"
            style="filter: blur({blur}px)">{outline}</g>"""
        for paint, width, blur in passes
    )


def _sign(file: str, words: str, colour: str, width: int) -> Picture:
    """Script is filled, not traced, because its letters' outlines cross where they join."""
    passes = ((colour, 14, 18), (colour, 8, 4), (colour, 5, 0), ("#fff6fb", 0, 0.8))
    glass = "".join(
        lettering(
            words,
            "dancing-script",
            210,
            paint,
            f'stroke="{paint}" stroke-width="{stroke}" style="filter: blur({blur}px)"',
        )
        for paint, stroke, blur in passes
    )
    svg = place(glass, width / 2, 212, turn=-3)
    return Picture(file, f"Neon sign, “{words}”", svg, width, 290, palette=True)


def _suits() -> str:
    colours = (CYAN, PINK, LIME, AMBER)
    return "".join(
        place(tube(place(pip(suit, "none"), 0, 0, 1.2), colour, 4), 105 + 140 * i, 105)
        for i, (suit, colour) in enumerate(zip(SUITS, colours, strict=True))
    )


def _horizon() -> str:
    chance = Random(3)
    level = 700

    def ridge(height: int, paint: str) -> str:
        # The hills part in the middle, for the sun.
        peaks = " ".join(
            f"{x},{level - chance.uniform(0.35, 1) * height * (abs(x - 960) / 960) ** 1.2:.0f}"
            for x in range(0, WIDTH + 1, 80)
        )
        return f"""<polygon points="-9,{level} {peaks} 1929,{level}" fill="{paint}"
            stroke="{CYAN}" stroke-opacity="0.5" stroke-width="2"/>"""

    stars = "".join(
        f"""<circle cx="{chance.randrange(WIDTH)}" cy="{chance.randrange(520)}"
            r="{chance.uniform(0.6, 1.8):.1f}" fill="#fffa"/>"""
        for _ in range(160)
    )
    slats = "".join(
        f'<rect y="{560 + i * 24}" width="1920" height="{3 + i * 2}"/>' for i in range(6)
    )
    grid = "".join(f"M{960 + i * 46} {level}L{960 + i * 300} 1080" for i in range(-21, 22))
    grid += "".join(f"M0 {level + 4.4 * i * i}H1920" for i in range(10))
    return f"""
        {fade("sky", {0: "#07031a", 0.35: "#210a45", 0.65: "#7a1470"})}{fill("url(#sky)")}{stars}
        {light("haze", {0: "#ff2d9570", 1: "#ff2d9500"}, y=0.62, r=0.4)}
        {fade("sun", {0: "#ffb23f", 0.6: "#f0287f"})}
        <mask id="slats">{fill("#fff")}{slats}</mask>
        <circle cx="960" cy="670" r="210" fill="url(#sun)" mask="url(#slats)"/>
        {ridge(300, "#1c0a3d")}{ridge(170, "#0e0526")}
        <rect y="{level}" width="1920" height="380" fill="#0b0420"/>
        <g fill="none" stroke="{PINK}">
          <path d="{grid}" stroke-width="6" opacity="0.6" style="filter: blur(6px)"/>
          <path d="{grid}" stroke-width="2" opacity="0.8"/>
        </g>"""


BACKGROUNDS = (
    Picture("brick-neon.jpg", "Brick wall in neon light", _lit_wall()),
    Picture(
        "brick-red.jpg",
        "Red brick wall",
        _bricks(12, 42, 27) + light("lamp", {0: "#0002", 1: "#000d"}, y=0.3, r=0.85),
    ),
    Picture("synth-scene.jpg", "Synthwave sunset", _horizon()),
)
SIGNS = (
    Picture("neon-suits.png", "Neon sign, the four suits", _suits(), 630, 210, palette=True),
    _sign("neon-break.png", "Break time", AMBER, 960),
    _sign("neon-final-table.png", "Final table", PINK, 960),
    _sign("neon-winner.png", "Winner", AMBER, 720),
)
