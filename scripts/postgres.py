"""A PostgreSQL of the tests' own, on loopback, that lasts as long as they do."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from scripts.steps import step

VARIABLE = "FELTCAST_TEST_POSTGRES"


@contextmanager
def running(*, durable: bool = False) -> Iterator[None]:
    """Programs started in the block find its address in `VARIABLE`. Tests need no flushing."""
    control = _program() or _install()
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with TemporaryDirectory() as folder:

        def pg_ctl(*arguments: str) -> None:
            command = [control, "--silent", "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True)

        if user:
            shutil.chown(folder, user)
        pg_ctl("init", "-o", "-U postgres -A trust -E UTF8 --no-sync")
        options = f"-h 127.0.0.1 -p {port} -k {folder} -c fsync={'on' if durable else 'off'}"
        pg_ctl("start", "-l", f"{folder}/log", "-o", options)
        os.environ[VARIABLE] = f"postgresql://postgres@127.0.0.1:{port}"
        try:
            yield
        finally:
            del os.environ[VARIABLE]
            pg_ctl("stop", "-m", "immediate")


def empty_database(server: str, name: str) -> str:
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server}/{name}"


def _program() -> str | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return shutil.which("pg_ctl") or (str(debian[-1]) if debian else None)


def _install() -> str:
    if os.geteuid() == 0 and shutil.which("apt-get"):
        step("Reading the list of packages", ["apt-get", "update"])
        step("Installing PostgreSQL", ["apt-get", "install", "-y", "postgresql"])
    return _program() or sys.exit("Install PostgreSQL, so that pg_ctl is on the PATH.")
