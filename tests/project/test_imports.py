"""The import contracts cover every package, and each can fail."""

import shutil
import sys
import tomllib

from scripts.steps import ROOT
from tests.support.processes import run

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
WRONG = {
    "triggers/wrong.py": ("app.core.codes", "Each package imports only those below it"),
    "app/stray.py": ("json", "In app, each folder imports only those below it"),
    "app/games/views/wrong.py": ("app.games.views.api", "Nothing imports a view"),
    "app/club/views/wrong.py": ("app.db.connection", "A view holds no transaction"),
    "app/club/models.py": ("app.club.service", "Tables import only other tables"),
}


def test_every_package_has_a_layer():
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"bench", "scripts"}
    layered = " | ".join(SETTINGS["contracts"][0]["layers"]).split(" | ")
    assert packages == set(layered) == set(SETTINGS["root_packages"])


def test_a_wrong_import_fails_the_lint(tmp_path):
    for package in SETTINGS["root_packages"]:
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("static"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for file, (imported, _) in WRONG.items():
        (tmp_path / file).write_text(f"import {imported}\n")
    lint = "from importlinter.cli import lint_imports_command as lint; lint()"
    command = [sys.executable, "-c", lint, "--no-cache"]
    said = run(command, cwd=tmp_path, PYTHONPATH="", COLUMNS="200").stdout
    broken = "\n".join(line for line in said.splitlines() if "BROKEN" in line)
    assert [contract for _, contract in WRONG.values() if contract not in broken] == []
