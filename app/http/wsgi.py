"""Calls Flask with a request that has wholly arrived, and collects its whole answer."""

import sys
from dataclasses import dataclass
from hashlib import sha256
from threading import Lock
from typing import IO, Any, NamedTuple
from weakref import WeakValueDictionary

from flask import Flask
from werkzeug.test import run_wsgi_app

Environ = dict[str, Any]

# The WSGI key of a list. A view puts an open file in it, to have it sent a piece at a time.
STREAMED = "feltcast.streamed"

_SHARED_FROM_BYTES = 64 * 1024


@dataclass(frozen=True, eq=False)
class Content:
    """An answer's body. Everyone who is being sent the same large file shares one."""

    data: bytes


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    content: Content
    file: IO[bytes] | None = None  # sent after the content; whoever sends it closes it


_being_sent: WeakValueDictionary[bytes, Content] = WeakValueDictionary()
_being_sent_lock = Lock()


def environ_of(scope: dict[str, Any], body: IO[bytes], size: int) -> Environ:
    host, port = scope.get("server") or ("localhost", 80)
    environ: Environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),  # as WSGI spells bytes
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(size),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": address_of(scope),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stdout,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if name in (b"content-length", b"transfer-encoding"):
            continue  # chunks have been joined, and `size` is what really came
        key = name.decode("latin-1").upper().replace("-", "_")
        key = key if name == b"content-type" else f"HTTP_{key}"
        text, separator = value.decode("latin-1"), "; " if name == b"cookie" else ","
        environ[key] = environ[key] + separator + text if key in environ else text
    return environ


def address_of(scope: dict[str, Any]) -> str:
    """The client's, which uvicorn has taken from a trusted proxy's header if there is one."""
    return str(scope["client"][0]) if scope.get("client") else ""


def call(app: Flask, environ: Environ) -> Answer:
    """Blocks while the view runs, so call it on a thread."""
    files: list[IO[bytes]] = []
    chunks, status, given = run_wsgi_app(app, environ | {STREAMED: files}, buffered=True)
    headers = [(name.lower().encode(), text.strip().encode("latin-1")) for name, text in given]
    return Answer(int(status.partition(" ")[0]), headers, _shared(b"".join(chunks)), *files)


def _shared(data: bytes) -> Content:
    if len(data) < _SHARED_FROM_BYTES:
        return Content(data)
    digest = sha256(data).digest()
    with _being_sent_lock:
        return _being_sent.setdefault(digest, Content(data))
