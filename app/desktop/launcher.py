"""A double click: start Feltcast and the browser, or bring up the one that is running."""

import logging
import os
import socket
import sys
import time
import webbrowser
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import NoReturn

from filelock import FileLock, Timeout

from app.core import signals
from app.core.addresses import local_address
from app.core.config import Config
from app.core.errors import StartError
from app.db.locks import AlreadyRunningError
from app.db.recovery import UnusableDatabaseError
from app.db.restoring import restore
from app.desktop import dialogs, memory
from app.desktop.controls import Controls
from app.factory import STATIC, build_id
from app.server import Server

_LONGEST_LOG_BYTES = 2**20
_PATIENCE_SECONDS = 120  # with another Feltcast that is starting or quitting

logger = logging.getLogger("feltcast")


def launch(config: Config) -> NoReturn:
    log = config.data / "feltcast.log"
    try:
        _log_to(log)
        _start_or_join(config)
    except Exception as error:
        is_foreseen = isinstance(error, StartError | OSError)
        logger.error("%s", error, exc_info=not isinstance(error, StartError))
        cause = str(error) if is_foreseen else f"Something unexpected went wrong: {error!r}"
        if not log.is_file():
            dialogs.tell("Feltcast cannot run.", cause)
        elif dialogs.ask("Feltcast cannot run.", f"{cause}\n\nOpen the log, {log}?", is_error=True):
            webbrowser.open(log.absolute().as_uri())
        os._exit(1)
    os._exit(0)  # as `app.server.serve` does


def _start_or_join(config: Config) -> None:
    """The database's own lock would not do, since it is let go around a restore."""
    only_one = FileLock(config.data / "desktop.lock", timeout=0.5)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            only_one.acquire()
        except Timeout:
            if _join(config):
                return
            continue
        try:
            memory.keep_only_the_port(config)
            while not _start(config):
                pass
            return
        finally:
            only_one.release()
    raise StartError("It is open already, but is still starting, quitting, or asking a question.")


def _join(config: Config) -> bool:
    """False while it starts or quits."""
    running = memory.recall(config)
    if running.page is None or running.port is None:
        return False
    if running.build == build_id():
        webbrowser.open(local_address(replace(config, port=running.port)) + running.page)
    else:
        advice = "Choose Quit on its icon, and then open this one again. Your data is kept."
        dialogs.tell("Another version of Feltcast is running.", advice)
    return True


def _start(config: Config) -> bool:
    """False if it is worth trying again."""
    try:
        _serve(config)
    except AlreadyRunningError as error:  # it was started from a terminal
        if not error.address:
            raise
        webbrowser.open(error.address)
    except UnusableDatabaseError as error:
        if error.backup is None:  # its own message names a command, and there is no terminal
            later = "Settings can then restore a backup that you kept elsewhere."
            advice = f"There is no good backup.\n\n{error.afresh}\n\n{later}"
            raise StartError(f"{error.fault} {advice}") from None
        logger.error("%s", error)
        offer = f"Go back to the newest good backup, {error.backup.name}? Nothing is deleted."
        if dialogs.ask(error.fault, f"{offer}\n\n{error.afresh}", is_error=True):
            restore(config, error.backup)
            return False
    return True


class _RememberedServer(Server):
    def stop(self) -> None:
        memory.keep_only_the_port(self.config)  # a double click now waits, and then takes over
        super().stop()


def _serve(config: Config) -> None:
    def listen(host: str, port: int) -> socket.socket:
        listener = memory.listen_near(host, memory.recall(config).port or port)
        memory.keep(config, memory.Memory(port=listener.getsockname()[1]))
        return listener

    server = _RememberedServer(config, listen)
    controls = Controls(server)
    started, ended = Future[None](), Future[None]()

    def greet(_: object) -> None:
        page = controls.first_page()
        memory.keep(config, memory.Memory(port=server.config.port, page=page, build=build_id()))
        Thread(target=controls.open, daemon=True).start()
        started.set_result(None)

    def run() -> None:
        try:
            server.run(greet)
            ended.set_result(None)
        except BaseException as error:
            ended.set_exception(error)

    serving = Thread(target=run, daemon=True)
    serving.start()
    wait([started, ended], return_when=FIRST_COMPLETED)
    try:
        if started.done():
            _show(server, controls, serving)
    finally:
        server.stop()
        serving.join()
    ended.result()


def _show(server: Server, controls: Controls, serving: Thread) -> None:
    if sys.platform == "linux":
        from app.desktop.window import show

        signals.on_stop(lambda *_: server.stop())
    else:
        from app.desktop.tray import show
    show(controls, STATIC / "icon.png", serving)


def _log_to(log: Path) -> None:
    """A program with no console has no streams either, so they are given the log too."""
    log.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with suppress(OSError):  # there is none yet, or Windows will not move one that is open
        if log.stat().st_size > _LONGEST_LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
    sys.stdout = sys.stderr = log.open("a", buffering=1, encoding="utf-8", errors="replace")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
