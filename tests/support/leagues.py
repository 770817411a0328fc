"""A league with one season, and quick ways to play its nights."""

import re
from html import unescape

from tests.support.games import ROWS


class League:
    def __init__(self, host, name="Riverside", rules=None, **options):
        self.host = host
        made = host.call("POST", "/leagues", {"name": name}, 201)
        self.id, self.code = made["id"], made["publicCode"]
        self.page = f"/l/{self.code}"
        self.season = self.call("POST", "/seasons", {"name": "Winter", **(rules or {})}, 201)["id"]
        if options:
            self.call("PATCH", "", options)

    def call(self, method, path, body=None, status=200):
        return self.host.call(method, f"/leagues/{self.id}{path}", body, status)

    def in_season(self, method, path="", body=None, status=200):
        return self.host.call(method, f"/seasons/{self.season}{path}", body, status)

    def plan(self, *names, name="Friday", by=None, **settings):
        """A game in the season, with those players bought in."""
        host = by or self.host
        body = {"name": name, "rows": ROWS, "settings": settings, "season": self.season}
        game = host.call("POST", "/games", body, 201)
        return host.do(game, "register_many", names=names) if names else game

    def play(self, *names, by=None, **settings):
        """A finished game. The winner is named first."""
        return finish(by or self.host, self.plan(*names, by=by, **settings), *names)

    def standings(self, query=""):
        return self.in_season("GET", f"/standings{query}")["standings"]

    def table(self, query=""):
        return [(one["name"], one["points"]) for one in self.standings(query)]

    def nights(self):
        return self.in_season("GET")["nights"]

    def members(self):
        return self.call("GET", "/members")["members"]

    def names(self):
        return [one["name"] for one in self.members()]

    def member(self, name):
        return next(one["id"] for one in self.members() if one["name"] == name)


def player(game, name):
    return next(one["id"] for one in game["players"] if one["name"] == name and one["current"])


def finish(host, game, *names):
    """Knock out all of them but the first, from the last."""
    for name in reversed(names[1:]):
        game = host.do(game, "bust", player=player(game, name))
    return game


def text_of(response):
    """What a page says, on one line."""
    body = re.sub(r"(?s)<(head|svg|datalist)\b.*?</\1>", "", response.text)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", body)).split())
