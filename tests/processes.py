"""Feltcast as a user starts it: a process of its own."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from scripts.steps import ROOT

FELTCAST = [sys.executable, "-P", "-m", "app"]


def environment(**more):
    ours = {key: value for key, value in os.environ.items() if not key.startswith("FELTCAST_")}
    # A test must not really stop this computer from sleeping.
    return ours | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "WAKEPY_FAKE_SUCCESS": "1", **more}


def run(command, cwd=None, **variables):
    return subprocess.run(
        command,
        cwd=cwd,
        env=environment(**variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )


@contextmanager
def serving(command, cwd=None, **variables):
    """Gives the server's address, and a list that holds all its output once it has stopped."""
    with subprocess.Popen(
        [*command, "--host", "127.0.0.1", "--port", "0"],
        cwd=cwd,
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        said = []
        try:
            for line in process.stdout:
                said.append(line)
                if found := re.search(r"On this computer +(\S+)", line):
                    break
            assert found, "".join(said)
            yield found[1], said
        finally:
            process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            said += process.stdout.readlines()
