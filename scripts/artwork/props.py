"""Things that lie on a poker table. Each is centred on the origin."""

from scripts.artwork.picture import lettering, place, shadowed

IVORY, INK, RED = "#f7f3e6", "#16181c", "#b81f2b"

# Each fits a square of 100.
SUITS = {
    "spade": """M0-48C12-28 44-12 44 11C44 24 35 32 24 32C15 32 8 27 4 20C5 33 9 42 17 48H-17
        C-9 42-5 33-4 20C-8 27-15 32-24 32C-35 32-44 24-44 11C-44-12-12-28 0-48Z""",
    "heart": """M0 46C-14 24-46 6-46-18C-46-34-35-44-22-44C-11-44-3-37 0-26C3-37 11-44 22-44
        C35-44 46-34 46-18C46 6 14 24 0 46Z""",
    "club": """M-4 17A22 22 0 1 1-14-10A22 22 0 1 1 14-10A22 22 0 1 1 4 17C5 32 9 42 17 48H-17
        C-9 42-5 32-4 17Z""",
    "diamond": "M0-48Q15-21 37 0Q15 21 0 48Q-15 21-37 0Q-15-21 0-48Z",
}


def pip(suit: str, paint: str) -> str:
    return f'<path d="{SUITS[suit]}" fill="{paint}"/>'


def ace(suit: str) -> str:
    """200 by 280."""
    ink = RED if suit in ("heart", "diamond") else INK
    corner = place(lettering("A", "playfair-display", 44, ink), -73, -93)
    corner += place(pip(suit, ink), -73, -70, 0.28)
    return f"""
        <rect x="-100" y="-140" width="200" height="280" rx="14" fill="{IVORY}" stroke="#0003"/>
        {corner}{place(corner, 0, 0, turn=180)}{pip(suit, ink)}"""


def hand(*suits: str) -> str:
    """Aces, fanned about a point below them."""
    middle = (len(suits) - 1) / 2
    cards = (shadowed(place(ace(suit), 0, -230), 2, 5) for suit in suits)
    return "".join(place(card, 0, 230, turn=(i - middle) * 15) for i, card in enumerate(cards))


def chip(colour: str) -> str:
    """100 across."""
    return f"""
        <circle r="50" fill="{colour}"/>
        <g fill="none" stroke="{IVORY}">
          <circle r="44" stroke-width="12" pathLength="24" stroke-dasharray="1.2 1.8"/>
          <circle r="33" stroke-width="1.6" pathLength="48" stroke-dasharray="1.2 0.8"/>
        </g>
        <circle r="49.3" fill="none" stroke="#0005" stroke-width="1.4"/>
        <circle r="28" fill="{IVORY}"/>
        {place(pip("spade", colour), 0, 0, 0.36)}"""
