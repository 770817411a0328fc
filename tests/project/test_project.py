"""Promises about the checkout and what is built from it."""

import gzip
import os
import re
import shutil
import sys
import tomllib

import pytest

from scripts.environment import serving_by_default
from scripts.steps import ROOT, step
from tests.support.processes import run

STATIC = ROOT / "app/static"

# Newer than Chromium 68 or Safari 13, and not rewritten by esbuild.
TOO_NEW = {
    ".css": (
        r"[{;](row-|column-)?gap:|[{;]inset:|aspect-ratio|\b(clamp|min|max)\(|:(is|has|where)\(|"
        r"\d(dvh|svh|cq[whib])|color-mix|@container|@layer"
    ),
    ".js": (
        r"(?<!\.)\.(flat|flatMap|fromEntries|replaceAll|replaceChildren|at|hasOwn|findLast|allSettled|"
        r"matchAll|toggleAttribute|randomUUID|showModal)\(|"
        r"globalThis|structuredClone|ResizeObserver|queueMicrotask|\(\?<[=!]"
    ),
}


@pytest.mark.parametrize("pattern", ["display*.css", "display*.js", "cell-*.css", "cell-*.js"])
def test_the_display_uses_nothing_that_an_old_tv_lacks(pattern):
    paths = list(STATIC.glob(pattern))
    assert paths
    for path in paths:
        assert re.findall(f".{{20}}(?:{TOO_NEW[path.suffix]})", path.read_text("utf-8")) == []


def test_the_displays_script_and_styles_are_under_35_kb_gzipped():
    first_load = [STATIC / "display.js", STATIC / "display.css"]
    assert sum(len(gzip.compress(path.read_bytes())) for path in first_load) < 35_000


def test_the_bundled_fonts_and_icons_carry_their_licences():
    notices = (STATIC / "licences.txt").read_text("utf-8")
    families = {
        re.split("-(latin|cyrillic|greek)", p.name)[0] for p in STATIC.glob("files/*.woff2")
    }
    assert len(families) == 19
    for package in ("lucide", *(f"@fontsource/{family}" for family in families)):
        assert f"===== {package}\n" in notices


def test_the_lock_files_pin_every_dependency_and_hold_no_download_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = project["dependency-groups"]
    pinned = "".join(path.read_text() for path in ROOT.glob("requirements/*.txt"))
    for wanted in (*project["project"]["dependencies"], *groups["build"], *groups["dev"]):
        name = re.match(r"[\w-]+", wanted)[0]
        assert re.search(f"^{name}==", pinned, re.MULTILINE), wanted
    assert "://" not in pinned
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", "serve"),
        ("--port 80", "serve --port 80"),
        ("--data user", "serve --data user"),
        ("--data=d --no-browser", "serve --data=d --no-browser"),
        ("--data d user list", "--data d user list"),
        ("token serve", "token serve"),
        ("--help", "--help"),
    ],
)
def test_the_run_script_serves_unless_told_otherwise(typed, meant):
    assert serving_by_default(typed.split()) == meant.split()


def test_a_python_without_venv_is_told_what_to_install(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    without = "import runpy, sys; sys.modules['ensurepip'] = None; "
    start = "runpy.run_path('scripts/run.py', run_name='__main__')"
    result = run([sys.executable, "-c", without + start], cwd=tmp_path)
    assert result.returncode == 1
    assert "apt install python3-venv" in result.stderr


def test_a_download_with_no_network_is_explained(tmp_path, served, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)  # so that it knows no other index
    served.stop()  # its port is now one that refuses connections
    pip = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "download"]
    index = ["--index-url", f"http://127.0.0.1:{served.port}", "--retries", "0", "-d", tmp_path]
    with pytest.raises(SystemExit, match="no network"):
        step("Installing", [*pip, *index, "feltcast-needs-this"])
    with pytest.raises(SystemExit, match="disk full"):
        step("Installing", [sys.executable, "-c", "raise SystemExit('disk full')"])
