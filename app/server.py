"""One process: Flask on threads, and the screens' sockets on the event loop beside it."""

import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask

from app.errors import StartError
from app.housekeeping import Housekeeper
from app.live.endpoint import Receive, Scope, Send, serve_screen
from app.live.peers import Peers
from app.live.wire import Wire

_BACKLOG = 4096  # every screen comes back at once after a restart
_TURN_SECONDS = 0.0005  # after each query, a command waits this long for a busy thread


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Naming the protocol is what makes asyncio turn off Nagle's 40 ms delay.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # there it would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(_BACKLOG)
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


def web_server(app: Flask) -> uvicorn.Server:
    # Commands have their own threads, so that slow uploads cannot hold up a pause.
    wsgi: Any = app
    commands: Any = WSGIMiddleware(wsgi, workers=4)
    pages: Any = WSGIMiddleware(wsgi, workers=12)

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await serve_screen(app, scope, receive, send)
        else:
            await (commands if scope["path"].endswith("/commands") else pages)(scope, receive, send)

    config = uvicorn.Config(
        route,
        ws=Wire,
        ws_per_message_deflate=False,  # it compresses for each screen: four times slower
        ws_max_size=1024,
        backlog=_BACKLOG,
        lifespan="off",
        log_level="error",
        access_log=False,  # addresses hold codes
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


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
