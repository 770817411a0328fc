"""Palettes, and the work on a layout's theme that needs to judge colours."""

from typing import Annotated, Any

from flask import Blueprint
from pydantic import Field

from app.club import service as club
from app.core import builtin
from app.core.errors import RefusalError
from app.http.access import signed_in
from app.http.bodies import json_view
from app.uploads import service as uploads
from common.values import Frozen, Picture
from layouts import with_palette
from layouts.colours import Colour
from layouts.contrast import review_contrast
from layouts.gather import count_unnamed, gathered
from layouts.mend import mend
from layouts.palettes import made_readable, palette_from, unreadable
from layouts.schema import MAX_THEME_NAMES
from media.swatches import main_colours

blueprint = Blueprint("themes", __name__, url_prefix="/api/v1")

_Short = Annotated[str, Field(max_length=200)]
_Names = Annotated[dict[_Short, _Short], Field(max_length=2 * MAX_THEME_NAMES)]
_Logo = Annotated[Picture | None, Field(description="A picture’s ref. The club’s logo if absent.")]


class ThemeValues(Frozen):
    colours: _Names = {}  # noqa: RUF012
    fonts: _Names = {}  # noqa: RUF012


class Palette(ThemeValues):
    name: str


class PaletteList(Frozen):
    palettes: list[Palette]


class Restyling(Frozen):
    theme: ThemeValues
    palette: ThemeValues


class PaletteVerdict(Frozen):
    problems: list[str]
    readable: dict[str, str] = Field(description="The nearest colours that have no problems.")


class ContrastProblem(Frozen):
    message: str
    path: str


class BareLayout(Frozen):
    layout: dict[str, Any]


class ThemeReview(Frozen):
    low_contrast: list[ContrastProblem]
    unjudged: int = Field(description="Boxes whose text lies on something unknown, as a picture.")
    unnamed: int = Field(description="Colours and fonts that gathering would give a name.")


@blueprint.get("/palettes")
@json_view()
def list_palettes() -> PaletteList:
    """List the club's brand kit, if it has one, and then the ready-made palettes."""
    signed_in()
    kit = club.brand()
    own = [Palette(name="Club colours", **kit.palette)] if kit else []
    return PaletteList(palettes=[*own, *(Palette(**one) for one in builtin.palettes())])


@blueprint.get("/palettes/logo")
@json_view(statuses=[404])
def palettes_from_logo(*, picture: _Logo = None) -> PaletteList:
    """Make a dark and a light palette from the colours of the club's logo. Both are readable."""
    user = signed_in()
    ref = picture or club.current().logo
    if not ref:
        who = "Add one" if user.admin else "Ask the administrator to add one"
        raise RefusalError(404, f"The club has no logo yet. {who} in Settings, then try again.")
    shares = [(Colour(*rgb), share) for rgb, share in main_colours(_small_picture(ref))]
    return PaletteList(
        palettes=[
            Palette(name="Our logo, dark", colours=palette_from(shares, light=False)),
            Palette(name="Our logo, light", colours=palette_from(shares, light=True)),
        ]
    )


@blueprint.post("/palettes/check")
@json_view()
def check_palette(body: ThemeValues) -> PaletteVerdict:
    """Check that a palette's text colours can be read on its background and its panel."""
    signed_in()
    problems = unreadable(body.colours)
    readable = made_readable(body.colours) if problems else body.colours
    return PaletteVerdict(problems=problems, readable=readable)


@blueprint.post("/themes/restyle")
@json_view()
def restyle_theme(body: Restyling) -> ThemeValues:
    """Apply a palette to a theme. A name such as `accent2` follows its role."""
    signed_in()
    restyled = with_palette({"theme": body.theme.model_dump()}, body.palette.model_dump())
    return ThemeValues(**restyled["theme"])


@blueprint.post("/themes/gather")
@json_view()
def gather_theme(body: BareLayout) -> BareLayout:
    """Move a layout's colours and fonts into its theme, without storing it. It draws the same."""
    signed_in()
    return BareLayout(layout=gathered(mend(body.layout)[0]))


@blueprint.post("/themes/review")
@json_view()
def review_theme(body: BareLayout) -> ThemeReview:
    """List a layout's texts that have low contrast, and count what is outside its theme."""
    signed_in()
    layout = mend(body.layout)[0]
    problems, unjudged = review_contrast(layout)
    return ThemeReview(
        low_contrast=[ContrastProblem(**problem.as_json()) for problem in problems],
        unjudged=unjudged,
        unnamed=count_unnamed(layout),
    )


def _small_picture(ref: str) -> bytes:
    if builtin.is_artwork(ref):
        return builtin.artwork(ref).data
    if (row := uploads.find(ref)) is None:
        raise RefusalError(404, "That picture is not in the library. It may have been deleted.")
    return row.small or row.data
