"""The notices of the fonts, icons and libraries that Feltcast is built from."""

import re
import sys
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

_BUILT = Path(__file__).parent.with_name("static") / "licences.txt"
_PROJECT = Path(__file__).parents[2] / "pyproject.toml"
_PYTHONS = Path(__file__).parents[2] / "python-licence"  # only a download holds Python itself
_REQUIREMENT = re.compile(r"([\w.-]+)\s*(?:\[(.*?)\])?")
_EXTRA = re.compile(r"""extra\s*==\s*["'](.+?)["']""")
_NOTICE = re.compile(r"\.dist-info/licenses/|(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")
_LONGEST_NAME = 60  # some packages put the whole text where the licence's name belongs


class Notice(NamedTuple):
    name: str
    text: str
    version: str = ""
    licence: str = ""


@cache
def notices() -> dict[str, list[Notice]]:
    """By the heading that they stand under."""
    _, *pieces = re.split(r"^===== (.+)\n", _BUILT.read_text("utf-8"), flags=re.MULTILINE)
    fonts, scripts = [], []
    for name, text in zip(pieces[::2], pieces[1::2], strict=True):
        if name.startswith("@fontsource/") or name == "lucide":
            fonts.append(Notice(name.removeprefix("@fontsource/"), text.strip("\n")))
        else:
            scripts.append(Notice(name, text.strip("\n")))
    # A frozen program holds only what it uses.
    found = metadata.distributions() if getattr(sys, "frozen", False) else _needed()
    packages = {one.name.lower(): one for one in found if one.name != "feltcast"}
    python = [Notice("Python", one.read_text("utf-8", "replace")) for one in _PYTHONS.glob("*")]
    return {
        "Fonts and icons": fonts,
        "Script libraries": scripts,
        "Python packages": [*python, *(_notice(packages[name]) for name in sorted(packages))],
    }


def _needed() -> Iterable[metadata.Distribution]:
    """What is installed of Feltcast's requirements, and of theirs."""
    waiting, seen = _own_requirements(), set()
    while waiting:
        wanted = _REQUIREMENT.match(waiting.pop())
        if not wanted or wanted[0] in seen:
            continue
        seen.add(wanted[0])
        try:
            package = metadata.distribution(wanted[1])
        except metadata.PackageNotFoundError:
            continue  # it is optional, or for another system
        yield package
        extras = set(re.findall(r"[\w.-]+", wanted[2] or ""))
        for requirement in package.requires or []:
            only_for = _EXTRA.findall(requirement)
            if not only_for or extras.intersection(only_for):
                waiting.append(requirement)


def _own_requirements() -> list[str]:
    try:
        return list(metadata.requires("feltcast") or [])
    except metadata.PackageNotFoundError:  # a checkout is run without being installed
        project = tomllib.loads(_PROJECT.read_text("utf-8"))["project"]
        optional = project["optional-dependencies"].values()
        return [*project["dependencies"], *(one for extra in optional for one in extra)]


def _notice(package: metadata.Distribution) -> Notice:
    def field(name: str) -> list[str]:
        return package.metadata.get_all(name) or []

    paths = [Path(file.locate()) for file in package.files or [] if _NOTICE.search(file.as_posix())]
    texts = [path.read_text("utf-8", "replace").strip("\n") for path in paths if path.is_file()]
    classified = [one.split(" :: ")[-1] for one in field("Classifier") if one.startswith("License")]
    names = (*field("License-Expression"), *field("License"), *classified)
    licence = next((name for name in names if len(name) <= _LONGEST_NAME), "")
    text = "\n\n\n".join(dict.fromkeys(texts or field("License")))
    return Notice(package.name, text, package.version, licence)
