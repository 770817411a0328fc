"""Caddy and Compose for the test of compose.yaml: conda-forge's, or else those on the PATH."""

import shutil
import sys

from scripts.steps import ROOT, step

_FOLDER = ROOT / "node_modules/.cache/caddy"
_PROGRAMS = ("caddy", "docker-compose")


def program(name: str) -> str | None:
    return shutil.which(name, path=_FOLDER / "bin") or shutil.which(name)


def ensure() -> None:
    # Debian's docker-compose is too old to read the file, so what is on the PATH comes second.
    if shutil.which("micromamba") and not all((_FOLDER / "bin" / p).exists() for p in _PROGRAMS):
        create = ("micromamba", "create", "-y", "-p", _FOLDER, "-c", "conda-forge")
        step("Installing Caddy and Compose", [*create, *_PROGRAMS])
    if not all(map(program, _PROGRAMS)):
        sys.exit("This part needs caddy and docker-compose 2.23.1 or newer, or else micromamba.")
    if not shutil.which("curl"):
        sys.exit("This part needs curl. Install it, and run it again.")
