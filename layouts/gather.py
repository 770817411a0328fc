"""Moves the colours and fonts that a layout writes out into its theme. It draws as before."""

from collections import Counter
from copy import deepcopy
from itertools import chain, count

from layouts.colour_uses import ColourUses, Pieces, Use
from layouts.colours import BLACK, READABLE_IF_LARGE, WHITE, Colour, contrast, parse_colour
from layouts.palettes import made_readable, palette_from
from layouts.problems import Json
from layouts.schema import MAX_THEME_NAMES
from layouts.themes import CLOCK_COLOURS, COLOUR_ROLES, FONT_ROLES, GROUND_ROLES
from layouts.walk import of_kind

_LONGEST_CSS = 400
_FIGURE_SIZE = 4
_USUAL_FONT = "inter"
# This much more vivid than the background, a fill is a banner such as a red "Paused", and no panel.
_BANNER_CHROMA = 0.35


def gathered(layout: Json) -> Json:
    """The theme keeps the names that it has, and ends with every role."""
    layout = deepcopy(layout)
    uses = ColourUses(layout)
    theme = layout.get("theme", {})
    own = theme.get("colours", {})
    colours = own | dict(sorted(_name_colours(uses, dict(own)).items(), key=_place))
    fonts = _name_fonts(layout, dict(theme.get("fonts", {})))
    for copy, model in uses.copies:
        copy.update({key: deepcopy(value) for key, value in model.items() if key != "weight"})
    return layout | {"theme": theme | {"colours": colours, "fonts": fonts}}


def count_unnamed(layout: Json) -> int:
    """How many different colours and fonts are outside the theme, the default white included."""
    colours = {use.colour.opaque for use in _uses_in(ColourUses(deepcopy(layout)))}
    return len(colours) + len({holder["font"] for holder, _ in _font_uses(layout)})


def _place(entry: tuple[str, str]) -> tuple[int, str, int]:
    """New names are listed by role, and then by number."""
    name = entry[0]
    stem = name.rstrip("0123456789")
    rank = COLOUR_ROLES.index(stem) if stem in COLOUR_ROLES else len(COLOUR_ROLES)
    return rank, stem, len(name)


def _uses_in(uses: ColourUses) -> list[Use]:
    return [piece for *_, pieces in uses.found for piece in pieces if isinstance(piece, Use)]


def _name_colours(uses: ColourUses, theme: dict[str, str]) -> dict[str, str]:
    counts = Counter((use.role, use.colour) for use in _uses_in(uses))
    for role, drawn in ({"background": uses.background} | CLOCK_COLOURS).items():
        if len(theme) < MAX_THEME_NAMES:
            theme.setdefault(role, drawn.css)

    roles = {key: key[0] for key in counts}
    vivid = [key for key, _ in counts.most_common() if key[0] in ("accent", "warning", "alert")]
    if vivid and "accent" not in theme:
        roles[vivid[0]] = "accent"  # even if it is red, since the layout is built on it

    known = {
        (name.rstrip("0123456789"), parse_colour(value)): name for name, value in theme.items()
    }
    solid = {(use.role, use.colour) for use in _uses_in(uses) if use.percent == 100}
    names = {}
    for key, _ in counts.most_common():
        role, colour = roles[key], key[1]
        if (role, colour) not in known and len({*theme, *COLOUR_ROLES}) < MAX_THEME_NAMES:
            bare = role not in COLOUR_ROLES or (key in solid and _suits(role, colour, uses))
            name = _free_name(theme, role, bare=bare)
            known[role, colour], theme[name] = name, colour.css
        if (role, colour) in known:
            names[key] = known[role, colour]

    for holder, place, pieces in uses.found:
        if len(pieces) > 1 and len(value := _joined(pieces, names)) <= _LONGEST_CSS:
            holder[place] = value
    return _with_every_role(theme, counts, uses.background)


def _suits(role: str, colour: Colour, uses: ColourUses) -> bool:
    """Whether a new block could use this colour as the role itself."""
    stands_out = contrast(colour, uses.background) >= READABLE_IF_LARGE
    if role in GROUND_ROLES:
        is_banner = colour.chroma - uses.background.chroma > _BANNER_CHROMA
        return colour.alpha == 1 and not stands_out and not is_banner
    return colour.alpha == 1 and stands_out


def _joined(pieces: Pieces, names: dict[tuple[str, Colour], str]) -> str:
    def spelt(use: Use) -> str:
        name = names.get((use.role, use.colour))
        if name is None:  # the theme is full
            return use.colour.faded(use.percent / 100).css
        return f"${name}" if use.percent == 100 else f"${name}/{use.percent}"

    # CSS lets a word follow `rgb(…)` with no space, and it must not become part of the name.
    words = (spelt(p) if isinstance(p, Use) else " " * p[:1].isalnum() + p for p in pieces)
    return "".join(words).strip()


def _with_every_role(
    theme: dict[str, str], counts: Counter[tuple[str, Colour]], background: Colour
) -> dict[str, str]:
    """Blocks need all the roles. Those that nothing uses yet are made to suit the rest."""
    shares = [(colour.opaque, times / counts.total()) for (_, colour), times in counts.items()]
    light = contrast(background, BLACK) > contrast(background, WHITE)
    pole = BLACK if light else WHITE
    tints = {"panel": pole.faded(0.1), "quiet": pole.faded(0.65)}
    near = {role: tint.over(background).css for role, tint in tints.items()}
    spare = made_readable(palette_from(shares, light=light) | near | theme)
    lacking = [role for role in COLOUR_ROLES if role not in theme]
    return theme | {role: spare[role] for role in lacking[: MAX_THEME_NAMES - len(theme)]}


def _font_uses(layout: Json) -> list[tuple[Json, str]]:
    """Each cell or style that writes a font out, and the role of its text."""
    uses = []
    for _, holder in of_kind(layout, "Cell", "Style"):
        if not holder.get("font", "$").startswith("$"):
            look = layout.get("styles", {}).get(holder.get("style"), {}) | holder
            large = look.get("fit") or look.get("size", 0) >= _FIGURE_SIZE
            uses.append((holder, "figures" if large else "labels"))
    return uses


def _name_fonts(layout: Json, theme: dict[str, str]) -> dict[str, str]:
    uses = _font_uses(layout)
    known = {(name.rstrip("0123456789"), font): name for name, font in theme.items()}
    for role, font in dict(Counter((role, one["font"]) for one, role in uses).most_common()):
        if (role, font) not in known and len(theme) < MAX_THEME_NAMES:
            known[role, font] = name = _free_name(theme, role, bare=True)
            theme[name] = font
    for holder, role in uses:
        if named := known.get((role, holder["font"])):
            holder["font"] = f"${named}"
    for role in FONT_ROLES:
        if len(theme) < MAX_THEME_NAMES:
            theme.setdefault(role, _USUAL_FONT)
    return theme


def _free_name(theme: dict[str, str], role: str, *, bare: bool) -> str:
    names = chain([role] if bare else [], (f"{role}{number}" for number in count(2)))
    return next(name for name in names if name not in theme)
