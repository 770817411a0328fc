"""Makes the download with PyInstaller: a folder that holds its own Python, in one archive."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import PyInstaller.__main__

from scripts.steps import ROOT

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
DIST = ROOT / "dist"


def archive() -> Path:
    folder, name = DIST / SYSTEM, f"Feltcast-{version()}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":  # Python's zip would lose the links and modes that an app needs
        file = DIST / f"{name}.zip"
        subprocess.run(["ditto", "-ck", "--keepParent", folder / "Feltcast.app", file], check=True)
        return file
    form = "zip" if SYSTEM == "windows" else "xztar"
    return Path(shutil.make_archive(str(DIST / name), form, folder, "Feltcast"))


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


if __name__ == "__main__":
    os.chdir(ROOT)
    folders = ["--distpath", str(DIST / SYSTEM), "--workpath", str(DIST / f"{SYSTEM}-work")]
    PyInstaller.__main__.run(["scripts/feltcast.spec", "-y", "--log-level=WARN", *folders])
    made = archive()
    print(f"{made.relative_to(ROOT)}: {made.stat().st_size / 1e6:.1f} MB")
