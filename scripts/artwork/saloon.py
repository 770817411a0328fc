"""The Old West: planks, a painted signboard, a poster and a sheriff's star."""

import math
from random import Random

from scripts.artwork.picture import Picture, fade, fill, grain, light, place, shadowed
from scripts.artwork.props import pip

GILT, SEPIA = "#d9ac58", "#4a2a14"


def _planks(width: int, height: int, count: int, lightness: int) -> str:
    chance = Random(count)
    depth = height / count

    def plank(row: int) -> str:
        shade = f"hsl({chance.randint(21, 27)} 50% {lightness * chance.uniform(0.85, 1.15):.1f}%)"
        # Slow noise, cut into contours, gives the growth rings.
        board = f"""
            <filter id="rings{row}" x="0" y="0" width="1" height="1">
              <feTurbulence type="fractalNoise" baseFrequency="0.0009 0.011" numOctaves="2"
                seed="{row * 5 + count}"/>
              <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  1 0 0 0 0"/>
              <feComponentTransfer>
                <feFuncA type="table" tableValues="{"0 0.06 0.3 " * 22}"/>
              </feComponentTransfer>
            </filter>
            <rect width="{width}" height="{depth}" fill="{shade}" filter="url(#fibres)"/>
            <rect width="{width}" height="{depth}" filter="url(#rings{row})"/>
            <rect width="{width}" height="{depth}" fill="url(#edges)"/>"""
        return place(board, 0, row * depth)

    edges = {0: "#000d", 0.02: "#000a", 0.03: "#ffd9a022", 0.08: "#0000", 0.9: "#0000", 1: "#0007"}
    fibres = grain("fibres", "0.006 0.4", 0.55, octaves=3)
    return fibres + fade("edges", edges) + "".join(map(plank, range(count)))


def _nail(x: float, y: float) -> str:
    head = '<circle r="8" fill="#2b2320"/><circle cx="-2" cy="-2" r="4" fill="#8d7b68"/>'
    return shadowed(place(head, x, y), 2, 1.5)


def _signboard(width: int, height: int, boards: int) -> str:
    def pinstripe(inset: int, stroke: float) -> str:
        """A frame with its corners scooped out round the nails."""
        scoop = "a30 30 0 0 0"
        across, down = width - 2 * inset - 60, height - 2 * inset - 60
        return f"""<path d="M{inset + 30} {inset}h{across}{scoop} 30 30v{down}{scoop} -30 30
            h{-across}{scoop} -30 -30v{-down}{scoop} 30 -30Z" fill="none" stroke="{GILT}"
            stroke-width="{stroke}"/>"""

    nails = "".join(_nail(x, y) for x in (20, width - 20) for y in (20, height - 20))
    return f"""
        {_planks(width, height, boards, 13)}{fill("#140a0466")}
        {grain("flaked", "0.12", 0.7, octaves=3)}
        <g filter="url(#flaked)">{fill("#0000")}{pinstripe(14, 4)}{pinstripe(22, 1.5)}</g>
        {fill("none", 'stroke="#000a" stroke-width="6"')}{nails}"""


def _paper(width: int, height: int, nails: tuple[float, ...]) -> str:
    def sheet(inset: int, paint: str, more: str = "") -> str:
        return f"""<rect x="{inset}" y="{inset}" width="{width - 2 * inset}"
            height="{height - 2 * inset}" fill="{paint}" {more}/>"""

    scorch = 'stroke="#8a5220" stroke-width="26" opacity="0.75" style="filter: blur(16px)"'
    return f"""
        {grain("foxed", "0.012", 0.14, octaves=5)}
        <filter id="torn">
          <feTurbulence type="fractalNoise" baseFrequency="0.03" numOctaves="4" seed="4"/>
          <feDisplacementMap in="SourceGraphic" scale="15" xChannelSelector="R"
            yChannelSelector="G"/>
        </filter>
        <mask id="sheet">{sheet(7, "#fff", 'filter="url(#torn)"')}</mask>
        <g mask="url(#sheet)">
          {fill("#ecd7a6", 'filter="url(#foxed)"')}{sheet(4, "none", scorch)}
        </g>
        {"".join(_nail(x, 24) for x in nails)}"""


def _star() -> str:
    def point(step: int, reach: float) -> tuple[float, float]:
        angle = math.radians(step * 30)
        return round(reach * math.sin(angle), 1), round(-reach * math.cos(angle), 1)

    corners = [point(step, 68 if step % 2 else 128) for step in range(12)]
    outline = " ".join(f"{x},{y}" for x, y in corners)
    balls = "".join(f'<circle cx="{x}" cy="{y}" r="13"/>' for x, y in corners[::2])
    facet = '<path d="M0 0V-128L34-58.9Z" fill="#5a3a0c55"/>'
    facets = "".join(place(facet, 0, 0, turn=turn) for turn in range(0, 360, 60))
    badge = f"""
        {fade("brass", {0: "#fbe6a8", 0.5: GILT, 1: "#94681f"})}
        <g fill="url(#brass)" stroke="#5a3a0c" stroke-width="2">
          <polygon points="{outline}"/><g stroke="none">{facets}</g>{balls}<circle r="52"/>
          <circle r="44" fill="none" stroke-dasharray="2 4"/>
        </g>
        {place(pip("spade", SEPIA), 0, -2, 0.6)}"""
    return place(shadowed(badge, 3, 3), 150, 150)


def _wall() -> str:
    lantern = {0: "#ffb45a26", 0.45: "#1a0a0022", 1: "#0d0500d8"}
    return _planks(1920, 1080, 7, 27) + light("lantern", lantern, y=0.3, r=0.85)


BACKGROUNDS = (Picture("wood.jpg", "Wooden planks", _wall()),)
PLATES = (
    Picture("signboard.jpg", "Wooden signboard", _signboard(1000, 520, 3), 1000, 520),
    Picture("signboard-long.jpg", "Long wooden signboard", _signboard(1800, 150, 1), 1800, 150),
    Picture("poster.png", "Old paper poster", _paper(420, 720, (210,)), 420, 720, palette=True),
    Picture("notice.png", "Old paper notice", _paper(960, 280, (30, 930)), 960, 280, palette=True),
)
EMBLEMS = (Picture("sheriff-star.png", "Sheriff’s star", _star(), 300, 300, palette=True),)
