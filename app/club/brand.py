"""A brand kit: the colours and fonts that layouts take on. It is a plain value with no owner."""

import re
import zlib
from typing import Annotated

from pydantic import AfterValidator, Field

from common.values import Frozen
from layouts import Json
from layouts.colours import parse_colour
from layouts.schema import FONT_IDS

_UPLOADED_FONT = re.compile(r"/uploads/timer_fonts/[A-Za-z0-9._-]{1,120}")


def _solid(text: str) -> str:
    colour = parse_colour(text)
    if colour is None or colour.alpha < 1:
        raise ValueError("must be a colour with no transparency, such as #e6b957")
    return colour.css


def _font(font: str) -> str:
    if font not in FONT_IDS and not _UPLOADED_FONT.fullmatch(font):
        raise ValueError(f"must be one of {', '.join(FONT_IDS)}, or an uploaded font’s ref")
    return font


_Colour = Annotated[str, Field(max_length=70), AfterValidator(_solid)]
_Font = Annotated[str, AfterValidator(_font)]


class BrandColours(Frozen):
    background: _Colour
    panel: _Colour
    text: _Colour
    quiet: _Colour
    accent: _Colour
    warning: _Colour
    alert: _Colour


class BrandFonts(Frozen):
    """Where a font is absent, each layout keeps its own."""

    figures: _Font | None = None
    labels: _Font | None = None


class Brand(Frozen):
    colours: BrandColours
    fonts: BrandFonts = BrandFonts()

    @property
    def palette(self) -> Json:
        """`{colours, fonts}`, as a layout's theme has them."""
        return self.model_dump(exclude_none=True)

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.model_dump_json().encode())

    @property
    def uploaded_fonts(self) -> list[str]:
        return [font for font in self.palette["fonts"].values() if font not in FONT_IDS]
