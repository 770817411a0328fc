"""A TV at /tv, with no browser."""

import json
import re


class Tv:
    def __init__(self, app):
        self.client = app.test_client()

    @property
    def code(self):
        return re.search(r'data-pairing-code="(\w+)"', self.client.get("/tv").text)[1]

    @property
    def scene(self):
        boot = json.loads(self.client.get("/tv").text.partition("data-boot='")[2].partition("'")[0])
        return {message["type"]: message for message in map(json.loads, boot["messages"])}


def pair(host, game, tv):
    listing = host.call("POST", f"/games/{game['id']}/screens", {"code": tv.code.lower()})
    return listing["screens"][-1]


def cues(app, game):
    page = app.test_client().get(f"/d/{game['publicCode']}").text
    boot = json.loads(page.partition("data-boot='")[2].partition("'")[0])
    return next(m for m in map(json.loads, boot["messages"]) if m["type"] == "cues")["cues"]
