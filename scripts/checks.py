"""Every check, by part. scripts/test.py sets up the environment and hands over to this."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path

from scripts import caddy, chromium, generate, old_chromium, wine
from scripts.environment import VENV
from scripts.frontend import node
from scripts.postgres import running as running_postgres
from scripts.steps import ROOT

Command = list[str | Path]

_BIOME = "node_modules/@biomejs/biome/bin/biome"
_TSC = "node_modules/typescript/bin/tsc"


def _python(*arguments: str) -> Command:
    return [sys.executable, "-m", *arguments]


def _apt_install(*packages: str) -> Iterator[Command]:
    yield ["apt-get", "update", "-qq"]
    yield ["apt-get", "install", "-qqy", "--no-install-recommends", *packages]


def lint(_: list[str]) -> Iterator[Command]:
    """ruff, Biome and import-linter"""
    yield _python("ruff", "check")
    yield _python("ruff", "format", "--check")
    yield node(_BIOME, "ci", "--error-on-warnings", "--colors=off")
    yield [Path(sys.executable).with_name("lint-imports")]


def types(_: list[str]) -> Iterator[Command]:
    """mypy and tsc"""
    yield _python("mypy")
    yield _python("mypy", "--platform=win32", "--cache-dir=.mypy_cache/windows", "app")
    generate.write_types()
    for project in ("web", "web/tsconfig.display.json", "web/build", "web/worker"):
        yield node(_TSC, "-p", project)


def unit(extra: list[str]) -> Iterator[Command]:
    """the Python tests that need no browser"""
    yield _python("pytest", "-n2", "--ignore=tests/browser", "--ignore=tests/outside", *extra)


def web(_: list[str]) -> Iterator[Command]:
    """the TypeScript tests, on vectors that Python writes"""
    generate.write_types()
    yield _python("tests.web.vectors")
    yield node("--test", "tests/web/*.test.ts")


def browser(extra: list[str]) -> Iterator[Command]:
    """the tests that drive a real browser"""
    chromium.ensure()
    yield _python("pytest", "-n2", "tests/browser", *extra)


def quick(extra: list[str]) -> Iterator[Command]:
    """the unit tests and the main journeys in a browser"""
    return python(["-m", "not slow", *extra])


def slow(extra: list[str]) -> Iterator[Command]:
    """the other browser tests, and those of processes, crowds and huge files"""
    return python(["-m", "slow", *extra])


def python(extra: list[str]) -> Iterator[Command]:
    """quick and slow together"""
    chromium.ensure()
    # Three workers keep two cores busy while pages wait.
    yield _python("pytest", "-n3", "--dist=worksteal", "--ignore=tests/outside", *extra)


def corpus(extra: list[str]) -> Iterator[Command]:
    """other programs' files, from the folder FELTCAST_CORPUS"""
    chromium.ensure()
    yield _python("pytest", "-n2", "tests/outside/test_corpus.py", *extra)


def install(extra: list[str]) -> Iterator[Command]:
    """the last commit, from a fresh clone, a wheel and git; needs the network"""
    chromium.ensure()
    yield _python("pytest", "-n2", "tests/outside/test_install.py", *extra)


def voice(extra: list[str]) -> Iterator[Command]:
    """the server's voice, with Piper; downloads 250 MB the first time"""
    chromium.ensure()
    data = VENV / "voice-data"
    if not any(data.glob("voice/*.onnx")) or not find_spec("piper"):
        yield [sys.executable, "scripts/run.py", "voice", "install", "--data", data]
    yield _python("pytest", "tests/outside/test_voice.py", *extra)


def postgres(extra: list[str]) -> Iterator[Command]:
    """the API tests on PostgreSQL, and several processes sharing it"""
    with running_postgres():
        yield _python("pytest", "-n2", "tests/app", "tests/outside/test_postgres.py", *extra)


