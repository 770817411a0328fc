"""The guides in docs/, and the files that they link to. Nothing else there is served."""

import posixpath
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markupsafe import Markup

from app.help.markdown import Heading, render

# A wheel carries a copy inside the package; a checkout has the folder beside it.
_PACKAGED = Path(__file__).parent.with_name("docs")
FOLDER = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "docs"

_CHANGELOG = "../CHANGELOG.md"  # as a guide names it. A package holds it among the guides
_SHELVES = {"host": "Running a night", "designer": "Designing the screens"}
_OTHER_SHELF = "Reference"


@dataclass(frozen=True)
class Guide:
    name: str  # its address below /help
    title: str
    shelf: str
    html: Markup
    headings: list[Heading]
    links: list[str]  # the names of what it links to


@dataclass(frozen=True)
class Manual:
    guides: dict[str, Guide]
    files: dict[str, Path]

    def shelves(self) -> dict[str, list[Guide]]:
        """A folder's README comes first, then its guides in the order that it links to them."""
        shelves = {}
        for folder, title in (*_SHELVES.items(), (None, _OTHER_SHELF)):
            order = [folder, *self.guides[folder].links] if folder in self.guides else []
            shelves[title] = sorted(
                (guide for guide in self.guides.values() if guide.shelf == title),
                key=lambda one: order.index(one.name) if one.name in order else len(order),
            )
        return shelves


@cache
def manual() -> Manual:
    return read(FOLDER)


def read(folder: Path) -> Manual:
    paths = {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    changelog = paths.pop("CHANGELOG.md", folder / _CHANGELOG)
    if changelog.is_file():
        paths[_CHANGELOG] = changelog
    guides = [_guide(file, path) for file, path in paths.items() if file.endswith(".md")]
    # A server's own settings may lie beside the examples, so only what is linked is public.
    linked = {name for guide in guides for name in guide.links}
    files = {file: path for file, path in paths.items() if file in linked}
    return Manual({guide.name: guide for guide in guides}, files)


def _guide(file: str, path: Path) -> Guide:
    links = []
    # The changelog's links start from the top of the project.
    base, prefix = ("", "docs/") if file == _CHANGELOG else (posixpath.dirname(file), "")

    def address_of(link: str) -> str:
        parts = urlsplit(link)
        if parts.scheme or parts.netloc or not parts.path:
            return link
        target = posixpath.join(base, unquote(parts.path).removeprefix(prefix))
        links.append(name := _name(posixpath.normpath(target)))
        return f"/help/{quote(name)}" + (parts.fragment and f"#{parts.fragment}")

    page = render(path.read_text("utf-8"), address_of)
    title = page.headings[0].text if page.headings else path.stem
    shelf = _SHELVES.get(file.partition("/")[0], _OTHER_SHELF)
    return Guide(_name(file), title, shelf, page.html, page.headings, links)


def _name(file: str) -> str:
    if file == _CHANGELOG:
        return "changelog"
    return file.removesuffix("/README.md").removesuffix(".md")
