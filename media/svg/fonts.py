"""Fonts for an SVG's text: those inside it, this computer's, and those that screens have.

No other font takes the place of a missing one, unless the SVG itself names it as a fallback.
"""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from fontTools.ttLib import TTFont

DEFAULT_FAMILY = "serif"

_BUNDLED = Path(__file__).parents[2] / "app/static/files"  # where the pages' build puts them
_SANS = ("Arial", "Helvetica", "Liberation Sans", "Inter")
_SERIF = ("Times New Roman", "Times", "Liberation Serif", "Gelasio")
_MONO = ("Courier New", "Liberation Mono", "JetBrains Mono")
# The fonts that every designer's computer has, and their look-alikes for a server that has not.
_STAND_INS = {
    **dict.fromkeys(("sans-serif", "sans", "system-ui", "arial", "arialmt"), _SANS),
    **dict.fromkeys(("helvetica", "helvetica neue"), _SANS),
    **dict.fromkeys(("serif", "times", "times new roman", "timesnewromanpsmt"), _SERIF),
    **dict.fromkeys(("monospace", "courier", "courier new"), _MONO),
    "verdana": ("Verdana", "DejaVu Sans", *_SANS),
    "tahoma": ("Tahoma", *_SANS),
    "georgia": ("Georgia", "Gelasio"),
    "impact": ("Impact", "Anton"),
    "arial black": ("Arial Black", "Archivo Black"),
    "arial narrow": ("Arial Narrow", "Liberation Sans Narrow", "Archivo Narrow"),
    "comic sans ms": ("Comic Sans MS", "Comic Neue"),
    "cursive": ("Dancing Script",),
    "fantasy": ("Impact", "Anton"),
}


class Fonts:
    """Writes fonts to `folder`, unpacked and under names of their own, as resvg needs them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._count = 0
        self._embedded: set[str] = set()
        self._is_bundled: dict[str, bool] = {}

    def files(self) -> list[str]:
        return sorted(map(str, self._folder.iterdir()))

    def embed(self, family: str, files: Iterable[bytes]) -> None:
        """Take the first of the files that can be read, as a browser does."""
        name = _unquoted(family).lower()
        for data in files:
            with suppress(Exception):  # fontTools lets every kind of error through
                self._write(f"Embedded {name}", data)
                self._embedded.add(name)
                return

    def choices(self, families: str) -> str:
        """A value of `font-family`, with each family followed by its stand-ins."""
        names = (name for one in families.split(",") for name in self._names(_unquoted(one)))
        return ", ".join(f"'{name}'" for name in dict.fromkeys(names) if name)

    def _names(self, family: str) -> Iterator[str]:
        if family.lower() in self._embedded:
            yield f"Embedded {family.lower()}"
        for name in (family, *_STAND_INS.get(family.lower(), ())):
            yield name
            if self._unpack_bundled(slug := name.lower().replace(" ", "-")):
                yield f"Bundled {slug}"

    def _unpack_bundled(self, slug: str) -> bool:
        if slug not in self._is_bundled:
            is_plain = re.fullmatch("[a-z0-9-]+", slug)
            paths = sorted(_BUNDLED.glob(f"{slug}-latin-?00-*.woff2")) if is_plain else []
            for path in paths:
                self._write(f"Bundled {slug}", path.read_bytes())
            self._is_bundled[slug] = bool(paths)
        return self._is_bundled[slug]

    def _write(self, family: str, data: bytes) -> None:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False)
        font.flavor = None
        font["name"].names = []
        for name_id in (1, 6):  # its family, and the PostScript name that resvg insists on
            font["name"].setName(family, name_id, 3, 1, 0x409)
        self._count += 1
        font.save(self._folder / f"{self._count:04}.ttf")


def _unquoted(family: str) -> str:
    return " ".join(re.sub(r"""["'\\;{}]""", "", family).split())
