"""Between the network and Flask: sockets stay on the event loop, and requests go to threads."""

import sys
from functools import partial
from typing import Any

import uvicorn
from flask import Flask

from app.http.bridge import Bridge
from app.http.budget import Budget
from app.http.connection import Connection
from app.live.endpoint import Receive, Scope, Send, serve_screen
from app.live.wire import Wire

BACKLOG = 4096  # every screen comes back at once after a restart
STALL_SECONDS = 60  # with no progress at all; a phone can be out of range for a good while
BUDGET_BYTES = 512 * 1024 * 1024


def web_server(app: Flask) -> uvicorn.Server:
    budget = Budget(BUDGET_BYTES)
    bridge = Bridge(app, budget, STALL_SECONDS)
    connection: Any = partial(Connection, budget, STALL_SECONDS)  # uvicorn asks for a class

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await serve_screen(app, scope, receive, send)
        else:
            await bridge.serve(scope, receive, send)

    config = uvicorn.Config(
        route,
        loop="app.http.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        http=connection,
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
