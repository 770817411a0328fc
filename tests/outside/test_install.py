"""The last commit, installed outside the checkout in each way that a user might, without Node."""

import json
import os
import shutil
import sys
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from scripts.steps import ROOT
from sheets.writing import to_xlsx
from tests.support.browsing import LAPTOP, Screens, button, shows, sign_in, watch
from tests.support.processes import run, serving
from tests.support.serving import PASSWORD

PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"


@pytest.fixture
def bare(tmp_path):
    """Variables for a machine that has git and no Node."""
    folder = tmp_path / "path"
    folder.mkdir()
    for name in ("git", "uname", "sh"):
        if found := shutil.which(name):
            (folder / Path(found).name).symlink_to(found)
    assert shutil.which("node", path=folder) is None
    return {"PATH": str(folder), "PYTHONPATH": "", "FELTCAST_DATA": str(tmp_path / "data")}


@pytest.fixture
def must(tmp_path, bare):
    def must(*command, **variables):
        result = run(command, cwd=tmp_path, **bare | variables)
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    return must


@pytest.fixture
def opens_a_display(tmp_path, bare, must, browser):
    def check(*feltcast, serve=("serve",)):
        must(*feltcast, "user", "add", "Hana", "--admin", FELTCAST_PASSWORD=PASSWORD)
        token = must(*feltcast, "token", "Hana").stdout.strip()
        with serving([*feltcast, *serve, "--no-browser"], cwd=tmp_path, **bare) as (url, _):
            headers = {"Authorization": f"Bearer {token}"}
            request = Request(f"{url}/api/v1/games", b'{"name": "Installed"}', headers)
            game = json.load(build_opener(ProxyHandler({})).open(request))
            screens = Screens(browser, url)
            tv = screens.watching(game)
            button(watch(sign_in(screens.blank(LAPTOP)), game), "Start").click()
            shows(tv, "LEVEL 1")
            assert tv.evaluate("[...document.fonts].some((face) => face.status === 'loaded')")
            screens.close()
            assert screens.errors == []

    return check


@pytest.fixture
def clone(tmp_path, must):
    must("git", "clone", "--quiet", ROOT, "a clone")
    return tmp_path / "a clone"


@pytest.fixture
def programs(tmp_path, must):
    must(sys.executable, "-m", "venv", "venv")
    return tmp_path / "venv" / PROGRAMS


def test_the_run_script_in_a_fresh_clone(clone, must, opens_a_display):
    script = (sys.executable, clone / "scripts/run.py")
    assert "Building the pages" in must(*script, "--help").stderr
    opens_a_display(*script, serve=())

    offline = {"PIP_NO_INDEX": "1", "npm_config_offline": "true"}
    assert must(*script, "--help", **offline).stderr == ""
    with (clone / "web/pages/display/display.css").open("a") as styles:
        styles.write(f".updated {{ order: 1 }}{os.linesep}")
    assert must(*script, "--help", **offline).stderr.startswith("Building the pages")
    assert ".updated" in (clone / "app/static/display.css").read_text("utf-8")
    assert (
        must("git", "-C", clone, "status", "--short").stdout == " M web/pages/display/display.css\n"
    )


def test_the_wheel(tmp_path, clone, programs, must, opens_a_display):
    must(programs / "python", "-m", "pip", "wheel", "--no-deps", clone)
    shutil.rmtree(clone)
    must(programs / "python", "-m", "pip", "install", *tmp_path.glob("feltcast-*.whl"))
    assert list(programs.parent.rglob("app/static/licences.txt"))
    reading = (
        "from app.help import guides, licences;"
        "print(*guides.manual().guides, *guides.manual().files,"
        " *(one.name for one in licences.notices()['Python packages']))"
    )
    carried = must(programs / "python", "-c", reading).stdout.split()
    assert {"host", "changelog", "pictures/game.png", "example.py", "Flask"} <= set(carried)
    (tmp_path / "blinds.xlsx").write_bytes(to_xlsx({"A": [["Petite", "Grosse"], [25, 50]]}))
    assert "50" in must(programs / "feltcast", "structure", "read", "blinds.xlsx").stdout
    opens_a_display(programs / "feltcast")


def test_the_git_address(programs, must, opens_a_display):
    must(programs / "python", "-m", "pip", "install", f"git+{ROOT.as_uri()}")
    opens_a_display(programs / "feltcast")
