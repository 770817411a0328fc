"""The checkout's own Python environment. Only the standard library can be used here."""

import os
import subprocess
import sys
from importlib.util import find_spec
from typing import NoReturn

from scripts import frontend, wheels
from scripts.steps import ROOT, fingerprint, is_done, step

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

_REQUIREMENTS = {
    "run": "Python packages",
    "dev": "the checking tools",
    "voice": "Piper",
    "postgres": "the PostgreSQL driver",
    "package": "PyInstaller",
}


def prepare(*, development: bool, **optional: bool) -> None:
    """Do whatever is missing or out of date. `optional` names further files of requirements."""
    try:
        _make_environment()
        for name, wanted in {"run": True, "dev": development, **optional}.items():
            if wanted:
                _install(name)
        if not frontend.is_ready(development=development):
            command = [str(PYTHON), "-m", "scripts.frontend", *(["--dev"] if development else [])]
            if subprocess.call(command, cwd=ROOT):
                sys.exit(1)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to carry on.")
    except OSError as error:
        sys.exit(f"Feltcast cannot set itself up in {ROOT}: {error}")


def serving_by_default(arguments: list[str]) -> list[str]:
    """Put `serve` in front, unless a command is named (perhaps after `--data DIR`)."""
    rest = arguments[2:] if arguments[:1] == ["--data"] else arguments
    rest = rest[1:] if rest and rest[0].startswith("--data=") else rest
    named = rest and (not rest[0].startswith("-") or rest[0] in ("-h", "--help"))
    return arguments if named else ["serve", *arguments]


def names_postgres(database_url: str) -> bool:
    return database_url.startswith(("postgres:", "postgresql:", "postgresql+psycopg:"))


def hand_over(*arguments: str) -> NoReturn:
    """Carry on in the environment's Python, in the folder that the user is in."""
    command = [str(PYTHON), "-P", *arguments]  # -P: nothing in that folder is imported
    os.environ["PYTHONPATH"] = str(ROOT)
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    with subprocess.Popen(command) as child:  # Windows cannot replace a process
        while True:
            try:
                sys.exit(child.wait())
            except KeyboardInterrupt:
                continue  # the child has it too, and is stopping


def _make_environment() -> None:
    stamp = VENV / "made.stamp"
    if stamp.is_file() and PYTHON.exists():  # its Python is gone if the system's was upgraded
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python lacks its venv module, which Feltcast needs to set itself up.\n"
            "On Debian or Ubuntu: sudo apt install python3-venv"
        )
    step("Making a Python environment", [sys.executable, "-m", "venv", "--clear", VENV])
    stamp.touch()


def _install(name: str) -> None:
    requirements, stamp = ROOT / "requirements" / f"{name}.txt", VENV / f"{name}.stamp"
    wanted = fingerprint([requirements])
    if is_done(stamp, wanted):
        return
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--retries", "2"]
    wheels.fetch(f"Installing {_REQUIREMENTS[name]}", [*pip, "-r", requirements])
    stamp.write_text(wanted)
