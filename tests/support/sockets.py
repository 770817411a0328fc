"""A screen's socket, with no browser."""

import json

from websockets.sync.client import connect


def open_socket(served, code, **options):
    return connect(f"ws://127.0.0.1:{served.port}/d/{code}/live", proxy=None, **options)


def until_snapshot(screen):
    """The messages of one change, by type."""
    return {message["type"]: message for message in hear_until(screen, "snapshot")}


def hear_until(socket, *types):
    heard = [json.loads(socket.recv(timeout=10))]
    while heard[-1]["type"] not in types:
        heard.append(json.loads(socket.recv(timeout=10)))
    return heard
