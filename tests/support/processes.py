"""Feltcast as a user starts it: a process of its own."""

import multiprocessing
import os
import re
import runpy
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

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


def feltcast_in(folder, *arguments, **variables):
    """Like `run`, but forked from a process that has done the imports, which take seconds."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload([__name__, "app.cli.commands", "app.factory"])
    with TemporaryDirectory() as scratch:
        files = Path(scratch, "stdout"), Path(scratch, "stderr")
        given = folder, arguments, environment(**variables), files
        process = context.Process(target=_be_feltcast, args=given, daemon=True)
        process.start()
        process.join(timeout=60)
        assert process.exitcode is not None, "it never ended"
        said = (file.read_text("utf-8") for file in files)
        return subprocess.CompletedProcess(arguments, process.exitcode, *said)


def _be_feltcast(folder, arguments, variables, files):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    sys.argv[1:] = arguments
    sys.stdout, sys.stderr = (file.open("w", encoding="utf-8") for file in files)
    runpy.run_module("app", run_name="__main__")


@contextmanager
def serving(command, cwd=None, **variables):
    """Gives the server's address, and a list that holds all its output once it has stopped."""
    with server_process(command, cwd, **variables) as (_, url, said):
        yield url, said


@contextmanager
def server_process(command, cwd=None, **variables):
    """Like `serving`, but gives the process first, for a test to stop in its own way."""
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
            yield process, found[1], said
        finally:
            process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            said += process.stdout.readlines()
