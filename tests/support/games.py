"""Small games to test with. Times are in seconds, as a person would count them."""

import json
from pathlib import Path

from pydantic import TypeAdapter

from app.games.views.api import CommandBody
from conditions.facts import read_facts
from elements import read_values
from tournament import Moment, Rows, Settings, apply, new_game, undo, undo_point

CLOCK_CASES = json.loads((Path(__file__).parents[1] / "cases/clock.json").read_text())
ROWS = CLOCK_CASES["rows"]  # 25/50, 50/100, a break, 100/200 with an ante

parse_command = TypeAdapter(CommandBody).validate_python


def level(minutes=10, small=25, big=50, **more):
    return {"kind": "level", "minutes": minutes, "small": small, "big": big, **more}


def rest(minutes=5, **more):
    return {"kind": "break", "minutes": minutes, **more}


class Night:
    """A game and its undo history, without a database."""

    def __init__(self, rows=ROWS, players=0, names=(), **settings):
        rows = TypeAdapter(Rows).validate_python(rows)
        self.game = new_game("Friday", rows, Settings.model_validate(settings))
        self.now = 0
        self.points = []
        self.do("set_entries", count=players)
        for name in names:
            self.do("register", name=name)
        self.points.clear()

    def at(self, seconds):
        self.now = round(seconds * 1000)
        return self

    def do(self, type, **fields):
        command = parse_command({"type": type, **fields})
        before = self.game
        if type == "undo":
            self.game = undo(before, self.points.pop(), self.now)
            return self
        self.game = apply(before, command, self.now)
        self.said = str(command.describe(before.at(self.now), self.game))
        if point := undo_point(before, command, self.game, self.now):
            self.points.append(point)
        return self

    def id_of(self, name):
        return next(entry.id for entry in reversed(self.game.entries) if entry.name == name)

    def bust(self, name):
        return self.do("bust", player=self.id_of(name))

    @property
    def moment(self):
        return Moment.at(self.game, self.now)

    @property
    def face(self):
        return self.moment.row.id, self.moment.clock.seconds_left, self.moment.status

    @property
    def values(self):
        return read_values(self.moment, self.now)

    @property
    def facts(self):
        return read_facts(self.moment)
