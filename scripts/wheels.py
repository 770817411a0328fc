"""Fetch ready-made Python packages, and say so plainly when this system has none."""

import platform
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.steps import step

_MISSING = re.compile(r"No matching distribution found for ([\w.-]+)==([\w.]+)")


def fetch(doing: str, pip: Sequence[str | Path]) -> None:
    """Only wheels: building from source takes long, and ends in a compiler's errors."""
    with TemporaryDirectory() as folder:
        log = Path(folder, "pip.log")
        command = [*pip, "--only-binary", ":all:", "--log", log]
        step(doing, command, diagnose=lambda output: _unsuitable(output, log))


def this_system() -> str:
    if sys.platform == "darwin":
        name = f"macOS {platform.mac_ver()[0]}"
    elif sys.platform == "win32":
        name = f"Windows {platform.release()}"
    else:
        name = " ".join(filter(None, (platform.system(), *platform.libc_ver())))
    bits = 64 if sys.maxsize > 2**32 else 32
    return f"{name} on {platform.machine()}, with {bits}-bit Python {platform.python_version()}"


def _unsuitable(output: str, log: Path) -> str | None:
    """pip prints the same with no network. Only its log shows files that it saw and passed over."""
    if not (missing := _MISSING.search(output)):
        return None
    name, version = missing.groups()
    file = re.sub(r"[-_.]", "[-_.]", name) + "-" + re.escape(version)
    said = log.read_text("utf-8", errors="replace")
    if not re.search(rf"Skipping link: .*/{file}(-|\.tar|\.zip)", said, re.IGNORECASE):
        return None
    return (
        f"Feltcast needs {name} {version}, which is not made for this system:\n"
        f"  {this_system()}\n"
        "Usually the system is too old, or its Python is 32-bit or very new.\n"
        "Try Feltcast's ready-made download (see README.md), or use a newer computer.\n"
        "An old one can still show the clock in its browser."
    )
