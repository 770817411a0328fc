"""Small fonts. Each glyph is a solid block one em wide, so a font is easy to tell on a page."""

import io
import string

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

FONT_FORMS = ("ttf", "otf", "woff", "woff2")

_LATIN = string.ascii_letters + string.digits + ":"


def font(form="woff2", family="Club Block", *, style="Regular", has=_LATIN, ink=True, change=None):
    """`change` is given the font just before it is saved."""
    is_ttf = form != "otf"
    builder = FontBuilder(1000, isTTF=is_ttf)
    builder.updateHead(created=3_800_000_000, modified=3_800_000_000)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, has), "block"))
    glyphs = {".notdef": _block(is_ttf, ink=True), "block": _block(is_ttf, ink)}
    if is_ttf:
        builder.setupGlyf(glyphs)
    else:
        builder.setupCFF("Block", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style})
    builder.setupOS2(sTypoAscender=800, usWinAscent=800, usWinDescent=200)
    builder.setupPost()
    builder.font.flavor = form if form.startswith("woff") else None
    if change:
        change(builder.font)
    out = io.BytesIO()
    builder.save(out)
    return out.getvalue()


def _block(is_ttf, ink):
    pen = TTGlyphPen(None) if is_ttf else T2CharStringPen(1000, None)
    if ink:
        pen.moveTo((0, 0))
        for corner in ((0, 800), (1000, 800), (1000, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph() if is_ttf else pen.getCharString()
