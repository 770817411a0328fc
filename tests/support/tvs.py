"""A TV at /tv, with no browser."""

import json
import re


def scene_in(page):
    """The messages that a display's HTML comes with, by type."""
    boot = json.loads(page.partition("data-boot='")[2].partition("'")[0])
    return {message["type"]: message for message in map(json.loads, boot["messages"])}


class Tv:
    def __init__(self, app):
        self.client = app.test_client()

    @property
    def code(self):
        return re.search(r'data-pairing-code="(\w+)"', self.client.get("/tv").text)[1]

    @property
    def scene(self):
        return scene_in(self.client.get("/tv").text)


def pair(host, game, tv):
    listing = host.call("POST", f"/games/{game['id']}/screens", {"code": tv.code.lower()})
    return listing["screens"][-1]


def cues(app, game):
    return scene_in(app.test_client().get(f"/d/{game['publicCode']}").text)["cues"]["cues"]
