"""What scripts/run.py installs, and what it says when it cannot, from a real pip."""

import os
import platform
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from zipfile import ZipFile

import pytest

from scripts import wheels
from scripts.environment import names_postgres
from scripts.steps import ROOT, fingerprint
from tests.support.processes import run


@pytest.fixture
def index(tmp_path):
    """Like Node's: the newest version has dropped old Macs, and none suits 32-bit Windows."""
    folder = tmp_path / "index/some-node"
    folder.mkdir(parents=True)
    (folder / "some_node-24.0.tar.gz").touch()
    for version, system in (("22.0", "macosx_11_0_x86_64"), ("24.0", "macosx_13_0_x86_64")):
        with ZipFile(folder / f"some_node-{version}-py3-none-{system}.whl", "w") as wheel:
            info = f"some_node-{version}.dist-info"
            metadata = f"Metadata-Version: 2.1\nName: some-node\nVersion: {version}\n"
            wheel.writestr(f"{info}/METADATA", metadata)
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\n")
    files = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch_for(index, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)  # so that it knows no other index
    pip = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "download"]
    pip += ["--index-url", f"http://127.0.0.1:{index.server_port}", "--retries", "0"]
    pip += ["--no-cache-dir", "-d", tmp_path, "some-node==24.0"]
    return lambda system: wheels.fetch("Installing", [*pip, "--platform", system])


def test_a_system_that_is_new_enough_gets_its_package(fetch_for, tmp_path):
    fetch_for("macosx_14_0_x86_64")
    assert list(tmp_path.glob("some_node-24.0-*.whl"))


@pytest.mark.parametrize("system", ["macosx_12_0_x86_64", "win32"])
def test_a_system_that_is_too_old_is_told_so(fetch_for, system):
    with pytest.raises(SystemExit) as failure:
        fetch_for(system)
    for words in ("some-node 24.0", "too old", platform.machine(), "download"):
        assert words in str(failure.value)
    assert "network" not in str(failure.value)


def test_no_network_is_not_blamed_on_the_system(fetch_for, index):
    index.shutdown()
    index.server_close()
    with pytest.raises(SystemExit, match="no network"):
        fetch_for("win32")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_each_spelling_of_postgresql_is_known(scheme):
    assert names_postgres(f"{scheme}:///feltcast")
    assert not names_postgres(f"sqlite:////srv/{scheme}.sqlite3")


@pytest.mark.slow
def test_a_postgresql_address_makes_the_run_script_install_the_driver(tmp_path):
    for folder in ("scripts", "requirements"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    venv = tmp_path / ".venv"
    run([sys.executable, "-m", "venv", venv]).check_returncode()
    (venv / "made.stamp").touch()
    (venv / "run.stamp").write_text(fingerprint([ROOT / "requirements/run.txt"]))
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    script = [sys.executable, tmp_path / "scripts/run.py", "--help"]
    assert "PostgreSQL" not in run(script, **offline).stderr
    said = run(script, FELTCAST_DATABASE_URL="postgresql:///feltcast", **offline).stderr
    assert said.startswith("Installing the PostgreSQL driver")
