"""The WebSocket of a room. It bypasses Flask, so it checks the Origin itself."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

import languages
from app.core import addresses, codes
from app.core.limits import Limit
from app.core.runtime import Runtime
from app.core.server_time import skew_of
from app.live import rooms
from app.live.hub import Broadcast, Room
from app.live.messages import Hello, Notice, Time, encode
from app.live.state import live
from app.live.wire import Wire, frames

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

_PATH = re.compile(r"/(\w+)/([^/]+)/live")


async def serve_screen(app: Flask, scope: Scope, receive: Receive, send: Send) -> None:
    shared: Runtime = app.extensions["feltcast"]
    await receive()
    route = _PATH.fullmatch(scope["path"])
    client = (scope.get("client") or [""])[0]
    waits = shared.limits.seconds_to_wait(Limit.WRONG_CODE, client)
    if not route or waits or not _is_our_page(scope, shared.config.public_url):
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    name, wire = f"{route[1]}/{codes.normalise(route[2])}", Wire.of(scope)
    query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
    asked, wire.has = query.get("lang"), query.get("has", "")
    language = asked if asked in languages.names() else None

    def say(message: Hello | Time | Notice) -> None:
        wire.write(frames(encode(message)))

    def load() -> Broadcast | None:
        with app.app_context():
            return rooms.load(name, language)

    async def refresh(room: Room) -> bool:
        """False if the database is unreachable. The screen then keeps what it has."""
        with suppress(SQLAlchemyError):
            await room.refresh(load, shared.config.now())
            return True
        return False

    say({"type": "hello", "build": shared.build})
    async with live(app).hub.watching(name, language, wire) as room:
        answered = await refresh(room)
        room.catch_up(wire)
        if room.latest is None:
            if answered:
                await asyncio.to_thread(shared.limits.count, Limit.WRONG_CODE, client)
                say({"type": "gone"})
            await send({"type": "websocket.close"})
            return
        # All that a screen sends is its status, and the answer is the server's time.
        # Commands go through HTTP, where they are checked.
        while (heard := await receive())["type"] == "websocket.receive":
            wire.status = (heard.get("text") or "")[:40]
            say(_time(shared.config.now))
            await refresh(room)  # so the server needs no timer


def _time(clock: Callable[[], int]) -> Time:
    time: Time = {"type": "time", "now": clock()}
    if skew := skew_of(clock):
        time["skewMs"] = skew
    return time


def _is_our_page(scope: Scope, public_url: str | None) -> bool:
    """Browsers always send an Origin; other programs need none."""
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    origin = headers.get(b"origin")
    ours = (headers.get(b"host"), urlsplit(public_url).netloc.lower() if public_url else None)
    known = addresses.is_ours(headers.get(b"host", ""), public_url)
    return known and (origin is None or origin.partition("://")[2] in ours)
