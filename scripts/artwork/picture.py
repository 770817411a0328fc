"""A picture, and the pieces of SVG that most pictures need."""

from dataclasses import dataclass

WIDTH, HEIGHT = 1920, 1080


@dataclass(frozen=True)
class Picture:
    file: str
    title: str
    svg: str
    width: int = WIDTH
    height: int = HEIGHT
    # A palette makes a textured PNG a quarter of the size, but would put bands in a gloss.
    palette: bool = False


def fill(paint: str, more: str = "") -> str:
    return f'<rect width="100%" height="100%" fill="{paint}" {more}/>'


def place(svg: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{svg}</g>'


def fade(name: str, stops: dict[float, str]) -> str:
    """A gradient from top to bottom."""
    return f'<linearGradient id="{name}" x2="0" y2="1">{_stops(stops)}</linearGradient>'


def light(
    name: str, stops: dict[float, str], x: float = 0.5, y: float = 0.5, r: float = 0.7
) -> str:
    """A round gradient over the whole picture."""
    gradient = f'<radialGradient id="{name}" cx="{x}" cy="{y}" r="{r}">{_stops(stops)}'
    return f"{gradient}</radialGradient>{fill(f'url(#{name})')}"


def grain(name: str, frequency: str, strength: float, octaves: int = 2) -> str:
    """A filter that lightens and darkens a shape at random, and keeps its colour and outline."""
    return f"""
        <filter id="{name}" x="0" y="0" width="1" height="1">
          <feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="{octaves}"
            seed="1"/>
          <feColorMatrix values="1 0 0 0 0  1 0 0 0 0  1 0 0 0 0  0 0 0 0 1"/>
          <feComposite in2="SourceGraphic" operator="arithmetic" k1="{2 * strength}"
            k3="{1 - strength}"/>
          <feComposite in2="SourceGraphic" operator="in"/>
        </filter>"""


def shadowed(svg: str, drop: float = 6, blur: float = 8) -> str:
    return f'<g style="filter: drop-shadow(0 {drop}px {blur}px #000a)">{svg}</g>'


def lettering(words: str, font: str, size: float, paint: str, more: str = "") -> str:
    """Centred on the origin, which is on the baseline."""
    return f"""<text text-anchor="middle" font-family="{font}" font-size="{size}" fill="{paint}"
        {more}>{words}</text>"""


def _stops(stops: dict[float, str]) -> str:
    return "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops.items())
