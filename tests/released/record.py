"""Pin this version as a release: `.venv/bin/python -m tests.released.record NAME`."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from app.cli import commands
from app.core import builtin
from app.core.config import Config
from app.core.runtime import runtime
from app.db import backups
from app.db.connection import db
from app.factory import create_app
from conditions.facts import FACTS
from elements import ELEMENTS
from tests.released import documents
from tests.support import showcase
from tests.support.leagues import League
from tests.support.serving import Clock, Host, close

FOLDER = Path(__file__).parent
NOW = 1_800_039_600_000


def interface(app):
    """A line for each route, command, flag, element and variable. Python names are not promised."""
    routes = (
        f"{method} {rule.rule}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    )
    return sorted({*routes, *_commands("feltcast", commands.feltcast), *_layout_words()})


def _commands(words, command):
    flags = [flag for one in command.params if isinstance(one, click.Option) for flag in one.opts]
    yield from (words, *(f"{words} {flag}" for flag in flags))
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{words} {name}", inner)


def _layout_words():
    for element in ELEMENTS:
        yield from (f"element {name}" for name in (element.name, *element.aliases))
    for fact in FACTS:
        yield from (f"variable {name}" for name in (fact.name, fact.alias) if name)


def _furnish(host):
    """Something of every kind, and the addresses that read it back."""
    game = showcase.usual(host)
    host.do(game, "configure", settings={"timeZone": "Europe/London"})  # not the computer's
    file = host.call("GET", "/layouts/card-room/export")
    layout = host.call("POST", "/layouts/import", file, 201)
    host.do(game, "use_layout", layout=layout["id"])
    for command in ("draw_seats", "start", "next", "bust", "pause"):
        host.do(game, command)
    poll = host.call("POST", "/polls", {"name": "Poker", "days": ["2027-01-22"]}, 201)
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    return {
        "game": f"/games/{game['id']}",
        "log": f"/games/{game['id']}/log",
        "layout": f"/layouts/{layout['id']}",
        "poll": f"/polls/{poll['id']}",
        "cash": f"/cash-games/{table['id']}",
        "club": "/club",
        **_dress_the_club(host),
        **_play_a_season(host),
    }


def _dress_the_club(host):
    showcase.add_sponsors(host)
    host.call("PUT", "/club/brand", {"colours": builtin.palettes()[0]["colours"]})
    host.call("PUT", "/club/labels", {"language": "en", "label": "Players", "words": "Runners"})
    motto = {"screens": [{"root": {"cell": {"text": "Play well"}}}]}
    host.call("PUT", "/blocks/motto", {"name": "Motto", "layout": motto})
    return {
        "sponsors": "/club/sponsors",
        "brand": "/club/brand",
        "labels": "/club/labels?language=en",
        "blocks": "/blocks",
    }


def _play_a_season(host):
    league = League(host, public=True, showMoney=True, timeZone="Europe/London")
    league.play("Ana", "Bo", "Zoë", date="2027-01-08", venue="The Crown")
    gone = league.play("Zoë", "Ana", "Cy", date="2027-01-01")
    host.call("DELETE", f"/games/{gone['id']}")  # so that the night alone holds its results
    bonus = {"member": league.member("Bo"), "points": 2.5, "reason": "Dealt all night"}
    league.in_season("POST", "/adjustments", bonus, 201)
    return {
        "members": f"/leagues/{league.id}/members",
        "season": f"/seasons/{league.season}",
        "standings": f"/seasons/{league.season}/standings",
    }


def record(folder):
    folder.mkdir()
    with TemporaryDirectory() as data:
        app = create_app(Config(Path(data), host="127.0.0.1", now=Clock(NOW)))
        host = Host(app)
        paths = _furnish(host)
        kept = {
            "token": host.token,
            "handoff": host.call("GET", f"{paths['game']}/handoff")["code"],
            "cashHandoff": host.call("GET", f"{paths['cash']}/handoff")["url"].partition("#")[2],
            "paths": paths,
            "answers": {name: host.call("GET", path) for name, path in paths.items()},
        }
        (folder / "kept.json").write_text(json.dumps(kept) + "\n")
        exported = host.call("GET", f"{paths['layout']}/export")
        (folder / "layout.gntimer.json").write_text(json.dumps(exported) + "\n")
        (folder / "interface.txt").write_text("\n".join(interface(app)) + "\n")
        _pin(app, host, folder / "database", NOW)
    with TemporaryDirectory() as data:
        clock = Clock(NOW)
        app = create_app(Config(Path(data), host="127.0.0.1", now=clock))
        documents.furnish(host := Host(app), clock)
        clock.advance(20)
        _pin(app, host, folder / "documents", clock())


def _pin(app, host, path, now):
    """A copy of the database, and beside it the whole of every document in it."""
    with app.app_context():
        backups.write(db.engine, path.with_suffix(".sqlite3"), runtime().config.data)
    path.with_suffix(".json").write_text(json.dumps(documents.observe(app, host, now)) + "\n")
    close(app)


if __name__ == "__main__":
    record(FOLDER / sys.argv[1])
