"""What PyInstaller puts into the download. scripts/freeze.py runs it."""

import sys
import sysconfig
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

ROOT = Path.cwd()
IS_LINUX = sys.platform == "linux"
ICON = str(ROOT / "app/static/icon.png")
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
WHEEL = SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]

# Migrations are found by their files, and the build's id is a hash of some modules.
files = [
    file.relative_to(ROOT)
    for package in WHEEL["packages"]
    for file in (ROOT / package).rglob("*.*")
    if file.is_file() and "__pycache__" not in file.parts
]
modules = [".".join(file.with_suffix("").parts) for file in files if file.suffix == ".py"]
modules = [name.removesuffix(".__init__") for name in modules if not name.endswith("__main__")]
data = [(str(ROOT / file), str(file.parent)) for file in files]
for source, target in WHEEL["force-include"].items():
    data.append((str(ROOT / source), target if (ROOT / source).is_dir() else Path(target).parent))

# For the page of licences.
homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
data += [(str(file), "python-licence") for home in homes for file in home.glob("LICENSE*.txt")]
wanted = [*SETTINGS["project"]["dependencies"], *SETTINGS["dependency-groups"]["package"][1:]]
for one in map(Requirement, wanted):
    if not one.marker or one.marker.evaluate():
        data += copy_metadata(one.name, recursive=True)

found_by_name = ["chardet", "fontTools.ttLib.tables", "wakepy", "zeroconf"]
other_system = ["pystray"] if IS_LINUX else ["app.desktop.window"]
unused = ["PIL._avif", "PIL.ImageTk", "numpy", "piper", "psycopg", "pytest", "mypy", "setuptools"]
unused += ["hypothesis", "rich", "pygments", "yaml", "greenlet", "httptools", "watchfiles"]

analysis = Analysis(
    [str(ROOT / "scripts/program.py")],
    pathex=[str(ROOT)],
    datas=data,
    hiddenimports=[*modules, *(one for name in found_by_name for one in collect_submodules(name))],
    excludes=[*other_system, *unused],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name="Feltcast",
    console=False,
    icon=None if IS_LINUX else ICON,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="Feltcast", strip=IS_LINUX)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Feltcast.app",
        icon=ICON,
        bundle_identifier="feltcast",
        version=SETTINGS["project"]["version"],
        info_plist={
            "LSUIElement": True,  # in the menu bar, and not in the Dock
            "NSAppSleepDisabled": True,  # App Nap slows a program that has no window
            "NSLocalNetworkUsageDescription": "TVs and phones on your Wi-Fi show the game.",
        },
    )
