"""Palettes: a colour for each role, with every text colour readable on the background and panel."""

from collections.abc import Mapping, Sequence

from layouts.colours import (
    BLACK,
    READABLE,
    WHITE,
    Colour,
    contrast,
    from_hls,
    parse_colour,
    spell_ratio,
)
from layouts.themes import CLOCK_COLOURS, COLOUR_ROLES, GROUND_ROLES, INK_ROLES

# Above READABLE, so that text stays readable on a faint tint of the panel.
_AIMED_CONTRAST = 5.5
_LEAST_CHROMA = 0.1
_LEAST_SHARE = 0.005
_DISTINCT_HUES = 30 / 360


def unreadable(colours: Mapping[str, str]) -> list[str]:
    """A sentence for each role that is missing, or that is hard to read. Empty if all is well."""
    parsed = {role: parse_colour(colours.get(role, "")) for role in COLOUR_ROLES}
    known = {role: colour for role, colour in parsed.items() if colour}
    if missing := [role for role in COLOUR_ROLES if role not in known]:
        return [f"{_label(role)} needs a colour, such as #e6b957." for role in missing]
    background = known["background"].over(BLACK)
    grounds = {"background": background, "panel": known["panel"].over(background)}
    sentences = []
    for role in INK_ROLES:
        ratio, name = min((contrast(known[role].over(on), on), n) for n, on in grounds.items())
        if ratio < READABLE:
            sentences.append(
                f"{_label(role)} is hard to read on the {name}: "
                f"{spell_ratio(ratio)}, and it needs {spell_ratio(READABLE)}."
            )
    return sentences


def made_readable(colours: Mapping[str, str]) -> dict[str, str]:
    """The palette with as little lightening or darkening as makes it readable. Hues are kept."""
    given = {role: parse_colour(colours.get(role, "")) or BLACK for role in COLOUR_ROLES}
    background = given["background"].over(BLACK)
    pole = WHITE if contrast(WHITE, background) >= contrast(BLACK, background) else BLACK
    grounds = [background, given["panel"].over(background)]
    # Grounds give way too, or a mid-tone would leave only pure white or black for text.
    grounds = [_apart(ground, [pole], 7, lighter=pole is BLACK) for ground in grounds]
    inks = [_apart(given[r].opaque, grounds, READABLE, lighter=pole is WHITE) for r in INK_ROLES]
    return _spelt(grounds, inks)


def palette_from(shares: Sequence[tuple[Colour, float]], *, light: bool) -> dict[str, str]:
    """A readable palette in the hues of a picture, given its colours and the share of each."""
    deep, bright = _brand_colours(shares)
    hue, _, saturation = deep.hls
    tint = min(saturation, 0.6)
    if light:
        grounds = [from_hls(hue, 0.94, tint * 0.7), WHITE]
        inks = [from_hls(hue, 0.13, tint), from_hls(hue, 0.36, tint * 0.3), deep]
    else:
        grounds = [from_hls(hue, 0.065, tint), from_hls(hue, 0.16, tint * 0.9)]
        inks = [from_hls(hue, 0.97, tint * 0.6), from_hls(hue, 0.7, tint * 0.45), bright]
    inks += CLOCK_COLOURS.values()
    readable = [_apart(ink, grounds, _AIMED_CONTRAST, lighter=not light) for ink in inks]
    return _spelt(grounds, readable)


def _brand_colours(shares: Sequence[tuple[Colour, float]]) -> tuple[Colour, Colour]:
    """The darker and the lighter of the two chief hues. A picture with one hue gives it twice."""
    vivid = [
        (c, share) for c, share in shares if c.chroma >= _LEAST_CHROMA and share >= _LEAST_SHARE
    ]
    if not vivid:
        return BLACK, WHITE
    ranked = [c for c, _ in sorted(vivid, key=lambda one: -(one[1] ** 0.5) * (one[0].chroma + 0.2))]
    first = ranked[0]
    others = (c for c in ranked if abs((c.hls[0] - first.hls[0] + 0.5) % 1 - 0.5) > _DISTINCT_HUES)
    deep, bright = sorted((first, next(others, first)), key=lambda colour: colour.luminance)
    return deep, bright


def _apart(colour: Colour, others: Sequence[Colour], ratio: float, *, lighter: bool) -> Colour:
    """The colour, moved towards white or black until it has `ratio` against all the others."""
    hue, lightness, saturation = colour.hls
    sign = 1 if lighter else -1
    for step in range(1, 102):
        beyond = all(sign * (colour.luminance - other.luminance) > 0 for other in others)
        if beyond and all(contrast(colour, other) >= ratio for other in others):
            break
        colour = from_hls(hue, min(max(lightness + sign * step / 100, 0), 1), saturation)
    return colour


def _spelt(grounds: Sequence[Colour], inks: Sequence[Colour]) -> dict[str, str]:
    pairs = zip((*GROUND_ROLES, *INK_ROLES), (*grounds, *inks), strict=True)
    return {role: colour.css for role, colour in pairs}


def _label(role: str) -> str:
    return "Quiet text" if role == "quiet" else role.capitalize()
