"""Between the network and Flask: sockets stay on the event loop, and requests go to threads."""

from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask

from app.live.endpoint import Receive, Scope, Send, serve_screen
from app.live.wire import Wire

BACKLOG = 4096  # every screen comes back at once after a restart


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
        backlog=BACKLOG,
        lifespan="off",
        log_level="error",
        access_log=False,  # addresses hold codes
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
