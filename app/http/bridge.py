"""One request, from ASGI to Flask and back. No thread ever waits for a client.

The event loop reads the whole body, a thread runs the view, and the loop writes the answer.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from io import BytesIO

from flask import Flask
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from app.core.errors import RefusalError
from app.http import wsgi
from app.http.body_limits import REFUSAL, body_limit
from app.http.budget import Budget
from app.http.connection import transport_of
from app.http.spool import Spool
from app.http.threads import THREADS, Pool, pool_name
from app.http.waiting import NoRoomError, Wait, waiting
from app.live.endpoint import Receive, Scope, Send

_CHUNK_BYTES = 64 * 1024
_STALLED = "The request stopped arriving before its end. Check the connection and try again."
_NO_ROOM = "Feltcast is receiving and sending too much at once. Try again in a moment."


class _ClientGoneError(Exception):
    pass


class Bridge:
    def __init__(self, app: Flask, budget: Budget, stall_seconds: float) -> None:
        self._app = app
        self._routes = app.url_map.bind("localhost")
        self._budget = budget
        self._stall_seconds = stall_seconds
        self._pools = {name: Pool(name) for name in THREADS}

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._exchange(scope, receive, send)
        except asyncio.CancelledError:  # the server is stopping, and will wait no longer
            with suppress(asyncio.CancelledError):  # the loop cancels again as it closes
                await _hang_up(scope, receive)

    async def _exchange(self, scope: Scope, receive: Receive, send: Send) -> None:
        still_sending = False
        try:
            answer = await self._answer(scope, receive)
        except _ClientGoneError:
            return
        except TimeoutError:
            answer = await self._refusal(scope, RefusalError(408, _STALLED))
        except NoRoomError:
            answer = await self._refusal(scope, RefusalError(503, _NO_ROOM))
        except (RequestEntityTooLarge, RefusalError) as error:
            answer, still_sending = await self._refusal(scope, error), True
        try:
            async with waiting(self._budget, wsgi.address_of(scope)) as wait:
                await self._write(scope, send, answer, wait)
                # Closing on unread bytes resets the connection, and the client loses the answer.
                while still_sending:
                    still_sending = (await receive()).get("more_body", False)
                await send({"type": "http.response.body"})
        except (TimeoutError, NoRoomError, _ClientGoneError):
            await _hang_up(scope, receive)
        finally:
            if answer.file:
                answer.file.close()

    async def _answer(self, scope: Scope, receive: Receive) -> wsgi.Answer:
        endpoint = self._endpoint_of(scope)
        pool = self._pools[pool_name(scope["method"], scope["path"], endpoint)]
        with closing(Spool()) as spool:
            async with waiting(self._budget, wsgi.address_of(scope)) as wait:
                await self._read(scope, receive, spool, body_limit(endpoint), wait)
                wait.allow(None)
                body = await spool.finish()
                await pool.acquire()  # a body counts against the budget while it queues
            return await pool.run(self._app, wsgi.environ_of(scope, body, spool.size))

    async def _refusal(self, scope: Scope, error: Exception) -> wsgi.Answer:
        pool = self._pools["pages"]
        await pool.acquire()
        answer = await pool.run(self._app, wsgi.environ_of(scope, BytesIO(), 0) | {REFUSAL: error})
        return answer._replace(headers=[*answer.headers, (b"connection", b"close")])

    def _endpoint_of(self, scope: Scope) -> str | None:
        try:
            return str(self._routes.match(scope["path"], scope["method"])[0])
        except HTTPException:  # Flask will find the same, and answer for it
            return None

    async def _read(
        self, scope: Scope, receive: Receive, spool: Spool, limit: int, wait: Wait
    ) -> None:
        headers = dict(scope["headers"])
        stated = int(headers.get(b"content-length", 0))
        if stated > limit:  # before `receive`, which tells a client that asked to go ahead
            raise RequestEntityTooLarge
        more = bool(stated) or b"transfer-encoding" in headers
        if more:
            wait.hold()
        while more:
            wait.allow(self._stall_seconds)
            message = await receive()
            if message["type"] == "http.disconnect":
                raise _ClientGoneError
            size, more = spool.size + len(message["body"]), message["more_body"]
            if size > limit:
                raise RequestEntityTooLarge
            wait.hold(size)
            await spool.add(message["body"])

    async def _write(self, scope: Scope, send: Send, answer: wsgi.Answer, wait: Wait) -> None:
        """All but the answer's end. `send` waits while the client is behind."""
        status, headers, content, _ = answer
        wait.hold(content=content)
        wait.allow(self._stall_seconds)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        async for chunk in _chunks(answer):
            if transport_of(scope).is_closing():
                raise _ClientGoneError
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            wait.hold(content=content)
            wait.allow(self._stall_seconds)


async def _chunks(answer: wsgi.Answer) -> AsyncIterator[bytes]:
    data = answer.content.data
    for start in range(0, len(data), _CHUNK_BYTES):
        if start:
            await asyncio.sleep(0)  # or a fast reader would have the loop to itself
        yield data[start : start + _CHUNK_BYTES]
    while answer.file and (chunk := await asyncio.to_thread(answer.file.read, _CHUNK_BYTES)):
        yield chunk


async def _hang_up(scope: Scope, receive: Receive) -> None:
    transport_of(scope).abort()
    while (await receive())["type"] != "http.disconnect":
        pass  # until uvicorn knows, or it would log the unfinished answer as a fault