def engines(extra: list[str]) -> Iterator[Command]:
    """the display and the editor in Firefox, WebKit and Chromium 68"""
    if not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"))):
        yield from _apt_install("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "libnss3")
    old_chromium.ensure()
    yield _python("pytest", "tests/outside/test_engines.py", *extra)


def spreadsheets(extra: list[str]) -> Iterator[Command]:
    """exports opened, and imports saved, in Debian's LibreOffice"""
    office = shutil.which("soffice")
    # Writer alone brings soffice too, but cannot open a spreadsheet.
    if not office or not any(Path(office).resolve().parent.glob("libsclo.*")):
        yield from _apt_install("libreoffice-calc-nogui")
    yield _python(
        "pytest", "tests/outside/test_export_files.py", "tests/outside/test_saved_files.py", *extra
    )


def proxy(extra: list[str]) -> Iterator[Command]:
    """compose.yaml's Caddy and the Dockerfile's steps; needs the network"""
    caddy.ensure()
    yield _python("pytest", "tests/outside/test_proxy.py", *extra)


def kills(extra: list[str]) -> Iterator[Command]:
    """a server killed 100 times in the middle of its work"""
    yield _python("pytest", "tests/outside/test_kills.py", *extra)


def mdns(extra: list[str]) -> Iterator[Command]:
    """feltcast.local, in a Linux network namespace that has only loopback"""
    if not shutil.which("ip"):
        yield from _apt_install("iproute2")
    yield _python("pytest", "-n2", "tests/outside/test_local_name.py", *extra)


def openapi(extra: list[str]) -> Iterator[Command]:
    """the OpenAPI document against a running server"""
    yield _python("pytest", "-n2", "tests/outside/test_openapi.py", *extra)


def download(extra: list[str]) -> Iterator[Command]:
    """the downloads for Linux and, under Wine, Windows, built and used"""
    if not all(map(shutil.which, ("Xvfb", "xdotool"))):
        yield from _apt_install("xvfb", "xdotool")
    if not (linter := VENV / "actionlint").exists():
        yield ["micromamba", "create", "-qy", "-c", "conda-forge", "-p", linter, "actionlint"]
    yield [linter / "bin/actionlint", ".github/workflows/release.yml"]
    yield [sys.executable, "scripts/package.py"]
    yield wine.python("-m", "scripts.freeze")
    chromium.ensure()
    yield _python("pytest", "tests/outside/test_download.py", *extra)


def windows(extra: list[str]) -> Iterator[Command]:
    """the unit tests on Python for Windows, under Wine"""
    others = ["--ignore=tests/browser", "--ignore=tests/outside"]
    yield wine.python("-m", "pytest", "-n2", "-m", "not slow", *others, *extra)


def bench(_: list[str]) -> Iterator[Command]:
    """the measurements in docs/benchmarks.md"""
    of_the_server = ("fanout", "load", "stalls", "limits", "importing", "triggers")
    for name in (*of_the_server, "seating", "league", "years"):
        yield _python(f"bench.{name}")
    for name in ("fanout", "load", "league"):
        yield _python(f"bench.{name}", "--postgres")
    yield _python("bench.start")
    yield [sys.executable, "scripts/package.py"]
    yield ["xvfb-run", "-a", *_python("bench.download")]
    chromium.ensure()
    for name in ("editing", "field", "idle", "cards", "phone", "all_night"):
        yield _python(f"bench.{name}")


def fix(_: list[str]) -> Iterator[Command]:
    """format the code and write the generated docs"""
    yield _python("ruff", "format")
    yield _python("ruff", "check", "--fix")
    yield node(_BIOME, "check", "--write")
    generate.write_docs()
    yield _python("scripts.translate")


Part = Callable[[list[str]], Iterator[Command]]
USUAL: tuple[Part, ...] = (lint, types, web, quick)
_NAMED = (
    slow,
    python,
    unit,
    browser,
    corpus,
    install,
    voice,
    postgres,
    proxy,
    kills,
    mdns,
    engines,
    spreadsheets,
    openapi,
    download,
    windows,
    bench,
    fix,
)
PARTS = {part.__name__: part for part in (*USUAL, *_NAMED)}


def _listed(parts: tuple[Part, ...]) -> str:
    return "\n".join(f"  {part.__name__:12} {part.__doc__}" for part in parts)


def main(arguments: list[str]) -> None:
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    names, extra = arguments[:cut], arguments[cut + 1 :]
    if set(names) - set(PARTS):
        parts = f"{_listed(USUAL)}\n\nOnly when named:\n{_listed(_NAMED)}"
        sys.exit(f"Usage: python3 scripts/test.py [part ...] [-- arguments for pytest]\n\n{parts}")

    # Containers often set this, and then each process that a test starts compiles everything.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = []
    for part in [PARTS[name] for name in names] or USUAL:
        print(f"\n=== {part.__name__}: {part.__doc__}", flush=True)
        began = time.monotonic()
        statuses = [subprocess.call(command, cwd=ROOT) for command in part(extra)]
        print(f"=== {part.__name__} took {time.monotonic() - began:.0f} s", flush=True)
        if any(statuses):
            failed.append(part.__name__)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nEvery check passed.")


if __name__ == "__main__":
    main(sys.argv[1:])
