"""The process that draws an SVG.

resvg leaves out what it cannot draw and only logs a warning. So the log is read, and a warning
that means a wrong picture refuses the file.
"""

import io
import os
import re
import sys
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image

from common.isolation import serve
from languages import _
from media.colour import is_transparent
from media.model import MIB, MediaError
from media.svg import MAX_PIXELS, MAX_SIDE
from media.svg.document import Cleaner
from media.svg.fonts import DEFAULT_FAMILY, Fonts
from media.svg.refusals import AS_OUTLINES, AS_PNG, unsupported

_LARGEST_PNG = 4 * MIB  # only a photograph makes a larger one
_FILTER_STEPS_AT_FULL_SIZE = 4
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,2})?"


def read(data: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        fonts = Fonts(Path(folder))
        cleaner = Cleaner(fonts)
        root = cleaner.cleaned(data)
        png, log = _drawn(root, fonts)
    for line in log.splitlines():
        if refusal := cleaner.refusal_in(line) or _refusal_in(line):
            raise refusal
    image = Image.open(io.BytesIO(png))
    if image.getchannel("A").getbbox() is None:
        raise MediaError(
            _("Nothing shows on this SVG’s page. Check it, or else: export it as a PNG.")
        )
    if len(png) <= _LARGEST_PNG:
        return png
    out = io.BytesIO()
    if is_transparent(image):
        image.save(out, "WEBP", quality=90, method=0)
    else:
        image.convert("RGB").save(out, "JPEG", quality=90)
    return out.getvalue()


def _drawn(root: Element, fonts: Fonts) -> tuple[bytes, str]:
    """A PNG, and the log."""
    width, height = _fit(root)
    root.attrib.setdefault("font-family", fonts.choices(DEFAULT_FAMILY))
    answer = os.dup(sys.stdout.fileno())
    with TemporaryFile() as log:
        os.dup2(log.fileno(), sys.stdout.fileno())  # resvg prints its warnings
        try:
            png = resvg_py.svg_to_bytes(
                tostring(root, "unicode"),
                width=width,
                height=height,
                dpi=96,
                font_files=fonts.files(),
                serif_family="none",  # or it would stand in for any font, with no warning
                log_information=True,
            )
        except ValueError as error:
            raise MediaError(
                _("This SVG cannot be drawn ({cause}). {advice}", cause=error, advice=_(AS_PNG))
            ) from None
        finally:
            os.dup2(answer, sys.stdout.fileno())
        log.seek(0)
        return png, log.read().decode(errors="replace")


def _fit(root: Element) -> tuple[int, int]:
    """Give the drawing its size in pixels. resvg would round its own size first, and so crop it."""
    width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    has_box = len(box) == 4 and min(box[2:]) > 0
    if width and height:
        if not has_box:
            root.set("viewBox", f"0 0 {width} {height}")
    elif has_box:
        width, height = box[2:]
    else:
        return MAX_SIDE, MAX_PIXELS // MAX_SIDE  # resvg fits the shapes into this
    scale = min(MAX_SIDE / max(width, height), sqrt(_affordable_pixels(root) / width / height))
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    root.attrib |= {"width": str(size[0]), "height": str(size[1])}
    return size


def _affordable_pixels(root: Element) -> float:
    """Each step of a filter takes a second at full size, and one drop shadow may have eight."""
    steps = sum(map(len, root.iterfind(".//{*}filter")))
    return MAX_PIXELS * min(max(_FILTER_STEPS_AT_FULL_SIZE / (steps or 1), 1 / 4), 1)


def _pixels(length: str) -> float:
    """0 if the length is absent, or depends on the page around it."""
    found = re.fullmatch(rf"\s*({_NUMBER})\s*([a-z]*)\s*", length)
    return max(float(found[1]) * _PIXELS_IN.get(found[2], 0), 0) if found else 0


def _refusal_in(warning: str) -> MediaError | None:
    if found := re.search(r"""No match for '"?([^",']+)""", warning):
        return MediaError(
            _(
                "This SVG has text in the font “{font}”, which Feltcast lacks. {advice}",
                font=found[1][:60],
                advice=_(AS_OUTLINES),
            )
        )
    if found := re.search(r"No fonts with a (.+)/U\+", warning):
        return MediaError(
            _(
                "This SVG has text with “{letter}”, which no font here has. {advice}",
                letter=found[1],
                advice=_(AS_OUTLINES),
            )
        )
    if found := re.search(r"Failed to parse (\S+) value: '(.*)'", warning):
        return unsupported(f"“{found[1]}: {found[2][:60]}”")
    if found := re.search(r"'(.*)' is not supported\. Selector", warning):
        return unsupported(_("the selector “{text}”", text=found[1][:60]))
    if re.search("Failed to (?:decode|load nested|allocate|parse a filter)", warning):
        return unsupported(_("a picture or an effect"))
    return None


if __name__ == "__main__":
    serve(read, MediaError)
