"""The life of the serving process: its port, its background threads, and stopping."""

import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

from flask import Flask

from app.errors import StartError
from app.gateway import BACKLOG, web_server
from app.housekeeping import Housekeeper
from app.live.peers import Peers

_TURN_SECONDS = 0.0005  # after each query, a command waits this long for a busy thread


def listen(host: str, port: int) -> socket.socket:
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
            raise StartError(
                f"Port {port} is in use. If Feltcast is running already, open "
                f"http://localhost:{port}; if not, choose another port with --port {port + 1}."
            ) from None
        reason = error.strerror
        raise StartError(f"Feltcast cannot listen on {host}, port {port}: {reason}.") from None
    return listener


def serve(app: Flask, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Until interrupted."""
    server = web_server(app)
    server.config.load()
    raise_file_limit()
    stop = Event()
    housekeeping = Thread(target=Housekeeper(app).run, args=(stop,), daemon=True)
    housekeeping.start()
    Thread(target=Peers(app).run, args=(stop,), daemon=True).start()
    sys.setswitchinterval(_TURN_SECONDS)
    gc.freeze()  # collections then skip everything imported, which halves the slowest deliveries
    on_ready()
    with suppress(KeyboardInterrupt):
        server.run([listener])
    stop.set()
    housekeeping.join(timeout=2)


def raise_file_limit() -> None:
    """Each screen is an open file, and macOS allows a process only 256 unless it asks."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
