"""The life of the serving process: its port, its background threads, and stopping."""

import errno
import gc
import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from threading import Event, Thread, current_thread, main_thread
from typing import NoReturn

import uvicorn
from flask import Flask

from app.club.address import local_names
from app.club.local_name import Announcer
from app.core import signals
from app.core.addresses import local_address
from app.core.config import EVERY_INTERFACE, Config
from app.core.errors import StartError
from app.db import locks
from app.db.automatic_backups import AutomaticBackups
from app.db.connection import checkpoint, close_database, cut_off_requests
from app.factory import create_app
from app.housekeeping import Housekeeper
from app.http.gateway import BACKLOG, web_server
from app.live.peers import Peers

_TURN_SECONDS = 0.0005  # after each query, a command waits this long for a busy thread
_REPEAT_SECONDS = 5


class PortTakenError(StartError):
    """Another program has the port, or the system keeps it for itself."""


def listen(host: str, port: int) -> socket.socket:
    if host == EVERY_INTERFACE and port:
        # Windows and macOS would share the port with a program that has it on localhost alone.
        listen("127.0.0.1", port).close()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Naming the protocol is what makes asyncio turn off Nagle's 40 ms delay.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # there it would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(BACKLOG)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise PortTakenError(
                f"Port {port} is in use. If Feltcast is running already, open "
                f"http://localhost:{port}; if not, choose another port with --port {port + 1}."
            ) from None
        kind = PortTakenError if isinstance(error, PermissionError) else StartError
        raise kind(f"Feltcast cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def serve(config: Config, greet: Callable[[Flask], None]) -> NoReturn:
    """Serve until a signal arrives, and then end the process."""
    Server(config).run(greet)
    # Python would wait for each request's thread, which could hang, or write after the close.
    os._exit(0)


class Server:
    """`run` holds its thread until another calls `stop`. Call it once."""

    def __init__(
        self, config: Config, listen: Callable[[str, int], socket.socket] = listen
    ) -> None:
        self.config = config
        self.app: Flask | None = None  # while it serves
        self._listen = listen
        self._listener: socket.socket | None = None
        self._web: uvicorn.Server | None = None
        self.is_stopping = False
        self._job: Callable[[], None] | None = None

    def run(self, greet: Callable[[Flask], None]) -> None:
        self._serve(greet)
        while job := self._job:  # even when stopping, since it was promised
            self._job = None
            # Windows lets a socket serve one event loop only, so it cannot be kept.
            self._listener = listen(self.config.host, self.config.port)
            job()
            self._serve(lambda _: None)

    def stop(self) -> None:
        self.is_stopping = True
        self._stop_answering()

    def pause_for(self, job: Callable[[], None]) -> None:
        """Close the database, do the job, and serve again. Meanwhile requests wait."""
        self._job = job
        self._stop_answering()

    def _stop_answering(self) -> None:
        if self._web:
            self._web.should_exit = True

    def _serve(self, greet: Callable[[Flask], None]) -> None:
        with (
            locks.for_serving(self.config) as lock,
            self._listener or self._listen(self.config.host, self.config.port) as listener,
        ):
            self.config = replace(self.config, port=listener.getsockname()[1])
            lock.describe(f"running at {local_address(self.config)}")
            app = create_app(self.config, self.pause_for)
            try:
                lock.extend_to(app)
                self._answer(app, listener, greet)
            finally:
                self.app = None
                cut_off_requests(app)
                close_database(app, wait=True)

    def _answer(self, app: Flask, listener: socket.socket, greet: Callable[[Flask], None]) -> None:
        self._web = web_server(app)
        self._web.should_exit = self.is_stopping
        self._web.config.load()
        raise_file_limit()
        if current_thread() is main_thread():
            # uvicorn knows no SIGHUP, and raises the other signals again once it has shut down.
            signals.on_stop(lambda *_: self.stop())
        with _in_the_background(app):
            sys.setswitchinterval(_TURN_SECONDS)
            collect_less()
            self.app = app
            greet(app)
            self._web.run([listener])


@contextmanager
def _in_the_background(app: Flask) -> Iterator[None]:
    stop = Event()
    housekeeping = _start(Housekeeper(app).run, stop)
    peers = _start(Peers(app).run, stop)
    with app.app_context():
        announcers = [_start(Announcer(app, name).run, stop) for name in local_names()]
    backups = _start(_repeat, AutomaticBackups(app).take_if_due, stop)
    # Closing its window on Windows, like a power cut, leaves the server no time to do this last.
    checkpoints = _start(_repeat, partial(checkpoint, app), stop)
    try:
        yield
    finally:
        stop.set()
        housekeeping.join(timeout=2)
        for announcer in announcers:
            announcer.join(timeout=2)  # for its goodbye
        peers.join(timeout=2)  # on PostgreSQL, its connection would keep a restore out
        checkpoints.join()
        backups.join()  # a backup that is still reading blocks the checkpoint


def _start(target: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=target, args=arguments, daemon=True)
    thread.start()
    return thread


def _repeat(job: Callable[[], object], stop: Event) -> None:
    while not stop.is_set():
        job()
        stop.wait(_REPEAT_SECONDS)


def raise_file_limit() -> None:
    """Each screen is an open file, and macOS allows a process only 256 unless it asks."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def collect_less() -> None:
    gc.freeze()  # collections then skip everything imported, which halves the slowest deliveries
    gc.set_threshold(20_000)  # or they take half the time of reading a large season
