"""Slow steps of setting up: show their progress, explain their failure, skip them when done."""

import hashlib
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).resolve().parent.parent

_NO_NETWORK = re.compile(
    "NewConnectionError|ProxyError|ConnectTimeout|ReadTimeout|Failed to establish|name resolution|"
    "Connection refused|connection broken|from versions: none|"
    "ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ETIMEDOUT|ENETUNREACH",
    re.IGNORECASE,
)


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def is_done(stamp: Path, wanted: str) -> bool:
    """A stamp lives inside what its step made, so deleting that undoes the step."""
    return stamp.is_file() and stamp.read_text() == wanted


def step(
    doing: str,
    command: Sequence[str | Path],
    env: dict[str, str] | None = None,
    diagnose: Callable[[str], str | None] = lambda _: None,
) -> None:
    """Progress goes to standard error, because a command's own output may be wanted alone."""
    began = time.monotonic()
    print(f"{doing} ", end="", file=sys.stderr, flush=True)
    with TemporaryFile() as log:
        process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=log, stderr=log)
        while not _ends_within_a_second(process):
            print(".", end="", file=sys.stderr, flush=True)
        log.seek(0)
        output = log.read().decode(errors="replace")
    if process.returncode:
        sys.exit(f"failed.\n\n{diagnose(output) or explain(doing, output)}")
    print(f" {time.monotonic() - began:.0f} s", file=sys.stderr)


def explain(doing: str, output: str) -> str:
    if _NO_NETWORK.search(output):
        return (
            "Feltcast could not download what it needs: there seems to be no network.\n"
            "Connect to the internet and run this again. Once set up, it needs none."
        )
    last_lines = "\n".join(output.strip().splitlines()[-25:])
    return f"{last_lines}\n\n{doing} did not work, for the reason above. Run this again to retry."


def _ends_within_a_second(process: "subprocess.Popen[bytes]") -> bool:
    try:
        process.wait(timeout=1)
    except subprocess.TimeoutExpired:
        return False
    return True
